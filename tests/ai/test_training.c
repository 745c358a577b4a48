#include "fixtures.h"
#include "tools/train/gradient.h"
#include "tools/train/selfplay.h"
#include "tools/train/training_set.h"

START_TEST(steps_bring_a_judgement_to_its_target) {
    static Network network;
    Random random = random_seeded(1);
    RowsRules rules = rows_preset_mzab(8);
    RowsBits board = bits_start(&rules);
    Features features;
    features_of(&rules, &board, SIDE_PEBBLES, &features);
    gradient_randomise(&network, &random);
    for (int step = 0; step < 200; step++) {
        gradient_step(&network, &features, 0.8F, 0.02F);
    }
    ck_assert_float_eq_tol(network_chance(&network, &rules, &board, SIDE_PEBBLES), 0.8F, 0.005F);
}
END_TEST

START_TEST(a_little_self_play_beats_greedy) {
    static Network network;
    selfplay_train(&network, NETWORK_NARROW, 100000);
    RowsRules rules = rows_preset_mzab(5);
    Evaluator evaluator = evaluator_new(&rules, &network);
    ck_assert_double_gt(share_won(&evaluator, CONTESTANT_MASTER, CONTESTANT_GREEDY, 200), 0.65);
}
END_TEST

START_TEST(opponent_model_learns_that_the_casual_level_is_beaten) {
    static OpponentModel opponent_model;
    RowsRules rules = rows_preset_mzab(8);
    RowsBits start = bits_start(&rules);
    Engine *engine = shipped_engine(NULL);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    selfplay_train_opponent_model(&opponent_model, ref.evaluator.networks[SIDE_PEBBLES], 200000);
    Evaluator evaluator = evaluator_exploiting(&rules, &opponent_model, SIDE_TWIGS);
    ck_assert_float_gt(search_throw(&evaluator, &start, SIDE_TWIGS, 0), 0.56F);
    ck_assert_float_lt(search_throw(&evaluator, &start, SIDE_PEBBLES, 0), 0.46F);
    evaluator_release(&ref);
    engine_close(engine);
}
END_TEST

START_TEST(each_kind_practises_its_own_rules) {
    Random random = random_seeded(1);
    for (int game = 0; game < 300; game++) {
        RowsRules rules = training_rules((NetworkKind)_i, &random);
        RowsBits board = training_board(&rules, &random);
        ck_assert_int_eq(weights_kind(&rules), _i);
        for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
            ck_assert_int_eq(bits_outcome(&rules, &board, side), ROWS_GOES_ON);
            ck_assert_int_le(bits_count(&board, side), rules.pieces);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, steps_bring_a_judgement_to_its_target);
    tcase_add_test(tests, a_little_self_play_beats_greedy);
    tcase_add_test(tests, opponent_model_learns_that_the_casual_level_is_beaten);
    tcase_add_loop_test(tests, each_kind_practises_its_own_rules, 0, NETWORK_FAMILY);
}
