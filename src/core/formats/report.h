/* What reading or writing a file has to say to its user, translated and printable. Start with {0}. */
#ifndef SIG_FORMATS_REPORT_H
#define SIG_FORMATS_REPORT_H

#include "system/files.h"
#include "words/phrase.h"

typedef enum {
    TROUBLE_NONE,
    TROUBLE_ACCESS,  /* the file could not be reached; it may be sound */
    TROUBLE_CONTENT, /* it is damaged, or not one of Sig's */
    TROUBLE_NEWER    /* a later version of Sig wrote it */
} Trouble;

typedef struct {
    Phrase error;    /* names the file, the place and the cause; empty if all went well */
    Phrase warnings; /* one a line; when there are too many, the last line counts the rest */
    int warning_count;
    Trouble trouble;
} Report;

/* These make the message printable. A later error replaces an earlier one. */
void report_error(Report *report, Trouble trouble, const char *message);
void report_warning(Report *report, const char *message);
/* Whether further warnings are only counted, and so need no words. */
bool report_is_full(const Report *report);
void report_unreadable(Report *report, const char *path, FileFault fault);
void report_unmovable(Report *report, const char *path, FileFault fault);
void report_unwritable(Report *report, const char *path, FileFault fault);

#endif
