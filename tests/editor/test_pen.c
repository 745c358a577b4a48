#include "editor/pen.h"
#include "support/suite.h"

enum { SAMPLES = 200 };

static void ring(Point stroke[SAMPLES], Point centre, float radius) {
    for (int i = 0; i < SAMPLES; i++) {
        stroke[i] = point_toward(centre, 2 * PI * i / SAMPLES, radius + 0.3F * (i % 2));
    }
}

START_TEST(a_stroke_keeps_its_shape_in_few_points) {
    Drawing drawing = {0};
    Point stroke[SAMPLES];
    ring(stroke, (Point){50, 50}, 40);
    ck_assert(pen_add(strokes_of_drawing(&drawing), stroke, SAMPLES, (PenPoint){.paint = PAINT_BLUE}));
    ck_assert_int_lt(drawing.count, 36);
    ck_assert_int_eq(stroke_length(drawing.points, drawing.count, 0), drawing.count);
    for (int i = 0; i < drawing.count; i++) {
        ck_assert_float_eq_tol(point_distance(point_of(drawing.points[i].at), (Point){50, 50}), 40, 1.2F);
        ck_assert_int_eq(drawing.points[i].paint, PAINT_BLUE);
    }
}
END_TEST

START_TEST(a_full_pad_takes_no_more_and_nothing_leaves_it) {
    Drawing drawing = {0};
    Point stroke[SAMPLES];
    ring(stroke, (Point){90, 10}, 40);
    while (pen_add(strokes_of_drawing(&drawing), stroke, SAMPLES, (PenPoint){0})) {
        ck_assert_int_le(drawing.count, MAX_DRAWING_POINTS);
    }
    ck_assert_int_gt(drawing.count, MAX_DRAWING_POINTS - 30);
    for (int i = 0; i < drawing.count; i++) {
        ck_assert(drawing.points[i].at.x <= PAD_SIZE && drawing.points[i].at.y >= 0);
    }
}
END_TEST

START_TEST(the_rubber_takes_only_the_strokes_that_it_touches) {
    Scenery scenery = {0};
    Strokes doodles = strokes_of_doodles(&scenery);
    pen_add(doodles, (Point[]){{0, 0}, {400, 0}}, 2, (PenPoint){0});
    pen_add(doodles, (Point[]){{200, 200}}, 1, (PenPoint){0});
    ck_assert(!pen_rub(doodles, (Point[]){{200, 100}}, 1, 20));
    ck_assert(pen_rub(doodles, (Point[]){{200, -50}, {200, 50}}, 2, 20));
    ck_assert_int_eq(scenery.doodle_count, 1);
    ck_assert_int_eq(scenery.doodles[0].at.y, 200);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_stroke_keeps_its_shape_in_few_points);
    tcase_add_test(tests, a_full_pad_takes_no_more_and_nothing_leaves_it);
    tcase_add_test(tests, the_rubber_takes_only_the_strokes_that_it_touches);
}
