/* Trouble with files, as the window meets it. */
#include "scenes/fixture.h"

static const char *last_notice(const Session *session) {
    const Notices *notices = &session->loop.app->notices;
    ck_assert_int_gt(notices->count, 0);
    return notices->items[notices->count - 1].text.text;
}

START_TEST(a_bad_file_is_named_and_play_goes_on) {
    Session session;
    fixture_open(&session, 1);
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "");
    scratch_write("torn.siggame", "{\"format\": \"sig-game\",\n \"version\": ");
    session_input(&session, (Input){INPUT_DROP, .text = "torn.siggame"});
    ck_assert_contains(last_notice(&session), "torn.siggame");
    session_click(&session, "sticks");
    ck_assert_int_eq(play->record->count, 1);
    loop_close(&session.loop);
}
END_TEST

START_TEST(play_goes_on_in_a_folder_that_cannot_be_written) {
    Session session;
    fixture_open(&session, 1);
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "");
    scratch_block_saving();
    session_click(&session, "sticks");
    ck_assert_contains(last_notice(&session), "You can play on");
    session_click(&session, "play.menu");
    session_click(&session, "pause.leave");
    ck_assert_str_eq(session_scene(&session), "confirm");
    session_click(&session, "dialog.no");
    scratch_allow_saving();
    ck_assert(play->unsaved);
    session_click(&session, "pause.leave");
    ck_assert_ptr_nonnull(session_spot(&session, "menu.continue"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(an_unsaved_game_is_not_left_unasked) {
    Session session;
    host_set_home(NULL);
    fixture_open(&session, 1);
    fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "");
    session_click(&session, "sticks");
    session_input(&session, (Input){.kind = INPUT_QUIT});
    session_frame(&session, 0.1);
    ck_assert(!session.loop.app->quitting);
    session_click(&session, "dialog.no");
    session_input(&session, (Input){INPUT_DROP, .text = "game"});
    ck_assert_int_eq(fixture_play(&session)->record->count, 1);
    session_click(&session, "dialog.yes");
    ck_assert_int_eq(fixture_play(&session)->record->count, 0);
    session_click(&session, "sticks");
    session_input(&session, (Input){.kind = INPUT_QUIT});
    session_input(&session, (Input){.kind = INPUT_QUIT});
    ck_assert(session.loop.app->quitting);
    loop_close(&session.loop);
}
END_TEST

START_TEST(play_goes_on_with_no_home) {
    Session session;
    host_set_home(NULL);
    fixture_open(&session, 1);
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "");
    session_click(&session, "sticks");
    ck_assert_int_eq(play->record->count, 1);
    ck_assert_contains(last_notice(&session), "You can play on");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_damaged_autosave_is_set_aside) {
    Session session;
    Path folder = shelf_folder(SHELF_GAMES);
    scratch_write(path_join(folder.text, "last.siggame").text, "{\"format\": \"sig-ga");
    fixture_open(&session, 1);
    ck_assert_contains(last_notice(&session), "set aside");
    ck_assert(scratch_holds(path_join(folder.text, "damaged/last.siggame").text, "{\"format\": \"sig-ga"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(damaged_settings_are_reported) {
    Session session;
    scratch_write(path_join(folders_user(FOLDER_CONFIG).text, "settings.json").text, "{{{");
    fixture_open(&session, 1);
    ck_assert_contains(last_notice(&session), "settings");
    session_click(&session, "menu.new");
    ck_assert_str_eq(session_scene(&session), "new");
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_bad_file_is_named_and_play_goes_on);
    tcase_add_test(tests, play_goes_on_in_a_folder_that_cannot_be_written);
    tcase_add_test(tests, an_unsaved_game_is_not_left_unasked);
    tcase_add_test(tests, play_goes_on_with_no_home);
    tcase_add_test(tests, a_damaged_autosave_is_set_aside);
    tcase_add_test(tests, damaged_settings_are_reported);
}
