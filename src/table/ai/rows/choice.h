/* The moves that a throw allows in the rows game, and what somebody thinks each is worth. */
#ifndef SIG_AI_ROWS_CHOICE_H
#define SIG_AI_ROWS_CHOICE_H

#include "ai/rows/bits.h"
#include "rules/game.h"
#include "rules/random.h"

typedef struct {
    RowsBits board;
    Side side;
    int faces;
    int count;
    Move moves[MAX_MOVES];
    float worth[MAX_MOVES];
} Choice;

/* Every move starts with no worth. */
Choice choice_of(const RowsRules *rules, const RowsBits *board, Side side, int faces);
/* The status must be STATUS_CHOOSE. */
Choice choice_at(const Rules *rules, const Position *position);
/* The index of a legal move. */
int choice_index(const Choice *choice, Move move);
/* Drops the moves that are more than `margin` below the best. */
void choice_narrow(Choice *choice, float margin);

#endif
