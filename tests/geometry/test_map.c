#include "base/memory.h"
#include "geometry/tracing.h"
#include "geometry/trails.h"
#include "rules/action.h"
#include "rules/random.h"
#include "support/suite.h"

enum { STROKE = 300 };

static void wave(Point stroke[STROKE]) {
    for (int i = 0; i < STROKE; i++) {
        stroke[i] = (Point){-500 + 1000.0F * i / STROKE, 350 * sinf(5 * PI * i / STROKE)};
    }
}

static Track *track_of(LayoutKind kind, int holes) {
    Track *track = track_new(holes);
    Point stroke[STROKE];
    wave(stroke);
    ck_assert_int_eq(tracing_take(&track->layout, stroke, STROKE, holes).flaw, TRACE_SOUND);
    track->layout.kind = kind;
    return track;
}

static BoardMap *map_new(const Track *track) {
    BoardMap *map = memory_new(1, sizeof *map);
    map_of_track(map, track);
    return map;
}

/* Holes keep clear of one another, of lines that are not theirs, and of the camp. */
static void check_map(const BoardMap *map, const Course *course) {
    ck_assert_int_eq(map->count, course_hole_count(course));
    for (int hole = 1; hole <= map->count; hole++) {
        float radius = map_hole_radius(map, hole);
        int next[MAX_SUCCESSORS];
        bool sound = point_distance(map->at[hole], map->camp) > radius + map->camp_radius &&
                     box_has(map->bounds, map->at[hole]);
        for (int other = 1; other < hole; other++) {
            sound &= point_distance(map->at[hole], map->at[other]) > radius + map_hole_radius(map, other);
        }
        for (const Link *link = map->links; link < map->links + map->link_count; link++) {
            sound &= link->from == hole || link->to == hole ||
                     line_distance(map->points + link->first, link->count, map->at[hole]) > radius;
        }
        for (int i = course_successors(course, hole, next) - 1; i >= 0; i--) {
            const Link *link = map_link(map, hole, next[i]);
            sound &= link && point_distance(map->points[link->first], map->at[hole]) < 0.05F * map->pitch &&
                     point_distance(map->points[link->first + link->count - 1], map->at[next[i]]) <
                         0.05F * map->pitch;
        }
        if (!sound) {
            ck_abort_msg("hole %s of %d with %d roads is in the way or not joined", map->names[hole].text,
                         course->holes, course->road_count);
        }
    }
}

START_TEST(every_layout_keeps_its_holes_apart) {
    for (int holes = MIN_HOLES; holes <= MAX_HOLES; holes += holes < 30 ? 1 : 74) {
        Track *track = track_of((LayoutKind)_i, holes);
        track->layout.tail = holes % 4;
        BoardMap *map = map_new(track);
        check_map(map, &track->course);
        free(map);
        track_free(track);
    }
}
END_TEST

START_TEST(roads_find_room_on_every_layout) {
    Random random = random_seeded((uint64_t)_i);
    for (int trial = 0; trial < 25; trial++) {
        Track *track = track_of((LayoutKind)_i, random_between(&random, 12, 90));
        Course *course = &track->course;
        BoardMap *plain = map_new(track);
        for (int from = random_between(&random, 1, 8); from + 2 <= course->holes && course->road_count < 3;
             from += random_between(&random, 3, 25)) {
            course->roads[course->road_count++] =
                (Road){from, clamp_int(from + random_between(&random, 2, 20), 0, course->holes),
                       random_between(&random, 0, trial % 5 ? 5 : MAX_ROAD_HOLES)};
        }
        BoardMap *map = map_new(track);
        check_map(map, course);
        ck_assert_float_gt(map->pitch, 0.4F * plain->pitch);
        free(plain);
        free(map);
        track_free(track);
    }
}
END_TEST

START_TEST(a_road_from_every_hole_fits_the_map) {
    Track *track = track_new(MAX_HOLES);
    for (int from = 1; from + 2 <= MAX_HOLES; from++) {
        track->course.roads[track->course.road_count++] = (Road){from, from % 9 ? from + 2 : MAX_HOLES, 0};
    }
    BoardMap *map = map_new(track);
    ck_assert_int_le(map->point_count, MAX_MAP_POINTS);
    ck_assert_int_eq(map->link_count, MAX_HOLES - 1 + track->course.road_count);
    free(map);
    track_free(track);
}
END_TEST

