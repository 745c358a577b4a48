/* The builder and the gallery, where the real-window test cannot easily go. */
#include "scenes/building.h"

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
    scratch_block_saving();
    place(session, "builder.tray.0", "hole.7");
}

START_TEST(closing_the_window_tries_a_failed_save_again) {
    Session session;
    make_an_edit_that_cannot_be_saved(&session);
    scratch_allow_saving();
    ck_assert_int_eq(own_tracks(), 0);
    session_input(&session, (Input){.kind = INPUT_QUIT});
    ck_assert(session.loop.app->quitting);
    ck_assert_int_eq(own_tracks(), 1);
    loop_close(&session.loop);
}
END_TEST

START_TEST(it_asks_before_leaving_what_cannot_be_saved) {
    Session session;
    make_an_edit_that_cannot_be_saved(&session);
    session_click(&session, "back");
    ck_assert_str_eq(session_scene(&session), "confirm");
    session_click(&session, "dialog.no");
    scratch_allow_saving();
    session_click(&session, "back");
    ck_assert_str_eq(session_scene(&session), "menu");
    ck_assert_int_eq(own_tracks(), 1);
    loop_close(&session.loop);
}
END_TEST

static int saved_obstacles(void) {
    Track *track = saved_track();
    int count = course_obstacle_count(&track->course);
    track_free(track);
    return count;
}

/* Saves a track with twigs in hole 7, and then adds thorns in hole 9. */
static void experiment(Session *session) {
    open_builder(session, 1);
    CLICKS(session, "builder.tray.0", "hole.7", "builder.save", "builder.tray.1", "hole.9");
    ck_assert_str_eq(session_scene(session), "builder");
    ck_assert_int_eq(saved_obstacles(), 1);
}

static bool has_obstacle(Session *session, const char *hole) {
    CLICKS(session, hole);
    return session_spot(session, "builder.look") != NULL;
}

