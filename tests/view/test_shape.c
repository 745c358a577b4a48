#include "base/memory.h"
#include "support/suite.h"
#include "view/figures.h"
#include "view/steering.h"

static const Box AREAS[] = {{16, 100, 500, 440}, {20, 90, 1240, 430}, {900, 36, 2050, 2088}, {0, 0, 200, 900}};

static void check_shape(BoardPlan plan, int holes) {
    BoardShape shape = {0};
    shape_lay_out(&shape, plan);
    ck_assert_int_eq(shape.map.count, holes);
    for (int i = 0; i < shape.map.count; i++) {
        int hole = shape.map.holes[i];
        float radius = shape_hole_radius(&shape, hole);
        bool sound = shape_hole_at(&shape, shape.at[hole]) == hole;
        for (int turn = 0; turn < 6; turn++) {
            Point rim = point_toward(shape.at[hole], turn * PI / 3, 0.99F * radius);
            sound &= shape_hole_at(&shape, rim) == hole && box_has(plan.area, rim);
        }
        if (!sound) {
            ck_abort_msg("hole %d of %d overlaps another or leaves the area", hole, holes);
        }
    }
}

START_TEST(every_hole_is_hit_where_it_is_drawn) {
    for (int columns = MIN_COLUMNS; columns <= MAX_COLUMNS; columns++) {
        check_shape((BoardPlan){GAME_ROWS, columns, AREAS[_i]}, ROWS * columns);
    }
    for (int holes = MIN_HOLES; holes <= MAX_HOLES; holes += holes < 50 ? 1 : 35) {
        check_shape((BoardPlan){GAME_SPIRAL, holes, AREAS[_i]}, holes);
    }
}
END_TEST

START_TEST(six_pieces_in_one_hole_can_each_be_picked) {
    BoardShape shape = {0};
    Figures figures = {MAX_RACERS};
    int holes = _i ? MAX_HOLES : MIN_HOLES;
    shape_lay_out(&shape, (BoardPlan){GAME_SPIRAL, holes, AREAS[0]});
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        figures.items[seat].piece = (Piece){.camp = seat, .hole = holes};
    }
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        Pose pose = figure_pose(&figures, seat, &shape);
        ck_assert_int_eq(figure_at(&figures, &shape, pose.centre), seat);
        ck_assert_float_gt(
            point_distance(pose.centre, figure_pose(&figures, (seat + 1) % MAX_RACERS, &shape).centre),
            0.8F * pose.width);
    }
}
END_TEST

START_TEST(no_piece_covers_the_middle_of_its_obstacle) {
    BoardShape shape = {0};
    Track *track = track_new(_i ? MAX_HOLES : DEFAULT_HOLES);
    track->course.obstacles[9].present = true;
    shape_lay_out(&shape, shape_track_plan(track, AREAS[0]));
    for (Figures figures = {1}; figures.count <= MAX_CAMPS; figures.count++) {
        figures.items[figures.count - 1].piece = (Piece){.camp = figures.count - 1, .hole = 9};
        for (int i = 0; i < figures.count; i++) {
            Pose pose = figure_pose(&figures, i, &shape);
            ck_assert_float_gt(point_distance(pose.centre, shape.at[9]) - pose.width / 2, -0.01F);
        }
    }
    track_free(track);
}
END_TEST

START_TEST(a_zoom_keeps_its_pivot_and_picks_what_it_shows) {
    BoardShape shape = {0};
    BoardPlan plan = {GAME_SPIRAL, MAX_HOLES, AREAS[0]};
    shape_lay_out(&shape, plan);
    Point pivot = shape.at[150];
    float radius = shape.radius;
    camera_zoom_about(&shape.camera, pivot, 3);
    for (int frame = 0; frame < 60; frame++) {
        camera_glide(&shape.camera, 1.0F / 60);
        shape_lay_out(&shape, plan);
        ck_assert_float_lt(point_distance(shape.at[150], pivot), 0.1F);
    }
    ck_assert_float_eq_tol(shape.radius, 3 * radius, 0.001F);
    for (int hole = 1; hole <= MAX_HOLES; hole++) {
        ck_assert(!shape_shows(&shape, hole) || shape_hole_at(&shape, shape.at[hole]) == hole);
        ck_assert(shape_shows(&shape, hole) || shape_hole_at(&shape, shape.at[hole]) == NO_HOLE);
    }
    camera_aim(&shape.camera, (Framing){{9000, 9000}, 0.5F});
    camera_glide(&shape.camera, INFINITY);
    shape_lay_out(&shape, plan);
    ck_assert_float_lt(point_distance(shape.at[150], pivot), 0.1F);
}
END_TEST

START_TEST(the_view_follows_a_long_track_and_leaves_a_short_one_whole) {
    BoardShape shape = {0};
    BoardPlan plan = {GAME_SPIRAL, _i ? MAX_HOLES : DEFAULT_HOLES, AREAS[0]};
    const Ui ui = {.scale = 1};
    for (int hole = 1; hole <= plan.length; hole += 13) {
        shape_lay_out(&shape, plan);
        camera_follow(&shape, &ui, &hole, 1);
        camera_glide(&shape.camera, INFINITY);
        shape_lay_out(&shape, plan);
        ck_assert(shape_shows(&shape, hole) && shape.radius > 15 && camera_is_zoomed(&shape.camera) == _i);
    }
    camera_follow(&shape, &ui, NULL, 0);
    ck_assert_float_eq(shape.camera.goal.zoom, 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_piece_covers_the_middle_of_its_obstacle, 0, 2);
    tcase_add_test(tests, a_zoom_keeps_its_pivot_and_picks_what_it_shows);
    tcase_add_loop_test(tests, the_view_follows_a_long_track_and_leaves_a_short_one_whole, 0, 2);
    tcase_add_loop_test(tests, every_hole_is_hit_where_it_is_drawn, 0, COUNT_OF(AREAS));
    tcase_add_loop_test(tests, six_pieces_in_one_hole_can_each_be_picked, 0, 2);
}
