/* Finds room on the board for words and tags, so that they keep off the pieces and each other. All in pixels.
 */
#ifndef SIG_SCENES_PLAY_RACE_CLEARING_H
#define SIG_SCENES_PLAY_RACE_CLEARING_H

#include "view/figures.h"

enum { MAX_TAKEN = 64 };

/* What must stay in sight. Past MAX_TAKEN boxes, no more are noted. */
typedef struct {
    const BoardShape *shape;
    Box area; /* that tags stay within */
    int count;
    Box taken[MAX_TAKEN];
} Clearing;

/* A box of some size, to lie outside a circle. */
typedef struct {
    Point centre;
    float radius;
    Point size;
} Berth;

void clearing_take(Clearing *clearing, Box box);
void clearing_take_hole(Clearing *clearing, int hole);
void clearing_take_figures(Clearing *clearing, const Figures *figures);
/* How much a box would hide there. */
float clearing_cost(const Clearing *clearing, Box box);
/* Whether a good part of it lies on what is taken. */
bool clearing_covers(const Clearing *clearing, Box box);
/* The best of the places round the circle. A place is a number, so that it holds when the view moves. */
int clearing_find(const Clearing *clearing, Berth berth);
Box berth_box(Berth berth, int place);
/* Finds one, and takes it. */
Box clearing_settle(Clearing *clearing, Berth berth);

#endif
