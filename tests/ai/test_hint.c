#include "ai/hint.h"
#include "ai/rows/danger.h"
#include "fixtures.h"

static Hint hint_for(const Rules *rules, const Position *position, Level level) {
    Engine *engine = shipped_engine(NULL);
    Hint hint;
    ck_assert(hint_rate(engine, rules, position, level, NULL, &hint));
    engine_close(engine);
    return hint;
}

START_TEST(every_move_is_rated_best_first) {
    Rules rules = two_seats(rows_preset_mzab(8));
    Position position = pebbles_threw(&rules, board_named("h1 h2 g3 b3", "f2 a4 b4"), 2);
    Hint hint = hint_for(&rules, &position, (Level)_i);
    ck_assert_int_eq(hint.count, 3);
    ck_assert(action_equal(hint.choices[0].action, move_named("h2", "f2")));
    ck_assert_double_eq(hint.win, hint.choices[0].win);
    ck_assert(!hint.exact);
    for (int i = 1; i < hint.count; i++) {
        ck_assert_double_le(hint.choices[i].win, hint.choices[i - 1].win);
    }
    ck_assert(hint.win < 1 && hint.choices[2].win > 0);
}
END_TEST

START_TEST(a_throw_that_is_due_has_a_chance_and_no_moves) {
    Rules rules = two_seats(rows_preset_mzab(8));
    Position position = game_start(&rules);
    position.board = board_of_bits(board_named("h1 g1 f1 c2", "a4"));
    position.seat = 1;
    Hint hint = hint_for(&rules, &position, LEVEL_MASTER);
    ck_assert_int_eq(hint.count, 0);
    ck_assert_double_lt(hint.win, 0.1);
}
END_TEST

START_TEST(the_last_capture_is_certain) {
    Rules rules = two_seats(rows_preset_mzab(8));
    Position position = pebbles_threw(&rules, board_named("h2 a3", "f2"), 2);
    Hint hint = hint_for(&rules, &position, LEVEL_MASTER);
    ck_assert_double_eq(hint.win, 1);
    game_apply(&rules, &position, hint.choices[0].action, NULL);
    hint = hint_for(&rules, &position, LEVEL_MASTER);
    ck_assert(hint.exact && hint.win == 1 && hint.count == 0);
}
END_TEST

START_TEST(a_cancelled_hint_says_so) {
    Engine *engine = shipped_engine(NULL);
    Rules rules = two_seats(rows_preset_mzab(8));
    Position position = game_start(&rules);
    atomic_bool cancel = true;
    Hint hint;
    ck_assert(!hint_rate(engine, &rules, &position, LEVEL_MASTER, &cancel, &hint));
    engine_close(engine);
}
END_TEST

/* Whoever is left throws first in a duel of 1 in 16 a throw, which the second thrower wins 15 times in 31. */
START_TEST(rivals_in_the_last_hole_are_worth_the_same) {
    Rules rules = {GAME_SPIRAL, 3, .course = {.holes = 10}};
    Position position = game_start(&rules);
    for (int seat = 0; seat < rules.seats; seat++) {
        position.race.racers[seat].hole = 10;
    }
    game_apply(&rules, &position, action_throw(FACES_CAPTURE), NULL);
    Hint hint = hint_for(&rules, &position, LEVEL_MASTER);
    ck_assert_int_eq(hint.count, 2);
    ck_assert_double_eq(hint.choices[0].win, hint.choices[1].win);
    ck_assert_double_eq_tol(hint.win, 15.0 / 31, 0.012);
}
END_TEST

static const struct {
    const char *pebbles, *twigs;
    int faces;
    const char *from, *to, *words;
} REMARKS[] = {
    {"h2", "f2 h4", 2, "h2", "f2", "captures a twig, leaves no piece in danger"},
    {"g2", "h2", 2, "g2", "e2", "moves a threatened piece, leaves no piece in danger"},
    {"e2", "h2", 3, "e2", "d2", "throws again"},
    {"c3", "a3", 2, "c3", "e3", "moves a threatened piece, leaves the least risk of losing a piece, 1 in 4"},
    {"c2", "a4", 2, "c2", "a2", "leaves no piece in danger"},
    {"b2", "a4", 2, "b2", "a3", "leaves the least risk of losing a piece, 1 in 3"},
    {"h1", "f2", 3, "h1", "h2", "brings a piece in, throws again with a 1 in 4 chance to capture"},
    {"g3", "a4", 2, "g3", "h4", "enters the enemy threshold, leaves no piece in danger"},
    {"h2", "f2", 2, "h2", "f2", "wins the game"},
};

START_TEST(the_words_on_a_move_are_true) {
    Rules rules = two_seats(rows_preset_mzab(8));
    Position position =
        pebbles_threw(&rules, board_named(REMARKS[_i].pebbles, REMARKS[_i].twigs), REMARKS[_i].faces);
    Phrase words = hint_words(&rules, &position, move_named(REMARKS[_i].from, REMARKS[_i].to));
    ck_assert_str_eq(words.text, REMARKS[_i].words);
}
END_TEST

START_TEST(danger_counts_each_fall_once) {
    RowsRules rules = rows_preset_mzab(8);
    RowsBoard board = board_of_bits(board_named("h1 b2 g3", "h2 f2 d2 c2 g1"));
    ck_assert_double_eq(64 * danger_from(&rules, &board, SIDE_TWIGS).at[hole_named("b2")], 2 + 15 + 15 + 20);
    ck_assert_double_eq(64 * danger_from(&rules, &board, SIDE_TWIGS).at[hole_named("h1")], 20);
    ck_assert_double_eq(64 * danger_from(&rules, &board, SIDE_TWIGS).at[hole_named("g3")], 0);
    ck_assert_double_eq(64 * danger_from(&rules, &board, SIDE_PEBBLES).at[hole_named("h2")], 20 + 2 + 15);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_move_is_rated_best_first, LEVEL_BEGINNER, LEVEL_COUNT);
    tcase_add_test(tests, a_throw_that_is_due_has_a_chance_and_no_moves);
    tcase_add_test(tests, the_last_capture_is_certain);
    tcase_add_test(tests, a_cancelled_hint_says_so);
    tcase_add_test(tests, rivals_in_the_last_hole_are_worth_the_same);
    tcase_add_loop_test(tests, the_words_on_a_move_are_true, 0, COUNT_OF(REMARKS));
    tcase_add_test(tests, danger_counts_each_fall_once);
}
