/* What can be seen at a glance after a move in rows, and which of it tells two moves apart. */
#ifndef SIG_AI_ROWS_REASONS_H
#define SIG_AI_ROWS_REASONS_H

#include "ai/reason.h"
#include "rules/game.h"

/* A capture that one value would make. */
typedef struct {
    Move move;
    int steps;
} Shot;

Reason rows_reason(const Rules *rules, const Position *position, Action better, Action worse);
/* Lists them, the smaller values first, and returns how many. */
int rows_shots(const RowsRules *rules, const RowsBoard *board, Side attacker, Shot shots[MAX_HAND_MOVES]);

#endif
