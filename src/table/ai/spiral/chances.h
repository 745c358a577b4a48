/* Winning chances in the race, by looking some throws ahead. */
#ifndef SIG_AI_SPIRAL_CHANCES_H
#define SIG_AI_SPIRAL_CHANCES_H

#include "odds/outlook.h"
#include "system/cancel.h"

typedef struct {
    const Policy *policy;
    const atomic_bool *cancel;
    int work;      /* done so far, in about tenths of a microsecond */
    int limit;     /* once the work has passed it, the answers are shallow; 0 for none */
    Random random; /* for a throw with more ends than can be followed */
} RaceSearch;

/* These look `depth` throws beyond the present one, which they settle first. */
RaceChances race_search(RaceSearch *search, const RaceState *state, int depth);
RaceChances race_search_after(RaceSearch *search, const RaceState *state, Action action, int depth);

#endif
