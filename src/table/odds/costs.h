/* What a part of a course adds to a game's length: the same games are played with it and without. */
#ifndef SIG_ODDS_COSTS_H
#define SIG_ODDS_COSTS_H

#include "odds/trial.h"
#include "rules/course.h"

typedef struct {
    float throws;   /* negative if the game is shorter for it */
    bool is_needed; /* without it a game did not end */
} Burden;

/* Sets the cost of each obstacle, by hole. They share the trial's budget. */
void costs_of_obstacles(const Course *course, const Trial *trial, Burden costs[MAX_HOLES + 1]);
/* Against the same course with its barriers sheltered. */
Burden cost_of_open_barriers(const Course *course, const Trial *trial);

#endif
