#include "rules/memory.h"
#include "support/suite.h"
#include "ui/paint.h"

static double luminance(Colour colour) {
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        double value = (colour >> 8 * channel & 255) / 255.0;
        sum += WEIGHTS[channel] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

START_TEST(text_has_enough_contrast) {
    static const Colour DARK_ON_LIGHT[][2] = {
        {INK, PAPER},  {FADED_INK, DARK_PAPER}, {INK, GOLD},  {INDIGO, PALE_INDIGO},   {CLAY, PAPER},
        {PALM, PAPER}, {INDIGO, GOLD},          {PALM, GOLD}, {FADED_INK, PALE_INDIGO}};
    for (int i = 0; i < COUNT_OF(DARK_ON_LIGHT); i++) {
        ck_assert_double_ge((luminance(DARK_ON_LIGHT[i][1]) + 0.05) / (luminance(DARK_ON_LIGHT[i][0]) + 0.05),
                            4.5);
    }
}
END_TEST

static double painted_area(const Image *image) {
    double area = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        area += (image->pixels[i] & 255) / 255.0;
    }
    return area;
}

START_TEST(a_shape_covers_its_area_and_keeps_to_the_clip) {
    Image image = image_new(100, 100);
    Canvas canvas = canvas_of(image);
    canvas.clip = (Box){50, 0, 50, 100};
    paint_disc(&canvas, (Point){50, 50}, 30, 0xFFFFFFFFU);
    ck_assert_double_eq_tol(painted_area(&image), PI * 30 * 30 / 2, 8);
    image_free(&image);
}
END_TEST

START_TEST(a_turned_picture_covers_its_area) {
    Image image = image_new(100, 100);
    Image sprite = image_new(64, 64);
    Canvas canvas = canvas_of(sprite);
    paint_fill(&canvas, (Box){16, 16, 32, 32}, 0xFFFFFFFFU);
    canvas = canvas_of(image);
    paint_image(&canvas, &sprite, (Pose){{50, 50}, 80, 40, 0.7F * _i, 1});
    ck_assert_double_eq_tol(painted_area(&image), 40 * 20, 8);
    image_free(&sprite);
    image_free(&image);
}
END_TEST

START_TEST(a_stretched_image_runs_evenly_from_pixel_to_pixel) {
    Image source = image_new(2, 2);
    Image target = image_new(1200, 4);
    Canvas canvas = canvas_of(target);
    source.pixels[0] = source.pixels[2] = 0xFF000000U;
    source.pixels[1] = source.pixels[3] = 0xFF0000FFU;
    paint_stretched(&canvas, &source, canvas.clip);
    for (int x = 0; x < target.width; x++) {
        ck_assert_float_eq_tol(target.pixels[2 * target.width + x] & 255, 255 * clamp((x - 300) / 600.0F, 0, 1),
                               5);
    }
    image_free(&source);
    image_free(&target);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_stretched_image_runs_evenly_from_pixel_to_pixel);
    tcase_add_test(tests, text_has_enough_contrast);
    tcase_add_test(tests, a_shape_covers_its_area_and_keeps_to_the_clip);
    tcase_add_loop_test(tests, a_turned_picture_covers_its_area, 0, 5);
}
