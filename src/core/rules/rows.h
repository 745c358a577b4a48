/* The board of any rows game and the moves on it. Whose turn it is belongs to game.h. */
#ifndef SIG_RULES_ROWS_H
#define SIG_RULES_ROWS_H

#include "rules/event.h"
#include "rules/rows_path.h"

/* MAX_MOVES is for one value. No sticks have more than VALUE_KINDS different ones. */
enum { MAX_MOVES = 2 * MAX_COLUMNS, MAX_VALUE = 8, VALUE_KINDS = 6, MAX_HAND_MOVES = VALUE_KINDS * MAX_MOVES };

/* The rows have one bit a column. Boards that play alike have the same bytes. */
typedef struct {
    uint32_t pieces[SIDES][ROWS];
    uint32_t waiting[ROWS];
    uint32_t returning[ROWS];
    uint8_t counts[SIDES];
    uint8_t heights[ROWS_HOLES + 2]; /* the last two stand in for padding */
} RowsBoard;

/* The values thrown and not yet spent: how many there are of each number of steps. */
typedef struct {
    int of[MAX_VALUE + 1];
} Hand;

typedef struct {
    Move holes;
    int steps; /* the value that it spends */
    bool split;
    bool returning; /* once it is made */
} RowsMove;

/* For the side that has moved. */
typedef enum { ROWS_GOES_ON, ROWS_WON, ROWS_DRAWN, ROWS_LOST } RowsOutcome;

static inline bool rows_marked(const uint32_t rows[ROWS], int hole) {
    return rows[hole / ROW_STRIDE] >> (hole % ROW_STRIDE) & 1U;
}

static inline bool rows_has(const RowsBoard *board, Side side, int hole) {
    return rows_marked(board->pieces[side], hole);
}

static inline bool rows_is_waiting(const RowsBoard *board, int hole) {
    return rows_marked(board->waiting, hole);
}

static inline int rows_count(const RowsBoard *board, Side side) {
    return board->counts[side];
}

/* How many enemies a move would kill. */
static inline int rows_kills(const RowsBoard *board, Side side, Move move) {
    return rows_has(board, side_other(side), move.to) ? board->heights[move.to] : 0;
}

static inline Action rows_action(RowsMove move) {
    return move.split ? action_split(move.holes) : action_move(move.holes);
}

int hand_size(const Hand *hand);

RowsBoard rows_start(const RowsRules *rules);
/* Adds a piece to a hole that holds no enemy. */
void rows_put(RowsBoard *board, Side side, int hole, bool waiting);
/* Whether the side's pieces in its far row may not move yet. */
bool rows_is_held(const RowsRules *rules, const RowsBoard *board, Side side);
/* Makes a listed move, with its kill and the queue's shuffle. */
void rows_play(const RowsRules *rules, RowsBoard *board, Side side, RowsMove move);
RowsOutcome rows_outcome(const RowsRules *rules, const RowsBoard *board, Side mover);

/* Each lists moves and returns how many: those of one value, of one value from one hole, and of a hand. */
int rows_moves(const RowsRules *rules, const RowsBoard *board, Side side, int steps, RowsMove moves[MAX_MOVES]);
int rows_piece_moves(const RowsRules *rules, const RowsBoard *board, Side side, int steps, int hole,
                     RowsMove moves[4]);
int rows_hand_moves(const RowsRules *rules, const RowsBoard *board, Side side, const Hand *hand,
                    RowsMove moves[MAX_HAND_MOVES]);
/* Why no value in hand makes this move, or REFUSAL_NONE if one does. With NO_HOLE for its end, any will do. */
Refusal rows_why_not(const RowsRules *rules, const RowsBoard *board, Side side, const Hand *hand, Move move);
/* Why a hand with no move is lost. */
Refusal rows_why_no_move(const RowsRules *rules, const RowsBoard *board, Side side, const Hand *hand);
/* The holes that a listed move touches, its end included. Returns how many. */
int rows_route(const RowsRules *rules, const RowsBoard *board, Side side, RowsMove move, int holes[MAX_STEPS]);

#endif
