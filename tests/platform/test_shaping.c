#include <hb.h>
#include <math.h>
#include <string.h>

#include "platform/refcount.h"
#include "platform/shaping.h"
#include "support/suite.h"
#include "system/files.h"
#include "system/folders.h"

static Line line_of(const char *text, bool right_to_left) {
    return (Line){text, (int)strlen(text), 40, false, right_to_left};
}

START_TEST(digits_and_latin_keep_their_order_inside_arabic) {
    const char *text = "السيق 12 Ali";
    int digits = (int)(strchr(text, '1') - text);
    int carets[32];
    Fonts *fonts = fonts_open();
    shaping_carets(fonts, line_of(text, true), carets);
    ck_assert_int_gt(carets[0], carets[2]);                   /* Arabic runs leftward, */
    ck_assert_int_gt(carets[digits - 1], carets[digits + 2]); /* the number is to its left, */
    ck_assert_int_lt(carets[digits + 1], carets[digits + 2]); /* and reads 12, */
    ck_assert_int_lt(carets[digits + 4], carets[digits + 5]); /* as the name reads Ali, */
    ck_assert_int_lt(carets[digits + 6], carets[digits + 1]); /* further left still. */
    fonts_close(fonts);
}
END_TEST

START_TEST(arabic_letters_are_joined) {
    Fonts *fonts = fonts_open();
    int alone = shaping_width(fonts, line_of("س", true));
    ck_assert_int_gt(alone, 0);
    ck_assert_int_lt(shaping_width(fonts, line_of("سسسس", true)), 4 * alone * 9 / 10);
    fonts_close(fonts);
}
END_TEST

START_TEST(another_script_falls_back_on_another_font) {
    Fonts *fonts = fonts_open();
    Face *hebrew = fonts_face_for(fonts, 0x5D0, false);
    ck_assert(face_has(hebrew, 0x5D0));
    ck_assert_ptr_ne(hebrew, fonts_face_for(fonts, 'a', false));
    fonts_close(fonts);
}
END_TEST

START_TEST(a_name_does_not_turn_the_sentence_round) {
    ck_assert(!shaping_is_right_to_left("\xE2\x81\xA8"
                                        "عمر"
                                        "\xE2\x81\xA9 wins",
                                        false));
    ck_assert(shaping_is_right_to_left("Ali فاز", true));
    ck_assert(!shaping_is_right_to_left("20/64", true));
}
END_TEST

START_TEST(an_emoji_is_one_picture_in_colour) {
    Fonts *fonts = fonts_open();
    int one = shaping_width(fonts, line_of("🐪", false));
    ck_assert_int_eq(shaping_width(fonts, line_of("👩🏽\u200D🚀", false)), one);
    ck_assert_int_eq(shaping_width(fonts, line_of("🐪 1", false)),
                     one + shaping_width(fonts, line_of(" 1", false)));
    Mask *mask = shaping_render(fonts, line_of("❤\uFE0F", false));
    ck_assert_ptr_nonnull(mask->colours);
    uint32_t middle = mask->colours[(mask->baseline - 14) * mask->width + mask->width / 2];
    ck_assert(middle >> 24 == 255 && (middle >> 16 & 255) > 200 && (middle >> 8 & 255) < 100);
    refcount_drop(mask);
    fonts_close(fonts);
}
END_TEST

typedef struct {
    float left;
    float right;
    float top;
    float bottom;
} Ink;

static const Ink NO_INK = {INFINITY, -INFINITY, INFINITY, -INFINITY};

static Ink ink_with(Ink ink, float x, float y, float width, float height) {
    return (Ink){fminf(ink.left, x), fmaxf(ink.right, x + width), fminf(ink.top, y),
                 fmaxf(ink.bottom, y + height)};
}

