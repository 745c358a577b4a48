/* What the builder's cards and tools make of a track, read back from its file. */
#include "scenes/building.h"
#include "words/effect_words.h"
#include "words/track_words.h"

static void press(Session *session, SDL_Keycode key, Modifiers with, int times) {
    for (int i = 0; i < times; i++) {
        session_key(session, key, with);
    }
    session_frame(session, 1);
}

static void assert_obstacle(int hole, Obstacle expected) {
    Track *track = saved_track();
    expected.present = true;
    ck_assert_msg(obstacle_equal(&track->course.obstacles[hole], &expected), "%s",
                  words_site(track, hole).text);
    track_free(track);
}

START_TEST(an_invention_is_in_the_tray_next_time) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tray.0", "hole.7", "builder.rule", "sheet.0.faces", "pick.relief", "pick.done",
           "sheet.keep");
    loop_close(&session.loop);
    open_builder(&session, 1);
    CLICKS(&session, "builder.page.2", "builder.mine.0", "hole.12", "builder.save");
    assert_obstacle(
        12, (Obstacle){.shelter = true, .effect = {DO_HOLD, .until = 1U << 2, .times = 1, .relief = true}});
    CLICKS(&session, "builder.mine.0.forget", "dialog.yes");
    ck_assert_ptr_null(session_spot(&session, "builder.mine.0"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_rules_of_the_whole_track_are_set_by_mouse) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tab.2", "builder.preset.1", "builder.house", "house.goal.1.0", "builder.house",
           "builder.site.414", "sheet.0.from", "pick.1", "sheet.0.grace", "pick.1", "sheet.0.steps",
           "pick.2.less", "pick.done", "sheet.done", "builder.steps.2.more", "builder.again.0",
           "builder.again.3", "builder.again.4", "builder.again.1");
    Track *track = saved_track();
    const Course *course = &track->course;
    ck_assert(course->free_entry && course->goal == GOAL_HUNT && course->hunter.from_end);
    ck_assert_int_eq(course->hunter.grace, 1);
    ck_assert_int_eq(course_hunter_sticks(course).throws[2].steps, 7);
    ck_assert_int_eq(course_steps(course, 2), 1);
    ck_assert_uint_eq(course->again, 1U | 1U << 3 | 1U << 4);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_snake_asks_where_to_and_lengthening_offers_to_spread) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tray.9", "hole.30", "hole.14");
    press(&session, SDLK_PLUS, WITH_NOTHING, 39);
    CLICKS(&session, "builder.offer");
    assert_obstacle(59, (Obstacle){.effect = {DO_GOTO, 27}});
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_touchpad_changes_the_length_by_whole_notches) {
    Session session;
    open_builder(&session, 1);
    Point over = box_centre(session_spot(&session, "builder.length")->seen);
    session_input(&session, (Input){INPUT_MOTION, .x = over.x, .y = over.y});
    for (int i = 1; i <= 20; i++) {
        session_input(&session, (Input){INPUT_WHEEL, .wheel = 0.1F, .notches = i % 10 == 0});
    }
    Track *track = saved_track();
    ck_assert_int_eq(track->course.holes, DEFAULT_HOLES + 2);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

/* A stroke down the sand, or three sides of a square. */
static int holes_after_tracing(Session *session, int sides) {
    static const SDL_Keycode WAYS[] = {SDLK_DOWN, SDLK_RIGHT, SDLK_UP};
    CLICKS(session, "builder.tab.1", "builder.trace");
    press(session, SDLK_b, WITH_NOTHING, 1);
    press(session, SDLK_RETURN, WITH_NOTHING, 1);
    for (int side = 0; side < sides; side++) {
        press(session, WAYS[side], WITH_NOTHING, 8);
    }
    press(session, SDLK_RETURN, WITH_NOTHING, 1);
    Track *track = saved_track();
    int holes = track->course.holes;
    track_free(track);
    return holes;
}

START_TEST(the_holes_follow_each_new_line_until_their_number_is_chosen) {
    Session session;
    open_builder(&session, 1);
    ck_assert_int_lt(holes_after_tracing(&session, 1), 15);
    int holes = holes_after_tracing(&session, 3);
    ck_assert_int_gt(holes, 25);
    CLICKS(&session, "builder.holes.less", "builder.holes.less");
    ck_assert_int_eq(holes_after_tracing(&session, 1), holes - 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_rules_are_chosen_beside_the_odds_and_undone) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tray.0", "hole.9", "builder.odds", ID("builder.preset.%d", PRESET_LIVELY));
    Track *lively = saved_track();
    press(&session, SDLK_z, WITH_CTRL, 1);
    Track *undone = saved_track();
    ck_assert_int_eq(course_preset(&lively->course), PRESET_LIVELY);
    ck_assert(course_preset(&undone->course) == PRESET_TRADITIONAL && undone->course.obstacles[9].present);
    track_free(lively);
    track_free(undone);
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_keys_alone_trace_fork_bend_and_add_holes) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.holes.less", "builder.tab.1", "builder.trace");
    press(&session, SDLK_b, WITH_NOTHING, 1);
    press(&session, SDLK_RETURN, WITH_NOTHING, 1);
    press(&session, SDLK_DOWN, WITH_NOTHING, 8);
    press(&session, SDLK_RIGHT, WITH_NOTHING, 8);
    press(&session, SDLK_UP, WITH_NOTHING, 8);
    press(&session, SDLK_RETURN, WITH_NOTHING, 1);
    press(&session, SDLK_ESCAPE, WITH_NOTHING, 1);
    press(&session, SDLK_RIGHT, WITH_NOTHING, 8);
    press(&session, SDLK_r, WITH_NOTHING, 1);
    press(&session, SDLK_RIGHT, WITH_NOTHING, 20);
    press(&session, SDLK_RETURN, WITH_NOTHING, 1);
    press(&session, SDLK_INSERT, WITH_NOTHING, 2);
    press(&session, SDLK_DELETE, WITH_SHIFT, 1);
    press(&session, SDLK_HOME, WITH_NOTHING, 1);
    press(&session, SDLK_LEFT, WITH_ALT, 3);
    Track *track = saved_track();
    ck_assert(track->layout.kind == LAYOUT_TRACED && track->course.holes == DEFAULT_HOLES);
    ck_assert(track->course.road_count == 1 && track->course.roads[0].from == 10 &&
              track->course.roads[0].to == 31);
    ck_assert_int_lt(track->layout.line[0].x, -10);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

static void double_click_all(Session *session, const char *const ids[]) {
    for (; *ids; ids++) {
        ck_assert_msg(session_spot(session, *ids), "%s is not on screen", *ids);
        Point at = box_centre(session_spot(session, *ids)->seen);
        for (int nth = 1; nth <= 2; nth++) {
            session_input(session, (Input){INPUT_PRESS, at.x, at.y, .clicks = nth});
            session_input(session, (Input){INPUT_RELEASE, at.x, at.y, .clicks = nth});
            session_frame(session, 0.1);
        }
    }
}

START_TEST(a_double_click_does_what_one_click_does) {
    Session session;
    open_builder(&session, 1);
    double_click_all(&session,
                     (const char *const[]){"builder.tray.9", "hole.30", "hole.11", "builder.look",
                                           "builder.look.0", "builder.rule", "sheet.0.trait", "pick.3", NULL});
    session_settle(&session);
    assert_obstacle(30, (Obstacle){.effect = {DO_GOTO, 11}, .once = true});
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_double_click_does_what_one_click_does);
    tcase_add_test(tests, an_invention_is_in_the_tray_next_time);
    tcase_add_test(tests, the_rules_of_the_whole_track_are_set_by_mouse);
    tcase_add_test(tests, a_snake_asks_where_to_and_lengthening_offers_to_spread);
    tcase_add_test(tests, a_touchpad_changes_the_length_by_whole_notches);
    tcase_add_test(tests, the_holes_follow_each_new_line_until_their_number_is_chosen);
    tcase_add_test(tests, the_rules_are_chosen_beside_the_odds_and_undone);
    tcase_add_test(tests, the_keys_alone_trace_fork_bend_and_add_holes);
}
