#include "base/memory.h"
#include "formats/document.h"
#include "support/games.h"
#include "support/suite.h"

static void check_round_trip(const Record *record) {
    char *text = document_game_text(record);
    Report report = {0};
    Document loaded = document_parse(text, strlen(text), "game", &report);
    ck_assert_msg(loaded.game && games_same(record, loaded.game), "%s %.2000s", report.error.text, text);
    ck_assert_int_eq(report.warning_count, 0);
    document_free(&loaded);
    free(text);
}

START_TEST(saving_then_loading_changes_nothing) {
    Random random = random_seeded(2);
    for (int game = 0; game < 1000; game++) {
        Record *record =
            _i == GAME_SPIRAL && game % 3 == 0 ? games_invented(&random) : games_random((GameKind)_i, &random);
        games_play(record, random_below(&random, 400), &random);
        if (game % 2) {
            record_seek(record, random_below(&random, record->count + 1));
        }
        check_round_trip(record);
        record_free(record);
    }
}
END_TEST

START_TEST(undo_and_redo_reach_every_position_again) {
    enum { DEPTH = 150 };
    Random random = random_seeded(3);
    Record *record = games_random((GameKind)_i, &random);
    Position seen[DEPTH + 1] = {record->position};
    while (record->count < DEPTH && !game_is_over(&record->position)) {
        games_play(record, 1, &random);
        seen[record->count] = record->position;
    }
    int count = record->count;
    for (int i = 0; i < 500; i++) {
        int cursor = random_between(&random, -2, count + 2);
        record_seek(record, cursor);
        ck_assert_int_eq(record->cursor, cursor < 0 ? 0 : cursor > count ? count : cursor);
        ck_assert(games_same_position(&record->position, &seen[record->cursor]));
    }
    ck_assert_int_eq(record->count, count);
    record_free(record);
}
END_TEST

START_TEST(undo_cannot_fish_for_another_throw) {
    Random random = random_seeded(4);
    Record *record = games_rows(5);
    for (int attempt = 0; attempt < 20; attempt++) {
        games_play(record, 40, &random);
        record_seek(record, record->cursor - 30);
    }
    for (int i = 0, throws = 0; i < record->count; i++) {
        if (record->actions[i].kind == ACTION_THROW) {
            ck_assert_int_eq(record->actions[i].faces, sticks_nth(game_usual_sticks(GAME_ROWS), 5, throws++));
        }
    }
    record_free(record);
}
END_TEST

START_TEST(only_another_action_drops_what_was_undone) {
    Record *record = games_rows(1);
    record_apply(record, action_throw(5), NULL);
    record_apply(record, action_throw(1), NULL);
    record_apply(record, action_throw(5), NULL);
    record_seek(record, 0);
    ck_assert_int_eq(record_apply(record, action_throw(9), NULL), REFUSAL_NO_SUCH_THROW);
    ck_assert_int_eq(record_next_throw(record).faces, 5);
    record_apply(record, record_next_throw(record), NULL);
    ck_assert(record->cursor == 1 && record->count == 3);
    record_apply(record, action_throw(2), NULL);
    ck_assert(record->cursor == 2 && record->count == 2);
    record_free(record);
}
END_TEST

START_TEST(a_game_is_drawn_at_the_limit_and_still_loads) {
    Random random = random_seeded(6);
    Record *record = games_random((GameKind)_i, &random);
    Action worthless = action_throw(_i == GAME_ROWS ? 5 : 2);
    while (record_apply(record, worthless, NULL) == REFUSAL_NONE) {
    }
    ck_assert_int_eq(record->count, 200000);
    ck_assert_int_eq(record->position.status, STATUS_DRAWN);
    check_round_trip(record);
    record_free(record);
}
END_TEST

START_TEST(a_rematch_is_clean_and_counts_the_win) {
    Random random = random_seeded(7);
    Record *record = games_rows(1);
    utf8_copy(record->title, NAME_SIZE, "Friday");
    games_play(record, MAX_ACTIONS, &random);
    ck_assert_int_eq(record->position.status, STATUS_WON);
    Record *rematch = record_rematch(record, 0, 9);
    Record *expected = games_rows(9);

    ck_assert(games_same(rematch, expected));
    record_free(record);
    record_free(rematch);
    record_free(expected);
}
END_TEST

START_TEST(a_clone_goes_its_own_way) {
    Random random = random_seeded(8);
    Record *record = games_random(GAME_SPIRAL, &random);
    games_play(record, 2, &random);
    Record *clone = record_clone(record);
    ck_assert(games_same(record, clone));
    record_free(record);
    games_play(clone, 1, &random);
    ck_assert_int_eq(clone->count, 3);
    check_round_trip(clone);
    record_free(clone);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, saving_then_loading_changes_nothing, GAME_ROWS, GAME_SPIRAL + 1);
    tcase_add_loop_test(tests, undo_and_redo_reach_every_position_again, GAME_ROWS, GAME_SPIRAL + 1);
    tcase_add_loop_test(tests, a_game_is_drawn_at_the_limit_and_still_loads, GAME_ROWS, GAME_SPIRAL + 1);
    tcase_add_test(tests, undo_cannot_fish_for_another_throw);
    tcase_add_test(tests, only_another_action_drops_what_was_undone);
    tcase_add_test(tests, a_rematch_is_clean_and_counts_the_win);
    tcase_add_test(tests, a_clone_goes_its_own_way);
}