/* From the left end of the baseline. */
static Ink measured_ink(const Shaped *shaped) {
    Ink ink = NO_INK;
    for (const Glyph *glyph = shaped->glyphs; glyph < shaped->glyphs + shaped->count; glyph++) {
        hb_font_t *font = face_shaper(glyph->face);
        hb_glyph_extents_t box = {0};
        float unit = (float)glyph->size / (float)hb_face_get_upem(hb_font_get_face(font));
        if (hb_font_get_glyph_extents(font, glyph->index, &box) && box.width > 0) {
            ink = ink_with(ink, glyph->x + unit * box.x_bearing, glyph->y - unit * box.y_bearing,
                           unit * box.width, -unit * box.height);
        }
    }
    return ink;
}

static Ink drawn_ink(const Mask *mask) {
    Ink ink = NO_INK;
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0; x < mask->width; x++) {
            ink = mask->alpha[y * mask->width + x] ? ink_with(ink, x - mask->margin, y - mask->baseline, 1, 1)
                                                   : ink;
        }
    }
    return ink;
}

static void expect_drawn_as_measured(Fonts *fonts, Line line) {
    Shaped shaped = shaping_set(fonts, line);
    Mask *mask = shaping_render(fonts, line);
    Ink measured = measured_ink(&shaped);
    Ink drawn = drawn_ink(mask);
    measured.top = fmaxf(measured.top, -mask->baseline); /* marks may pile up higher than a line goes */
    /* A few glyphs claim more room on their left than they fill. */
    float across = fmaxf(measured.left - drawn.left, fabsf(drawn.right - measured.right));
    float down = fmaxf(fabsf(drawn.top - measured.top), fabsf(drawn.bottom - measured.bottom));
    if (measured.left < INFINITY && !mask->colours) {
        ck_assert_msg(across < 1.5F && down < 2.5F, "%.*s at %d is off by %g across and %g down", line.length,
                      line.text, line.size, across, down);
    }
    refcount_drop(mask);
    free(shaped.glyphs);
}

/* Every quoted line of a catalogue, in turns of size and weight. Each holds the English too. */
START_TEST(every_message_is_drawn_as_wide_as_it_is_measured) {
    static const char *const CATALOGUES[] = {"translations/fr.po", "translations/it.po", "translations/ar.po"};
    static const int SIZES[] = {13, 18, 25, 18, 37};
    Fonts *fonts = fonts_open();
    FileContent content;
    int count = 0;
    ck_assert_int_eq(file_read(path_join(folders_assets().text, CATALOGUES[_i]).text, 1 << 24, &content),
                     FILE_OK);
    for (char *row = strtok(content.bytes, "\n"); row; row = strtok(NULL, "\n")) {
        const char *text = strchr(row, '"');
        if (text && *row != '#') {
            expect_drawn_as_measured(fonts, (Line){text + 1, (int)strlen(text) - 2, SIZES[count % 5], count % 2,
                                                   shaping_is_right_to_left(text, _i == 2)});
            count++;
        }
    }
    ck_assert_int_gt(count, 1000);
    free(content.bytes);
    fonts_close(fonts);
}
END_TEST

START_TEST(ink_that_overhangs_does_not_move_the_line) {
    Fonts *fonts = fonts_open();
    expect_drawn_as_measured(fonts, line_of("jj Ǻ ḥāïf", false));
    expect_drawn_as_measured(fonts, line_of("لَأُلَّ 12 ر", true));
    fonts_close(fonts);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_message_is_drawn_as_wide_as_it_is_measured, 0, 3);
    tcase_add_test(tests, ink_that_overhangs_does_not_move_the_line);
    tcase_add_test(tests, an_emoji_is_one_picture_in_colour);
    tcase_add_test(tests, digits_and_latin_keep_their_order_inside_arabic);
    tcase_add_test(tests, arabic_letters_are_joined);
    tcase_add_test(tests, another_script_falls_back_on_another_font);
    tcase_add_test(tests, a_name_does_not_turn_the_sentence_round);
}
