#include "base/memory.h"
#include "editor/draft.h"
#include "editor/edit.h"
#include "editor/holes.h"
#include "editor/surprise.h"
#include "editor/tray.h"
#include "editor/verbs.h"
#include "formats/document.h"
#include "odds/forecast.h"
#include "support/suite.h"

static void assert_reads_back(const Track *track) {
    Report report = {0};
    char *text = document_track_text(track);
    Document document = document_parse(text, strlen(text), "edited", &report);
    ck_assert_msg(document.track, "%s", report.error.text);
    char *again = document_track_text(document.track);
    ck_assert_str_eq(text, again);
    free(again);
    free(text);
    document_free(&document);
}

START_TEST(every_ready_obstacle_is_playable_anywhere) {
    Track *track = track_new(12);
    for (int hole = 1; hole <= 12; hole++) {
        ck_assert_int_eq(tray_place(track, hole, tray_look(_i)), hole > 1 && hole < 12);
        SoloOdds odds;
        solo_odds(&track->course, &odds);
        ck_assert_int_eq(odds.flaw, FLAW_NONE);
        assert_reads_back(track);
        track_clear_hole(track, hole);
    }
    track_free(track);
}
END_TEST

START_TEST(the_first_is_twigs_passed_with_two_dark) {
    Obstacle twigs = tray_obstacle(tray_look(0), &(Course){.holes = 9}, 4);
    ck_assert_int_eq(tray_look(0), LOOK_TWIGS);
    ck_assert_int_eq(twigs.effect.kind, DO_HOLD);
    ck_assert_uint_eq(twigs.effect.until, 1U << 2);

    effect_free(&twigs.effect);
}
END_TEST

static Track *burrow_and_rock(void) {
    Track *track = track_new(40);
    tray_place(track, 21, LOOK_BURROW);
    tray_place(track, 25, LOOK_ROCK);
    return track;
}

START_TEST(shortening_stops_at_the_end_of_a_goto) {
    Track *track = burrow_and_rock();
    ck_assert(!holes_resize(track, 29));
    ck_assert_int_eq(track->course.holes, 40);
    ck_assert(holes_resize(track, 30));
    holes_cut(track, 25);
    ck_assert_int_eq(course_obstacle_count(&track->course), 1);
    ck_assert_int_eq(track->course.obstacles[21].effect.amount, 25);
    ck_assert(holes_resize(track, 40));
    ck_assert(!track->course.obstacles[25].present);
    track_free(track);
}
END_TEST

START_TEST(squeezing_keeps_order_and_direction) {
    Track *track = burrow_and_rock();
    ck_assert(holes_scale(track, 5));
    ck_assert_int_eq(track_look(track, 3), LOOK_BURROW);
    ck_assert_int_eq(track_look(track, 4), LOOK_ROCK);
    ck_assert_int_gt(track->course.obstacles[3].effect.amount, 3);
    track_free(track);
}
END_TEST

START_TEST(moving_onto_another_changes_places) {
    Track *track = burrow_and_rock();
    ck_assert(edit_move(track, 21, 25));
    ck_assert_int_eq(track_look(track, 21), LOOK_ROCK);
    ck_assert(edit_move(track, 25, 30));
    ck_assert_int_eq(track->course.obstacles[30].effect.amount, 25);
    ck_assert(!edit_move(track, 30, 40));
    ck_assert(!edit_copy(track, 30, 21));
    track_free(track);
}
END_TEST

static void edit_obstacle_at_random(Track *track, int hole, int other, Random *random) {
    Course *course = &track->course;
    int part = random_below(random, edit_part_count(&course->obstacles[hole]));
    Verb verb = (Verb)random_below(random, VERB_COUNT);
    Gap gap = {{(int16_t)hole}, true};
    HoleFlags group = {0};
    group.has[hole] = true;
    group.has[other] = course->obstacles[other].present;
    switch (random_below(random, 7)) {
    case 0: edit_move(track, hole, other); break;
    case 1: edit_copy(track, hole, other); break;
    case 2: edit_aim(course, hole, part, other); break;
    case 3: edit_shift(track, &group, random_between(random, -4, 4)); break;
    case 4: edit_transplant(track, other, track, hole); break;
    default:
        if (verb_is_offered(course, gap, verb)) {
            verb_write(track, gap, verb);
        }
        break;
    }
}

