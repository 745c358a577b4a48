#include "base/memory.h"
#include "formats/setup_file.h"
#include "storage/people_file.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#define PATH ".local/share/sig/people.json"

static Table table_of(const char *first, const char *second) {
    Table table = setup_default_table();
    utf8_copy(table.players[0].name, NAME_SIZE, first);
    utf8_copy(table.players[1].name, NAME_SIZE, second);
    return table;
}

static void load_sample(People *people) {
    char *text = scratch_read(TEST_DATA "/v1/people.json");
    scratch_write(PATH, text);
    free(text);
    Report report = {0};
    user_file_load(&PEOPLE_FILE, people, &report);
    ck_assert_msg(!*report.error.text && report.warning_count == 0, "%s", report.error.text);
}

static Record *finished_game(const char *first, const char *second, Random *random) {
    Table table = table_of(first, second);
    RowsRules rules = rows_preset_mzab(MIN_COLUMNS);
    Record *record = record_new_rows(&rules, &table, 0, 5);
    games_play(record, MAX_ACTIONS, random);
    return record;
}

START_TEST(the_sample_reads_and_is_what_sig_writes) {
    People people;
    Scores scores;
    load_sample(&people);
    people_add_up(&people, &scores);
    ck_assert(people.count == 3 && people.persons[1].token == TOKEN_BEAD);
    ck_assert(scores.games[1] == 2 && scores.wins[1] == 1);
    ck_assert(scores.ahead[0][2] == 1 && scores.ahead[2][0] == 0 && scores.ahead[0][1] == 0);
    char *text = user_file_text(&PEOPLE_FILE, &people);
    ck_assert_msg(scratch_holds(PATH, text), "%s", text);
    free(text);
}
END_TEST

START_TEST(names_in_released_settings_carry_over_once) {
    Settings settings = settings_default();
    settings.tables[GAME_ROWS] = table_of("Amina", "Omar");
    settings.tables[GAME_SPIRAL] = table_of(" omar ", "Robot");
    settings.tables[GAME_SPIRAL].players[0].token = TOKEN_BEAD;
    settings.tables[GAME_SPIRAL].players[1].computer = LEVEL_CASUAL;
    People people = {0};
    ck_assert(people_carry_over(&people, &settings));
    ck_assert_int_eq(people.count, 2);
    ck_assert_int_eq(people.persons[people_find(&people, "Omar")].token, TOKEN_BEAD);
    ck_assert(people_remove(&people, "Amina") && people_remove(&people, "Omar"));
    ck_assert(user_file_save(&PEOPLE_FILE, &people, &(Report){0}));
    user_file_load(&PEOPLE_FILE, &people, &(Report){0});
    ck_assert(!people_carry_over(&people, &settings));
}
END_TEST

START_TEST(a_game_counts_once_however_often_it_is_replayed) {
    Random random = random_seeded(1);
    People people = {0};
    Scores scores;
    int first_wins = 0;
    for (int ending = 0; ending < 12; ending++) {
        Record *record = finished_game("Amina", "Omar", &random);
        people_welcome(&people, &record->table, false);
        ck_assert(people_count_game(&people, record));
        people_add_up(&people, &scores);
        ck_assert_int_eq(scores.games[0], 1);
        ck_assert_int_eq(scores.ahead[0][1], record_has_won(record, 0));
        ck_assert_int_eq(scores.ahead[1][0], record_has_won(record, 1));
        first_wins += record_has_won(record, 0);
        record_free(record);
    }
    ck_assert(first_wins > 0 && first_wins < 12);
}
END_TEST

START_TEST(a_record_follows_a_new_name_and_outlives_a_rival) {
    Random random = random_seeded(1);
    Record *record = finished_game("Léa", "A guest", &random);
    People people;
    Scores scores;
    load_sample(&people);
    ck_assert(!people_rename(&people, "Léa", "amina") && !people_rename(&people, "Léa", " "));
    ck_assert(people_rename(&people, "Léa", " Leila "));
    ck_assert(people_count_game(&people, record));
    ck_assert(people_remove(&people, "Amina"));
    people_add_up(&people, &scores);
    ck_assert_int_eq(people.count, 2);
    ck_assert_str_eq(people.persons[1].name, "Leila");
    ck_assert(scores.games[1] == 3 && scores.ahead[0][1] == 1);
    record_free(record);
}
END_TEST

START_TEST(the_oldest_result_makes_way) {
    Random random = random_seeded(1);
    Record *record = finished_game("Amina", "Léa", &random);
    People people;
    Scores scores;
    load_sample(&people);
    for (record->seed = 100; record->seed < 100 + MAX_OUTCOMES; record->seed++) {
        people_count_game(&people, record);
    }
    people_add_up(&people, &scores);
    ck_assert(scores.games[0] == MAX_OUTCOMES && scores.games[1] == 0);
    record_free(record);
}
END_TEST

START_TEST(a_damaged_list_is_set_aside_with_its_cause) {
    static const char *const CASES[][2] = {
        {"\"people\": [{\"name\": \"A\"}, {\"name\": \"a\"}]}", "person 2"},
        {"\"people\": [{\"name\": \"A\"}], \"results\": [{\"seed\": 1, \"people\": [2], \"places\": [1]}]}",
         "result 1"},
        {"\"people\": [{\"name\": \"A\"}], \"results\": [{\"seed\": 1, \"people\": [1]}]}", "places"}};
    Phrase text = phrase("{\"format\": \"sig-people\", \"version\": 1, %s", CASES[_i][0]);
    scratch_write(PATH, text.text);
    People people;
    Report report = {0};
    user_file_load(&PEOPLE_FILE, &people, &report);
    ck_assert_contains(report.error.text, CASES[_i][1]);
    ck_assert_int_eq(people.count, 0);
    ck_assert(scratch_holds(".local/share/sig/damaged/people.json", text.text));
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, the_sample_reads_and_is_what_sig_writes);
    tcase_add_test(tests, names_in_released_settings_carry_over_once);
    tcase_add_test(tests, a_game_counts_once_however_often_it_is_replayed);
    tcase_add_test(tests, a_record_follows_a_new_name_and_outlives_a_rival);
    tcase_add_test(tests, the_oldest_result_makes_way);
    tcase_add_loop_test(tests, a_damaged_list_is_set_aside_with_its_cause, 0, 3);
}
