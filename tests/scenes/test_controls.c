/* What every scene gets from the interface: double clicks, steppers and notices. */
#include "scenes/fixture.h"
#include "support/games.h"

static void click_nth(Session *session, Point at, int nth) {
    session_input(session, (Input){INPUT_PRESS, at.x, at.y, .clicks = nth});
    session_input(session, (Input){INPUT_RELEASE, at.x, at.y, .clicks = nth});
    session_settle(session);
}

static void double_click(Session *session, const char *id) {
    Point at = box_centre(session_spot(session, id)->seen);
    click_nth(session, at, 1);
    click_nth(session, at, 2);
}

static int saved_games(void) {
    Slot *slots = NULL;
    int count = shelf_list(SHELF_GAMES, &slots);
    free(slots);
    return count;
}

START_TEST(a_double_click_on_a_bin_deletes_one_game) {
    Session session;
    Random random = random_seeded(1);
    Record *record = games_random(GAME_ROWS, &random);
    games_play(record, 4, &random);
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(shelf_save_game(&(Slot){0}, record, &(Report){0}), SAVE_DONE);
    }
    record_free(record);
    fixture_open(&session, 1);
    session_settle(&session);
    session_click(&session, "menu.games");
    session_settle(&session);
    double_click(&session, "game.0.delete");
    ck_assert_int_eq(saved_games(), 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_second_click_does_not_reach_the_next_scene) {
    Session session;
    fixture_open(&session, 1);
    session_click(&session, "menu.learn");
    session_click(&session, "learn.origins");
    double_click(&session, "back");
    ck_assert_str_eq(session_scene(&session), "learn");
    double_click(&session, "learn.keys"); /* the second falls beside the dialog, or on it */
    ck_assert_str_eq(session_scene(&session), "keys");
    loop_close(&session.loop);
}
END_TEST

static const int *open_stepper(Session *session) {
    fixture_open(session, 1);
    session_click(session, "menu.new");
    session_click(session, "new.rows");
    return &session->loop.app->settings.rows.columns;
}

START_TEST(a_stepper_takes_quick_clicks_and_repeats_while_held) {
    Session session;
    const int *columns = open_stepper(&session);
    double_click(&session, "new.columns.more");
    ck_assert_int_eq(*columns, DEFAULT_COLUMNS + 2);
    Point at = box_centre(session_spot(&session, "new.columns.less")->seen);
    session_input(&session, (Input){INPUT_PRESS, at.x, at.y, .clicks = 1});
    session_frame(&session, 0.3);
    ck_assert_int_eq(*columns, DEFAULT_COLUMNS + 1);
    for (int frame = 0; frame < 3; frame++) {
        session_frame(&session, 0.2);
    }
    session_input(&session, (Input){INPUT_RELEASE, at.x, at.y, .clicks = 1});
    session_frame(&session, 1);
    ck_assert_int_eq(*columns, DEFAULT_COLUMNS - 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_number_can_be_typed) {
    static const struct {
        const char *typed;
        SDL_Keycode key;
        int columns;
    } CASES[] = {{"12", SDLK_RETURN, 12},           {"١٠", SDLK_TAB, 10},
                 {"999", SDLK_RETURN, MAX_COLUMNS}, {"5", SDLK_ESCAPE, MAX_COLUMNS},
                 {"x", SDLK_RETURN, MAX_COLUMNS},   {"-7", SDLK_RETURN, MIN_COLUMNS}};
    Session session;
    const int *columns = open_stepper(&session);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        session_click(&session, "new.columns.number");
        session_input(&session, (Input){INPUT_TEXT, .text = CASES[i].typed});
        session_key(&session, CASES[i].key, WITH_NOTHING);
        ck_assert_int_eq(*columns, CASES[i].columns);
    }
    ck_assert_str_eq(session_scene(&session), "new");
    loop_close(&session.loop);
}
END_TEST