static void edit_at_random(Track *track, Random *random) {
    Course *course = &track->course;
    int hole = random_between(random, 1, course_hole_count(course));
    int other = random_between(random, 1, course_hole_count(course));
    int holes = random_between(random, MIN_HOLES, 30);
    int before = course_obstacle_count(course);
    int road = course_road_from(course, hole);
    switch (random_below(random, course->obstacles[hole].present ? 20 : 10)) {
    case 0:
    case 1:
    case 2:
    case 3: tray_place(track, hole, tray_look(random_below(random, TRAY_SIZE))); break;
    case 4:
        ck_assert(holes < holes_tightest(course) || holes_scale(track, holes));
        holes_resize(track, holes + 3);
        ck_assert_int_eq(course_obstacle_count(course), before);
        break;
    case 5: holes_cut(track, course->holes > holes + 5 ? holes + 5 : course->holes); break;
    case 6: holes_insert(track, hole); break;
    case 7: holes_remove(track, hole); break;
    case 8:
    case 9:
        if (road == NO_ROAD) {
            road_add(track, (Road){hole, other, holes % 4});
        } else if (!road_resize(track, road, holes % 4 - 1)) {
            road_remove(track, road);
        }
        break;
    default: edit_obstacle_at_random(track, hole, other, random); break;
    }
}

/* A burrow in 21 that leads to 24b, where a key lies, on a road from 24 to 30; and a rock in 25. */
static Track *track_with_a_road(void) {
    Track *track = burrow_and_rock();
    ck_assert(road_add(track, (Road){24, 30, 3}));
    tray_place(track, 42, LOOK_KEY);
    ck_assert(edit_aim(&track->course, 21, 0, 42));
    return track;
}

static void assert_layout(const Track *track, int burrow, const char *key, int rock, int road_end) {
    int end = track->course.obstacles[burrow].effect.amount;
    ck_assert_int_eq(track_dressing(track, burrow)->look, LOOK_BURROW);
    ck_assert_str_eq(course_hole_name(&track->course, end).text, key);
    ck_assert_int_eq(track_dressing(track, end)->look, LOOK_KEY);
    ck_assert_int_eq(track_dressing(track, rock)->look, LOOK_ROCK);
    ck_assert_int_eq(track->course.roads[course_road_of(&track->course, end)].to, road_end);
    ck_assert_int_eq(course_obstacle_count(&track->course), 3);
}

START_TEST(everything_keeps_to_its_hole) {
    Track *track = track_with_a_road();
    ck_assert_int_eq(holes_insert(track, 3), 4);
    assert_layout(track, 22, "25b", 26, 31);
    ck_assert_int_eq(holes_insert(track, 42), 43);
    assert_layout(track, 22, "25c", 26, 31);
    ck_assert(holes_remove(track, 25));
    assert_layout(track, 22, "24c", 25, 30);
    ck_assert(holes_remove(track, 41));
    ck_assert(road_add(track, (Road){2, 9, 4}));
    assert_layout(track, 22, "24b", 25, 30);
    ck_assert(holes_scale(track, 79));
    assert_layout(track, 43, "47b", 49, 59);
    road_remove(track, 1);
    ck_assert_int_eq(track->course.obstacles[43].effect.amount, 59);
    track_free(track);
}
END_TEST

