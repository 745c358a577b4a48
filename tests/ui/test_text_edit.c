#include "support/suite.h"
#include "ui/text_edit.h"

enum { LIMIT = 10 };

typedef struct {
    Editing editing;
    char text[4 * LIMIT + 1];
} Field;

static void press(Field *field, SDL_Keycode key, Modifiers with) {
    ck_assert(text_edit_key(&field->editing, field->text, LIMIT, (Input){INPUT_KEY, .key = key, .with = with},
                            false));
}

static void type(Field *field, const char *text) {
    text_edit_insert(&field->editing, field->text, LIMIT, text);
}

START_TEST(the_caret_moves_by_whole_characters) {
    Field field = {0};
    type(&field, "aé李z");
    press(&field, SDLK_LEFT, WITH_NOTHING);
    press(&field, SDLK_BACKSPACE, WITH_NOTHING);
    ck_assert_str_eq(field.text, "aéz");
    press(&field, SDLK_HOME, WITH_NOTHING);
    press(&field, SDLK_RIGHT, WITH_NOTHING);
    press(&field, SDLK_DELETE, WITH_NOTHING);
    ck_assert_str_eq(field.text, "az");
}
END_TEST

START_TEST(typing_replaces_the_selection) {
    Field field = {0};
    type(&field, "Ali Baba");
    press(&field, SDLK_LEFT, WITH_CTRL_SHIFT);
    type(&field, "Omar");
    ck_assert_str_eq(field.text, "Ali Omar");
    press(&field, SDLK_a, WITH_CTRL);
    type(&field, "x");
    ck_assert_str_eq(field.text, "x");
}
END_TEST

START_TEST(the_limit_counts_characters_and_keeps_the_old_text) {
    Field field = {0};
    type(&field, "end");
    press(&field, SDLK_HOME, WITH_NOTHING);
    type(&field, "س\nيقسيقسيقسيق");
    ck_assert_str_eq(field.text, "س يقسيقend");
}
END_TEST

static void type_keys(Field *field, const char *letters) {
    for (; *letters; letters++) {
        type(field, (char[]){*letters, '\0'});
    }
}

START_TEST(undo_brings_back_the_word_just_deleted) {
    Field field = {0};
    type_keys(&field, "Ali Baba");
    if (_i == 0) {
        press(&field, SDLK_BACKSPACE, WITH_CTRL);
    }
    for (int letters = _i * 4; letters > 0; letters--) {
        press(&field, SDLK_BACKSPACE, WITH_NOTHING);
    }
    ck_assert_str_eq(field.text, "Ali ");
    press(&field, SDLK_z, WITH_CTRL);
    ck_assert_str_eq(field.text, "Ali Baba");
    press(&field, SDLK_z, WITH_CTRL);
    ck_assert_str_eq(field.text, "Ali ");
    press(&field, SDLK_y, WITH_CTRL);
    ck_assert_str_eq(field.text, "Ali Baba");
    press(&field, SDLK_z, WITH_CTRL_SHIFT);
    ck_assert_str_eq(field.text, "Ali ");
}
END_TEST

START_TEST(an_edit_ends_redo_and_a_long_history_keeps_its_newest_steps) {
    Field field = {0};
    for (int i = 0; i < 3 * MAX_HISTORY; i++) {
        press(&field, SDLK_a, WITH_CTRL);
        type(&field, phrase("%d", i).text);
    }
    for (int i = 0; i < 2 * MAX_HISTORY; i++) {
        press(&field, SDLK_z, WITH_CTRL);
    }
    ck_assert_int_eq(strtol(field.text, NULL, 10), 2 * MAX_HISTORY);
    type(&field, "x");
    press(&field, SDLK_y, WITH_CTRL);
    ck_assert_ptr_nonnull(strchr(field.text, 'x'));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, undo_brings_back_the_word_just_deleted, 0, 2);
    tcase_add_test(tests, an_edit_ends_redo_and_a_long_history_keeps_its_newest_steps);
    tcase_add_test(tests, the_caret_moves_by_whole_characters);
    tcase_add_test(tests, typing_replaces_the_selection);
    tcase_add_test(tests, the_limit_counts_characters_and_keeps_the_old_text);
}