START_TEST(an_experiment_leaves_the_saved_track_until_it_is_saved) {
    Session session;
    experiment(&session);
    CLICKS(&session, "back", "pick.1", "menu.tracks", "gallery.edit");
    ck_assert_int_eq(saved_obstacles(), 1);
    ck_assert(has_obstacle(&session, "hole.9"));
    CLICKS(&session, "builder.undo");
    ck_assert(!has_obstacle(&session, "hole.9"));
    CLICKS(&session, "builder.redo", "back", "pick.0");
    ck_assert_int_eq(saved_obstacles(), 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_draft_outlasts_a_quit_and_can_be_thrown_away) {
    Session session;
    experiment(&session);
    loop_close(&session.loop);
    open_builder(&session, 1);
    ck_assert(has_obstacle(&session, "hole.9"));
    CLICKS(&session, "builder.revert");
    ck_assert(!has_obstacle(&session, "hole.9"));
    CLICKS(&session, "back", "menu.tracks", "gallery.edit");
    ck_assert(has_obstacle(&session, "hole.7") && !has_obstacle(&session, "hole.9"));
    ck_assert_int_eq(saved_obstacles(), 1);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_draft_is_deleted_and_restored_with_its_track) {
    Session session;
    experiment(&session);
    Path draft = path_join(shelf_folder(SHELF_DRAFTS).text, session.loop.app->settings.draft_file);
    CLICKS(&session, "back", "pick.1", "menu.tracks", "gallery.delete");
    ck_assert_int_eq(file_state(draft.text, &(FileState){0}), FILE_MISSING);
    CLICKS(&session, "gallery.restore", "gallery.edit");
    ck_assert(has_obstacle(&session, "hole.9"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_renamed_track_keeps_its_name_when_its_draft_is_saved) {
    Session session;
    experiment(&session);
    CLICKS(&session, "back", "pick.1", "menu.tracks", "gallery.rename");
    session_key(&session, SDLK_a, WITH_CTRL);
    session_input(&session, (Input){INPUT_TEXT, .text = "Renamed"});
    CLICKS(&session, "dialog.yes", "gallery.edit", "builder.save");
    Track *track = saved_track();
    ck_assert_str_eq(track->name, "Renamed");
    ck_assert(track->course.obstacles[9].present);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_damaged_draft_costs_only_itself) {
    Session session;
    experiment(&session);
    Path draft = path_join(shelf_folder(SHELF_DRAFTS).text, session.loop.app->settings.draft_file);
    loop_close(&session.loop);
    scratch_write(draft.text, "{\"format\": ");
    open_builder(&session, 1);
    ck_assert_int_eq(session.loop.app->notices.count, 1);
    ck_assert_int_eq(file_state(draft.text, &(FileState){0}), FILE_MISSING);
    ck_assert(has_obstacle(&session, "hole.7"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(only_the_tray_takes_a_dragged_obstacle_away) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tray.0", "hole.7");
    drag_to(&session, "hole.7", (Point){-40, 300});
    drag_to(&session, "hole.7", (Point){5000, 5000});
    ck_assert_int_eq(saved_obstacles(), 1);
    drag_to(&session, "hole.7", box_centre(session_spot(&session, "builder.tray")->seen));
    ck_assert_int_eq(saved_obstacles(), 0);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_copy_stamps_and_a_group_goes_together) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tray.1", "hole.7", "builder.copy", "hole.9", "hole.11", "builder.offer",
           "hole.13");
    ck_assert_int_eq(saved_obstacles(), 3);
    session_key(&session, SDLK_a, WITH_CTRL);
    drag_to(&session, "hole.9", box_centre(session_spot(&session, "hole.19")->seen));
    ck_assert(has_obstacle(&session, "hole.17") && has_obstacle(&session, "hole.21"));
    session_key(&session, SDLK_a, WITH_CTRL);
    CLICKS(&session, "builder.remove");
    ck_assert_int_eq(saved_obstacles(), 0);
    loop_close(&session.loop);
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
        bool leaves = !strcmp(id, "back") || strstr(id, ".try") || !strcmp(id, "builder.share");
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
    for (int i = 0; i < 500; i++) {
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

START_TEST(a_surprise_is_undone_and_redone_and_no_track_is_lost_or_doubled) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tray.0", "hole.7", "builder.surprise", "builder.undo");
    ck_assert_int_eq(saved_obstacles(), 1);
    CLICKS(&session, "builder.redo");
    ck_assert_int_eq(own_tracks(), 2);
    CLICKS(&session, "builder.undo", "builder.tray.0", "hole.9");
    ck_assert_int_eq(saved_obstacles(), 2);
    CLICKS(&session, "builder.surprise", "builder.save", "builder.undo", "builder.undo");
    ck_assert(own_tracks() == 2 && has_obstacle(&session, "hole.7") && !has_obstacle(&session, "hole.9"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_new_track_has_the_rules_that_the_table_races_by) {
    Session session;
    fixture_open(&session, 1);
    CLICKS(&session, "menu.new", "new.spiral", "new.preset.1", "back", "menu.build");
    place(&session, "builder.tray.0", "hole.7");
    Track *track = saved_track();
    ck_assert_int_eq(course_preset(&track->course), PRESET_LIVELY);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_surprise_never_replaces_what_was_built);
    tcase_add_test(tests, a_surprise_keeps_a_track_with_no_obstacle);
    tcase_add_test(tests, closing_the_window_tries_a_failed_save_again);
    tcase_add_test(tests, it_asks_before_leaving_what_cannot_be_saved);
    tcase_add_test(tests, an_experiment_leaves_the_saved_track_until_it_is_saved);
    tcase_add_test(tests, a_draft_outlasts_a_quit_and_can_be_thrown_away);
    tcase_add_test(tests, a_draft_is_deleted_and_restored_with_its_track);
    tcase_add_test(tests, a_renamed_track_keeps_its_name_when_its_draft_is_saved);
    tcase_add_test(tests, a_damaged_draft_costs_only_itself);
    tcase_add_test(tests, only_the_tray_takes_a_dragged_obstacle_away);
    tcase_add_test(tests, a_copy_stamps_and_a_group_goes_together);
    tcase_add_test(tests, the_gallery_notices_a_file_put_in_its_folder);
    tcase_add_loop_test(tests, every_edit_can_be_saved, 0, 2);
    tcase_add_test(tests, a_surprise_is_undone_and_redone_and_no_track_is_lost_or_doubled);
    tcase_add_test(tests, a_new_track_has_the_rules_that_the_table_races_by);
}
