#include "base/memory.h"
#include "formats/document.h"
#include "support/scratch.h"
#include "support/suite.h"

static Record *game_of(const char *players) {
    Phrase text =
        phrase("{\"format\": \"sig-game\", \"version\": 1, \"rules\": {\"game\": \"rows\"}, \"players\": [%s]}",
               players);
    Report report = {0};
    Record *record = document_parse(text.text, strlen(text.text), "f", &report).game;
    ck_assert_str_eq(report.error.text, "");
    ck_assert_str_eq(report.warnings.text, "");
    return record;
}

START_TEST(no_two_computers_are_the_same_animal_while_there_are_others) {
    Table table = {.seats = CHARACTER_COUNT};
    for (int seat = 1; seat < table.seats; seat++) {
        table.players[seat].computer = (Level)(1 + _i);
    }
    table.players[5].character = CHARACTER_JERBOA;
    table_seat_characters(&table);
    unsigned seen = 0;
    for (int seat = 0; seat < table.seats; seat++) {
        seen |= 1U << table.players[seat].character;
    }
    ck_assert_uint_eq(seen, (1U << CHARACTER_COUNT) - 1);
    ck_assert_int_eq(table.players[5].character, CHARACTER_JERBOA);
}
END_TEST

START_TEST(a_released_computer_gets_a_face_and_plays_as_before) {
    Record *record = game_of("{}, {\"name\": \"Computer 2\", \"computer\": \"casual\"}");
    Phrase name = record_name(record, 1);
    char *text = document_game_text(record);
    ck_assert_str_eq(name.text, "Fennec");
    ck_assert_int_eq(player_style(&record->table.players[1]), STYLE_PLAIN);
    ck_assert_ptr_null(strstr(text, "character"));
    free(text);
    record_free(record);
}
END_TEST

START_TEST(a_character_is_saved_with_the_game) {
    Record *record = game_of("{}, {\"computer\": \"casual\", \"character\": \"jackal\"}");
    char *text = document_game_text(record);
    ck_assert_int_eq(player_style(&record->table.players[1]), STYLE_BOLD);
    ck_assert_contains(text, "\"character\": \"jackal\"");
    free(text);
    record_free(record);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_two_computers_are_the_same_animal_while_there_are_others, 0, LEVEL_COUNT - 1);
    tcase_add_test(tests, a_released_computer_gets_a_face_and_plays_as_before);
    tcase_add_test(tests, a_character_is_saved_with_the_game);
}
