#include "ai/puzzle.h"
#include "fixtures.h"
#include "system/calendar.h"

START_TEST(one_move_is_clearly_best_and_not_the_only_capture) {
    Engine *engine = shipped_engine(NULL);
    Puzzle puzzle = puzzle_make(engine, (uint64_t)_i, NULL);
    const Record *game = puzzle.game;
    Hint hint;
    hint_rate(engine, &game->rules, &game->position, LEVEL_MASTER, NULL, &hint);
    ck_assert_int_eq(game->cursor, game->count);
    ck_assert_int_ge(hint.count, 3);
    ck_assert(action_equal(hint.choices[0].action, puzzle.answers.choices[0].action));
    ck_assert(!action_equal(hint.choices[0].action, puzzle.foil));
    ck_assert_double_ge(hint.choices[0].win - hint.choices[1].win, 0.05);
    Side side = game->rules.sides[game->position.seat];
    if (rows_kills(&game->position.board, side, hint.choices[0].action.move)) {
        ck_assert(rows_kills(&game->position.board, side, puzzle.foil.move));
    }
    record_free(puzzle.game);
    engine_close(engine);
}
END_TEST

/* Friends compare the day's puzzle, so these must be the same on every system. */
START_TEST(a_seed_always_gives_the_same_puzzle) {
    static const struct {
        uint64_t seed;
        int actions;
        const char *from, *to;
    } KNOWN[] = {
        {1, 47, "h2", "d2"},
        {2, 52, "b3", "h3"},
        {20270131, 65, "b3", "d3"},
        {20270201, 55, "b2", "c1"},
    };
    Engine *engine = shipped_engine(NULL);
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        Puzzle puzzle = puzzle_make(engine, KNOWN[i].seed, NULL);
        ck_assert_int_eq(puzzle.game->count, KNOWN[i].actions);
        ck_assert(action_equal(puzzle.answers.choices[0].action, move_named(KNOWN[i].from, KNOWN[i].to)));
        record_free(puzzle.game);
    }
    engine_close(engine);
}
END_TEST

START_TEST(a_day_has_one_seed_from_morning_to_night) {
    struct tm morning = {.tm_year = 127, .tm_mday = 31, .tm_min = 1, .tm_isdst = -1};
    time_t moment = mktime(&morning);
    ck_assert_uint_eq(puzzle_seed_of_day(calendar_day_of(moment)), 20270131);
    ck_assert_uint_eq(puzzle_seed_of_day(calendar_day_of(moment + 23 * 3600)), 20270131);
    ck_assert_uint_eq(puzzle_seed_of_day(calendar_day_of(moment + 24 * 3600)), 20270201);
}
END_TEST

START_TEST(there_is_no_puzzle_without_weights) {
    Report report = {0};
    Engine *engine = engine_open("absent", NULL, &report);
    ck_assert_ptr_null(puzzle_make(engine, 1, NULL).game);
    engine_close(engine);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, one_move_is_clearly_best_and_not_the_only_capture, 1, 9);
    tcase_add_test(tests, a_seed_always_gives_the_same_puzzle);
    tcase_add_test(tests, a_day_has_one_seed_from_morning_to_night);
    tcase_add_test(tests, there_is_no_puzzle_without_weights);
}
