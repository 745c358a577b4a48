/* The dangers of the boards last asked about. Those of a pooled hand take too long to count for every frame. */
#ifndef SIG_SCENES_PLAY_ROWS_DANGERS_H
#define SIG_SCENES_PLAY_ROWS_DANGERS_H

#include "ai/rows/danger.h"

/* Enough for both sides, and for every end of one piece. */
enum { DANGERS_KEPT = SIDES + 2 * VALUE_KINDS };

/* Start with {0}, and keep to one game's rules. */
typedef struct {
    int next;
    struct {
        RowsBoard board;
        Side attacker;
        Shots shots;
    } kept[DANGERS_KEPT];
} Dangers;

const Shots *dangers_from(Dangers *dangers, const RowsRules *rules, const RowsBoard *board, Side attacker);

#endif