START_TEST(spirals_run_clockwise) {
    Track *track = track_of(_i ? LAYOUT_INWARD : LAYOUT_SPIRAL, MAX_HOLES);
    BoardMap *map = map_new(track);
    Point middle = map->at[_i ? MAX_HOLES : 1];
    for (int hole = 2; hole < MAX_HOLES - 1; hole++) {
        Point a = point_minus(map->at[hole], middle);
        Point b = point_minus(map->at[hole + 1], middle);
        ck_assert_float_gt(a.x * b.y - a.y * b.x, 0); /* y runs down */
        ck_assert((hypotf(b.x, b.y) < hypotf(a.x, a.y)) == _i);
    }
    free(map);
    track_free(track);
}
END_TEST

START_TEST(a_grid_winds_and_its_tail_runs_straight_on) {
    Track *track = track_new(20);
    track->layout = (TrackLayout){LAYOUT_GRID, .columns = 4, .tail = 4};
    BoardMap *map = map_new(track);
    ck_assert_float_eq_tol(map->at[5].x, map->at[4].x, 0.1F);
    ck_assert_float_eq_tol(map->at[16].x, map->at[1].x, 0.1F);
    ck_assert_float_eq_tol(map->at[20].y, map->at[13].y, 0.1F);
    ck_assert_float_lt(map->at[17].x, map->at[16].x);
    free(map);
    track_free(track);
}
END_TEST

START_TEST(holes_fall_evenly_along_a_traced_line) {
    Track *track = track_of(LAYOUT_TRACED, 40);
    BoardMap *map = map_new(track);
    Point stroke[STROKE];
    wave(stroke);
    float first = line_length(map->points, map->links[0].count);
    for (const Link *link = map->links; link < map->links + map->link_count; link++) {
        ck_assert_float_eq_tol(line_length(map->points + link->first, link->count), first, 0.02F * first);
        ck_assert_float_lt(line_distance(stroke, STROKE, map->at[link->to]), 0.4F * map->pitch);
    }
    free(map);
    track_free(track);
}
END_TEST

START_TEST(a_line_is_mended_or_refused) {
    static const struct {
        Point corners[7];
        int count;
        TraceFlaw flaw;
    } CASES[] = {
        {{{-500, 0}, {40, 0}, {0, -50}, {0, 40}, {500, 300}}, 5, TRACE_SOUND},         /* a kink */
        {{{-400, 0}, {400, 0}, {400, 500}, {-300, 500}, {-300, -80}}, 5, TRACE_SOUND}, /* an overshoot */
        {{{-500, 0}, {500, 0}, {500, 14}, {-500, 14}}, 4, TRACE_SOUND},                /* a hairpin */

        {{{0, 0}, {30, 30}}, 2, TRACE_TOO_SHORT}};
    TrackLayout layout = {0};
    TraceVerdict verdict = tracing_take(&layout, CASES[_i].corners, CASES[_i].count, 30);
    ck_assert_int_eq(verdict.flaw, CASES[_i].flaw);
    ck_assert(verdict.mended == (verdict.flaw == TRACE_SOUND));
    ck_assert_int_eq(layout.kind, verdict.mended ? LAYOUT_TRACED : LAYOUT_SPIRAL);
}
END_TEST

START_TEST(any_layout_can_become_a_traced_one) {
    Track *track = track_of((LayoutKind)(_i % 3), _i < 3 ? DEFAULT_HOLES : MAX_HOLES);
    BoardMap *before = map_new(track);
    int holes = track->course.holes;
    ck_assert_int_eq(tracing_take(&track->layout, before->points, before->point_count, holes).flaw,
                     TRACE_SOUND);
    BoardMap *after = map_new(track);
    ck_assert_float_gt(after->pitch, 0.75F * before->pitch);
    free(before);
    free(after);
    track_free(track);
}
END_TEST

