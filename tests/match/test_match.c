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

static Build card_in(const Match *match, int card, int hole, bool hidden) {
    Build hand[HAND_SIZE];
    Track *track = growing_track(match);
    hand_deal(match, track, hidden, hand);
    track_free(track);
    hand[card].hole = hole;
    return hand[card];
}

static Build first_card_in(const Match *match, int hole, bool hidden) {
    return card_in(match, 0, hole, hidden);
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
    while (first_card_in(match, 11, false).look != LOOK_MIRAGE || first_card_in(match, 11, false).idea) {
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
        ck_assert_int_eq(points[0], turn > 0 ? BOON_POINTS : 0);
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

START_TEST(no_track_is_drawn_twice_in_a_match_and_most_are_lively) {
    Table table = TABLE("", "");
    Ledger *ledger = ledger_new();
    Match *match = match_new(MATCH_DRAWN, 8, &table, table_rules_of(PRESET_LIVELY), 9);
    Phrase drawn = {""};
    int lively = 0;
    while (match_is_under_way(match)) {
        match_draw_track(match);
        Phrase name = phrase("<%s>", match->track->name);
        Record *record = match_new_game(match);
        ck_assert_ptr_null(strstr(drawn.text, name.text));
        ck_assert_int_ne(match->track->course.goal, GOAL_TOGETHER);
        lively += match->track->course.rest || match->track->course.tricks;
        phrase_append(&drawn, "", name.text);
        match_advance(match, record);
        record_free(record);
        match = through_the_file(&ledger, match);
    }
    ck_assert_int_ge(lively, 6);
    match_free(match);
    ledger_free(ledger);
}
END_TEST

START_TEST(an_early_trap_scores_less_and_the_last_places_double) {
    ck_assert_int_eq(hand_worth(&(Build){BUILD_PLACE, FIRST_RICH_HOLE - 1, LOOK_THORNS}), 1);
    ck_assert_int_eq(hand_worth(&(Build){BUILD_PLACE, FIRST_RICH_HOLE, LOOK_THORNS}), 2);
    ck_assert_int_eq(hand_worth(&(Build){BUILD_PLACE, FIRST_RICH_HOLE, LOOK_CAMEL}), 1);
    Ledger *ledger = ledger_new();
    Match *match = new_growing(TABLE("Amina", "Omar"), 2, 1, PRESET_LIVELY);
    Random random = random_seeded(1);
    for (int round = 0; round < 2; round++) {
        ck_assert_int_eq(match_stake(match), POINTS_A_RIVAL << round);
        match = run_race(ledger, match, &random);
        const Share *shares = ledger->outcomes[round].shares;
        ck_assert_int_eq(shares[0].points + shares[1].points, POINTS_A_RIVAL << round);
    }
    match_free(match);
    ledger_free(ledger);
}
END_TEST

static bool same_card(Build a, Build b) {
    return a.look == b.look && a.idea == b.idea;
}

START_TEST(hands_change_from_turn_to_turn_and_hold_inventions) {
    Match *match = new_growing(TABLE("", "", "", ""), MAX_MATCH_ROUNDS, (uint64_t)_i, PRESET_LIVELY);
    Build last = {BUILD_PASS};
    int inventions = 0;
    int secrets_seen = 0;
    for (int turn = 0; turn < 4 * MAX_MATCH_ROUNDS; turn++) {
        match->round = turn / 4;
        match->build_count = turn % 4;
        Build boon = card_in(match, 2, 5, false);
        ck_assert(!same_card(boon, last));
        last = boon;
        inventions += card_in(match, 1, 5, false).idea > 0;
        secrets_seen += same_card(first_card_in(match, 5, false), first_card_in(match, 5, true));
    }
    ck_assert_int_gt(inventions, 4);
    ck_assert_int_eq(secrets_seen, 0);
    match_free(match);
}
END_TEST

START_TEST(masks_share_one_deck_of_dares_and_a_builder_may_write_their_own) {
    Ledger *ledger = ledger_new();
    Match *match = new_growing(TABLE("", "", ""), 3, 1, PRESET_LIVELY);
    for (int turn = 0; turn < 3; turn++) {
        match->builds[match->build_count++] = (Build){BUILD_PLACE, 4 + turn, LOOK_MASK};
    }
    utf8_copy(match->builds[2].dare, sizeof match->builds[2].dare, "Sing 100% flat");
    match = through_the_file(&ledger, match);
    Track *track = growing_track(match);
    const Effect *deck = &track->course.decks[0];
    ck_assert(track->course.deck_count == 1 && deck->count == 30 &&
              track->course.obstacles[5].effect.kind == DO_DRAW);
    for (int card = 1; card < deck->count; card++) {
        ck_assert_str_ne(deck->children[card].say, deck->children[card - 1].say);
        ck_assert(deck->children[card].children->by_table);
    }
    ck_assert_str_eq(track_dressing(track, 6)->say, "Sing 100% flat");
    track_free(track);
    match = run_race(ledger, match, &(Random){0});
    match_free(through_the_file(&ledger, match));
    ledger_free(ledger);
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
    tcase_add_test(tests, no_track_is_drawn_twice_in_a_match_and_most_are_lively);
    tcase_add_test(tests, an_early_trap_scores_less_and_the_last_places_double);
    tcase_add_loop_test(tests, hands_change_from_turn_to_turn_and_hold_inventions, 0, 3);
    tcase_add_test(tests, masks_share_one_deck_of_dares_and_a_builder_may_write_their_own);
    tcase_add_test(tests, lots_decide_who_throws_first);
    tcase_add_test(tests, another_match_has_the_rounds_that_were_agreed);
}
