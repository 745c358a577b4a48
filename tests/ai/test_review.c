#include "ai/hint.h"
#include "ai/review.h"
#include "fixtures.h"

/* The pebbles make the best moves and the twigs the worst. */
static Record *lopsided_game(Engine *engine, RowsRules rules, uint64_t seed) {
    Record *record =
        record_new_rows(&rules, &(Table){.seats = 2, .sides = {SIDE_PEBBLES, SIDE_TWIGS}}, 0, seed);
    while (!game_is_over(&record->position)) {
        Hint hint;
        hint_rate(engine, &record->rules, &record->position, LEVEL_MASTER, NULL, &hint);
        int pick = record->position.seat == 0 ? 0 : hint.count - 1;
        record_apply(record, hint.count ? hint.choices[pick].action : record_next_throw(record), NULL);
    }
    return record;
}

START_TEST(luck_and_losses_account_for_the_result) {
    Engine *engine = shipped_engine(NULL);
    Record *record = lopsided_game(engine, house_rules(6, 6, _i), (uint64_t)_i);
    double result = record->position.status == STATUS_DRAWN ? 0.5 : record->position.winner == SIDE_PEBBLES;
    record_seek(record, 3);
    atomic_int progress = 0;
    Review *review = review_game(engine, record, &progress, NULL);
    const ReviewedCamp *pebbles = &review->camps[SIDE_PEBBLES];
    const ReviewedCamp *twigs = &review->camps[SIDE_TWIGS];
    ck_assert_int_eq(progress, record->count);
    ck_assert_double_eq(review->chances[record->count], result);
    ck_assert_double_eq_tol(review->chances[0] + pebbles->luck - twigs->luck + twigs->loss, result, 1e-4);
    ck_assert(pebbles->loss == 0 && pebbles->accuracy == 1);
    ck_assert_int_eq(pebbles->grades[GRADE_GOOD], pebbles->choices);
    ck_assert_double_eq_tol(twigs->accuracy, 0, 1e-6);
    ck_assert_int_eq(pebbles->choices + twigs->choices, review->choice_count);
    review_free(review);
    record_free(record);
    engine_close(engine);
}
END_TEST

START_TEST(a_choice_is_found_at_its_cursor_with_the_better_move) {
    Engine *engine = shipped_engine(NULL);
    Record *record = lopsided_game(engine, rows_preset_mzab(5), 1);
    Review *review = review_game(engine, record, NULL, NULL);
    ck_assert_int_gt(review->camps[SIDE_TWIGS].grades[GRADE_BLUNDER], 0);
    for (int cursor = 0; cursor < record->count; cursor++) {
        Hint hint;
        record_seek(record, cursor);
        hint_rate(engine, &record->rules, &record->position, LEVEL_MASTER, NULL, &hint);
        const ReviewedChoice *choice = review_choice_at(review, cursor);
        ck_assert_int_eq(choice != NULL, hint.count > 1);
        if (choice) {
            ck_assert(action_equal(choice->played, record->actions[cursor]));
            ck_assert(choice->loss == 0 || action_equal(choice->best, hint.choices[0].action));
            ck_assert_double_eq_tol(choice->win + choice->loss, hint.win, 1e-6);
            ck_assert_int_eq(choice->grade,
                             (choice->loss >= 0.02) + (choice->loss >= 0.04) + (choice->loss >= 0.08));
        }
    }
    review_free(review);
    record_free(record);
    engine_close(engine);
}
END_TEST

START_TEST(a_game_may_stop_at_any_action) {
    Engine *engine = shipped_engine(NULL);
    Record *record = lopsided_game(engine, rows_preset_mzab(4), 2);
    Review *whole = review_game(engine, record, NULL, NULL);
    record_seek(record, 0);
    for (record->count = 0; record->count < 16; record->count++) {
        Review *part = review_game(engine, record, NULL, NULL);
        ck_assert_double_eq(part->chances[part->actions], whole->chances[record->count]);
        ck_assert_ptr_null(review_choice_at(part, record->count));
        review_free(part);
    }
    atomic_bool cancel = true;
    ck_assert_ptr_null(review_game(engine, record, NULL, &cancel));
    review_free(whole);
    record_free(record);
    engine_close(engine);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, luck_and_losses_account_for_the_result, 0, HOUSE_RULES);
    tcase_add_test(tests, a_choice_is_found_at_its_cursor_with_the_better_move);
    tcase_add_test(tests, a_game_may_stop_at_any_action);
}
