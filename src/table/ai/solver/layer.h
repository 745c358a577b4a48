/* One layer of a solution while it is being solved: the positions with the same two counts of pieces.
 *
 * A move changes the mover's formation in the same way against nearly every enemy formation, so a strip of
 * STRIP enemies is valued at once, with vector arithmetic. A capture needs no case of its own: it leads to a
 * cell whose two formations share a hole, and such a cell holds the value of the position without the victim.
 * Those cells, and drawn ones, are settled from the start, which their minus sign marks. */
#ifndef SIG_AI_SOLVER_LAYER_H
#define SIG_AI_SOLVER_LAYER_H

#include "ai/solver/links.h"
#include "ai/solver/solution.h"

enum { STRIP = 16 };

typedef float Cells[STRIP];

/* The mover has `mine` pieces. Both grids hold its chance, by strip and then by its formation. */
typedef struct {
    const Solution *solution; /* with every layer of fewer pieces filled */
    int mine;
    int theirs;
    int height; /* the mover's formations, rounded up to whole strips */
    int strips;
    Links links;
    Cells *throwing; /* with the mover to throw */
    Cells *waiting;  /* with the enemy to throw */
} Layer;

double layer_bytes(const RowsRules *rules, int mine, int theirs);
/* False if there is no room. Either way the layer is for layer_close. */
bool layer_open(Layer *layer, const Solution *solution, int mine, int theirs, const atomic_bool *cancel);
void layer_close(Layer *layer);

/* Each of these writes to one strip only, so different strips may be worked on at the same time. */

/* Settles what can be and guesses the rest. Returns how many of the cells are positions. */
int layer_begin(Layer *layer, int strip);
/* Values every position again from those that follow it. Returns the greatest change. */
float layer_improve(Layer *layer, int strip);
/* Takes the chances with the enemy to throw from the layer that has the counts the other way round. */
void layer_reflect(Layer *layer, const Layer *opposite, int strip);
void layer_store(const Layer *layer, int strip, uint16_t *table);

#endif
