/* A hand being played in any rows game: the board, the side, and the values that it has left. */
#ifndef SIG_AI_ROWS_HAND_PLAY_H
#define SIG_AI_ROWS_HAND_PLAY_H

#include "rules/game.h"

typedef struct {
    RowsBoard board;
    Hand hand;
    Side side;
    bool again; /* the side throws once the hand is played */
} HandPlay;

static inline HandPlay hand_play_at(const Rules *rules, const Position *position) {
    bool again = position->status == STATUS_CHOOSE && rows_throws_again(&rules->rows, position->faces);
    return (HandPlay){position->board, position->hand, rules->sides[position->seat], again};
}

static inline HandPlay hand_play_after(const RowsRules *rules, const HandPlay *play, RowsMove move) {
    HandPlay after = *play;
    rows_play(rules, &after.board, play->side, move);
    after.hand.of[move.steps]--;
    return after;
}

static inline int hand_play_moves(const RowsRules *rules, const HandPlay *play,
                                  RowsMove moves[MAX_HAND_MOVES]) {
    return rows_hand_moves(rules, &play->board, play->side, &play->hand, moves);
}

static inline Side hand_play_next(const HandPlay *play) {
    return play->again ? play->side : side_other(play->side);
}

/* For the side that has moved, in a game that is over. */
static inline float outcome_worth(RowsOutcome outcome) {
    return outcome == ROWS_WON ? 1 : outcome == ROWS_LOST ? 0 : 0.5F;
}

/* The side's share of the pieces. */
static inline float material_share(const RowsBoard *board, Side side) {
    return (float)rows_count(board, side) /
           (float)(rows_count(board, SIDE_PEBBLES) + rows_count(board, SIDE_TWIGS));
}

#endif
