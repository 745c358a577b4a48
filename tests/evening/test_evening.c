#include "base/memory.h"
#include "evening/awards.h"
#include "evening/evening_file.h"
#include "evening/placing.h"
#include "formats/setup_file.h"
#include "odds/policy.h"
#include "support/scratch.h"
#include "support/suite.h"

static Table table_of(const char *const names[], int seats) {
    Table table = setup_default_table();
    table.seats = seats;
    for (int seat = 0; seat < seats; seat++) {
        utf8_copy(table.players[seat].name, NAME_SIZE, names[seat]);
    }
    return table;
}

#define TABLE(...) table_of((const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

/* On five holes, with free entry: four dark faces win at once, one goes to hole 4, and two do not move. */
static Record *short_race(const Table *table, uint64_t seed, const char *faces) {
    Track *track = track_new(MIN_HOLES);
    course_apply_preset(&track->course, PRESET_LIVELY);
    track->course.rest = false;
    Record *record = record_new_spiral(track, table, 0, seed);
    for (; *faces; faces++) {
        ck_assert_int_eq(record_apply(record, action_throw(*faces - '0'), NULL), REFUSAL_NONE);
    }
    free(track);
    return record;
}

static void count_race(Evening *evening, Table table, uint64_t seed, const char *faces) {
    Record *record = short_race(&table, seed, faces);
    evening_count(evening, record, NULL);
    record_free(record);
}

static Phrase standings_of(const Evening *evening) {
    Ranking rankings[MAX_MEMBERS];
    Phrase all = {""};
    evening_standings(evening, rankings);
    for (int i = 0; i < evening->member_count; i++) {
        Phrase name = member_name(&evening->members[rankings[i].member]);
        phrase_append(&all, ", ", phrase("%d %s %d", rankings[i].rank, name.text, rankings[i].points).text);
    }
    return all;
}

static void run_race(Series *series, Random *random) {
    Record *record = series_new_game(series);
    Policy *policy = policy_new(&record->rules.course, NULL);
    while (!game_is_over(&record->position)) {
        record_apply(record, policy_next_action(policy, &record->rules, &record->position, random), NULL);
    }
    ck_assert_int_eq(record->position.status, STATUS_WON);
    series_end_round(series, record, NULL);
    policy_free(policy);
    record_free(record);
}

static Series *new_growing(Table table, int rounds, uint64_t seed, Preset preset) {
    Series *series = series_new(SERIES_GROWING, rounds, &table, seed);
    Track *track = growing_first_track(preset);
    track_copy(&series->track, track);
    free(track);
    return series;
}

static Build first_card_in(const Series *series, int hole, bool hidden) {
    Look hand[HAND_SIZE];
    growing_hand(series, hand);
    return (Build){BUILD_PLACE, hole, hand[0], hidden};
}

START_TEST(places_score_and_follow_people_from_seat_to_seat) {
    Evening *evening = memory_new(1, sizeof *evening);
    count_race(evening, TABLE("Amina", "Omar", "", "Lena"), 1, "1224");
    ck_assert_str_eq(standings_of(evening).text, "1 Lena 6, 2 Amina 4, 3 Omar 1, 3 Player 3 1");
    count_race(evening, TABLE("Omar", "Lena"), 2, "4");
    ck_assert_str_eq(standings_of(evening).text, "1 Lena 6, 2 Amina 4, 3 Omar 3, 4 Player 3 1");
    free(evening);
}
END_TEST

START_TEST(a_result_that_is_undone_and_played_again_counts_once) {
    Evening *evening = memory_new(1, sizeof *evening);
    count_race(evening, TABLE("Amina", "Omar"), 7, "4");
    count_race(evening, TABLE("Amina", "Omar"), 7, "24");
    ck_assert_str_eq(standings_of(evening).text, "1 Omar 2, 2 Amina 0");
    free(evening);
}
END_TEST

START_TEST(a_long_evening_keeps_its_totals_and_makes_room_for_newcomers) {
    Evening *evening = memory_new(1, sizeof *evening);
    for (int game = 0; game < MAX_ROUNDS + 20; game++) {
        count_race(evening, TABLE("Amina", phrase("Friend %d", game).text), (uint64_t)game, "4");
    }
    ck_assert_int_eq(evening->member_count, MAX_MEMBERS);
    ck_assert_int_eq(evening_points(evening, 0), POINTS_A_RIVAL * (MAX_ROUNDS + 20));
    free(evening);
}
END_TEST

START_TEST(an_award_needs_one_who_stands_out_alone) {
    Evening *evening = memory_new(1, sizeof *evening);
    Table table = TABLE("Amina", "Omar");
    Record *record = short_race(&table, 1, "4");
    SeatFacts facts[MAX_SEATS] = {{.stuck = 5, .hits = 1, .lowest_chance = 0.08},
                                  {.stuck = 5, .luck = 0.3, .lowest_chance = 0}};
    Award awards[AWARD_COUNT];
    evening_count(evening, record, facts);
    ck_assert_int_eq(awards_of(evening, awards), 2);
    ck_assert(awards[0].kind == AWARD_COMEBACK && awards[0].member == 0);
    ck_assert_str_eq(award_reason(awards[0]).text, "won from a chance of 8 in 100");
    ck_assert(awards[1].kind == AWARD_LUCKIEST && awards[1].member == 1);
    record_free(record);
    free(evening);
}
END_TEST

