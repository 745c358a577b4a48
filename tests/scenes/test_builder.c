/* The builder and the gallery, where the real-window test cannot easily go. */
#include <sys/stat.h>

#include "scenes/fixture.h"

static void open_builder(Session *session, uint64_t seed) {
    fixture_open(session, seed);
    session_settle(session);
    session_click(session, "menu.build");
    session_frame(session, 0.1);
}

static int own_tracks(void) {
    Slot *slots = NULL;
    int count = shelf_list(SHELF_TRACKS, &slots);
    free(slots);
    return count;
}

static void place(Session *session, const char *ready, const char *hole) {
    session_click(session, ready);
    session_click(session, hole);
}

START_TEST(a_surprise_never_replaces_what_was_built) {
    Session session;
    open_builder(&session, 1);
    ck_assert_int_eq(own_tracks(), 0);
    place(&session, "builder.tray.0", "hole.7");
    for (int i = 0; i < 3; i++) {
        session_click(&session, "builder.surprise");
        ck_assert_int_eq(own_tracks(), 2);
    }
    session_click(&session, "builder.new");
    place(&session, "builder.tray.1", "hole.9");
    ck_assert_int_eq(own_tracks(), 3);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_surprise_keeps_a_track_with_no_obstacle) {
    Session session;
    open_builder(&session, 1);
    session_click(&session, "builder.holes.more");
    session_click(&session, "builder.surprise");
    ck_assert_int_eq(own_tracks(), 2);
    loop_close(&session.loop);
}
END_TEST

static void make_an_edit_that_cannot_be_saved(Session *session) {
    open_builder(session, 1);
    scratch_drop_privileges();
    ck_assert_int_eq(chmod(".", 0500), 0);
    place(session, "builder.tray.0", "hole.7");
}

START_TEST(closing_the_window_tries_a_failed_save_again) {
    Session session;
    make_an_edit_that_cannot_be_saved(&session);
    ck_assert_int_eq(chmod(".", 0700), 0);
    ck_assert_int_eq(own_tracks(), 0);
    session_input(&session, (Input){.kind = INPUT_QUIT});
    ck_assert(session.loop.app->quitting);
    ck_assert_int_eq(own_tracks(), 1);
    scratch_restore_privileges();
    loop_close(&session.loop);
}
END_TEST

START_TEST(it_asks_before_leaving_what_cannot_be_saved) {
    Session session;
    make_an_edit_that_cannot_be_saved(&session);
    session_click(&session, "back");
    ck_assert_str_eq(session_scene(&session), "confirm");
    session_click(&session, "dialog.no");
    ck_assert_int_eq(chmod(".", 0700), 0);
    session_click(&session, "back");
    ck_assert_str_eq(session_scene(&session), "menu");
    ck_assert_int_eq(own_tracks(), 1);
    loop_close(&session.loop);
    scratch_restore_privileges();
}
END_TEST

START_TEST(the_gallery_notices_a_file_put_in_its_folder) {
    Session session;
    fixture_open(&session, 1);
    session_settle(&session);
    session_click(&session, "menu.tracks");
    session_settle(&session);
    ck_assert_int_eq(session_spot(&session, "gallery.delete")->reach, REACH_NEITHER);
    scratch_write(path_join(shelf_folder(SHELF_TRACKS).text, "gift.sigtrack").text,
                  "{\"format\": \"sig-track\", \"version\": 1, \"holes\": 9}");
    session_frame(&session, 5);
    session_input(&session, (Input){INPUT_MOTION, .x = 5, .y = 5});
    session_click(&session, "gallery.delete");
    ck_assert_int_eq(own_tracks(), 0);
    loop_close(&session.loop);
}
END_TEST

/* A control of the builder that does not lead out of it, or now and then a hole. */
static Point some_control(const Session *session, Random *random) {
    const Spots *spots = &session->loop.ui->spots;
    for (;;) {
        const Spot *spot = &spots->items[random_below(random, spots->count)];
        const char *id = spot->id.text;
        bool leaves = !strcmp(id, "back") || !strcmp(id, "builder.try") || !strcmp(id, "builder.save");
        if (spot->seen.h > 0 && !leaves && (strncmp(id, "hole.", 5) != 0 || random_below(random, 8) == 0)) {
            return box_centre(spot->seen);
        }
    }
}

/* An edit that broke the file format would fail to save, and that would raise a notice. */
START_TEST(every_edit_can_be_saved) {
    Session session;
    Random random = random_seeded((uint64_t)_i);
    open_builder(&session, 1);
    for (int i = 0; i < 1500; i++) {
        Point from = some_control(&session, &random);
        Point to = random_below(&random, 5) ? from : some_control(&session, &random);
        session_input(&session, (Input){INPUT_PRESS, from.x, from.y, .clicks = 1});
        session_input(&session, (Input){INPUT_MOTION, .x = to.x, .y = to.y});
        session_input(&session, (Input){INPUT_RELEASE, .x = to.x, .y = to.y});
        const Notices *notices = &session.loop.app->notices;
        ck_assert_msg(notices->count == 0, "%s", notices->items[0].text.text);
    }
    ck_assert_int_gt(own_tracks(), 0);
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_surprise_never_replaces_what_was_built);
    tcase_add_test(tests, a_surprise_keeps_a_track_with_no_obstacle);
    tcase_add_test(tests, closing_the_window_tries_a_failed_save_again);
    tcase_add_test(tests, it_asks_before_leaving_what_cannot_be_saved);
    tcase_add_test(tests, the_gallery_notices_a_file_put_in_its_folder);
    tcase_add_loop_test(tests, every_edit_can_be_saved, 0, 2);
}
