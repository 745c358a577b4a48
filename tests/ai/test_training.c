#include "fixtures.h"
#include "tools/train/learn.h"
#include "tools/train/selfplay.h"
#include "tools/train/syllabus.h"

START_TEST(steps_bring_a_judgement_to_its_target) {
    static Network network;
    Random random = random_seeded(1);
    RowsRules rules = rows_preset_mzab(8);
    RowsBoard board = rows_start(&rules);
    Features features;
    features_of(&rules, &board, SIDE_PEBBLES, &features);
    learn_randomise(&network, &random);
    for (int step = 0; step < 200; step++) {
        learn_step(&network, &features, 0.8F, 0.02F);
    }
    ck_assert_float_eq_tol(network_chance(&network, &rules, &board, SIDE_PEBBLES), 0.8F, 0.005F);
}
END_TEST

START_TEST(a_little_self_play_beats_greedy) {
    static Network network;
    selfplay_train(&network, SCHOOL_NARROW, 100000);
    RowsRules rules = rows_preset_mzab(5);
    Judge judge = judge_new(&rules, &network);
    ck_assert_double_gt(share_won(&judge, CONTESTANT_MASTER, CONTESTANT_GREEDY, 200), 0.65);
}
END_TEST

START_TEST(guile_learns_that_the_casual_level_is_beaten) {
    static Guile guile;
    RowsRules rules = rows_preset_mzab(8);
    RowsBoard start = rows_start(&rules);
    Brain *brain = shipped_brain(NULL);
    Loan loan = brain_lend(brain, &rules, NULL);
    selfplay_train_guile(&guile, loan.judge.networks[SIDE_PEBBLES], 200000);
    Judge judge = judge_guileful(&rules, &guile, SIDE_TWIGS);
    ck_assert_float_gt(search_throw(&judge, &start, SIDE_TWIGS, 0), 0.56F);
    ck_assert_float_lt(search_throw(&judge, &start, SIDE_PEBBLES, 0), 0.46F);
    loan_end(&loan);
    brain_close(brain);
}
END_TEST

START_TEST(each_school_practises_its_own_rules) {
    Random random = random_seeded(1);
    for (int game = 0; game < 300; game++) {
        RowsRules rules = syllabus_rules((School)_i, &random);
        RowsBoard board = syllabus_board(&rules, &random);
        ck_assert_int_eq(weights_school(&rules), _i);
        for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
            ck_assert_int_eq(rows_outcome(&rules, &board, side), ROWS_GOES_ON);
            ck_assert_int_le(rows_count(&board, side), rules.pieces);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, steps_bring_a_judgement_to_its_target);
    tcase_add_test(tests, a_little_self_play_beats_greedy);
    tcase_add_test(tests, guile_learns_that_the_casual_level_is_beaten);
    tcase_add_loop_test(tests, each_school_practises_its_own_rules, 0, SCHOOL_COUNT);
}
