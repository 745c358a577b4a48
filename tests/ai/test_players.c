#include <math.h>

#include "ai/player.h"
#include "fixtures.h"

static double shipped_share(RowsRules rules, Contestant first, Contestant second, int games) {
    Engine *engine = shipped_engine(NULL);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    double share = share_won(&ref.evaluator, first, second, games);
    evaluator_release(&ref);
    engine_close(engine);
    return share;
}

START_TEST(each_level_beats_the_one_below) {
    int games = _i == CONTESTANT_MASTER ? 200 : 1000;
    ck_assert_double_gt(shipped_share(rows_preset_mzab(8), (Contestant)_i, (Contestant)(_i - 1), games), 0.57);
}
END_TEST

START_TEST(each_baseline_beats_the_one_below) {
    ck_assert_double_gt(shipped_share(rows_preset_mzab(5), (Contestant)_i, (Contestant)(_i - 1), 200), 0.6);
}
END_TEST

START_TEST(the_master_plays_every_house_rule) {
    RowsRules rules = house_rules(7, 6, _i);
    double share = shipped_share(rules, CONTESTANT_MASTER, CONTESTANT_RANDOM, 40);
    /* Most games that stop are drawn, however well they are played. */
    ck_assert_double_gt(share, rules.end == END_CIRCUIT ? 0.85 : 0.52);
}
END_TEST

START_TEST(chances_are_sane_on_every_board) {
    Engine *engine = shipped_engine(NULL);
    for (int columns = MIN_COLUMNS; columns <= MAX_COLUMNS; columns++) {
        for (int pieces = 1; pieces <= columns; pieces++) {
            RowsRules rules = house_rules(columns, pieces, _i);
            EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
            RowsBits board = bits_start(&rules);
            float even = search_throw(&ref.evaluator, &board, SIDE_PEBBLES, 2);
            ck_assert_float_eq_tol(even, 0.5F, 0.08F);
            for (int place = columns - pieces; place < columns - pieces / 2 && pieces > 1; place++) {
                board_lift(&board, SIDE_TWIGS, bits_hole_at(&rules, SIDE_TWIGS, place));
            }
            float ahead = search_throw(&ref.evaluator, &board, SIDE_PEBBLES, 2);
            ck_assert_float_ge(ahead, rules.end == END_CIRCUIT && pieces > 1 ? 0.6F : even - 0.01F);
            evaluator_release(&ref);
        }
    }
    engine_close(engine);
}
END_TEST

static void check_turned_board(void *evaluator, const Rules *rules, const Position *position, Action action) {
    (void)action;
    RowsBits board = bits_of(&position->board);
    RowsBits turned = {0};
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        formation_place(&rules->rows, formation_of(&rules->rows, &board, side), side_other(side), &turned);
    }
    ck_assert_float_eq(search_throw(evaluator, &board, SIDE_PEBBLES, 0),
                       search_throw(evaluator, &turned, SIDE_TWIGS, 0));
}

START_TEST(both_sides_are_judged_alike) {
    Engine *engine = shipped_engine(NULL);
    RowsRules rules = house_rules(MAX_COLUMNS - 3 * _i, MAX_COLUMNS - 3 * _i, _i);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    watch_random_games(&rules, 2, check_turned_board, &ref.evaluator);
    evaluator_release(&ref);
    engine_close(engine);
}
END_TEST

START_TEST(every_level_plays_legally_even_when_cancelled) {
    Engine *engine = shipped_engine(NULL);
    Rules rules = two_seats(house_rules(4 + 3 * _i, 3 + 3 * _i, _i));
    Position position = game_start(&rules);
    Random random = random_seeded((uint64_t)_i);
    while (!game_is_over(&position)) {
        atomic_bool cancel = random_below(&random, 2);
        Level level = (Level)random_between(&random, LEVEL_BEGINNER, LEVEL_MASTER);
        Action action =
            position.status == STATUS_THROW
                ? action_throw(sticks_fall(&PALM_STICKS, random_next(&random)))
                : player_choose(engine, &rules, &position, (Manner){level, (Style)(_i % STYLE_COUNT)},
                                random_next(&random), &cancel);
        ck_assert_int_eq(game_apply(&rules, &position, action, NULL), REFUSAL_NONE);
    }
    engine_close(engine);
}
END_TEST

static int times_played(Level level, RowsBits board, int faces, Action action) {
    Engine *engine = shipped_engine(NULL);
    Rules rules = two_seats(rows_preset_mzab(8));
    Position position = pebbles_threw(&rules, board, faces);
    int times = 0;
    for (uint64_t noise = 0; noise < 100; noise++) {
        times += action_equal(
            player_choose(engine, &rules, &position, (Manner){level, STYLE_PLAIN}, noise, NULL), action);
    }
    engine_close(engine);
    return times;
}

START_TEST(the_beginner_misses_long_captures_but_not_short_ones) {
    ck_assert_int_eq(times_played(LEVEL_BEGINNER, board_named("h2 a3", "f2 a4"), 2, move_named("h2", "f2")),
                     100);
    int seen = times_played(LEVEL_BEGINNER, board_named("h2 a3", "d2 a4"), 4, move_named("h2", "d2"));
    ck_assert(seen > 40 && seen < 90);
}
END_TEST

