/* People, results and the scores that they add up to. */
#include "ledger/awards.h"
#include "support/ledgers.h"
#include "support/suite.h"
#include "support/written.h"

static void count_race(Ledger *ledger, Table table, uint64_t id, const char *faces) {
    Record *record = short_race(&table, id, faces);
    make_change(ledger, (Change){CHANGE_WELCOME, .table = table});
    make_change(ledger, change_of_game(record));
    record_free(record);
}

#define check_evening(ledger, text_) ck_assert_str_eq(score_text(score_of_evening(ledger, NULL)).text, text_)

static bool rename_to(Ledger *ledger, const char *name, const char *new_name) {
    Change change = {CHANGE_RENAME, people_id_for(&ledger->people, name)};
    utf8_copy(change.name, sizeof change.name, new_name);
    return make_change(ledger, change);
}

START_TEST(places_score_and_follow_people_from_seat_to_seat) {
    Ledger *ledger = ledger_new();
    count_race(ledger, TABLE("Amina", "Omar", "", "Lena"), 1, "1224");
    check_evening(ledger, "1 Lena 6, 2 Amina 4, 3 Omar 1, 3 Player 3 1");
    count_race(ledger, TABLE("Omar", "Lena"), 2, "4");
    check_evening(ledger, "1 Lena 6, 2 Amina 4, 3 Omar 3, 4 Player 3 1");
    ck_assert_str_eq(careers_text(ledger).text, "Amina 0/1, Omar 1/2, Lena 1/2");
    make_change(ledger, (Change){CHANGE_AFRESH});
    check_evening(ledger, "");
    ck_assert_str_eq(careers_text(ledger).text, "Amina 0/1, Omar 1/2, Lena 1/2");
    ledger_free(ledger);
}
END_TEST

START_TEST(a_game_counts_once_and_only_while_it_is_over) {
    Ledger *ledger = ledger_new();
    count_race(ledger, TABLE("Amina", "Omar"), 7, "4");
    count_race(ledger, TABLE("Amina", "Omar"), 7, "24");
    check_evening(ledger, "1 Omar 2, 2 Amina 0");
    count_race(ledger, TABLE("Amina", "Omar"), 7, "2");
    ck_assert_str_eq(careers_text(ledger).text, "Amina 0/0, Omar 0/0");
    ledger_free(ledger);
}
END_TEST

START_TEST(a_name_is_one_person_however_it_is_typed) {
    static const char *const SPELLINGS[] = {"émile zola", "ÉMILE ZOLA ", " E\xCC\x81mile  Zola",
                                            "Émile\xC2\xA0Zola\xC2\xA0"};
    Ledger *ledger = ledger_new();
    count_race(ledger, TABLE("Émile Zola", ""), 1, "4");
    count_race(ledger, TABLE(SPELLINGS[_i], ""), 2, "4");
    check_evening(ledger, "1 Émile Zola 4, 2 Player 2 0");
    ck_assert_str_eq(careers_text(ledger).text, "Émile Zola 2/2");
    ck_assert(name_key("Emile Zola") != name_key("Émile Zola") &&
              name_key("ÉmileZola") != name_key("Émile Zola"));
    ledger_free(ledger);
}
END_TEST

START_TEST(whoever_takes_a_freed_name_inherits_nothing) {
    Ledger *ledger = ledger_new();
    Table table = TABLE("Amina", "Omar");
    count_race(ledger, table, 1, "4");
    ck_assert(!rename_to(ledger, "Amina", "omar") && !rename_to(ledger, "Amina", " "));
    ck_assert(rename_to(ledger, "Amina", "Zohra"));
    Table newcomer = TABLE("Amina", "Omar");
    newcomer.players[0].id = people_id_for(&ledger->people, "Amina");
    make_change(ledger, (Change){CHANGE_WELCOME, .table = newcomer});
    count_race(ledger, table, 2, "4"); /* which was begun before the new name */
    ck_assert_str_eq(careers_text(ledger).text, "Zohra 2/2, Omar 0/2, Amina 0/0");
    check_evening(ledger, "1 Zohra 4, 2 Omar 0");
    ledger_free(ledger);
}
END_TEST

