#include "base/memory.h"
#include "support/suite.h"
#include "words/phrase.h"
#include "words/wrapping.h"

static bool fits_in(const char *text, int length, void *width) {
    (void)text;
    return length <= *(const int *)width;
}

static Phrase wrapped(const char *text, int width) {
    Phrase lines = {""};
    while (*text) {
        int length = wrapping_first_line(text, (int)strlen(text), fits_in, &width);
        ck_assert_int_gt(length, 0);
        phrase_append(&lines, "|", phrase("%.*s", length, text).text);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return lines;
}

static const struct {
    const char *text;
    int width;
    const char *lines;
} CASES[] = {
    {"It fits.", 8, "It fits."},
    {"One line\nand the next", 40, "One line|and the next"},
    {"Omar is knocked back to hole 4 and waits", 28, "Omar is knocked back to|hole 4 and waits"},
    {"The wind blows you back 4 holes or more", 25, "The wind blows you|back 4 holes or more"},
    {"A game of sand and throwing sticks", 28, "A game of sand and|throwing sticks"},
    {"Two words", 5, "Two|words"},
    {"It ends in space ", 16, "It ends in space"},
    {"It is most extraordinary", 14, "It is most|extraordinary"},
    {"Elle prend « Pont » et file loin", 14, "Elle prend|« Pont » et|file loin"},
    {"Tout va bien ! Lancez donc", 12, "Tout va|bien !|Lancez donc"},
    {"sandstorm", 4, "sand|stor|m"},
    {"éèê", 3, "é|è|ê"},
    {"éè", 1, "é|è"},
    {"1 2 3 4 5 6", 7, "1 2 3 4|5 6"},
};

START_TEST(lines_break_where_they_read_well) {
    ck_assert_str_eq(wrapped(CASES[_i].text, CASES[_i].width).text, CASES[_i].lines);
}
END_TEST

START_TEST(an_empty_line_has_no_bytes) {
    ck_assert_int_eq(wrapping_first_line("\nmore", 5, fits_in, &(int){9}), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, lines_break_where_they_read_well, 0, COUNT_OF(CASES));
    tcase_add_test(tests, an_empty_line_has_no_bytes);
}
