#include "base/memory.h"
#include "editor/draft.h"
#include "editor/flood.h"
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
    ck_assert_int_eq(stroke_length(&drawing, 0), drawing.count);
    for (int i = 0; i < drawing.count; i++) {
        ck_assert_float_eq_tol(point_distance(point_of(drawing.points[i].at), (Point){50, 50}), 40, 1.2F);
        ck_assert_int_eq(drawing.points[i].paint, PAINT_BLUE);
    }
    drawing_free(&drawing);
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
    drawing_free(&drawing);
}
END_TEST

START_TEST(the_rubber_takes_only_the_strokes_that_it_touches) {
    Scenery scenery = {0};
    Strokes doodles = strokes_of_doodles(&scenery);
    pen_add(doodles, (Point[]){{0, 0}, {400, 0}}, 2, (PenPoint){0});
    pen_add(doodles, (Point[]){{200, 200}}, 1, (PenPoint){0});
    ck_assert(!pen_rub(&scenery.doodles, (Point[]){{200, 100}}, 1, 20));
    ck_assert(pen_rub(&scenery.doodles, (Point[]){{200, -50}, {200, 50}}, 2, 20));
    ck_assert_int_eq(scenery.doodles.count, 1);
    ck_assert_int_eq(scenery.doodles.points[0].at.y, 200);
    scenery_free(&scenery);
}
END_TEST

START_TEST(the_pad_takes_sixty_lines_of_ten_curls) {
    enum { POINTS = 600 };
    Drawing drawing = {0};
    Point stroke[POINTS];
    for (int line = 0; line < 60; line++) {
        for (int i = 0; i < POINTS; i++) {
            stroke[i] = point_toward((Point){10 + 80.0F * i / POINTS, 15 + line}, 20 * PI * i / POINTS,
                                     7 + 0.3F * (i % 2));
        }
        ck_assert_msg(pen_add(strokes_of_drawing(&drawing), stroke, POINTS, (PenPoint){0}), "line %d", line);
    }
    drawing_free(&drawing);
}
END_TEST

static Paint paint_at(const Scenery *scenery, Point place) {
    GroundMap ground = ground_new(box_around(place, 0, 0), 1);
    ground_paint(&ground, &scenery->painting);
    Paint paint = ground.cells[0];
    free(ground.cells);
    return paint;
}

START_TEST(the_pot_stops_at_paint_doodles_and_the_track) {
    BoardMap map;
    Point stroke[SAMPLES];
    Track *track = track_new(DEFAULT_HOLES);
    Scenery *scenery = &track->scenery;
    map_of_track(&map, track);
    ring(stroke, (Point){1200, 0}, 200);
    pen_add(strokes_of_painting(scenery, NIB_THIN), stroke, SAMPLES, (PenPoint){.paint = PAINT_GRASS});
    ring(stroke, (Point){-1200, 0}, 200);
    pen_add(strokes_of_doodles(scenery), stroke, SAMPLES, (PenPoint){0});
    ck_assert(flood_ground(scenery, &map, (Point){0, 1500}, PAINT_SEA));
    ck_assert(flood_ground(scenery, &map, (Point){1200, 0}, PAINT_LAVA));
    ck_assert_int_eq(paint_at(scenery, (Point){9000, -9000}), PAINT_SEA);
    ck_assert_int_eq(paint_at(scenery, (Point){1300, 50}), PAINT_LAVA);
    ck_assert_int_eq(paint_at(scenery, (Point){1000, 0}), PAINT_GRASS);
    ck_assert_int_eq(paint_at(scenery, (Point){-1200, 0}), PAINT_SAND);
    ck_assert_int_eq(paint_at(scenery, map.at[1]), PAINT_SAND);
    track_free(track);
}
END_TEST

START_TEST(the_sea_stays_out_of_a_bay_with_a_narrow_mouth) {
    BoardMap map;
    Track *track = track_new(DEFAULT_HOLES);
    track->layout = (TrackLayout){LAYOUT_TRACED, .count = 24};
    for (int i = 0; i < 24; i++) {
        track->layout.line[i] = line_point(point_toward((Point){0, 0}, 0.25F * i, 450));
    }
    map_of_track(&map, track);
    ck_assert_float_gt(point_distance(map.at[1], map.at[DEFAULT_HOLES]), 2.5F * map.pitch);
    flood_ground(&track->scenery, &map, (Point){-450 - map.pitch, 0}, PAINT_SEA);
    ck_assert_int_eq(paint_at(&track->scenery, (Point){1500, 0}), PAINT_SEA);
    ck_assert_int_eq(paint_at(&track->scenery, (Point){0, 0}), PAINT_SAND);
    track_free(track);
}
END_TEST

START_TEST(a_picture_too_many_is_taken_back) {
    Track *track = track_new(DEFAULT_HOLES);
    Draft draft = draft_open(track);
    Scenery *scenery = &draft.track->scenery;
    for (int i = 0; i <= MAX_DRAWN_POINTS / MAX_DRAWING_POINTS; i++) {
        Drawing picture = {0};
        drawing_add_stroke(&picture, (PenPoint){0}, MAX_DRAWING_POINTS);
        scenery_add_picture(scenery, picture);
        draft_commit(&draft, NO_GESTURE);
        ck_assert_int_eq(draft_take_back_excess(&draft), i == MAX_DRAWN_POINTS / MAX_DRAWING_POINTS);
    }
    ck_assert(scenery->picture_count == MAX_DRAWN_POINTS / MAX_DRAWING_POINTS && !draft_can_redo(&draft));
    draft_close(&draft);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_picture_too_many_is_taken_back);
    tcase_add_test(tests, the_sea_stays_out_of_a_bay_with_a_narrow_mouth);
    tcase_add_test(tests, the_pad_takes_sixty_lines_of_ten_curls);
    tcase_add_test(tests, the_pot_stops_at_paint_doodles_and_the_track);
    tcase_add_test(tests, a_stroke_keeps_its_shape_in_few_points);
    tcase_add_test(tests, a_full_pad_takes_no_more_and_nothing_leaves_it);
    tcase_add_test(tests, the_rubber_takes_only_the_strokes_that_it_touches);
}
