/* Boards, rules and games for the tests of the computer. */
#ifndef SIG_TESTS_AI_FIXTURES_H
#define SIG_TESTS_AI_FIXTURES_H

#include "ai/contest.h"
#include "ai/evaluator_ref.h"
#include "base/memory.h"
#include "support/suite.h"

enum { HOUSE_RULES = 8 };

/* Each bit of `variant` changes one option from its default. */
static inline RowsRules house_rules(int columns, int pieces, int variant) {
    return (RowsRules){columns, pieces, variant & 1 ? ENTRY_STEP : ENTRY_QUEUE,
                       variant & 2 ? END_STOP : END_CIRCUIT, !(variant & 4)};
}

static inline Rules two_seats(RowsRules rows) {
    return (Rules){GAME_ROWS, SIDES, 0, {SIDE_PEBBLES, SIDE_TWIGS}, .rows = rows};
}

static inline int hole_named(const char *name) {
    return rows_hole(name[1] - '1', name[0] - 'a');
}

static inline Action move_named(const char *from, const char *to) {
    return action_move((Move){hole_named(from), hole_named(to)});
}

/* From lists such as "h1 c2". A piece on its own threshold is waiting. */
static inline RowsBits board_named(const char *pebbles, const char *twigs) {
    RowsBits board = {0};
    for (size_t at = 0; at < strlen(pebbles); at += 3) {
        board_put(&board, SIDE_PEBBLES, hole_named(pebbles + at), pebbles[at + 1] == '1');
    }
    for (size_t at = 0; at < strlen(twigs); at += 3) {
        board_put(&board, SIDE_TWIGS, hole_named(twigs + at), twigs[at + 1] == '4');
    }
    return board;
}

static inline RowsBoard board_of_bits(RowsBits bits) {
    RowsBoard board = {0};
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int hole = 0; hole < ROWS_HOLES; hole++) {
            if (bits_has(&bits, side, hole)) {
                rows_put(&board, side, hole, bits_is_waiting(&bits, side, hole));
            }
        }
    }
    return board;
}

/* The pebbles have thrown, and have a move. */
static inline Position pebbles_threw(const Rules *rules, RowsBits board, int faces) {
    Position position = game_start(rules);
    position.board = board_of_bits(board);
    ck_assert_int_eq(game_apply(rules, &position, action_throw(faces), NULL), REFUSAL_NONE);
    ck_assert_int_eq(position.status, STATUS_CHOOSE);
    return position;
}

static inline Engine *shipped_engine(const char *cache) {
    Report report = {0};
    Engine *engine = engine_open(folders_assets().text, cache, &report);
    ck_assert_str_eq(report.error.text, "");
    return engine;
}

static inline double share_won(const Evaluator *evaluator, Contestant first, Contestant second, int games) {
    ContestScore score = {0};
    contest_play(&(Contest){evaluator, {first, second}, .seed = 1}, games, 1, &score);
    return contest_share(&score);
}

/* Shows the watcher every action of some games of random moves. */
static inline void watch_random_games(const RowsRules *rules, int games, ContestWatcher *watcher,
                                      void *context) {
    Evaluator evaluator = evaluator_new(rules, NULL);
    for (int game = 0; game < games; game++) {
        contest_play_game(&(Contest){&evaluator, {CONTESTANT_RANDOM, CONTESTANT_RANDOM}, .seed = 1}, game,
                          watcher, context);
    }
}

#endif