START_TEST(two_who_are_merged_have_one_record_and_one_who_is_removed_has_none) {
    Ledger *ledger = ledger_new();
    count_race(ledger, TABLE("Ami", "Omar"), 1, "4");
    count_race(ledger, TABLE("Amina", "Omar"), 2, "4");
    ck_assert(make_change(ledger, (Change){CHANGE_MERGE, name_key("Ami"), name_key("Amina")}));
    count_race(ledger, TABLE("Ami", "Omar"), 3, "24");
    ck_assert_str_eq(careers_text(ledger).text, "Omar 1/3, Amina 2/3");
    check_evening(ledger, "1 Amina 4, 2 Omar 2");
    Rivalry *rivalries = score_rivalries(ledger, people_find_name(&ledger->people, "Omar"));
    Rivalry against = rivalries[people_find_name(&ledger->people, "Amina")];
    ck_assert(against.ahead == 1 && against.behind == 2);
    free(rivalries);

    make_change(ledger, (Change){CHANGE_REMOVE, name_key("Omar")});
    Table again = TABLE("Omar");
    again.players[0].id = people_id_for(&ledger->people, "Omar");
    make_change(ledger, (Change){CHANGE_WELCOME, .table = again});
    ck_assert_str_eq(careers_text(ledger).text, "Amina 2/3, Omar 0/0");
    ledger_free(ledger);
}
END_TEST

START_TEST(the_oldest_result_makes_way_and_the_evening_keeps_its_totals) {
    Ledger *ledger = ledger_new();
    count_race(ledger, TABLE("Amina", "Omar"), 1, "4");
    ledger->outcomes = memory_resize(ledger->outcomes, MAX_OUTCOMES, sizeof(Outcome));
    for (; ledger->outcome_count < MAX_OUTCOMES; ledger->outcome_count++) {
        ledger->outcomes[ledger->outcome_count] = ledger->outcomes[0];
        ledger->outcomes[ledger->outcome_count].id = (uint64_t)ledger->outcome_count + 1;
    }
    for (int game = 1; game <= MAX_STANDINGS; game++) {
        count_race(ledger, TABLE("Amina", phrase("Friend %d", game).text), (uint64_t)MAX_OUTCOMES + game, "4");
    }
    Score score = score_of_evening(ledger, NULL);
    ck_assert(ledger->outcome_count == MAX_OUTCOMES && !ledger_outcome(ledger, OUTCOME_GAME, 1));
    ck_assert_int_eq(score.count, MAX_STANDINGS);
    ck_assert_int_eq(score.standings[0].points, POINTS_A_RIVAL * (MAX_OUTCOMES + MAX_STANDINGS));
    ledger_free(ledger);
}
END_TEST

START_TEST(an_award_needs_one_who_stands_out_alone) {
    Ledger *ledger = ledger_new();
    Table table = TABLE("Amina", "Omar");
    Record *record = short_race(&table, 1, "4");
    Outcome found = {
        .id = record->id, .count = 2, {{.stuck = 5, .hits = 1, .comeback = 92}, {.stuck = 5, .luck = 30}}};
    Award awards[AWARD_COUNT];
    make_change(ledger, change_of_game(record));
    make_change(ledger, (Change){CHANGE_ASSESS, .table = table, .outcome = found});
    Score score = score_of_evening(ledger, NULL);
    ck_assert_int_eq(awards_of(&score, awards), 2);
    ck_assert(awards[0].kind == AWARD_COMEBACK && awards[0].winner->player.id == name_key("Amina"));
    ck_assert_str_eq(award_reason(awards[0]).text, "won from a chance of 8 in 100");
    ck_assert(awards[1].kind == AWARD_LUCKIEST && awards[1].winner->player.id == name_key("Omar"));
    record_free(record);
    ledger_free(ledger);
}
END_TEST

START_TEST(a_game_lost_together_counts_against_nobody) {
    Ledger *ledger = ledger_new();
    Table table = TABLE("Amina", "Omar");
    count_race(ledger, table, 1, "4");
    Track *track = written_track("'holes': 20, 'goal': 'together', 'rounds': 2");
    Record *record = record_new_spiral(track, &table, 0, 2);
    while (record_apply(record, action_throw(2), NULL) == REFUSAL_NONE) {
    }
    ck_assert_int_eq(record->position.status, STATUS_LOST);
    make_change(ledger, change_of_game(record));
    ck_assert_int_eq(ledger_outcome(ledger, OUTCOME_GAME, 2)->kind, OUTCOME_LOST_TOGETHER);
    check_evening(ledger, "1 Amina 2, 2 Omar 0");
    ck_assert_str_eq(careers_text(ledger).text, "Amina 1/1, Omar 0/1");
    record_free(record);
    track_free(track);
    ledger_free(ledger);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_game_lost_together_counts_against_nobody);
    tcase_add_test(tests, places_score_and_follow_people_from_seat_to_seat);
    tcase_add_test(tests, a_game_counts_once_and_only_while_it_is_over);
    tcase_add_loop_test(tests, a_name_is_one_person_however_it_is_typed, 0, 4);
    tcase_add_test(tests, whoever_takes_a_freed_name_inherits_nothing);
    tcase_add_test(tests, two_who_are_merged_have_one_record_and_one_who_is_removed_has_none);
    tcase_add_test(tests, the_oldest_result_makes_way_and_the_evening_keeps_its_totals);
    tcase_add_test(tests, an_award_needs_one_who_stands_out_alone);
}
