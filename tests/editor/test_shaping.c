#include "base/memory.h"
#include "editor/shaping.h"
#include "support/suite.h"

static FingerLine line_through(const Point corners[], int count) {
    FingerLine line = {0};
    for (int corner = 1; corner < count; corner++) {
        for (int step = 0; step <= 500; step++) {
            finger_add(&line, point_mix(corners[corner - 1], corners[corner], step / 500.0F));
        }
    }
    return line;
}

static const Point HORSESHOE[] = {{-400, -400}, {-400, 400}, {400, 400}, {400, -400}};

static Track *horseshoe(BoardMap *map) {
    Track *track = track_new(25);
    FingerLine line = line_through(HORSESHOE, COUNT_OF(HORSESHOE));
    ck_assert_int_eq(shaping_trace(track, &line, track->course.holes).flaw, TRACE_SOUND);
    map_of_track(map, track);
    return track;
}

START_TEST(holes_fall_along_a_long_stroke) {
    BoardMap map;
    Track *track = horseshoe(&map);
    ck_assert_int_eq(track->course.holes, 25);
    ck_assert_float_lt(point_distance(map.at[1], HORSESHOE[0]), 20);
    ck_assert_float_lt(point_distance(map.at[13], (Point){0, 400}), 20);
    ck_assert_float_lt(point_distance(map.at[25], HORSESHOE[3]), 20);
    track_free(track);
}
END_TEST

START_TEST(one_sharp_corner_does_not_make_every_hole_small) {
    static const Point VEE[] = {{-200, -450}, {0, 450}, {200, -450}};
    BoardMap map;
    Track *track = track_new(24 + _i);
    FingerLine line = line_through(VEE, COUNT_OF(VEE));
    ck_assert_int_eq(shaping_trace(track, &line, track->course.holes).flaw, TRACE_SOUND);
    map_of_track(&map, track);
    ck_assert_int_eq(track->course.holes, 24 + _i);
    ck_assert_float_gt(map.pitch, 0.85F * point_distance(map.at[2], map.at[3]));
    track_free(track);
}
END_TEST

START_TEST(a_short_line_gets_fewer_holes_and_keeps_the_obstacles) {
    static const Point WIDE[] = {{-500, 0}, {0, 100}, {500, 0}};
    FingerLine line = line_through(WIDE, COUNT_OF(WIDE));
    Track *track = track_new(DEFAULT_HOLES);
    track->course.obstacles[39].present = true;
    shaping_trace(track, &line, shaping_holes_along(&track->course, &line));
    ck_assert(track->course.holes == 13 && track->course.obstacles[12].present);
    track_free(track);
}
END_TEST

START_TEST(a_line_that_crosses_gets_a_bridge_and_no_hole_there) {
    static const Point EIGHT[] = {{-450, -450}, {400, 400}, {400, -400}, {-450, 450}};
    FingerLine line = line_through(EIGHT, COUNT_OF(EIGHT));
    for (int holes = 15; holes < 130; holes += 19) {
        BoardMap map;
        Track *track = track_new(holes);
        ck_assert_int_eq(shaping_trace(track, &line, holes).flaw, TRACE_SOUND);
        map_of_track(&map, track);
        ck_assert(map.bridge_count == 1 && !map.loop);
        Point middle = map.bridges[0][DECK_POINTS / 2];
        ck_assert_float_lt(point_distance(middle, (Point){0, 0}), 60);
        for (int hole = 1; hole <= map.count; hole++) {
            ck_assert_float_gt(point_distance(map.at[hole], middle), 0.9F * map.pitch);
            for (int other = 1; other < hole; other++) {
                ck_assert_float_gt(point_distance(map.at[hole], map.at[other]),
                                   map_hole_radius(&map, hole) + map_hole_radius(&map, other));
            }
        }
        track_free(track);
    }
}
END_TEST

START_TEST(a_stroke_joins_the_nearer_end_whichever_way_it_is_drawn) {
    static const Point TAIL[] = {{-410, -420}, {-700, -500}, {-410, -420}};
    for (int way = 0; way < 2; way++) {
        BoardMap map;
        Track *track = horseshoe(&map);
        FingerLine line = shaping_join(&track->layout, line_through(TAIL + way, 2));
        ck_assert_int_eq(shaping_trace(track, &line, 25).flaw, TRACE_SOUND);
        map_of_track(&map, track);
        ck_assert_float_lt(point_distance(map.at[1], TAIL[1]), 25);
        ck_assert_float_lt(point_distance(map.at[25], HORSESHOE[3]), 25);
        track_free(track);
    }
}
END_TEST

