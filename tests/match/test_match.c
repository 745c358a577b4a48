#include "base/memory.h"
#include "formats/setup_file.h"
#include "ledger/awards.h"
#include "match/growing.h"
#include "match/placing.h"
#include "odds/policy.h"
#include "record/seats.h"
#include "support/ledgers.h"
#include "support/scratch.h"
#include "support/suite.h"

/* Takes the match, and gives it back as the ledger has it after the round. */
static Match *run_race(Ledger *ledger, Match *match, Random *random) {
    match->game = match_game_seed(match);
    ck_assert(make_change(ledger, change_of_match(ledger, match)));
    Record *record = match_new_game(match);
    Policy *policy = policy_new(&record->rules.course, NULL);
    while (!game_is_over(&record->position)) {
        record_apply(record, policy_next_action(policy, &record->rules, &record->position, random), NULL);
    }
    ck_assert_int_eq(record->position.status, STATUS_WON);
    ck_assert(make_change(ledger, change_of_game(record)));
    match_advance(match, record);
    ck_assert(make_change(ledger, change_of_match(ledger, match)));
    record_seek(record, 0);
    ck_assert(!make_change(ledger, change_of_game(record))); /* the result now stands */
    policy_free(policy);
    record_free(record);
    match_free(match);
    return ledger_match(ledger);
}

/* The first seat builds first. */
static Match *new_growing(Table table, int rounds, uint64_t seed, Preset preset) {
    Match *match = match_new(MATCH_GROWING, rounds, &table, table_rules_of(preset), seed);
    match->lot = 0;
    return match;
}

static Build first_card_in(const Match *match, int hole, bool hidden) {
    Look hand[HAND_SIZE];
    growing_hand(match, hand);
    return (Build){BUILD_PLACE, hole, hand[0], hidden};
}

START_TEST(turns_are_checked_and_can_be_taken_back_to_the_same_deal) {
    Table table = TABLE("Amina", "", "Omar");
    table.players[1].computer = LEVEL_CASUAL;
    Match *match = new_growing(table, 3, 5, PRESET_LIVELY);
    Build first = first_card_in(match, 4, true);
    ck_assert(!growing_take_back(match));
    ck_assert_int_eq(growing_build(match, first_card_in(match, 1, false)), OBJECTION_END_HOLE);
    ck_assert_int_eq(growing_build(match, (Build){BUILD_PLACE, 4, LOOK_ROCK}), OBJECTION_NOT_DEALT);
    ck_assert_int_eq(growing_build(match, (Build){BUILD_REMOVE, 4}), OBJECTION_EMPTY);
    ck_assert_int_eq(growing_build(match, first), OBJECTION_NONE);
    ck_assert_int_eq(growing_build(match, first_card_in(match, 4, false)), OBJECTION_TAKEN);
    ck_assert_int_eq(growing_build(match, (Build){BUILD_PASS}), OBJECTION_NONE);
    Track *track = growing_track(match);
    ck_assert(track->course.obstacles[4].hidden && growing_owner(track, &table, 4) == 0);
    ck_assert_str_eq(track_dressing(track, 4)->maker, "Amina");
    ck_assert(growing_take_back(match) && match->build_count == 0);
    ck_assert_int_eq(first_card_in(match, 4, true).look, first.look);
    track_free(track);
    match_free(match);
}
END_TEST

START_TEST(a_wall_that_no_piece_could_pass_is_refused) {
    Match *match = new_growing(TABLE("", ""), 3, 1, PRESET_TRADITIONAL);
    for (int hole = 6; hole < 11; hole++) {
        match->track->course.obstacles[hole] = (Obstacle){.present = true, .effect = {DO_GOTO, 2}};
    }
    while (first_card_in(match, 11, false).look != LOOK_MIRAGE) {
        match->seed++;
    }
    ck_assert_int_eq(growing_build(match, first_card_in(match, 11, false)), OBJECTION_UNPLAYABLE);
    ck_assert_int_eq(growing_build(match, first_card_in(match, 13, false)), OBJECTION_NONE);
    match_free(match);
}
END_TEST

START_TEST(an_obstacle_scores_once_for_each_rival_and_never_for_its_maker) {
    Table table = TABLE("Amina", "Omar");
    Track *track = growing_first_track(table_rules_of(PRESET_LIVELY));
    track->course.obstacles[4] = (Obstacle){.present = true, .effect = {DO_MOVE, -3}};
    *track_dress(track, 4) = (Dressing){LOOK_THORNS, .mark = growing_mark(&table, 0)};
    Record *record = record_new_spiral(track, &table, 0, 0);
    int points[MAX_SEATS];
    for (int turn = 0; turn < 4; turn++) {
        ck_assert_int_eq(record_apply(record, action_throw(1), NULL), REFUSAL_NONE);
        growing_catches(record, &(Meetings){0}, points);
        ck_assert_int_eq(points[0], turn > 0 ? growing_worth(LOOK_THORNS) : 0);
        ck_assert_int_eq(points[1], 0);
    }
    record_free(record);
    track_free(track);
}
END_TEST