START_TEST(turns_are_checked_and_can_be_taken_back_to_the_same_deal) {
    Table table = TABLE("Amina", "", "Omar");
    table.players[1].computer = LEVEL_CASUAL;
    Series *series = new_growing(table, 3, 5, PRESET_LIVELY);
    Build first = first_card_in(series, 4, true);
    ck_assert(!growing_take_back(series));
    ck_assert_int_eq(growing_build(series, first_card_in(series, 1, false)), OBJECTION_END_HOLE);
    ck_assert_int_eq(growing_build(series, (Build){BUILD_PLACE, 4, LOOK_ROCK}), OBJECTION_NOT_DEALT);
    ck_assert_int_eq(growing_build(series, (Build){BUILD_REMOVE, 4}), OBJECTION_EMPTY);
    ck_assert_int_eq(growing_build(series, first), OBJECTION_NONE);
    ck_assert_int_eq(growing_build(series, first_card_in(series, 4, false)), OBJECTION_TAKEN);
    ck_assert_int_eq(growing_build(series, (Build){BUILD_PASS}), OBJECTION_NONE);
    Track *track = growing_track(series);
    ck_assert(track->course.obstacles[4].hidden && growing_owner(track, &table, 4) == 0);
    ck_assert_str_eq(track_dressing(track, 4)->maker, "Amina");
    ck_assert(growing_take_back(series) && series->build_count == 0);
    ck_assert_int_eq(first_card_in(series, 4, true).look, first.look);
    free(track);
    free(series);
}
END_TEST

START_TEST(a_wall_that_no_piece_could_pass_is_refused) {
    Series *series = new_growing(TABLE("", ""), 3, 1, PRESET_TRADITIONAL);
    for (int hole = 6; hole < 11; hole++) {
        series->track.course.obstacles[hole] = (Obstacle){.present = true, .effect = {DO_GOTO, 2}};
    }
    while (first_card_in(series, 11, false).look != LOOK_MIRAGE) {
        series->seed++;
    }
    ck_assert_int_eq(growing_build(series, first_card_in(series, 11, false)), OBJECTION_UNPLAYABLE);
    ck_assert_int_eq(growing_build(series, first_card_in(series, 13, false)), OBJECTION_NONE);
    free(series);
}
END_TEST

START_TEST(an_obstacle_scores_once_for_each_rival_and_never_for_its_maker) {
    Table table = TABLE("Amina", "Omar");
    Track *track = growing_first_track(PRESET_LIVELY);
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
    free(track);
}
END_TEST

START_TEST(whoever_joins_starts_level_with_the_last_and_a_leaver_s_obstacles_score_for_nobody) {
    Series *series = new_growing(TABLE("Amina", "Omar", "Lena"), 3, 2, PRESET_LIVELY);
    Random random = random_seeded(3);
    for (int hole = 3; !growing_is_built(series); hole += 4) {
        ck_assert_int_eq(growing_build(series, first_card_in(series, hole, false)), OBJECTION_NONE);
    }
    run_race(series, &random);
    int omar = series_points(series, 1);
    int last = series_points(series, growing_builder(series, 2));
    Table table = TABLE("Omar", "Idir", "Lena");
    series_reseat(series, &table, (int[MAX_SEATS]){1, NO_SEAT, 2});
    ck_assert_int_eq(series_points(series, 0), omar);
    ck_assert_int_eq(series_points(series, 1), last);
    ck_assert_int_eq(growing_owner(&series->track, &table, 3), NO_SEAT);
    ck_assert_int_eq(growing_owner(&series->track, &table, 7), 0);
    free(series);
}
END_TEST

static void save_and_load(Series *series) {
    Report report = {0};
    char *text = user_file_text(&SERIES_FILE, series);
    ck_assert_msg(user_file_parse(&SERIES_FILE, text, strlen(text), "match", series, &report), "%s",
                  report.error.text);
    ck_assert_str_eq(report.warnings.text, "");
    free(text);
}

START_TEST(a_match_saved_without_its_agreed_rules_is_lively_if_its_round_is) {
    Preset preset = _i ? PRESET_LIVELY : PRESET_TRADITIONAL;
    Series *series = new_growing(TABLE("Amina", "Omar"), 3, 2, preset);
    series->house_rules = (HouseRules){.goal = GOAL_HUNT};
    save_and_load(series);
    ck_assert_int_eq(series->house_rules.goal, GOAL_HUNT);
    char *text = user_file_text(&SERIES_FILE, series);
    json_t *older = json_loads(text, 0, NULL);
    ck_assert_int_eq(json_object_del(older, "house_rules"), 0);
    char *older_text = json_dumps(older, 0);
    ck_assert(user_file_parse(&SERIES_FILE, older_text, strlen(older_text), "match", series, &(Report){0}));
    ck_assert(house_rules_equal(series->house_rules, house_rules_of(preset)));
    json_decref(older);
    free(older_text);
    free(text);
    free(series);
}
END_TEST