START_TEST(unfinished_text_shows_and_keeps_the_keys_until_it_is_finished) {
    Session session;
    open_stepper(&session);
    const Editing *editing = &session.loop.ui->editing;
    session_click(&session, "seat.1.name");
    float start = editing->at.x;
    session_input(&session, (Input){INPUT_COMPOSE, .text = "lili"});
    session_key(&session, SDLK_ESCAPE, WITH_NOTHING);
    ck_assert_float_gt(editing->at.x, start + 10);
    session_input(&session, (Input){INPUT_TEXT, .text = "李"});
    ck_assert_str_eq(editing->unfinished, "");
    ck_assert_int_eq(editing->caret, 3);
    loop_close(&session.loop);
}
END_TEST

static void check_notice_covers_nothing(Session *session) {
    notices_warn(&session->loop.app->notices,
                 "The file “My track” cannot be opened, because the disk has gone away.");
    session_settle(session);
    session_frame(session, 0);
    const Spots *spots = &session->loop.ui->spots;
    const Spot *notice = session_spot(session, "notice.0");
    ck_assert_ptr_nonnull(notice);
    for (const Spot *spot = spots->items; spot < notice; spot++) {
        Box both = box_overlap(spot->seen, notice->box);
        ck_assert_msg(!spot->takes.room || both.w * both.h == 0, "it covers %s in %s", spot->id.text,
                      session_scene(session));
    }
    session_click(session, "notice.0.close");
    session_settle(session);
}

START_TEST(a_notice_covers_no_panel_or_button) {
    static const char *const ENTRIES[] = {"menu.new", "menu.settings", "menu.tracks", "menu.learn",
                                          "menu.build"};
    Session session;
    fixture_open(&session, 1);
    session_resize(&session, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    session_settle(&session);
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        session_click(&session, ENTRIES[i]);
        check_notice_covers_nothing(&session);
        session_click(&session, "back");
    }
    fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "");
    check_notice_covers_nothing(&session);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_list_is_dragged_by_its_contents) {
    Session session;
    fixture_open(&session, 1);
    session_resize(&session, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    session_settle(&session);
    session_click(&session, "menu.tracks");
    session_settle(&session);
    Box before = session_spot(&session, "gallery.track.2")->box;
    Point at = box_centre(before);
    session_input(&session, (Input){INPUT_PRESS, at.x, at.y, .clicks = 1});
    session_input(&session, (Input){INPUT_MOTION, at.x, at.y - 20});
    session_input(&session, (Input){INPUT_MOTION, at.x, at.y - 60});
    session_input(&session, (Input){INPUT_RELEASE, at.x, at.y - 60, .clicks = 1});
    session_input(&session, (Input){INPUT_MOTION, at.x, at.y - 90});
    session_settle(&session);
    ck_assert_int_eq((int)(before.y - session_spot(&session, "gallery.track.2")->box.y), 60);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_cancelled_press_clicks_nothing) {
    Session session;
    fixture_open(&session, 1);
    Point at = box_centre(session_spot(&session, "menu.learn")->seen);
    session_input(&session, (Input){INPUT_PRESS, at.x, at.y, .clicks = 1});
    session_input(&session, (Input){.kind = INPUT_CANCEL});
    ck_assert(!ui_is_held(session.loop.ui, NULL));
    ck_assert_str_eq(session_scene(&session), "menu");
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_list_is_dragged_by_its_contents);
    tcase_add_test(tests, a_cancelled_press_clicks_nothing);
    tcase_add_test(tests, a_double_click_on_a_bin_deletes_one_game);
    tcase_add_test(tests, a_second_click_does_not_reach_the_next_scene);
    tcase_add_test(tests, a_stepper_takes_quick_clicks_and_repeats_while_held);
    tcase_add_test(tests, a_number_can_be_typed);
    tcase_add_test(tests, unfinished_text_shows_and_keeps_the_keys_until_it_is_finished);
    tcase_add_test(tests, a_notice_covers_no_panel_or_button);
}