/* The Old Dune's, and then some that leap. */
START_TEST(trails_keep_off_other_holes_and_apart) {
    static const Move CARRIES[] = {{11, 15}, {19, 17}, {23, 20}, {26, 31}, {38, 33}, {3, 28}, {36, 8}};
    Track *track = track_of((LayoutKind)_i, DEFAULT_HOLES);
    Trails *trails = memory_new(1, sizeof *trails);
    for (int i = 0; i < COUNT_OF(CARRIES); i++) {
        track->course.obstacles[CARRIES[i].from] = (Obstacle){true, .effect = {DO_GOTO, CARRIES[i].to}};
    }
    BoardMap *map = map_new(track);
    trails_lay(trails, map, &track->course);
    ck_assert_int_eq(trails->count, COUNT_OF(CARRIES));
    for (const Trail *trail = trails->items; trail < trails->items + trails->count; trail++) {
        for (int hole = 1; hole <= map->count; hole++) {
            bool own = hole == trail->from || hole == trail->to;
            ck_assert_msg(
                own == (line_distance(trail->points, TRAIL_POINTS, map->at[hole]) < map_hole_radius(map, hole)),
                "the trail from %d, at hole %d", trail->from, hole);
        }
    }
    const Trail *outer = trails_find(trails, 38, 33);
    const Trail *inner = trails_find(trails, 19, 17);
    for (int i = 0; i < TRAIL_POINTS; i++) {
        ck_assert_float_gt(line_distance(outer->points, TRAIL_POINTS, inner->points[i]), 0.3F * map->pitch);
    }
    free(map);
    free(trails);
    track_free(track);
}
END_TEST

START_TEST(long_trails_go_round_short_ones) {
    static const Move CARRIES[][3] = {
        {{6, 16}, {20, 7}, {9, 18}}, {{18, 10}, {6, 4}, {21, 3}}, {{28, 12}, {4, 22}, {7, 29}}};
    Track *track = track_new(30);
    Trails *trails = memory_new(1, sizeof *trails);
    for (int i = 0; i < COUNT_OF(CARRIES[_i]); i++) {
        track->course.obstacles[CARRIES[_i][i].from] = (Obstacle){true, .effect = {DO_GOTO, CARRIES[_i][i].to}};
    }
    BoardMap *map = map_new(track);
    trails_lay(trails, map, &track->course);
    ck_assert_int_eq(trails->count, 3);
    for (int i = 0; i < trails->count; i++) {
        ck_assert(!lines_cross(trails->items[i].points, trails->items[(i + 1) % 3].points, TRAIL_POINTS));
    }
    free(map);
    free(trails);
    track_free(track);
}
END_TEST

START_TEST(a_slide_within_another_does_not_cross_it) {
    Track *track = track_new(18);
    Trails *trails = memory_new(1, sizeof *trails);
    track->course.obstacles[4] = (Obstacle){true, .effect = {DO_MOVE, 4}};
    track->course.obstacles[7] = (Obstacle){true, .effect = {DO_MOVE, -2}};
    BoardMap *map = map_new(track);
    trails_lay(trails, map, &track->course);
    ck_assert(!lines_cross(trails_find(trails, 4, 8)->points, trails_find(trails, 7, 5)->points, TRAIL_POINTS));
    free(map);
    free(trails);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, long_trails_go_round_short_ones, 0, 3);
    tcase_add_test(tests, a_slide_within_another_does_not_cross_it);
    tcase_add_loop_test(tests, every_layout_keeps_its_holes_apart, LAYOUT_SPIRAL, LAYOUT_TRACED + 1);
    tcase_add_loop_test(tests, roads_find_room_on_every_layout, LAYOUT_SPIRAL, LAYOUT_TRACED + 1);
    tcase_add_test(tests, a_road_from_every_hole_fits_the_map);
    tcase_add_loop_test(tests, spirals_run_clockwise, 0, 2);
    tcase_add_test(tests, a_grid_winds_and_its_tail_runs_straight_on);
    tcase_add_test(tests, holes_fall_evenly_along_a_traced_line);
    tcase_add_loop_test(tests, a_line_is_mended_or_refused, 0, 4);
    tcase_add_loop_test(tests, any_layout_can_become_a_traced_one, 0, 6);
    tcase_add_loop_test(tests, trails_keep_off_other_holes_and_apart, LAYOUT_SPIRAL, LAYOUT_TRACED + 1);
}
