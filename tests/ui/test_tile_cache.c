#include "base/memory.h"
#include "rules/random.h"
#include "support/suite.h"
#include "ui/paint.h"

enum { WIDTH = 333, HEIGHT = 270, THINGS = 15, FRAMES = 40 };

typedef struct {
    Image image;
    Canvas canvas;
} Stand;

static Stand stand_new(bool cached) {
    Image image = image_new(WIDTH, HEIGHT);
    Stand stand = {image, canvas_of(image)};
    stand.canvas.tile_cache = cached ? tile_cache_new() : NULL;
    return stand;
}

static void stand_free(Stand *stand) {
    if (stand->canvas.tile_cache) {
        tile_cache_free(stand->canvas.tile_cache);
    }
    image_free(&stand->image);
}

static Image picture_of(Colour colour) {
    Image picture = image_new(32, 32);
    Canvas canvas = canvas_of(picture);
    paint_disc(&canvas, (Point){16, 16}, 10, colour);
    return picture;
}

/* Its picture is freed before the frame ends, so that the next one could well be given the same address. */
static void paint_thing(Canvas *canvas, uint64_t seed) {
    Random random = random_seeded(seed);
    Point at = {random_unit(&random) * WIDTH, random_unit(&random) * HEIGHT};
    float size = 10 + 90 * random_unit(&random);
    Colour colour = (Colour)random_next(&random);
    Image picture = picture_of(colour | 0xFF000000U);
    switch (random_below(&random, 8)) {
    case 0: paint_shadow(canvas, box_around(at, 2 * size, size), 8, 6, colour); break;
    case 1: paint_ring(canvas, at, size, 3, colour); break;
    case 2: paint_line(canvas, at, point_toward(at, size, size), 4, colour); break;
    case 3: paint_copy(canvas, &picture, 50, 50); break;
    case 4: paint_rounded(canvas, box_around(at, 3 * size, 2 * size), size, colour | 0xFF000000U); break;
    case 5: paint_outline(canvas, box_around(at, 3 * size, 3 * size), 8, 4, colour | 0xFF000000U); break;
    case 6: paint_image(canvas, &picture, (Pose){at, 2 * size, size, 0, 1}); break;
    default: paint_image(canvas, &picture, (Pose){at, size, size, size, 0.8F}); break;
    }
    image_free(&picture);
}

static void paint_things(Canvas *canvas, const uint64_t seeds[THINGS]) {
    paint_fill(canvas, canvas->clip, PAPER);
    for (int i = 0; i < THINGS; i++) {
        paint_thing(canvas, seeds[i]);
    }
}

static int greatest_difference(const Image *a, const Image *b) {
    int greatest = 0;
    for (int byte = 0; byte < WIDTH * HEIGHT * 4; byte++) {
        int difference = abs(((const uint8_t *)a->pixels)[byte] - ((const uint8_t *)b->pixels)[byte]);
        greatest = difference > greatest ? difference : greatest;
    }
    return greatest;
}

START_TEST(painting_only_the_changes_gives_the_whole_picture) {
    Random random = random_seeded((uint64_t)_i);
    Stand whole = stand_new(false);
    Stand tiled = stand_new(true);
    uint64_t seeds[THINGS] = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        seeds[random_below(&random, THINGS)] = random_next(&random);
        paint_things(&whole.canvas, seeds);
        paint_things(&tiled.canvas, seeds);
        tile_cache_paint(tiled.canvas.tile_cache, &tiled.image, false);
        /* A turned picture is stepped through from the edge of a tile, which rounds a little differently. */
        ck_assert_int_le(greatest_difference(&whole.image, &tiled.image), 3);
    }
    stand_free(&whole);
    stand_free(&tiled);
}
END_TEST

START_TEST(a_frame_that_is_shared_among_threads_is_whole) {
    Image images[2] = {image_new(1001, 1400), image_new(1001, 1400)};
    Canvas canvases[2] = {canvas_of(images[0]), canvas_of(images[1])};
    canvases[1].tile_cache = tile_cache_new();
    for (int i = 0; i < 2; i++) {
        paint_fill(&canvases[i], canvases[i].clip, PAPER);
        paint_disc(&canvases[i], (Point){700, 700}, 680, colour_faded(CLAY, 0.5F));
    }
    Damage damage = tile_cache_paint(canvases[1].tile_cache, &images[1], false);
    ck_assert(damage.count == 1 && SDL_RectEquals(damage.rects, &(SDL_Rect){0, 0, 1001, 1400}));
    ck_assert(memcmp(images[0].pixels, images[1].pixels, sizeof(uint32_t) * 1001 * 1400) == 0);
    tile_cache_free(canvases[1].tile_cache);
    image_free(&images[0]);
    image_free(&images[1]);
}
END_TEST

static SDL_Rect show_dot(Stand *stand, Colour colour, bool afresh) {
    paint_fill(&stand->canvas, stand->canvas.clip, PAPER);
    paint_disc(&stand->canvas, (Point){100, 160}, 5, colour);
    return tile_cache_paint(stand->canvas.tile_cache, &stand->image, afresh).rects[0];
}

START_TEST(only_the_tile_that_changed_is_painted) {
    Stand stand = stand_new(true);
    ck_assert_int_eq(show_dot(&stand, INK, false).w, WIDTH);
    ck_assert_int_eq(show_dot(&stand, INK, false).w, 0);
    SDL_Rect painted = show_dot(&stand, GOLD, false);
    ck_assert(painted.x == 64 && painted.y == 128 && painted.w == 64 && painted.h == 64);
    ck_assert_int_eq(show_dot(&stand, GOLD, true).h, HEIGHT);
    stand_free(&stand);
}
END_TEST

static Damage show_covered_dots(Stand *stand, Colour colour) {
    paint_fill(&stand->canvas, stand->canvas.clip, PAPER);
    paint_disc(&stand->canvas, (Point){10, 10}, 5, colour);
    paint_disc(&stand->canvas, (Point){160, 160}, 5, colour);
    paint_disc(&stand->canvas, (Point){327, 262}, 5, colour);
    paint_rounded(&stand->canvas, (Box){100, 100, 120, 120}, 12, CLAY);
    return tile_cache_paint(stand->canvas.tile_cache, &stand->image, false);
}

START_TEST(changes_are_shown_apart_and_none_from_under_a_card) {
    Stand stand = stand_new(true);
    show_covered_dots(&stand, INK);
    Damage damage = show_covered_dots(&stand, GOLD);
    ck_assert_int_eq(damage.count, 2);
    ck_assert(SDL_RectEquals(&damage.rects[0], &(SDL_Rect){0, 0, 64, 64}));
    ck_assert(SDL_RectEquals(&damage.rects[1], &(SDL_Rect){320, 256, WIDTH - 320, HEIGHT - 256}));
    stand_free(&stand);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_frame_that_is_shared_among_threads_is_whole);
    tcase_add_test(tests, changes_are_shown_apart_and_none_from_under_a_card);
    tcase_add_loop_test(tests, painting_only_the_changes_gives_the_whole_picture, 0, 4);
    tcase_add_test(tests, only_the_tile_that_changed_is_painted);
}
