/* Whole games between the sensible players of policy.h, played quickly through the real rules. */
#ifndef SIG_ODDS_SIMULATION_H
#define SIG_ODDS_SIMULATION_H

#include "odds/policy.h"

typedef struct {
    int winner; /* NO_SEAT if there is none */
    int throws;
    int choices;
    bool ended; /* false if it reached the limit on actions */
} Played;

/* Each seat has its own run of throws, so games of one seed on two like courses stay alike. */
Played simulation_play(const Course *course, const Policy *policy, int players, uint64_t seed);
/* The work that it took, in throws. */
int64_t simulation_work(Played played);

#endif