/* The same match twice, one copy going through its file at every turn. */
START_TEST(a_whole_match_grows_ends_and_survives_its_file) {
    char *texts[2];
    for (int reloaded = 0; reloaded < 2; reloaded++) {
        Series *series = new_growing(TABLE("Amina", "", "Lena"), 4, (uint64_t)_i,
                                     _i % 2 ? PRESET_TRADITIONAL : PRESET_LIVELY);
        Random random = random_seeded((uint64_t)_i);
        int holes = series->track.course.holes;
        while (series_is_under_way(series)) {
            if (growing_is_built(series)) {
                ck_assert_int_le(series_points(series, growing_builder(series, 2)),
                                 series_points(series, growing_builder(series, 0)));
                run_race(series, &random);
            } else {
                Level level = series->build_count == 0 ? LEVEL_MASTER : LEVEL_BEGINNER;
                ck_assert_int_eq(growing_build(series, placing_choose(series, level)), OBJECTION_NONE);
            }
            if (reloaded) {
                save_and_load(series);
            }
        }
        ck_assert_int_eq(series->track.course.holes, holes + 3 * 3);
        texts[reloaded] = user_file_text(&SERIES_FILE, series);
        free(series);
    }
    ck_assert(strcmp(texts[0], texts[1]) == 0);
    free(texts[0]);
    free(texts[1]);
}
END_TEST

START_TEST(no_track_is_drawn_twice_until_all_have_been) {
    Table table = TABLE("", "");
    Series *series = series_new(SERIES_DRAWN, MAX_SERIES_ROUNDS, &table, 9);
    unsigned drawn = 0;
    for (; series->evening.round_count < 7; series->evening.round_count++) {
        drawn |= 1U << series_draw(series, 7);
    }
    ck_assert_uint_eq(drawn, 0x7F);
    free(series);
}
END_TEST

static void load_sample(const UserFile *kind, void *value) {
    Report report = {0};
    char *text = scratch_read(phrase("%s/v1/%s", TEST_DATA, kind->name).text);
    ck_assert_msg(user_file_parse(kind, text, strlen(text), kind->name, value, &report), "%s",
                  report.error.text);
    ck_assert_str_eq(report.warnings.text, "");
    free(text);
}

START_TEST(the_samples_of_version_1_open_whole) {
    Series *series = memory_new(1, sizeof *series);
    load_sample(&EVENING_FILE, &series->evening);
    ck_assert_str_eq(standings_of(&series->evening).text, "1 Amina 9, 2 Fennec 4, 3 Player 3 0");
    load_sample(&SERIES_FILE, series);
    ck_assert_str_eq(standings_of(&series->evening).text, "1 Omar 4, 2 Amina 0");
    Track *track = growing_track(series);
    ck_assert(series->kind == SERIES_GROWING && series->rounds == 3 && growing_builder(series, 1) == 0);
    ck_assert(growing_owner(track, &series->table, 4) == 1 && track->course.obstacles[9].hidden);
    free(track);
    free(series);
}
END_TEST

START_TEST(a_guest_who_takes_a_name_is_not_mistaken_for_a_guest_who_joins) {
    Series *series = new_growing(TABLE("Amina", "Omar", ""), 3, 2, PRESET_LIVELY);
    series->evening.members[2].carried = 7;
    Table table = TABLE("Amina", "Idir", "");
    series_reseat(series, &table, (int[MAX_SEATS]){0, 2, NO_SEAT});
    ck_assert_int_eq(series_points(series, 1), 7);
    ck_assert_int_eq(series_points(series, 2), 0);
    free(series);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, places_score_and_follow_people_from_seat_to_seat);
    tcase_add_test(tests, a_result_that_is_undone_and_played_again_counts_once);
    tcase_add_test(tests, a_long_evening_keeps_its_totals_and_makes_room_for_newcomers);
    tcase_add_test(tests, an_award_needs_one_who_stands_out_alone);
    tcase_add_test(tests, turns_are_checked_and_can_be_taken_back_to_the_same_deal);
    tcase_add_test(tests, a_wall_that_no_piece_could_pass_is_refused);
    tcase_add_test(tests, an_obstacle_scores_once_for_each_rival_and_never_for_its_maker);
    tcase_add_test(tests, whoever_joins_starts_level_with_the_last_and_a_leaver_s_obstacles_score_for_nobody);
    tcase_add_loop_test(tests, a_whole_match_grows_ends_and_survives_its_file, 0, 4);
    tcase_add_test(tests, no_track_is_drawn_twice_until_all_have_been);
    tcase_add_test(tests, the_samples_of_version_1_open_whole);
    tcase_add_test(tests, a_guest_who_takes_a_name_is_not_mistaken_for_a_guest_who_joins);
    tcase_add_loop_test(tests, a_match_saved_without_its_agreed_rules_is_lively_if_its_round_is, 0, 2);
}
