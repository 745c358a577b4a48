/* Messages shown over any scene, which do not stop play. They lie where they cover no panel or control; if
 * there is no such place, the scene is given a shorter screen and they lie under it. */
#ifndef SIG_APP_NOTICE_H
#define SIG_APP_NOTICE_H

#include "formats/report.h"
#include "ui/ui.h"

/* The latest are shown, and the others wait behind them. */
enum { MAX_NOTICES = 64, SHOWN_NOTICES = 3 };

typedef enum { NOTICE_NEWS, NOTICE_REFUSAL, NOTICE_TROUBLE } NoticeKind;

typedef struct {
    Phrase text;
    NoticeKind kind;
    double until; /* 0 until it is first shown */
} Notice;

typedef struct {
    int count;
    Notice items[MAX_NOTICES];
    const char *screen; /* the name of the one that they lie over */
    Box place;          /* where they last stood */
    bool in_strip;      /* under the scene */
} Notices;

/* News, which goes away by itself. */
void notices_tell(Notices *notices, const char *text);
/* Why something just typed or asked for will not do. It stays until it is closed, or its screen is left. */
void notices_refuse(Notices *notices, const char *text);
/* Trouble, which stays until it is closed. */
void notices_warn(Notices *notices, const char *text);
/* Whatever a report has to say, if anything. */
void notices_report(Notices *notices, const Report *report);
void notices_follow(Notices *notices, const char *screen);
/* Before the scene runs, and after it. */
void notices_make_room(Notices *notices, Ui *ui);
void notices_run(Notices *notices, Ui *ui);

#endif