START_TEST(a_line_that_overshoots_its_start_is_a_loop_and_stays_one_when_bent) {
    static const Point RING[] = {{-20, -400}, {400, -400}, {400, 400}, {-400, 400}, {-400, -400}, {40, -380}};
    BoardMap map;
    Bend bend;
    Track *track = track_new(25);
    FingerLine line = line_through(RING, COUNT_OF(RING));
    ck_assert_int_eq(shaping_trace(track, &line, 25).flaw, TRACE_SOUND);
    map_of_track(&map, track);
    ck_assert(bend_grab(&bend, &track->course, &map, map.at[2]));
    ck_assert_int_eq(bend_apply(track, &bend, (Point){0, -80}).flaw, TRACE_SOUND);
    map_of_track(&map, track);
    ck_assert(map.loop && map.bridge_count == 0 && map_link(&map, 25, 1));
    track_free(track);
}
END_TEST

START_TEST(a_road_drawn_backward_runs_forward_and_keeps_its_line) {
    BoardMap map;
    Track *track = horseshoe(&map);
    Point way[] = {map.at[22], {0, -450}, map.at[4]};
    FingerLine line = line_through(way, COUNT_OF(way));
    ck_assert_int_eq(shaping_add_road(track, &map, 22, 4, &line), ROAD_FITS);
    ck_assert(road_add(track, (Road){2, 6, 0}));
    Road road = track->course.roads[1];
    ck_assert(road.from == 4 && road.to == 22 && road.holes >= 9 && road.holes <= 11);
    map_of_track(&map, track);
    ck_assert_float_lt(map.at[26].x, -200);
    ck_assert_float_lt(map.at[26 + road.holes / 2].y, -350);
    track_free(track);
}
END_TEST

START_TEST(a_bend_moves_what_is_held_and_leaves_the_rest) {
    BoardMap map;
    Bend bend;
    Track *track = horseshoe(&map);
    ck_assert(!bend_grab(&bend, &track->course, &map, (Point){0, 0}));
    ck_assert(bend_grab(&bend, &track->course, &map, map.at[13]));
    ck_assert_int_eq(bend_apply(track, &bend, (Point){0, -150}).flaw, TRACE_SOUND);
    map_of_track(&map, track);
    ck_assert_float_lt(point_distance(map.at[13], (Point){0, 250}), 25);
    ck_assert_float_lt(point_distance(map.at[1], HORSESHOE[0]), 20);
    track_free(track);
}
END_TEST

START_TEST(every_ready_shape_can_be_bent) {
    static const int LENGTHS[] = {20, DEFAULT_HOLES, 150, MAX_HOLES};
    for (int i = 0; i < COUNT_OF(LENGTHS); i++) {
        BoardMap map;
        Bend bend;
        Track *track = track_new(LENGTHS[i]);
        shaping_set_kind(track, (LayoutKind)_i);
        map_of_track(&map, track);
        Point first = map.at[1];
        float pitch = map.pitch;
        ck_assert(bend_grab(&bend, &track->course, &map, map.at[LENGTHS[i] / 2]));
        ck_assert_int_eq(bend_apply(track, &bend, (Point){0.2F * pitch, 0}).flaw, TRACE_SOUND);
        map_of_track(&map, track);
        ck_assert_int_eq(track->layout.kind, LAYOUT_TRACED);
        ck_assert_float_lt(point_distance(map.at[1], first), 0.5F * pitch);
        ck_assert_float_gt(map.pitch, 0.7F * pitch);
        track_free(track);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, holes_fall_along_a_long_stroke);
    tcase_add_loop_test(tests, one_sharp_corner_does_not_make_every_hole_small, 0, 2);
    tcase_add_test(tests, a_short_line_gets_fewer_holes_and_keeps_the_obstacles);
    tcase_add_test(tests, a_line_that_crosses_gets_a_bridge_and_no_hole_there);
    tcase_add_test(tests, a_stroke_joins_the_nearer_end_whichever_way_it_is_drawn);
    tcase_add_test(tests, a_line_that_overshoots_its_start_is_a_loop_and_stays_one_when_bent);
    tcase_add_test(tests, a_road_drawn_backward_runs_forward_and_keeps_its_line);
    tcase_add_test(tests, a_bend_moves_what_is_held_and_leaves_the_rest);
    tcase_add_loop_test(tests, every_ready_shape_can_be_bent, LAYOUT_SPIRAL, LAYOUT_TRACED);
}
