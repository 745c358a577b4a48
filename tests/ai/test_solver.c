#include <math.h>

#include "ai/solver/solver.h"
#include "fixtures.h"

static Solution *solve(RowsRules rules, int total, int threads) {
    Solution *solution = solution_new(&rules, total);
    ck_assert_uint_gt(solver_solve(solution, &(SolverOptions){.threads = threads}), 0);
    return solution;
}

static float chance_of(const Solution *solution, const RowsBits *board, Side thrower) {
    float chance = -1;
    ck_assert(solution_chance(solution, board, thrower, &chance));
    return chance;
}

static double pebbles_chance(const Solution *solution, const Position *position) {
    if (game_is_over(position)) {
        return position->status == STATUS_DRAWN ? 0.5 : position->winner == SIDE_PEBBLES;
    }
    RowsBits board = bits_of(&position->board);
    double chance = chance_of(solution, &board, (Side)position->seat);
    return position->seat == SIDE_PEBBLES ? chance : 1 - chance;
}

static double after_best_move(const Solution *solution, const Rules *rules, const Position *position) {
    Action legal[MAX_LEGAL];
    int count = game_legal(rules, position, legal);
    double best = count == 0 ? pebbles_chance(solution, position) : position->seat != SIDE_PEBBLES;
    for (int i = 0; i < count; i++) {
        Position after = *position;
        game_apply(rules, &after, legal[i], NULL);
        double chance = pebbles_chance(solution, &after);
        best = position->seat == SIDE_PEBBLES ? fmax(best, chance) : fmin(best, chance);
    }
    return best;
}

/* Values that satisfy this everywhere are the true ones. It goes through game_apply, which the solver does not.
 */
static void check_mean_of_throws(void *solution, const Rules *rules, const Position *position, Action action) {
    if (action.kind != ACTION_THROW) {
        return;
    }
    double mean = 0;
    for (int faces = 0; faces <= ROWS_STICKS; faces++) {
        Position thrown = *position;
        game_apply(rules, &thrown, action_throw(faces), NULL);
        mean += sticks_share(&PALM_STICKS, faces) * after_best_move(solution, rules, &thrown);
    }
    ck_assert_double_eq_tol(pebbles_chance(solution, position), mean, 3e-5);
}

START_TEST(every_value_is_the_mean_of_the_best_moves) {
    RowsRules rules = _i < HOUSE_RULES ? house_rules(4, 3, _i) : house_rules(7, 2, _i - HOUSE_RULES);
    Solution *solution = solve(rules, 2 * rules.pieces, 1);
    watch_random_games(&rules, 40, check_mean_of_throws, solution);
    solution_free(solution);
}
END_TEST

START_TEST(four_columns_are_solved) {
    Rules rules = two_seats(rows_preset_mzab(4));
    Solution *solution = solve(rules.rows, 8, 2);
    Position position = game_start(&rules);
    RowsBits start = bits_of(&position.board);
    ck_assert_float_eq_tol(chance_of(solution, &start, SIDE_PEBBLES), 0.5214F, 5e-5F);
    ck_assert_float_eq(chance_of(solution, &start, SIDE_PEBBLES), chance_of(solution, &start, SIDE_TWIGS));
    watch_random_games(&rules.rows, 100, check_mean_of_throws, solution);
    /* The twig holds up the queue behind it. */
    position.board = board_of_bits(board_named("a1 b1 d1", "c1 a4"));
    check_mean_of_throws(solution, &rules, &position, action_throw(0));
    solution_free(solution);
}
END_TEST

START_TEST(threads_do_not_change_the_values) {
    Solution *alone = solve(house_rules(5, 3, 0), 5, 1);
    Solution *shared = solve(house_rules(5, 3, 0), 5, 3);
    ck_assert_int_eq(memcmp(alone->cells, shared->cells, alone->cell_count * sizeof *alone->cells), 0);
    solution_free(alone);
    solution_free(shared);
}
END_TEST

START_TEST(an_ending_table_covers_endings_only) {
    Solution *solution = solve(rows_preset_mzab(8), 3, 1);
    RowsBits ahead = board_named("h1 c2", "e3");
    RowsBits crowded = board_named("h1 c2", "e3 f3");
    float chance;
    ck_assert_float_gt(chance_of(solution, &ahead, SIDE_PEBBLES), 0.6F);
    ck_assert(!solution_chance(solution, &crowded, SIDE_PEBBLES, &chance));
    solution_free(solution);
}
END_TEST

START_TEST(formations_are_counted_as_listed) {
    for (int pieces = 1; pieces <= 4; pieces++) {
        RowsRules rules = house_rules(5, 4, _i);
        Formations list = formations_list(&rules, pieces);
        ck_assert_int_eq(list.count, lround(formations_count(&rules, pieces)));
        for (int i = 0; i < list.count; i++) {
            ck_assert_int_eq(formations_find(&list, list.items[i]), i);
        }
        formations_free(&list);
    }
}
END_TEST

static void cancel_at_half(double done, void *cancel) {
    *(atomic_bool *)cancel = done > 0.5;
}

START_TEST(solving_can_be_cancelled) {
    RowsRules rules = house_rules(4, 2, 0);
    Solution *solution = solution_new(&rules, 4);
    atomic_bool cancel = false;
    ck_assert_uint_eq(solver_solve(solution, &(SolverOptions){1, &cancel, cancel_at_half, &cancel}), 0);
    solution_free(solution);
}
END_TEST

START_TEST(a_huge_size_is_known_without_trying) {
    RowsRules rules = rows_preset_mzab(MAX_COLUMNS);
    ck_assert_double_gt(solver_bytes(&rules, 2 * MAX_COLUMNS), 1e30);
    ck_assert_ptr_null(solution_new(&rules, 2 * MAX_COLUMNS));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_value_is_the_mean_of_the_best_moves, 0, 2 * HOUSE_RULES);
    tcase_add_test(tests, four_columns_are_solved);
    tcase_add_test(tests, threads_do_not_change_the_values);
    tcase_add_test(tests, an_ending_table_covers_endings_only);
    tcase_add_loop_test(tests, formations_are_counted_as_listed, 0, 2);
    tcase_add_test(tests, solving_can_be_cancelled);
    tcase_add_test(tests, a_huge_size_is_known_without_trying);
}
