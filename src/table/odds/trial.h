/* How much playing is done to find something out about a course. */
#ifndef SIG_ODDS_TRIAL_H
#define SIG_ODDS_TRIAL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* For the builder's first answer after an edit. */
enum { FIRST_ODDS_BUDGET = 300000 };

typedef struct {
    int players;
    int games;
    int64_t budget; /* no further game is begun after this many throws, so no course can hang a trial */
    uint64_t seed;
    const atomic_bool *cancel; /* may be NULL */
    bool lengths_only;         /* quicker: no liveliness, and no concerns */
} Trial;

#endif
