/* What takes too long to be known the moment that a game ends: the facts for awards, and for one who played
 * alone, how well they chose. Safe on any thread. */
#ifndef SIG_LEDGER_ASSESSMENT_H
#define SIG_LEDGER_ASSESSMENT_H

#include "ai/engine.h"
#include "ledger/ledger.h"

/* Longer games are not reviewed unless that is asked for. */
enum { MAX_BLUNDERS_KEPT = 2, LONGEST_ASSESSED = 3000 };

typedef struct {
    Outcome outcome; /* as from outcome_of */
    int seat;        /* of the only person, or NO_SEAT */
    int blunder_count;
    int blunders[MAX_BLUNDERS_KEPT]; /* the cursors of their worst, the worst first */
} Assessment;

/* Of a finished game. Its figures are those of the review. It is of no use if it was cancelled. */
Assessment assessment_of(Engine *engine, const Record *record, const atomic_bool *cancel);

#endif
