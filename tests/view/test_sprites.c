#include "support/suite.h"
#include "view/sprites.h"

static uint32_t middle_of_frame(Sprites *sprites, bool in_window) {
    Image image = image_new(32, 32);
    Canvas canvas = canvas_of(image);
    canvas.tile_cache = in_window ? tile_cache_new() : NULL;
    sprite_place(sprites, &canvas, in_window ? SPRITE_PEBBLE : SPRITE_PEBBLE + 1, canvas.clip);
    if (in_window) {
        tile_cache_paint(canvas.tile_cache, &image, true);
        tile_cache_free(canvas.tile_cache);
    }
    uint32_t middle = image.pixels[16 * 32 + 16];
    image_free(&image);
    return middle;
}

START_TEST(only_the_window_goes_without_a_sprite_that_is_on_its_way) {
    Sprites *sprites = sprites_new();
    sprites_expect_preload(sprites);
    ck_assert_uint_eq(middle_of_frame(sprites, true), 0);
    ck_assert_uint_ne(middle_of_frame(sprites, false), 0);
    atomic_bool cancelled = true;
    sprites_preload(sprites, &cancelled);
    ck_assert_uint_ne(middle_of_frame(sprites, true), 0);
    sprites_free(sprites);
}
END_TEST

START_TEST(a_sprite_covers_the_same_share_of_any_size) {
    static const int WIDTHS[] = {60, 300};
    Sprites *sprites = sprites_new();
    float shares[2] = {0};
    for (int i = 0; i < 2; i++) {
        Image image = image_new(WIDTHS[i], WIDTHS[i]);
        Canvas canvas = canvas_of(image);
        sprite_draw(sprites, &canvas, sprite_of_look(LOOK_TEAPOT), pose_at(box_centre(canvas.clip), WIDTHS[i]));
        for (int at = 0; at < WIDTHS[i] * WIDTHS[i]; at++) {
            shares[i] += (float)(image.pixels[at] & 255) / (255.0F * WIDTHS[i] * WIDTHS[i]);
        }
        image_free(&image);
    }
    ck_assert_float_gt(shares[0], 0.05F);
    ck_assert_float_eq_tol(shares[0], shares[1], 0.01F);
    sprites_free(sprites);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_sprite_covers_the_same_share_of_any_size);
    tcase_add_test(tests, only_the_window_goes_without_a_sprite_that_is_on_its_way);
}
