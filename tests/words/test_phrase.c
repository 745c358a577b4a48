#include "base/memory.h"
#include "support/suite.h"
#include "words/phrase.h"

START_TEST(text_is_cut_between_characters) {
    char small[6];
    utf8_copy(small, sizeof small, "aé🐪");
    ck_assert_str_eq(small, "aé");
    Phrase full = phrase("%*s🐪", PHRASE_SIZE - 4, "");
    ck_assert_uint_eq(strlen(full.text), PHRASE_SIZE - 4);
    phrase_append(&full, "", "éé");
    ck_assert_str_eq(full.text + PHRASE_SIZE - 4, "é");
    ck_assert_int_eq(utf8_length("aé🐪"), 3);
}
END_TEST

START_TEST(a_separator_stands_only_between_texts) {
    Phrase list = {""};
    phrase_append(&list, ", ", "a");
    phrase_append(&list, ", ", "");
    phrase_append(&list, ", ", "b");
    ck_assert_str_eq(list.text, "a, b");
}
END_TEST

START_TEST(printable_text_has_no_controls_and_no_broken_bytes) {
    ck_assert_str_eq(phrase_printable("a\033\xC2\x9B\tأ\n").text, "a\uFFFD\uFFFD أ ");
    ck_assert_str_eq(phrase_printable("\xC0\x80-\xED\xA0\x80-\xE2").text,
                     "\uFFFD\uFFFD-\uFFFD\uFFFD\uFFFD-\uFFFD");
}
END_TEST

START_TEST(a_name_cannot_leave_its_isolate) {
    Phrase once = phrase_isolate("a");
    ck_assert_int_eq(utf8_length(once.text), 3);
    ck_assert_str_eq(phrase_isolate(once.text).text, once.text);
    ck_assert_str_eq(phrase_printable(once.text).text, "a");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, text_is_cut_between_characters);
    tcase_add_test(tests, a_separator_stands_only_between_texts);
    tcase_add_test(tests, printable_text_has_no_controls_and_no_broken_bytes);
    tcase_add_test(tests, a_name_cannot_leave_its_isolate);
}
