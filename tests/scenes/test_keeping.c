/* Ways in which work could be lost: a disk that fails, and another window on the same files. */
#include "scenes/building.h"

static void follow(Session *session, const char *route) {
    ck_assert_str_eq(route_follow(session, route, NULL, NULL).text, "");
}

START_TEST(playing_on_from_a_review_asks_first_if_nothing_can_be_saved) {
    Session session;
    scratch_block_saving();
    fixture_open(&session, 1);
    uint64_t seed = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "\"throw 5\"")->record->seed;
    follow(&session, "play.menu pause.review ... review.play");
    ck_assert_str_eq(session_scene(&session), "confirm");
    follow(&session, "dialog.no");
    ck_assert_uint_eq(fixture_play(&session)->record->seed, seed);
    follow(&session, "review.play dialog.yes");
    ck_assert_uint_ne(fixture_play(&session)->record->seed, seed);
    loop_close(&session.loop);
}
END_TEST

START_TEST(continue_says_so_if_its_game_has_gone) {
    Session session;
    fixture_open(&session, 1);
    fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "");
    follow(&session, "sticks play.menu pause.leave");
    const App *app = session.loop.app;
    ck_assert_int_eq(remove(path_join(shelf_folder(SHELF_GAMES).text, app->settings.last_game).text), 0);
    follow(&session, "menu.continue");
    ck_assert_str_eq(session_scene(&session), "menu");
    ck_assert_contains(app->notices.items[0].text.text, "another window");
    loop_close(&session.loop);
}
END_TEST

START_TEST(another_windows_draft_of_the_same_track_is_not_overwritten) {
    Session session;
    Slot *slots = NULL;
    open_builder(&session, 1);
    CLICKS(&session, "builder.holes.more", "builder.save");
    ck_assert_int_eq(shelf_list(SHELF_TRACKS, &slots), 1);
    Path draft = path_join(shelf_folder(SHELF_DRAFTS).text, slots[0].name);
    const char *theirs = "{\"format\": \"sig-track\", \"version\": 1, \"holes\": 9}";
    free(slots);
    scratch_write(draft.text, theirs);
    CLICKS(&session, "builder.holes.more");
    loop_close(&session.loop);
    ck_assert(scratch_holds(draft.text, theirs));
    ck_assert_int_eq(scratch_count(shelf_folder(SHELF_DRAFTS).text), 1);
    ck_assert_int_eq(shelf_list(SHELF_TRACKS, &slots), 2);
    int holes = 0;
    for (int i = 0; i < 2; i++) {
        Track *track = shelf_load(SHELF_TRACKS, &slots[i], &(Report){0}).track;
        holes += track->course.holes;
        track_free(track);
    }
    ck_assert_int_eq(holes, DEFAULT_HOLES + 1 + DEFAULT_HOLES + 2);
    free(slots);
}
END_TEST

START_TEST(new_game_follows_a_chosen_track_that_is_edited_or_deleted) {
    Session session;
    open_builder(&session, 1);
    follow(&session, "builder.holes.more builder.save back menu.tracks ... gallery.play");
    follow(&session, "< gallery.edit builder.holes.more builder.save back");
    App *app = session.loop.app;
    Track *track = app_chosen_track(app);
    ck_assert_int_eq(track->course.holes, DEFAULT_HOLES + 2);
    track_free(track);
    follow(&session, "gallery.delete");
    track_free(app_chosen_track(app));
    ck_assert_str_eq(app->settings.track_file, "");
    loop_close(&session.loop);
}
END_TEST

START_TEST(closing_during_a_wait_still_does_what_was_asked) {
    Session session;
    fixture_open(&session, 1);
    follow(&session, "menu.tracks");
    loop_handle(&session.loop, (Input){INPUT_KEY, .key = SDLK_d, .with = WITH_CTRL}, session.now);
    loop_close(&session.loop);
    ck_assert_int_eq(scratch_count(shelf_folder(SHELF_TRACKS).text), 1);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, playing_on_from_a_review_asks_first_if_nothing_can_be_saved);
    tcase_add_test(tests, continue_says_so_if_its_game_has_gone);
    tcase_add_test(tests, another_windows_draft_of_the_same_track_is_not_overwritten);
    tcase_add_test(tests, new_game_follows_a_chosen_track_that_is_edited_or_deleted);
    tcase_add_test(tests, closing_during_a_wait_still_does_what_was_asked);
}
