/* Winning chances in the race, from each piece's prospects and by looking some throws ahead. */
#ifndef SIG_AI_SPIRAL_CHANCES_H
#define SIG_AI_SPIRAL_CHANCES_H

#include "odds/policy.h"
#include "system/cancel.h"

/* By seat. */
typedef struct {
    float win[MAX_RACERS];
    float worth[MAX_RACERS]; /* the win, with a little for a good place, so that a lost race is still run */
} RaceChances;

typedef struct {
    const Policy *policy;
    const atomic_bool *cancel;
    int work;  /* done so far, in about tenths of a microsecond */
    int limit; /* once the work has passed it, the answers are shallow; 0 for none */
} RaceSearch;

/* Looks `depth` throws beyond the present one, which it settles first. */
RaceChances race_search(RaceSearch *search, const RaceState *state, int depth);

#endif
