#include <string.h>

#include "platform/refcount.h"
#include "platform/shaping.h"
#include "support/suite.h"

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

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_emoji_is_one_picture_in_colour);
    tcase_add_test(tests, digits_and_latin_keep_their_order_inside_arabic);
    tcase_add_test(tests, arabic_letters_are_joined);
    tcase_add_test(tests, another_script_falls_back_on_another_font);
    tcase_add_test(tests, a_name_does_not_turn_the_sentence_round);
}
