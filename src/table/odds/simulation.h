/* Whole games between the sensible players of policy.h, played quickly through the real rules. */
#ifndef SIG_ODDS_SIMULATION_H
#define SIG_ODDS_SIMULATION_H

#include "odds/policy.h"

typedef struct {
    Ending ending; /* RACE_ON if it reached the limit on actions */
    SeatSet winners;
    int throws;
    int64_t work; /* as if it had all been throws */
} Played;

RaceState simulation_start(const Course *course, int players);
/* Each seat has its own run of throws, so games of one seed on two like courses stay alike. */
Played simulation_play(const Course *course, const Policy *policy, const RaceState *from, uint64_t seed);

#endif
