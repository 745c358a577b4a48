/* What counts in the ledger, against undo, other windows, kills and bad disks. */
#include "journey/progress.h"
#include "scenes/table.h"
#include "support/suite.h"

START_TEST(a_result_counts_only_while_it_stands) {
    Session session;
    open_race(&session);
    finish(&session);
    check_on_disk(1, 1);
    session_click(&session, "result.board");
    session_key(&session, SDLK_z, WITH_CTRL);
    check_on_disk(0, 0);
    session_key(&session, SDLK_y, WITH_CTRL);
    check_on_disk(1, 1);
    session_key(&session, SDLK_z, WITH_CTRL);
    loop_close(&session.loop);
    check_on_disk(0, 0);
}
END_TEST

START_TEST(what_another_window_counted_during_the_game_is_kept) {
    Session session;
    open_race(&session);
    session_settle(&session);
    Table table = TABLE("Idir", "Lena");
    Record *other = short_race(&table, 99, "4");
    change_on_disk(change_of_game(other));
    record_free(other);
    finish(&session);
    check_on_disk(2, 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_score_that_could_not_be_saved_is_shown_and_saved_at_the_end) {
    Session session;
    scratch_block_saving();
    open_race(&session);
    finish(&session);
    ck_assert(ledger_has_evening(app_ledger(session.loop.app)));
    scratch_allow_saving();
    loop_close(&session.loop);
    check_on_disk(1, 1);
}
END_TEST

START_TEST(ending_the_evening_gives_a_picture_and_clears_only_the_score) {
    Session session;
    open_race(&session);
    finish(&session);
    follow(&session, "result.score evening.end ... podium.picture ... podium.night");
    ck_assert_int_eq(scratch_count(path_join(folders_user(FOLDER_DATA).text, "pictures").text), 1);
    loop_close(&session.loop);
    check_on_disk(0, 1);
}
END_TEST

START_TEST(a_game_played_on_from_a_review_does_not_count_even_after_a_restart) {
    Session session;
    open_race(&session);
    finish(&session);
    follow(&session, "result.review ... review.first review.play");
    if (_i) {
        Path path = path_join(shelf_folder(SHELF_GAMES).text, fixture_play(&session)->plan.slot.name);
        loop_close(&session.loop);
        fixture_open(&session, 2);
        session_input(&session, (Input){INPUT_DROP, .text = path.text});
    }
    ck_assert(!game_is_over(&fixture_play(&session)->record->position));
    finish(&session);
    loop_close(&session.loop);
    check_on_disk(1, 1);
}
END_TEST

START_TEST(a_stage_of_the_journey_is_one_however_it_is_opened) {
    static const char *const ROUTES[] = {"back ... menu.continue ...", "back menu.games ... game.0.resume ..."};
    Session session;
    fixture_open(&session, 1);
    session.loop.app->settings.speed = SPEED_INSTANT;
    follow(&session, "menu.alone journey.play sticks ... play.menu");
    follow(&session, ROUTES[_i]);
    const Record *record = fixture_play(&session)->record;
    ck_assert(record->occasion.opening > 0 && record->count > record->occasion.opening);
    for (int undone = record->count; undone > 0; undone--) {
        session_key(&session, SDLK_z, WITH_CTRL);
    }
    ck_assert_int_eq(record->cursor, record->occasion.opening);
    finish(&session);
    ck_assert_str_eq(session_scene(&session), "journey-result");
    loop_close(&session.loop);
    check_on_disk(0, 1);
}
END_TEST

START_TEST(a_game_that_was_saved_but_not_counted_before_a_kill_is_counted_at_the_next_start) {
    Session session;
    open_race(&session);
    finish(&session);
    follow(&session, "result.rematch ...");
    char *before = scratch_read(LEDGER_PATH);
    finish(&session);
    loop_close(&session.loop);
    scratch_write(LEDGER_PATH, before);
    for (int start = 0; start < 2; start++) {
        open_quick(&session, 2);
        loop_close(&session.loop);
        check_on_disk(2, 2);
    }
    free(before);
}
END_TEST

START_TEST(two_games_of_one_seed_are_two_games) {
    Session session;
    for (int start = 0; start < 2; start++) {
        open_race(&session);
        finish(&session);
        follow(&session, "result.rematch ...");
        finish(&session);
        loop_close(&session.loop);
    }
    check_on_disk(3, 3); /* the game from the file, and each rematch */
}
END_TEST

START_TEST(an_unfinished_game_follows_its_player_s_new_name_and_not_the_old_one) {
    Session session;
    open_race(&session);
    finish(&session);
    follow(&session, "result.rematch ... sticks ... play.menu pause.leave menu.people people.1.rename");
    type_over(&session, "dialog.name", "Zohra");
    type_over(&session, "people.name", "Amina");
    follow(&session, "back ... menu.continue");
    ck_assert_str_eq(record_name(fixture_play(&session)->record, 0).text, "Zohra");
    finish(&session);
    const Ledger *ledger = app_ledger(session.loop.app);
    ck_assert_contains(careers_text(ledger).text, "/2, Amina 0/0");
    ck_assert_int_eq(score_of_evening(ledger, NULL).count, 2);
    follow(&session, "result.menu menu.people people.3.merge person.1 dialog.yes");
    ck_assert_int_eq(people_listed(&app_ledger(session.loop.app)->people), 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(whoever_joins_at_a_result_plays_the_next_track_and_is_remembered) {
    Session session;
    open_race(&session);
    finish(&session);
    follow(&session, "result.players seat.add");
    session_input(&session, (Input){INPUT_TEXT, .text = "Lena"});
    follow(&session, "reseat.done result.next choose.1");
    const Record *record = fixture_play(&session)->record;
    Track *chosen = app_chosen_track(session.loop.app);
    ck_assert(record->table.seats == 3 && record->track->course.holes > MIN_HOLES);
    ck_assert_str_eq(record->track->name, chosen->name);
    ck_assert_str_eq(session.loop.app->settings.tables[GAME_SPIRAL].players[2].name, "Lena");
    track_free(chosen);
    loop_close(&session.loop);
}
END_TEST

START_TEST(each_traveller_has_their_own_journey_and_each_game_its_own_file) {
    Session session;
    change_on_disk((Change){CHANGE_WELCOME, .table = TABLE("Amina", "Omar")});
    open_quick(&session, 1);
    follow(&session, "menu.alone person.2");
    for (int game = 1; game <= 2; game++) {
        follow(&session, "journey.stage.1 journey.play");
        finish(&session);
        follow(&session, "journey.map");
        ck_assert_int_eq(scratch_count(shelf_folder(SHELF_GAMES).text), game);
    }
    const Ledger *ledger = app_ledger(session.loop.app);
    ck_assert_int_eq(progress_of(ledger, name_key("Omar")).legs[0].games, 2);
    ck_assert_int_eq(progress_of(ledger, name_key("Amina")).legs[0].games, 0);
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_result_counts_only_while_it_stands);
    tcase_add_test(tests, what_another_window_counted_during_the_game_is_kept);
    tcase_add_test(tests, a_score_that_could_not_be_saved_is_shown_and_saved_at_the_end);
    tcase_add_test(tests, ending_the_evening_gives_a_picture_and_clears_only_the_score);
    tcase_add_loop_test(tests, a_game_played_on_from_a_review_does_not_count_even_after_a_restart, 0, 2);
    tcase_add_loop_test(tests, a_stage_of_the_journey_is_one_however_it_is_opened, 0, 2);
    tcase_add_test(tests, a_game_that_was_saved_but_not_counted_before_a_kill_is_counted_at_the_next_start);
    tcase_add_test(tests, two_games_of_one_seed_are_two_games);
    tcase_add_test(tests, an_unfinished_game_follows_its_player_s_new_name_and_not_the_old_one);
    tcase_add_test(tests, whoever_joins_at_a_result_plays_the_next_track_and_is_remembered);
    tcase_add_test(tests, each_traveller_has_their_own_journey_and_each_game_its_own_file);
}