START_TEST(a_leaver_s_obstacles_score_for_nobody) {
    Match *match = new_growing(TABLE("Amina", "Omar", "Lena"), 3, 2, PRESET_LIVELY);
    Random random = random_seeded(3);
    for (int hole = 3; !growing_is_built(match); hole += 4) {
        ck_assert_int_eq(growing_build(match, first_card_in(match, hole, false)), OBJECTION_NONE);
    }
    Ledger *ledger = ledger_new();
    match = run_race(ledger, match, &random);
    ledger_free(ledger);
    Table table = TABLE("Omar", "Idir", "Lena");
    match_reseat(match, &table, (int[MAX_SEATS]){1, NO_SEAT, 2});
    ck_assert_int_eq(growing_owner(match->track, &table, 3), NO_SEAT);
    ck_assert_int_eq(growing_owner(match->track, &table, 7), 0);
    match_free(match);
}
END_TEST

/* Takes the match. */
static Match *through_the_file(Ledger **ledger, Match *match) {
    Report report = {0};
    ck_assert(make_change(*ledger, change_of_match(*ledger, match)));
    char *text = ledger_text(*ledger);
    json_t *root = json_loads(text, 0, NULL);
    ledger_free(*ledger);
    *ledger = ledger_read(root, "ledger", &report);
    ck_assert_msg(*ledger && !*report.warnings.text, "%s%s", report.error.text, report.warnings.text);
    json_decref(root);
    free(text);
    match_free(match);
    return ledger_match(*ledger);
}

START_TEST(a_whole_match_survives_its_file_and_gives_the_evening_the_same_points) {
    Phrase scores[2];
    for (int reloaded = 0; reloaded < 2; reloaded++) {
        Ledger *ledger = ledger_new();
        Match *match = new_growing(TABLE("Amina", "", "Lena"), 4, (uint64_t)_i,
                                   _i % 2 ? PRESET_TRADITIONAL : PRESET_LIVELY);
        Random random = random_seeded((uint64_t)_i);
        int holes = match->track->course.holes;
        while (match_is_under_way(match)) {
            if (growing_is_built(match)) {
                ck_assert_int_le(match->points[growing_builder(match, 2)],
                                 match->points[growing_builder(match, 0)]);
                match = run_race(ledger, match, &random);
            } else {
                Level level = match->build_count == 0 ? LEVEL_MASTER : LEVEL_BEGINNER;
                ck_assert_int_eq(growing_build(match, placing_choose(match, level)), OBJECTION_NONE);
            }
            match = reloaded ? through_the_file(&ledger, match) : match;
        }
        Score score = score_of_match(ledger);
        Career *careers = score_careers(ledger);
        scores[reloaded] = score_text(score);
        ck_assert_int_eq(match->track->course.holes, holes + 3 * 3);
        ck_assert_str_eq(score_text(score_of_evening(ledger, &match->table)).text, scores[reloaded].text);
        for (const Standing *standing = score.standings; standing < score.standings + score.count; standing++) {
            ck_assert_int_eq(careers[standing->person].matches_won, standing->rank == 1);
        }
        free(careers);
        match_free(match);
        ledger_free(ledger);
    }
    ck_assert_str_eq(scores[0].text, scores[1].text);
}
END_TEST

START_TEST(no_track_is_drawn_twice_in_a_match) {
    Table table = TABLE("", "");
    Match *match = match_new(MATCH_DRAWN, MAX_MATCH_ROUNDS, &table, table_rules_of(PRESET_LIVELY), 9);
    Phrase drawn = {""};
    for (; match->round < MAX_MATCH_ROUNDS; match->round++) {
        match_draw_track(match);
        Phrase name = phrase("<%s>", match->track->name);
        ck_assert_ptr_null(strstr(drawn.text, name.text));
        phrase_append(&drawn, "", name.text);
    }
    match_free(match);
}
END_TEST

START_TEST(lots_decide_who_throws_first) {
    Table table = TABLE("", "", "", "");
    unsigned firsts = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Match *match = match_new(MATCH_GROWING, 3, &table, table_rules_of(PRESET_LIVELY), seed);
        Record *record = match_new_game(match);
        firsts |= 1U << record->rules.first;
        record_free(record);
        match_free(match);
    }
    ck_assert_uint_eq(firsts, 0xF);
}
END_TEST

START_TEST(another_match_has_the_rounds_that_were_agreed) {
    Match *match = new_growing(TABLE("", ""), 5, 1, PRESET_LIVELY);
    match->round = 2;
    match->cut_short = true;
    Match *again = match_again(match, 2);
    ck_assert(!match_is_under_way(match) && match_is_under_way(again) && again->rounds == 5);
    match_free(match);
    match_free(again);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, turns_are_checked_and_can_be_taken_back_to_the_same_deal);
    tcase_add_test(tests, a_wall_that_no_piece_could_pass_is_refused);
    tcase_add_test(tests, an_obstacle_scores_once_for_each_rival_and_never_for_its_maker);
    tcase_add_test(tests, a_leaver_s_obstacles_score_for_nobody);
    tcase_add_loop_test(tests, a_whole_match_survives_its_file_and_gives_the_evening_the_same_points, 0, 4);
    tcase_add_test(tests, no_track_is_drawn_twice_in_a_match);
    tcase_add_test(tests, lots_decide_who_throws_first);
    tcase_add_test(tests, another_match_has_the_rounds_that_were_agreed);
}
