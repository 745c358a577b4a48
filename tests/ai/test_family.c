#include "ai/fixtures.h"

#include "ai/hint.h"
#include "ai/player.h"
#include "ai/rows/danger.h"

static void compare_bits(void *context, const Rules *rules, const Position *position, Action action) {
    Side side = rules->sides[position->seat];
    RowsBits bits = bits_of(&position->board);
    Position after = *position;
    Move moves[MAX_MOVES];
    Action legal[MAX_LEGAL];
    game_apply(rules, &after, action, NULL);
    if (action.kind == ACTION_THROW) {
        int count = bits_moves(&rules->rows, &bits, side, action.faces, moves);
        bool same = count == game_legal(rules, &after, legal);
        for (int i = 0; i < count && same; i++) {
            same = action_equal(action_move(moves[i]), legal[i]);
        }
        *(int *)context += !same;
        return;
    }
    RowsBits real = bits_of(&after.board);
    bits_play(&rules->rows, &bits, side, action.move);
    *(int *)context +=
        memcmp(&bits, &real, sizeof bits) != 0 ||
        bits_outcome(&rules->rows, &bits, side) != rows_outcome(&rules->rows, &after.board, side);
}

START_TEST(the_bitboard_plays_as_the_rules_do) {
    int differences = 0;
    for (int columns = MIN_COLUMNS; columns <= MAX_COLUMNS; columns += 1 + columns / 3) {
        RowsRules rules = house_rules(columns, columns, _i);
        watch_random_games(&rules, 4, compare_bits, &differences);
    }
    ck_assert_int_eq(differences, 0);
}
END_TEST

START_TEST(each_relative_is_played_well) {
    RowsRules rules = rows_preset((RowsPreset)_i, ROWS_GAMES[_i].columns);
    Engine *engine = shipped_engine(NULL);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    ck_assert_double_gt(share_won(&ref.evaluator, CONTESTANT_STRONG, CONTESTANT_GREEDY, 150), 0.56);
    ck_assert_double_gt(share_won(&ref.evaluator, CONTESTANT_CASUAL, CONTESTANT_RANDOM, 60), 0.56);
    evaluator_release(&ref);
    engine_close(engine);
}
END_TEST

/* Every player, style and hint in turn, on the narrowest board and the widest. */
START_TEST(every_choice_is_legal_and_every_chance_a_chance) {
    Engine *engine = shipped_engine(NULL);
    Random random = random_seeded((uint64_t)_i);
    for (int columns = MIN_COLUMNS; columns <= MAX_COLUMNS; columns += MAX_COLUMNS - MIN_COLUMNS) {
        Rules rules = two_seats(rows_preset((RowsPreset)_i, columns));
        Position position = game_start(&rules);
        while (!game_is_over(&position) && position.actions < 120) {
            Action action = action_throw(sticks_fall(game_plain_sticks(&rules), random_next(&random)));
            Manner manner = {(Level)random_between(&random, LEVEL_BEGINNER, LEVEL_MASTER),
                             (Style)random_below(&random, STYLE_HASTY + 1)};
            Hint hint;
            hint_rate(engine, &rules, &position, manner.level, NULL, &hint);
            ck_assert(hint.win >= 0 && hint.win <= 1.0001 && !hint.exact);
            if (position.status == STATUS_CHOOSE) {
                action = player_choose(engine, &rules, &position, manner, random_next(&random), NULL);
                ck_assert_str_ne(hint_words(&rules, &position, action).text, "");
                ck_assert_str_ne(
                    reason_words(hint_reason(&rules, &position, hint.choices[0].action, action)).text, "");
            }
            ck_assert_int_eq(game_apply(&rules, &position, action, NULL), REFUSAL_NONE);
        }
    }
    engine_close(engine);
}
END_TEST

/* Of Tâb's 16 falls, 6 are a 2; and a 1, which is 4 of them, earns a throw that may be a second 1. */
START_TEST(danger_counts_a_run_of_pooled_values) {
    RowsRules rules = rows_preset(ROWS_TAB, 8);
    RowsBoard board = {0};
    rows_put(&board, SIDE_PEBBLES, hole_named("f2"), false);
    rows_put(&board, SIDE_TWIGS, hole_named("h2"), false);
    Pools pools = danger_pools(&rules, 2);
    double expected = 6.0 / 16 + 6.0 / 16 * 6 / 16 + 4.0 / 16 * 4 / 16;
    ck_assert_double_eq(danger_shots(&rules, &pools, &board, SIDE_TWIGS).at[hole_named("f2")], expected);
    ck_assert_double_eq(danger_from(&rules, &board, SIDE_TWIGS).at[hole_named("h2")], 0);
}
END_TEST

START_TEST(the_master_spends_a_hand_in_the_order_that_captures) {
    Rules rules = two_seats(rows_preset(ROWS_DELEB, 8));
    Position position = game_start(&rules);
    position.board = (RowsBoard){0};
    rows_put(&position.board, SIDE_PEBBLES, hole_named("h2"), false);
    rows_put(&position.board, SIDE_TWIGS, hole_named("d2"), false);
    game_apply(&rules, &position, action_throw(4), NULL);
    game_apply(&rules, &position, action_throw(3), NULL);
    Engine *engine = shipped_engine(NULL);
    ck_assert(action_equal(player_choose(engine, &rules, &position, (Manner){LEVEL_MASTER}, 1, NULL),
                           move_named("h2", "d2")));
    engine_close(engine);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_bitboard_plays_as_the_rules_do, 0, HOUSE_RULES);
    tcase_add_loop_test(tests, each_relative_is_played_well, ROWS_SAHARA, ROWS_PRESETS);
    tcase_add_loop_test(tests, every_choice_is_legal_and_every_chance_a_chance, ROWS_SAHARA, ROWS_PRESETS);
    tcase_add_test(tests, danger_counts_a_run_of_pooled_values);
    tcase_add_test(tests, the_master_spends_a_hand_in_the_order_that_captures);
}
