/* A game's best moments, for telling afterwards. It costs one replay of the game, and needs no engine. */
#ifndef SIG_AI_HIGHLIGHTS_H
#define SIG_AI_HIGHLIGHTS_H

#include "record/record.h"

enum { MAX_HIGHLIGHTS = 3 };

typedef enum {
    MOMENT_COMEBACK,     /* amount: holes behind */
    MOMENT_CLOSE_FINISH, /* amount: the steps that `other` still lacked */
    MOMENT_KNOCK_OUT,
    MOMENT_CAUGHT, /* `other`, by the hunter */
    MOMENT_TRAPPED,
    MOMENT_SENT_BACK, /* `other`, by `amount` holes */
    MOMENT_SWAP,
    MOMENT_LEAP,
    MOMENT_FALL,
    MOMENT_STUCK, /* amount: throws */
    MOMENT_FOUND,
    MOMENT_CHARM,
    MOMENT_RALLY,       /* amount: pieces behind */
    MOMENT_SPREE,       /* amount: captures in one turn */
    MOMENT_TURNING,     /* the capture that gave the winners the lead for good */
    MOMENT_THROW_STREAK /* amount: throws in one turn */
} MomentKind;

typedef struct {
    MomentKind kind;
    int cursor; /* just after it */
    int seat;
    int other;
    int hole; /* or the site of the effect that did it */

    int amount;
    float weight; /* how much it is worth telling */
} Moment;

typedef struct {
    int count;
    Moment moments[MAX_HIGHLIGHTS]; /* in order of play, and no two of a kind */
} Highlights;

/* Up to the record's cursor. A very dull game may have none. */
Highlights highlights_of(const Record *record);
/* One translated sentence. */
Phrase highlight_words(const Record *record, Moment moment);

#endif
