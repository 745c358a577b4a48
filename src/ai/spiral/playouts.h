/* The little that there is to judge in the spiral, where the only choice is which rival to remove. */
#ifndef SIG_AI_SPIRAL_PLAYOUTS_H
#define SIG_AI_SPIRAL_PLAYOUTS_H

#include "rules/game.h"
#include "system/cancel.h"

typedef struct {
    double win[MAX_RACERS]; /* by seat; a draw is shared among all */
    int games;              /* that were played out */
} Playouts;

/* Plays the race out many times, always with the same throws, so that two positions can be compared. */
Playouts playouts_run(const Rules *rules, const Position *position, const atomic_bool *cancel);

#endif
