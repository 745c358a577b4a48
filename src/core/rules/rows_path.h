/* The holes of a rows board, and the path that each side runs through them. */
#ifndef SIG_RULES_ROWS_PATH_H
#define SIG_RULES_ROWS_PATH_H

#include "rules/rows_games.h"

typedef enum { SIDE_PEBBLES, SIDE_TWIGS } Side;

/* A hole is row * ROW_STRIDE + column, both from 0, so that "a1" is the same number on any board. */
enum { SIDES = 2, ROW_STRIDE = 32, ROWS_HOLES = ROWS * ROW_STRIDE, PATH_LAPS = 6, NO_LAP = -1 };

/* One run along a row. A side counts its rows from its own threshold. */
typedef struct {
    int row;
    int next; /* a lap, or NO_LAP where the path ends */
    int fork; /* another that may be taken instead, or NO_LAP */
} Lap;

/* The first laps are the rows in order, and in any further ones a piece is returning. */
typedef struct {
    int count;
    Lap laps[PATH_LAPS];
} RowsPath;

/* A point of a side's path. */
typedef struct {
    int lap;
    int along; /* holes from the lap's first */
} Stride;

static inline Side side_other(Side side) {
    return side == SIDE_PEBBLES ? SIDE_TWIGS : SIDE_PEBBLES;
}

static inline int rows_hole(int row, int column) {
    return row * ROW_STRIDE + column;
}

/* Turns a row as a side counts it into one of the board, and back. */
static inline int rows_row_for(const RowsRules *rules, Side side, int row) {
    return side == SIDE_PEBBLES ? row : rows_game(rules)->rows - 1 - row;
}

/* Whether the side runs this row of the board from "a" onward. */
static inline bool rows_runs_right(const RowsRules *rules, Side side, int row) {
    return (rows_row_for(rules, side, row) % 2 == 0) == (side == SIDE_PEBBLES);
}

/* Whether the hole is on the threshold of the side's enemy. */
static inline bool rows_is_far(const RowsRules *rules, Side side, int hole) {
    return hole / ROW_STRIDE == rows_row_for(rules, side_other(side), 0);
}

const RowsPath *rows_path(const RowsRules *rules);
bool rows_on_board(const RowsRules *rules, int hole);
int rows_stride_hole(const RowsRules *rules, Side side, Stride stride);
Stride rows_stride_at(const RowsRules *rules, Side side, int hole, bool returning);
/* The points, at most two and none past an end, that lie `steps` on. Returns how many. */
int rows_strides_ahead(const RowsRules *rules, Stride from, int steps, Stride ends[2]);

/* A place counts holes along the rows in order, from 0. */
int rows_hole_at(const RowsRules *rules, Side side, int place);
int rows_place_of(const RowsRules *rules, Side side, int hole);

#endif
