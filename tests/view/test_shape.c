#include "rules/memory.h"
#include "support/suite.h"
#include "view/figures.h"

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

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_hole_is_hit_where_it_is_drawn, 0, COUNT_OF(AREAS));
    tcase_add_loop_test(tests, six_pieces_in_one_hole_can_each_be_picked, 0, 2);
}