START_TEST(a_road_that_cannot_be_is_refused_with_its_cause) {
    Track *track = track_with_a_road();
    const Course *course = &track->course;
    ck_assert_int_eq(road_fault(course, (Road){24, 33, 0}), ROAD_FORK_TAKEN);
    ck_assert_int_eq(road_fault(course, (Road){9, 3, 0}), ROAD_BACKWARD);
    ck_assert_int_eq(road_fault(course, (Road){9, 41, 0}), ROAD_OFF_MAIN_WAY);
    ck_assert_int_eq(road_fault(course, (Road){9, 10, 0}), ROAD_TOO_SHORT);
    ck_assert(holes_resize(track, 397) && !holes_resize(track, 398) && !holes_insert(track, 5));
    ck_assert_int_eq(road_fault(course, (Road){9, 10, 1}), ROAD_TOO_LONG);
    ck_assert(road_add(track, (Road){9, 11, 0}) && !holes_remove(track, 10));
    track_free(track);
}
END_TEST

START_TEST(a_group_moves_whole_or_not_at_all) {
    Track *track = burrow_and_rock();
    HoleFlags group = {.has = {[21] = true, [25] = true}};
    tray_place(track, 33, LOOK_TENT);
    ck_assert(edit_shift(track, &group, 4));
    ck_assert(group.has[25] && group.has[29] && !group.has[21]);
    ck_assert(!edit_shift(track, &group, 4) && !edit_shift(track, &group, 11));
    ck_assert_int_eq(track_look(track, 25), LOOK_BURROW);
    ck_assert_int_eq(track_look(track, 29), LOOK_ROCK);
    ck_assert_int_eq(course_obstacle_count(&track->course), 3);
    track_free(track);
}
END_TEST

START_TEST(any_edits_can_be_saved_undone_and_redone) {
    enum { EDITS = 200 };
    Random random = random_seeded((uint64_t)_i);
    Track *blank = track_new(20);
    Draft draft = draft_open(blank);
    Course *history = memory_new(EDITS + 1, sizeof *history);
    int steps = 0;
    course_copy(&history[0], &blank->course);
    for (int i = 0; i < EDITS; i++) {
        edit_at_random(draft.track, &random);
        assert_reads_back(draft.track);
        steps += draft_commit(&draft, NO_GESTURE);
        course_free(&history[steps]);
        course_copy(&history[steps], &draft.track->course);
    }
    for (int step = steps; step > 0; step--) {
        ck_assert(draft_undo(&draft));
        ck_assert(course_equal(&draft.track->course, &history[step - 1]));
    }
    ck_assert(!draft_undo(&draft));
    while (draft_redo(&draft)) {
        ck_assert_int_eq(draft.track->course.holes, history[draft.cursor].holes);
    }
    ck_assert_int_eq(draft.cursor, steps);
    draft_close(&draft);
    for (int step = 0; step <= EDITS; step++) {
        course_free(&history[step]);
    }
    free(history);
    track_free(blank);
}
END_TEST

START_TEST(a_gesture_is_one_step_and_drops_what_was_undone) {
    Track *blank = track_new(20);
    Draft draft = draft_open(blank);
    for (int holes = 21; holes < 25; holes++) {
        holes_resize(draft.track, holes);
        ck_assert(draft_commit(&draft, 1));
    }
    ck_assert(!draft_commit(&draft, NO_GESTURE));
    ck_assert(draft_undo(&draft));
    ck_assert_int_eq(draft.track->course.holes, 20);
    holes_resize(draft.track, 9);
    draft_commit(&draft, 1);
    ck_assert(!draft_can_redo(&draft) && draft_can_undo(&draft));
    draft_close(&draft);
    track_free(blank);
}
END_TEST

START_TEST(history_is_bounded) {
    Track *wordy = track_new(MAX_HOLES);
    for (int hole = 2; hole < MAX_HOLES; hole++) {
        tray_place(wordy, hole, LOOK_ROCK);
        memset(track_dress(wordy, hole)->say, 'a', MAX_SAY);
    }
    Draft draft = draft_open(wordy);
    for (int hole = 2; hole < 120; hole++) {
        draft.track->course.obstacles[hole].barrier = false;
        draft_commit(&draft, NO_GESTURE);
    }
    ck_assert_uint_le(draft.bytes, DRAFT_HISTORY_BYTES);
    ck_assert(draft.count > 50 && draft.count < 118);
    ck_assert(draft_undo(&draft) && draft.track->course.obstacles[119].barrier);
    draft_close(&draft);
    track_free(wordy);
}
END_TEST

