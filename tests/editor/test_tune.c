#include "base/memory.h"
#include "editor/surprise.h"
#include "editor/tray.h"
#include "editor/tune.h"
#include "odds/forecast.h"
#include "support/suite.h"
#include "support/written.h"

static double minutes_of(const Track *track) {
    Forecast forecast;
    forecast_run(&track->course, &(Trial){4, 1000, INT64_MAX, 99, .lengths_only = true}, &forecast);
    return forecast.mean_minutes;
}

static Track *small_track(void) {
    Track *track = track_new(DEFAULT_HOLES);
    track->course.goal = GOAL_ARRIVE;
    track->course.collision = COLLISION_SHARE;
    tray_place(track, 10, LOOK_TWIGS);
    tray_place(track, 20, LOOK_BURROW);
    return track;
}

START_TEST(a_track_is_made_shorter_or_longer_with_all_its_obstacles) {
    double wanted = _i ? 12 : 2;
    Track *track = small_track();
    ck_assert(tune_is_near(tune_length(track, (TableRules){0}, 4, wanted, NULL), wanted));
    ck_assert(tune_is_near(minutes_of(track), wanted));
    ck_assert_int_eq(course_obstacle_count(&track->course), 2);
    track_free(track);
}
END_TEST

START_TEST(a_hold_that_takes_all_the_time_is_eased) {
    Track *track = small_track();
    track_set_obstacle(track, 10, &(Obstacle){true, true, .effect = {DO_HOLD, .until = 1, .times = 4}});
    ck_assert(tune_is_near(tune_length(track, (TableRules){0}, 4, 5, NULL), 5));
    ck_assert_int_gt(track->course.holes, 25);
    track_free(track);
}
END_TEST

START_TEST(a_track_with_no_rules_of_its_own_is_tuned_for_the_tables) {
    TableRules lively = table_rules_of(PRESET_LIVELY);
    Track *track = track_new(DEFAULT_HOLES);
    tune_length(track, lively, 4, 6, NULL);
    ck_assert_int_eq(course_preset(&track->course), PRESET_TRADITIONAL);
    table_rules_apply(lively, &track->course);
    ck_assert(tune_is_near(minutes_of(track), 6));
    track_free(track);
}
END_TEST

/* The lifts count for less on a longer track, so it needs more than its share of rounds. */
START_TEST(a_race_against_the_clock_can_still_be_won) {
    Track *track =
        written_track("'holes': 40, 'entry': 'free', 'goal': 'together', 'rounds': 16, 'obstacles': ["
                      "{'hole': 10, 'when': 'pass', 'effect': {'do': 'move', 'by': 4, 'who': 'others'}}]");
    Forecast forecasts[2];
    const Trial trial = {4, 1000, INT64_MAX, 99, .lengths_only = true};
    forecast_run(&track->course, &trial, &forecasts[0]);
    tune_length(track, (TableRules){0}, 4, 7, NULL);
    forecast_run(&track->course, &trial, &forecasts[1]);
    ck_assert(tune_is_near(forecasts[1].mean_minutes, 7));
    ck_assert_double_eq_tol(forecasts[1].lost_share, forecasts[0].lost_share, 0.2);
    track_free(track);
}

END_TEST

START_TEST(surprises_come_in_every_shape_and_with_the_later_parts) {
    Random random = random_seeded(3);
    Track *track = track_new(DEFAULT_HOLES);
    unsigned shapes = 0;
    int roads = 0;
    int later = 0;
    for (int i = 0; i < 20; i++) {
        surprise_track(track, &random);
        shapes |= 1U << track->layout.kind;
        roads += track->course.road_count;
        later += course_version(&track->course) > 1;
    }
    ck_assert_uint_eq(shapes, (2U << LAYOUT_TRACED) - 1);
    ck_assert(roads >= 5 && later >= 10);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_track_is_made_shorter_or_longer_with_all_its_obstacles, 0, 2);
    tcase_add_test(tests, a_hold_that_takes_all_the_time_is_eased);
    tcase_add_test(tests, a_track_with_no_rules_of_its_own_is_tuned_for_the_tables);
    tcase_add_test(tests, a_race_against_the_clock_can_still_be_won);
    tcase_add_test(tests, surprises_come_in_every_shape_and_with_the_later_parts);
}
