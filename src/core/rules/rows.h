/* The board of the rows game and the moves on it. Whose turn it is belongs to game.h. */
#ifndef SIG_RULES_ROWS_H
#define SIG_RULES_ROWS_H

#include "rules/event.h"

typedef enum { SIDE_PEBBLES, SIDE_TWIGS } Side;
typedef enum { ENTRY_QUEUE, ENTRY_STEP } Entry;
typedef enum { END_CIRCUIT, END_STOP } PathEnd;

enum { SIDES = 2, ROWS = 4, MIN_COLUMNS = 4, MAX_COLUMNS = 26, DEFAULT_COLUMNS = 8 };
/* A hole is row * ROW_STRIDE + column, both from 0, so that "a1" is the same number on any board. */
enum { ROW_STRIDE = 32 };
enum { MAX_MOVES = 2 * MAX_COLUMNS, MAX_VALUE = 8 };

typedef struct {
    int columns;
    int pieces;
    Entry entry;
    PathEnd end;
    bool extra_throw;
} RowsRules;

/* One bit a column. `waiting` marks the pieces on a side's own threshold that have not yet entered. */
typedef struct {
    uint32_t pieces[SIDES][ROWS];
    uint32_t waiting[SIDES];
} RowsBoard;

/* The values thrown and not yet spent: how many there are of each number of steps. */
typedef struct {
    int of[MAX_VALUE + 1];
} Hand;

typedef Move RowsMove;

typedef enum { ROWS_GOES_ON, ROWS_WON, ROWS_DRAWN } RowsOutcome;

static inline Side side_other(Side side) {
    return side == SIDE_PEBBLES ? SIDE_TWIGS : SIDE_PEBBLES;
}

static inline int rows_hole(int row, int column) {
    return row * ROW_STRIDE + column;
}

static inline bool rows_has(const RowsBoard *board, Side side, int hole) {
    return board->pieces[side][hole / ROW_STRIDE] >> (hole % ROW_STRIDE) & 1U;
}

RowsRules rows_preset_mzab(int columns);
RowsRules rows_preset_one_way(int columns);
const Sticks *rows_sticks(const RowsRules *rules);
/* The oldest version of the game file that can hold these rules. */
int rows_version(const RowsRules *rules);
RowsBoard rows_start(const RowsRules *rules);

/* A place counts holes along a side's own path, from 0 to 4 * columns - 1. */
int rows_hole_at(const RowsRules *rules, Side side, int place);
int rows_place_of(const RowsRules *rules, Side side, int hole);

bool rows_on_board(const RowsRules *rules, int hole);
bool rows_is_waiting(const RowsBoard *board, Side side, int hole);
int rows_count(const RowsBoard *board, Side side);
bool rows_throws_again(const RowsRules *rules, int faces);

/* Lists the moves that a throw allows, and returns how many there are. */
int rows_moves(const RowsRules *rules, const RowsBoard *board, Side side, int faces, RowsMove moves[MAX_MOVES]);
/* Why the throw cannot move a piece from this hole, or REFUSAL_NONE if it can. */
Refusal rows_why_stuck(const RowsRules *rules, const RowsBoard *board, Side side, int faces, int hole);
/* Why a throw with no move is lost. */
Refusal rows_why_no_move(const RowsRules *rules, const RowsBoard *board, Side side, int faces);
/* The holes that a listed move touches, its end included. Returns how many. */
int rows_path(const RowsRules *rules, const RowsBoard *board, Side side, int faces, RowsMove move,
              int path[MAX_STEPS]);

/* Makes a listed move, with its kill and the queue's shuffle. */
void rows_play(const RowsRules *rules, RowsBoard *board, Side side, RowsMove move);
/* How the game stands after a move by `mover`, who is the only side that can have won. */
RowsOutcome rows_outcome(const RowsRules *rules, const RowsBoard *board, Side mover);

#endif
