/* Ways of looking at a rows board and its throws that the players, the network and the solver share. */
#ifndef SIG_AI_ROWS_BOARD_H
#define SIG_AI_ROWS_BOARD_H

#include "ai/rows/bits.h"

/* Throws that play alike, taken together. */
typedef struct {
    int faces; /* of one of them */
    int ways;  /* of the 64 falls */
    float chance;
} ThrowKind;

enum { THROW_KINDS = 5 };

typedef struct {
    ThrowKind kinds[THROW_KINDS];
} Throws;

Throws board_throws(void);

/* A row's bits in the opposite order. */
static inline uint32_t board_mirror(uint32_t row, int columns) {
    row = __builtin_bswap32(row);
    row = (row & 0x0F0F0F0FU) << 4 | (row >> 4 & 0x0F0F0F0FU);
    row = (row & 0x33333333U) << 2 | (row >> 2 & 0x33333333U);
    row = (row & 0x55555555U) << 1 | (row >> 1 & 0x55555555U);
    return row >> (ROW_STRIDE - columns);
}

static inline bool board_move_captures(const RowsBits *board, Side side, Move move) {
    return bits_has(board, side_other(side), move.to);
}

RowsBits board_after(const RowsRules *rules, const RowsBits *board, Side side, Move move);
/* Puts a piece on an empty hole, or takes one off. */
void board_put(RowsBits *board, Side side, int hole, bool waiting);
void board_lift(RowsBits *board, Side side, int hole);
/* 0.5 + 0.5 × (mine − theirs) / (mine + theirs), in pieces. */
float board_material(const RowsBits *board, Side side);
/* How many of the 64 falls let `side` capture something. */
int board_shots(const RowsRules *rules, const RowsBits *board, Side side);
/* How many of them let it land on this hole. */
int board_shots_at(const RowsRules *rules, const RowsBits *board, Side side, int hole);

#endif
