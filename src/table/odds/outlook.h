/* How a settled race stands at a glance, for the course's goal: each piece's prospects, set against the
 * others'. */
#ifndef SIG_ODDS_OUTLOOK_H
#define SIG_ODDS_OUTLOOK_H

#include "odds/policy.h"

/* By seat. */
typedef struct {
    float win[MAX_RACERS];
    float worth[MAX_RACERS]; /* the win, with a little for a good place, so that a lost race is still run */
} RaceChances;

RaceChances outlook_chances(const Policy *policy, const RaceState *state);
/* Quicker: the seat's lead over its rivals, in turns or what is worth as much. */
float outlook_lead(const Policy *policy, const RaceState *state, int seat);
/* The turns that one piece still needs, going out counted in. */
float outlook_cost(const Policy *policy, const RaceState *state, int seat);

#endif
