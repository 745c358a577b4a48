/* Paint, stickers and labels leave the track easy to read. */
#include <string.h>

#include "base/memory.h"
#include "support/suite.h"
#include "view/sand.h"
#include "view/spiral/label_places.h"

enum { SIDE = 400 };

static Image picture_of(BoardShape *shape, const Track *track) {
    Image image = image_new(SIDE, SIDE);
    Sprites *sprites = sprites_new();
    BoardPlan plan = shape_track_plan(track, (Box){0, 0, SIDE, SIDE});
    plan.frame = box_around((Point){0, 0}, 1800, 1800);
    shape_lay_out(shape, plan);
    sand_paint(&image, &(SandPlan){shape, .sprites = sprites}, SAND_FINISHED, NULL);
    sprites_free(sprites);
    return image;
}

/* In the channel where it is greatest. */
static int difference(const Image *a, const Image *b, Point at) {
    int index = (int)at.y * SIDE + (int)at.x;
    int greatest = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int apart = abs((int)(a->pixels[index] >> shift & 0xFF) - (int)(b->pixels[index] >> shift & 0xFF));
        greatest = apart > greatest ? apart : greatest;
    }
    return greatest;
}

START_TEST(paint_covers_the_ground_but_no_hole) {
    BoardShape shape = {0};
    Track *track = track_new(DEFAULT_HOLES);
    Image bare = picture_of(&shape, track);
    PenPoint *corners =
        drawing_add_stroke(&track->scenery.painting, (PenPoint){.paint = (uint8_t)_i, .nib = NIB_FILL}, 4);
    for (int i = 0; i < 4; i++) {
        corners[i].at = line_point(point_toward((Point){0, 0}, PI / 4 + i * PI / 2, 2 * LAYOUT_LIMIT));
    }
    Image painted = picture_of(&shape, track);
    ck_assert_int_gt(difference(&bare, &painted, (Point){SIDE - 30, SIDE - 30}), 25);
    for (int hole = 1; hole <= DEFAULT_HOLES; hole++) {
        ck_assert_int_lt(difference(&bare, &painted, shape.at[hole]), 25);
    }
    image_free(&bare);
    image_free(&painted);
    track_free(track);
}
END_TEST

START_TEST(a_sticker_has_no_background_and_hides_no_hole) {
    BoardShape shape = {0};
    Track *track = track_new(DEFAULT_HOLES);
    Image bare = picture_of(&shape, track);
    scenery_add_sticker(&track->scenery, (Sticker){{0, 0}, LARGEST_STICKER, LOOK_ROCK, _i});
    scenery_add_sticker(&track->scenery, (Sticker){{700, 700}, 300, LOOK_FIR, _i});
    Image stuck = picture_of(&shape, track);
    ck_assert_int_gt(difference(&bare, &stuck, shape_pixel(&shape, (Point){700, 700})), 40);
    ck_assert_int_eq(difference(&bare, &stuck, shape_pixel(&shape, (Point){560, 560})), 0);
    for (int hole = 1; hole <= DEFAULT_HOLES; hole++) {
        ck_assert_int_eq(difference(&bare, &stuck, shape.at[hole]), 0);
    }
    image_free(&bare);
    image_free(&stuck);
    track_free(track);
}
END_TEST

START_TEST(sand_shared_among_threads_has_no_seams) {
    BoardShape shape = {0};
    Track *track = track_new(DEFAULT_HOLES);
    Image alone = image_new(SIDE, SIDE);
    Image shared = image_new(SIDE, SIDE);
    ThreadPool *helpers = thread_pool_new();
    track->scenery.hour = (Hour)_i;
    PenPoint *corners =
        drawing_add_stroke(&track->scenery.painting, (PenPoint){.paint = PAINT_SEA, .nib = NIB_FILL}, 3);
    for (int i = 0; i < 3; i++) {
        corners[i].at = line_point(point_toward((Point){0, 0}, i * 2 * PI / 3, LAYOUT_LIMIT));
    }
    shape_lay_out(&shape, shape_track_plan(track, (Box){0, 0, SIDE, SIDE}));
    sand_paint(&alone, &(SandPlan){&shape}, SAND_SKETCH, NULL);
    sand_paint(&shared, &(SandPlan){&shape, .helpers = helpers}, SAND_SKETCH, NULL);
    ck_assert(memcmp(alone.pixels, shared.pixels, sizeof(uint32_t) * SIDE * SIDE) == 0);
    thread_pool_free(helpers);
    image_free(&alone);
    image_free(&shared);
    track_free(track);
}
END_TEST

static Box placed(Box box, Point at) {
    return (Box){box.x + at.x, box.y + at.y, box.w, box.h};
}

static bool overlap(Box a, Box b) {
    Box both = box_overlap(a, b);
    return both.w > 0 && both.h > 0;
}

/* Obstacles come in pairs with one hole between, and every other one is a drawing. */
START_TEST(labels_keep_off_each_other_and_off_drawings) {
    BoardShape shape = {0};
    LabelWish wishes[MAX_HOLES + 1] = {0};
    LabelPlace places[MAX_HOLES + 1];
    Track *track = track_new(DEFAULT_HOLES);
    track->layout.kind = (LayoutKind)_i;
    shape_lay_out(&shape, shape_track_plan(track, (Box){0, 0, 700, 600}));
    for (int hole = 2; hole < DEFAULT_HOLES; hole += hole % 3 == 0 ? 2 : 1) {
        wishes[hole] = (LabelWish){hole % 2 ? FILLING_DRAWING : FILLING_SPRITE, {30, 17}, {{84, 16}, {50, 29}}};
    }
    label_places_find(&shape, wishes, places);
    int named = 0;
    for (int i = 2; i <= 2 * DEFAULT_HOLES + 1; i++) {
        Box label = placed(i % 2 ? places[i / 2].name : places[i / 2].badge, shape.at[i / 2]);
        named += i % 2 && label.w > 0;
        ck_assert(i % 2 || (label.w > 0) == (wishes[i / 2].filling != FILLING_NONE));
        for (int other = 1; other <= DEFAULT_HOLES; other++) {
            Box drawing = box_around(shape.at[other], 1.5F * shape.radius, 1.5F * shape.radius);
            ck_assert(wishes[other].filling != FILLING_DRAWING || !overlap(label, drawing));
            ck_assert(2 * other == i || !overlap(label, placed(places[other].badge, shape.at[other])));
            ck_assert(2 * other + 1 == i || !overlap(label, placed(places[other].name, shape.at[other])));
        }
    }
    ck_assert_int_ge(named, 18);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, paint_covers_the_ground_but_no_hole, PAINT_BROWN, PAINT_SAND);
    tcase_add_loop_test(tests, a_sticker_has_no_background_and_hides_no_hole, 0, 2);
    tcase_add_loop_test(tests, sand_shared_among_threads_has_no_seams, 0, HOUR_COUNT);
    tcase_add_loop_test(tests, labels_keep_off_each_other_and_off_drawings, LAYOUT_SPIRAL, LAYOUT_TRACED);
}
