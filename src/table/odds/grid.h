/* What the prospects tell apart of a piece besides its hole: what it carries, its laps and checkpoint, some
 * switches and the round. Each is an axis, and a point of the grid is a load. Where there is no room for every
 * count on an axis, those between two levels are a blend of both. */
#ifndef SIG_ODDS_GRID_H
#define SIG_ODDS_GRID_H

#include "rules/chain.h"

typedef enum { AXIS_ITEM, AXIS_LAPS, AXIS_CHECKPOINT, AXIS_SWITCH, AXIS_ROUND } AxisKind;

enum { MOST_SWITCHES = 3, MAX_AXES = ITEM_COUNT + MOST_SWITCHES + 3 };

typedef struct {
    AxisKind kind;
    int which;  /* the item, or the switch's hole */
    int top;    /* more than this is as good as this */
    int levels; /* from 0 to `top` */
    int stride;
    int weight; /* how much it matters to keep its levels */
} Axis;

typedef struct {
    int count;
    Axis axes[MAX_AXES];
    int loads;
} Grid;

/* Where a piece stands in a race. */
typedef struct {
    const Racer *racer;
    const HoleSet *off;
    int round; /* of its turn, or while it waits of its last */
    Stage stage;
} Standpoint;

typedef struct {
    int load;
    float share;
} Corner;

/* With all that matters to a lone piece on the chain's course. */
Grid grid_of(const Chain *chain);
/* Gives up levels until there are at most so many loads. */
void grid_shrink(Grid *grid, int most_loads);
/* Lists the loads that stand for it, and returns how many. */
int grid_corners(const Grid *grid, const Standpoint *standpoint, Corner corners[MAX_AXES + 1]);
/* Changes the state to have this load. Its round moves on to the first that does. */
void grid_load(const Grid *grid, int load, State *state);

#endif
