/* The Mzab's game on a bare bitboard, for its networks and its solver. It is a copy of rules/rows.h kept for
 * speed, and a test compares the two. */
#ifndef SIG_AI_ROWS_BITS_H
#define SIG_AI_ROWS_BITS_H

#include "rules/rows.h"

/* One bit a column. `waiting` marks the pieces on a side's own threshold that have not yet entered. */
typedef struct {
    uint32_t pieces[SIDES][ROWS];
    uint32_t waiting[SIDES];
} RowsBits;

static inline bool bits_has(const RowsBits *board, Side side, int hole) {
    return rows_marked(board->pieces[side], hole);
}

static inline bool bits_throws_again(const RowsRules *rules, int faces) {
    return rules->extra_throw && faces == FACES_SIG;
}

RowsBits bits_of(const RowsBoard *board);
RowsBits bits_start(const RowsRules *rules);
int bits_hole_at(const RowsRules *rules, Side side, int place);
int bits_place_of(const RowsRules *rules, Side side, int hole);
bool bits_is_waiting(const RowsBits *board, Side side, int hole);
int bits_count(const RowsBits *board, Side side);
/* Lists the moves that a throw allows, and returns how many there are. */
int bits_moves(const RowsRules *rules, const RowsBits *board, Side side, int faces, Move moves[MAX_MOVES]);
void bits_play(const RowsRules *rules, RowsBits *board, Side side, Move move);
RowsOutcome bits_outcome(const RowsRules *rules, const RowsBits *board, Side mover);

#endif