START_TEST(the_casual_player_runs_from_a_shot_that_the_beginner_ignores) {
    RowsBits board = board_named("g2 d3", "h2");
    ck_assert_int_gt(times_played(LEVEL_CASUAL, board, 4, move_named("g2", "c2")), 85);
    ck_assert_int_lt(times_played(LEVEL_BEGINNER, board, 4, move_named("g2", "c2")), 50);
}
END_TEST

START_TEST(a_style_tips_a_close_choice_of_rows) {
    Engine *engine = shipped_engine(NULL);
    Rules rules = two_seats(rows_preset_mzab(8));
    Position position = pebbles_threw(&rules, board_named("h1 g2 f3", "a4 b4 c4"), 2);
    int runs[STYLE_COUNT] = {0};
    for (Style style = STYLE_PLAIN; style <= STYLE_HASTY; style++) {
        for (uint64_t noise = 0; noise < 200; noise++) {
            Action action =
                player_choose(engine, &rules, &position, (Manner){LEVEL_CASUAL, style}, noise, NULL);
            runs[style] += action.move.from == hole_named("f3");
        }
    }
    ck_assert_int_gt(runs[STYLE_HASTY], runs[STYLE_PLAIN]);
    engine_close(engine);
}
END_TEST

START_TEST(in_the_spiral_any_rival_may_be_removed) {
    Engine *engine = shipped_engine(NULL);
    Rules rules = {GAME_SPIRAL, 4, .course = {.holes = 10}};
    Position position = game_start(&rules);
    position.race = (Race){4, {{.hole = 10}, {.hole = 10}, {.hole = 3}, {.hole = 10}}};
    game_apply(&rules, &position, action_throw(FACES_CAPTURE), NULL);
    unsigned removed = 0;
    for (uint64_t noise = 0; noise < 30; noise++) {
        removed |=
            1U
            << player_choose(engine, &rules, &position, (Manner){LEVEL_MASTER, STYLE_PLAIN}, noise, NULL).rival;
    }
    ck_assert_uint_eq(removed, 1U << 1 | 1U << 3);
    engine_close(engine);
}
END_TEST

START_TEST(a_match_does_not_depend_on_threads_or_batches) {
    RowsRules rules = rows_preset_one_way(5);
    Evaluator evaluator = evaluator_new(&rules, NULL);
    const Contest match = {&evaluator, {CONTESTANT_CASUAL, CONTESTANT_GREEDY}, .seed = 7};
    ContestScore whole = {0};
    ContestScore parts = {0};
    contest_play(&match, 200, 1, &whole);
    contest_play(&match, 75, 3, &parts);
    contest_play(&match, 125, 2, &parts);
    ck_assert_mem_eq(&whole, &parts, sizeof whole);
    ck_assert_int_eq(contest_games(&whole), 200);
    ck_assert_int_gt(whole.draws, 0);
}
END_TEST

START_TEST(draws_narrow_the_margin) {
    ck_assert_double_eq_tol(contest_margin(&(ContestScore){{50, 50}, 0}), 0.101, 1e-3);
    ck_assert_double_eq_tol(contest_margin(&(ContestScore){{8, 8}, 84}), 0.047, 1e-3);
    ck_assert_double_eq_tol(contest_share(&(ContestScore){{3, 1}, 4}), 0.625, 1e-9);
}
END_TEST

/* By the binomial law, for every true share. */
START_TEST(the_interval_holds_for_few_games) {
    for (int percent = 1; percent < 100; percent++) {
        double share = percent / 100.0;
        double chance = pow(1 - share, _i);
        double covered = 0;
        for (int wins = 0; wins <= _i; wins++) {
            Interval interval = contest_interval(&(ContestScore){{wins, _i - wins}, 0});
            covered += interval.low <= share && share <= interval.high ? chance : 0;
            chance *= (_i - wins) / (wins + 1.0) * share / (1 - share);
        }
        ck_assert_double_gt(covered, 0.93);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_level_beats_the_one_below, CONTESTANT_CASUAL, CONTESTANT_COUNT);
    tcase_add_loop_test(tests, each_baseline_beats_the_one_below, CONTESTANT_GREEDY, CONTESTANT_LOOKAHEAD + 1);
    tcase_add_loop_test(tests, the_master_plays_every_house_rule, 0, HOUSE_RULES);
    tcase_add_loop_test(tests, chances_are_sane_on_every_board, 0, HOUSE_RULES);
    tcase_add_loop_test(tests, both_sides_are_judged_alike, 0, HOUSE_RULES);
    tcase_add_loop_test(tests, every_level_plays_legally_even_when_cancelled, 0, HOUSE_RULES);
    tcase_add_test(tests, the_beginner_misses_long_captures_but_not_short_ones);
    tcase_add_test(tests, the_casual_player_runs_from_a_shot_that_the_beginner_ignores);
    tcase_add_test(tests, a_style_tips_a_close_choice_of_rows);
    tcase_add_test(tests, in_the_spiral_any_rival_may_be_removed);
    tcase_add_test(tests, a_match_does_not_depend_on_threads_or_batches);
    tcase_add_test(tests, draws_narrow_the_margin);
    tcase_add_loop_test(tests, the_interval_holds_for_few_games, 1, 12);
}
