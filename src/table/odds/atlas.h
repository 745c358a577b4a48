/* A chain with a state for every hole and load, so that any piece of a real race can be found in it, and small
 * enough to be explored in milliseconds on any course. */
#ifndef SIG_ODDS_ATLAS_H
#define SIG_ODDS_ATLAS_H

#include "odds/grid.h"

/* The first states are those of the grid, hole by hole. The rest, such as those of holds, are added when met.
 */
typedef struct {
    Chain chain;
    Grid grid;
    int stages; /* 2 if waiting for a turn differs from throwing */
    int grid_states;
    int to_go[MAX_HOLES + 1];
    float turns_a_step;
    State first; /* what a state has that is on no axis */
    int *order;  /* all the states, each as far as may be after those that it leads to */
} Atlas;

/* A state that stands for a share of a standpoint, and the turns that it leaves out. */
typedef struct {
    int state;
    float share;
    float turns;
} Likeness;

/* For atlas_free. `race` says what is switched off, and which round it is. It borrows the course. */
void atlas_explore(Atlas *atlas, const Course *course, const Race *race);
void atlas_free(Atlas *atlas);
/* For a piece that is racing. Returns how many. */
int atlas_find(const Atlas *atlas, const Standpoint *standpoint, Likeness found[MAX_AXES + 1]);

#endif
