#include "base/memory.h"
#include "formats/document.h"
#include "support/scratch.h"
#include "support/suite.h"

static Document parse(int version, const char *rules, const char *actions, Report *report) {
    Phrase text = phrase("{\"format\": \"sig-game\", \"version\": %d, \"rules\": {\"game\": \"rows\", %s}, "
                         "\"players\": [{}, {}], \"actions\": [%s]}",
                         version, rules, actions);
    for (char *quote; (quote = strchr(text.text, '\''));) {
        *quote = '"';
    }
    return document_parse(text.text, strlen(text.text), "game", report);
}

#define TAB "'preset': 'tab', 'columns': 5"
#define STACKED                                                                                                \
    "'throw 1', 'throw 1', 'throw 1', 'throw 1', 'throw 2', 'move e1-e2', 'move d1-e1', 'move e1-e2'"

static const struct {
    const char *rules, *actions, *cause;
} REFUSED[] = {
    {TAB, "'throw 5'", "from 0 to 4 white faces"},
    {TAB, "'throw 1', 'move e1-e2'", "Throw the sticks first"},
    {TAB, "'throw 1', 'throw 2', 'move d1-e1'", "still waiting"},
    {TAB, "'throw 1', 'throw 1', 'throw 2', 'move e1-e2', 'move e2-d2'", "must enter"},
    {TAB, "'throw 1', 'throw 2', 'move e1-e2', 'move d1-e2'", "needs a 1"},
    {TAB, "'throw 1', 'throw 2', 'split e1-e2'", "Only a stack"},
    {TAB ", 'pieces': 2", STACKED ", 'split e2-c2'", "Only a stack"},
    {TAB ", 'pieces': 2",
     "'throw 1', 'throw 0', 'throw 4', 'throw 1', 'throw 1', 'throw 2', 'move e1-e2', 'move d1-e1', "
     "'move e2-b3', 'move b3-e4', 'move e4-c4'",
     "stays there"},
    {"'preset': 'sahara'", "'throw 3', 'move m1-k2'", "not pass one of its own"},
    {"'preset': 'sahara', 'columns': 4, 'pieces': 1",
     "'throw 4', 'throw 3', 'move d1-a2', 'move a2-d4', 'throw 2'", "game is over"},
    {"'preset': 'deleb', 'columns': 4",
     "'throw 1', 'throw 3', 'move d1-d2', 'move d2-a2', 'throw 1', 'throw 2', 'move a4-a3', "
     "'move a3-c3', 'throw 4', 'throw 3', 'move a2-d3'",
     "not pass an enemy"},
    {"'preset': 'el-oued'", "'throw 1', 'move a4-a3'", "no piece in that hole"},
    {TAB ", 'entry': 'step'", "", "only the Mzab"},
    {TAB ", 'extra_throw': true", "", "only the Mzab"},
    {"'preset': 'tablan'", "", "el-oued"},
    {TAB, "'draw', 'throw 1'", "game is over"},
};

START_TEST(a_fault_is_named) {
    Report report = {0};
    Document document = parse(3, REFUSED[_i].rules, REFUSED[_i].actions, &report);
    ck_assert_ptr_null(document.game);
    ck_assert_contains(report.error.text, REFUSED[_i].cause);
}
END_TEST

START_TEST(a_relative_needs_version_3) {
    Report report = {0};
    ck_assert_ptr_null(parse(2, TAB, "", &report).game);
    ck_assert_contains(report.error.text, "unless “version” is 3");
}
END_TEST

static const struct {
    const char *rules, *actions, *written;
} WRITTEN[] = {{"'preset': 'mzab'", "'throw 3'", "\"version\": 1"},
               {"'columns': 8", "'throw 3', 'draw'", "\"version\": 3"},
               {TAB, "", "\"version\": 3"},
               {"'preset': 'sahara'", "", "\"columns\": 14"},
               {TAB ", 'pieces': 2", STACKED ", 'split e2-d2'", "split e2-d2"}};

START_TEST(a_game_is_written_as_it_needs_and_read_back) {
    Report report = {0};
    Document document = parse(3, WRITTEN[_i].rules, WRITTEN[_i].actions, &report);
    ck_assert_str_eq(report.error.text, "");
    char *text = document_game_text(document.game);
    ck_assert_contains(text, WRITTEN[_i].written);
    Document again = document_parse(text, strlen(text), "game", &report);
    ck_assert(rows_same_rules(&again.game->rules.rows, &document.game->rules.rows));
    ck_assert_int_eq(again.game->count, document.game->count);
    free(text);
    document_free(&document);
    document_free(&again);
}
END_TEST

START_TEST(no_enemy_lands_on_a_safe_piece) {
    RowsRules rules = rows_preset(ROWS_SAHARA, 8);
    RowsBoard board = {0};
    rows_put(&board, SIDE_PEBBLES, rows_hole(0, 0), false);
    rows_put(&board, SIDE_TWIGS, rows_hole(0, 1), false);
    ck_assert_int_eq(rows_why_not(&rules, &board, SIDE_PEBBLES, &(Hand){{[1] = 1}}, (Move){0, 1}),
                     REFUSAL_SAFE_PIECE);
}
END_TEST

START_TEST(the_throws_of_each_game_are_those_of_fair_sticks) {
    const Sticks *sticks = ROWS_GAMES[_i].sticks;
    int ways[MAX_STICKS + 1] = {0};
    for (int fall = 0; fall < sticks->falls; fall++) {
        ways[sticks_fall(sticks, (uint64_t)fall)]++;
    }
    for (int faces = 0; faces <= sticks->count; faces++) {
        ck_assert_int_eq(sticks->throws[faces].ways, ways[faces]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_fault_is_named, 0, COUNT_OF(REFUSED));
    tcase_add_loop_test(tests, a_game_is_written_as_it_needs_and_read_back, 0, COUNT_OF(WRITTEN));
    tcase_add_test(tests, a_relative_needs_version_3);
    tcase_add_test(tests, no_enemy_lands_on_a_safe_piece);
    tcase_add_loop_test(tests, the_throws_of_each_game_are_those_of_fair_sticks, 0, ROWS_PRESETS);
}
