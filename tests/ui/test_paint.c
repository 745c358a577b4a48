#include "base/memory.h"
#include "rules/random.h"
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

/* The plain formula, against the painter's short cuts. */
static float outline_coverage(Rounded shape, float x, float y) {
    Point centre = box_centre(shape.box);
    float radius = least(shape.radius, least(shape.box.w, shape.box.h) / 2);
    float dx = fabsf(x - centre.x) - shape.box.w / 2 + radius;
    float dy = fabsf(y - centre.y) - shape.box.h / 2 + radius;
    float distance = hypotf(most(dx, 0), most(dy, 0)) + least(most(dx, dy), 0) - radius;
    return smooth(shape.blur / 2, -shape.blur / 2, distance) * clamp(distance + shape.depth + 0.5F, 0, 1);
}

START_TEST(any_rounded_box_follows_its_distance_field) {
    Random random = random_seeded((uint64_t)_i);
    Image image = image_new(150, 90);
    Box box = box_around((Point){150 * random_unit(&random), 90 * random_unit(&random)},
                         4 + 170 * random_unit(&random), 4 + 120 * random_unit(&random));
    Rounded shape = {box, 70 * random_unit(&random), _i % 2 ? 1.2F : 1 + 30 * random_unit(&random),
                     _i % 3 ? 1 + 30 * random_unit(&random) : 1e6F};
    Bounds all = {0, 0, image.width, image.height};
    stroke_paint(&(Stroke){STROKE_ROUNDED, 0xFFFFFFFFU, all, .rounded = shape}, &image, all);
    float worst = 0;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            float wanted = 255 * outline_coverage(shape, x + 0.5F, y + 0.5F);
            worst = most(worst, fabsf((image.pixels[y * image.width + x] & 255) - wanted));
        }
    }
    ck_assert_float_le(worst, 2);
    image_free(&image);
}
END_TEST

static Image noise(int width, int height) {
    Image image = image_new(width, height);
    for (int i = 0; i < width * height; i++) {
        image.pixels[i] = (uint32_t)random_mix((uint64_t)i) | 0xFF000000U;
    }
    return image;
}

/* An upright picture takes a quicker way than a turned one, and a third when it is much shrunk. */
START_TEST(a_picture_looks_the_same_upright_as_barely_turned) {
    static const float WIDTHS[] = {7, 20, 21.5F, 40, 93};
    Image sprite = noise(40, 30);
    Image images[2] = {noise(101, 60), noise(101, 60)};
    for (int turned = 0; turned < 2; turned++) {
        Canvas canvas = canvas_of(images[turned]);
        canvas.clip = box_around((Point){55, 30}, 0.8F * WIDTHS[_i] - 2, 40);
        paint_image(&canvas, &sprite, (Pose){{55.3F, 30.2F}, WIDTHS[_i], 50, turned ? 1e-9F : 0, 0.7F});
    }
    for (int byte = 0; byte < 101 * 60 * 4; byte++) {
        ck_assert_int_le(abs(((uint8_t *)images[0].pixels)[byte] - ((uint8_t *)images[1].pixels)[byte]), 3);
    }
    image_free(&sprite);
    image_free(&images[0]);
    image_free(&images[1]);
}
END_TEST

START_TEST(a_fill_sets_its_own_pixels_and_no_others_up_to_the_edge) {
    enum { WIDTH = 19 };
    for (int right = _i + 1; right <= WIDTH; right++) {
        Image image = image_new(WIDTH, 2);
        Canvas canvas = canvas_of(image);
        paint_fill(&canvas, (Box){_i, 0, right - _i, 1}, GOLD);
        for (int at = 0; at < 2 * WIDTH; at++) {
            ck_assert_uint_eq(image.pixels[at], at >= _i && at < right ? GOLD : 0);
        }
        image_free(&image);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, any_rounded_box_follows_its_distance_field, 0, 60);
    tcase_add_loop_test(tests, a_picture_looks_the_same_upright_as_barely_turned, 0, 5);
    tcase_add_loop_test(tests, a_fill_sets_its_own_pixels_and_no_others_up_to_the_edge, 0, 19);
    tcase_add_test(tests, a_stretched_image_runs_evenly_from_pixel_to_pixel);
    tcase_add_test(tests, text_has_enough_contrast);
    tcase_add_test(tests, a_shape_covers_its_area_and_keeps_to_the_clip);
    tcase_add_loop_test(tests, a_turned_picture_covers_its_area, 0, 5);
}
