/* Messages shown over any scene, which do not stop play. They lie where they cover no panel or control; if
 * there is no such place, the scene is given a shorter screen and they lie under it. */
#ifndef SIG_APP_NOTICE_H
#define SIG_APP_NOTICE_H

#include "formats/report.h"
#include "ui/ui.h"

enum { MAX_NOTICES = 3 };

typedef struct {
    Phrase text;
    bool grave;
    double until; /* 0 until it is first shown */
} Notice;

typedef struct {
    int count;
    Notice items[MAX_NOTICES];
    Box place;     /* where they last stood */
    bool in_strip; /* under the scene */
} Notices;

/* News, which goes away by itself. */
void notices_tell(Notices *notices, const char *text);
/* Trouble, which stays until it is closed. */
void notices_warn(Notices *notices, const char *text);
/* Whatever a report has to say, if anything. */
void notices_report(Notices *notices, const Report *report);
/* Before the scene runs, and after it. */
void notices_make_room(Notices *notices, Ui *ui);
void notices_run(Notices *notices, Ui *ui);

#endif
