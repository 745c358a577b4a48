/* Why one choice is better than another. A reason is given only if it favours the better one. */
#ifndef SIG_AI_REASON_H
#define SIG_AI_REASON_H

#include "words/phrase.h"

typedef enum {
    REASON_DEEPER, /* nothing that can be seen at a glance accounts for it */
    REASON_WINS,
    REASON_CAPTURES,
    REASON_CAPTURES_MORE, /* with the whole hand */
    REASON_ACTIVE_VICTIM,
    REASON_SAFER,     /* the chance that the enemy's next throw captures */
    REASON_GUARDED,   /* that it does, and the throw after takes no revenge */
    REASON_THREATENS, /* that the mover's next throw captures */
    REASON_BETTER_HOLE,
    REASON_KEEPS_WATER
} ReasonKind;

enum { REASON_KIND_COUNT = REASON_KEEPS_WATER + 1 };

typedef struct {
    ReasonKind kind;
    double better; /* the kind's chance after each choice, if it has one */
    double worse;
} Reason;

/* One translated sentence. */
Phrase reason_words(Reason reason);

#endif