START_TEST(surprises_are_varied_and_playable) {
    Random random = random_seeded(3);
    Track *track = track_new(DEFAULT_HOLES);
    bool seen[LOOK_COUNT] = {false};
    int looks = 0;
    unsigned goals = 0;
    for (int i = 0; i < 40; i++) {
        surprise_track(track, &random);
        int added = surprise_obstacle(track, &random);
        ck_assert(track->course.obstacles[added].present);
        Forecast forecast;
        forecast_run(&track->course, &(Trial){6, 30, .budget = INT64_MAX}, &forecast);
        ck_assert(forecast.solo.flaw == FLAW_NONE && !forecast.drags && track->name[0]);
        assert_reads_back(track);
        for (int hole = 2; hole < track->course.holes; hole++) {
            looks += !seen[track_dressing(track, hole)->look];
            seen[track_dressing(track, hole)->look] = true;
        }
        goals |= 1U << track->course.goal;
    }
    ck_assert_int_ge(looks, LOOK_COUNT * 3 / 4);
    ck_assert_uint_eq(goals, (1U << GOAL_COUNT) - 1);
    track_free(track);
}
END_TEST

START_TEST(a_slide_keeps_its_end_when_holes_come_and_go) {
    Track *track = track_new(30);
    Obstacle *obstacles = track->course.obstacles;
    obstacles[5] = (Obstacle){true, .effect = {DO_MOVE, 4}};
    track_set_obstacle(track, 12,
                       &(Obstacle){true, .effect = {DO_HOLD, .until = 8, .times = 1, .tries = 3,
                                                    CHILDREN({DO_NOTHING}, {DO_MOVE, -6})}});
    obstacles[14] = (Obstacle){true, .effect = {DO_MOVE, -9, WHO_OTHERS}};
    obstacles[16] = (Obstacle){true, .effect = {DO_MOVE, -99}};
    obstacles[20] = (Obstacle){true, .effect = {DO_MOVE, -1}};
    ck_assert_int_eq(holes_insert(track, 7), 8);
    ck_assert(obstacles[5].effect.amount == 5 && obstacles[13].effect.children[CHILD_ELSE].amount == -7);
    ck_assert(obstacles[15].effect.amount == -9 && obstacles[17].effect.amount == -99);
    ck_assert(holes_remove(track, 8) && holes_remove(track, 19));
    ck_assert(obstacles[5].effect.amount == 4 && obstacles[12].effect.children[CHILD_ELSE].amount == -6);
    ck_assert_int_eq(obstacles[19].effect.amount, -1);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_slide_keeps_its_end_when_holes_come_and_go);
    tcase_add_loop_test(tests, every_ready_obstacle_is_playable_anywhere, 0, TRAY_SIZE);
    tcase_add_test(tests, the_first_is_twigs_passed_with_two_dark);
    tcase_add_test(tests, shortening_stops_at_the_end_of_a_goto);
    tcase_add_test(tests, squeezing_keeps_order_and_direction);
    tcase_add_test(tests, moving_onto_another_changes_places);
    tcase_add_test(tests, everything_keeps_to_its_hole);
    tcase_add_test(tests, a_road_that_cannot_be_is_refused_with_its_cause);
    tcase_add_test(tests, a_group_moves_whole_or_not_at_all);
    tcase_add_loop_test(tests, any_edits_can_be_saved_undone_and_redone, 0, 10);
    tcase_add_test(tests, a_gesture_is_one_step_and_drops_what_was_undone);
    tcase_add_test(tests, history_is_bounded);
    tcase_add_test(tests, surprises_are_varied_and_playable);
}
