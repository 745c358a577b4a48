/* What reading or writing a file has to say to its user, translated and printable. Start with {0}. */
#ifndef SIG_RECORD_REPORT_H
#define SIG_RECORD_REPORT_H

#include "words/phrase.h"

typedef struct {
    Phrase error;    /* names the file, the place and the cause; empty if all went well */
    Phrase warnings; /* one a line; when there are too many, the last line counts the rest */
    int warning_count;
} Report;

#endif
