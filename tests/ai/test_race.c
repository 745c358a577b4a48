#include "ai/facts.h"
#include "ai/highlights.h"
#include "ai/hint.h"
#include "ai/player.h"
#include "ai/review.h"
#include "fixtures.h"
#include "formats/document.h"
#include "support/games.h"

enum { THREE_STEPS = 1, TRIES = 60 };

static Track *lively_dune(void) {
    Report report = {0};
    Track *track =
        document_load(path_join(folders_assets().text, "tracks/01-the-old-dune.sigtrack").text, &report).track;
    course_apply_preset(&track->course, PRESET_LIVELY);
    return track;
}

static Rules *bare_race(int seats) {
    Rules *rules = memory_new(1, sizeof *rules);
    *rules = (Rules){GAME_SPIRAL, seats, .course = {.holes = 30}};
    course_apply_preset(&rules->course, PRESET_LIVELY);
    return rules;
}

/* The first seat, in hole 10 with 2 water, has thrown three steps: it may stop in 13, 14 or 15. */
static Position threw_three(const Rules *rules) {
    Position position = game_start(rules);
    position.race.racers[0] = (Racer){10, .items = {2}};
    for (int seat = 1; seat < rules->seats; seat++) {
        position.race.racers[seat].hole = (int16_t)(2 + 7 * seat);
    }
    ck_assert_int_eq(game_apply(rules, &position, action_throw(THREE_STEPS), NULL), REFUSAL_NONE);
    return position;
}

static Action move_to(int hole) {
    return action_move((Move){10, hole});
}

static int times_chosen(const Rules *rules, const Position *position, Manner manner, Action action) {
    int times = 0;
    for (uint64_t noise = 0; noise < TRIES; noise++) {
        times += action_equal(player_choose(NULL, rules, position, manner, noise, NULL), action);
    }
    return times;
}

static double share_on_the_dune(Contestant first, Contestant second, int games) {
    Track *track = lively_dune();
    ContestScore score = {0};
    contest_play(&(Contest){NULL, {first, second}, 1, &track->course}, games, 1, &score);
    track_free(track);
    return contest_share(&score);
}

START_TEST(the_levels_rise_on_the_lively_dune) {
    ck_assert_double_gt(share_on_the_dune(CONTESTANT_BEGINNER, CONTESTANT_RANDOM, 500), 0.52);
    ck_assert_double_gt(share_on_the_dune(CONTESTANT_CASUAL, CONTESTANT_BEGINNER, 500), 0.52);
    ck_assert_double_gt(share_on_the_dune(CONTESTANT_STRONG, CONTESTANT_CASUAL, 500), 0.52);
    ck_assert_double_gt(share_on_the_dune(CONTESTANT_MASTER, CONTESTANT_RANDOM, 60), 0.68);
}
END_TEST

START_TEST(only_the_weak_walk_into_a_trap) {
    Rules *rules = bare_race(2);
    rules->course.obstacles[15] = (Obstacle){true, .effect = {DO_RESTART}};
    Position position = threw_three(rules);
    int beginner = times_chosen(rules, &position, (Manner){LEVEL_BEGINNER, STYLE_PLAIN}, move_to(15));
    int casual = times_chosen(rules, &position, (Manner){LEVEL_CASUAL, STYLE_PLAIN}, move_to(15));
    ck_assert(beginner > casual && casual > 0);
    ck_assert_int_eq(times_chosen(rules, &position, (Manner){LEVEL_STRONG, STYLE_PLAIN}, move_to(15)), 0);
    free(rules);
}
END_TEST

START_TEST(a_hidden_obstacle_is_not_known_until_it_is_found) {
    static const Obstacle SECRETS[] = {{true, .effect = {DO_GOTO, 29}, .hidden = true},
                                       {true, .shelter = true, .effect = {DO_OUT}, .hidden = true}};
    Rules *rules = bare_race(2);
    Hint hints[2][COUNT_OF(SECRETS)];
    for (int i = 0; i < COUNT_OF(SECRETS); i++) {
        rules->course.obstacles[14] = SECRETS[i];
        Position position = threw_three(rules);
        hint_rate(NULL, rules, &position, (Level)_i, NULL, &hints[false][i]);
        ck_assert_str_eq(hint_words(rules, &position, move_to(14)).text,
                         "risks a hidden obstacle, for 1 water");
        hole_set_add(&position.race.found, 14);
        hint_rate(NULL, rules, &position, LEVEL_MASTER, NULL, &hints[true][i]);
    }
    for (int i = 0; i < 3; i++) {
        ck_assert(action_equal(hints[false][0].choices[i].action, hints[false][1].choices[i].action));
        ck_assert_double_eq(hints[false][0].choices[i].win, hints[false][1].choices[i].win);
    }
    ck_assert(action_equal(hints[true][0].choices[0].action, move_to(14)));
    ck_assert(action_equal(hints[true][1].choices[2].action, move_to(14)));
    free(rules);
}
END_TEST

START_TEST(a_hidden_barrier_leaves_only_legal_choices) {
    Rules *rules = bare_race(2);
    rules->course.obstacles[12] = (Obstacle){true, .barrier = true, .hidden = true};
    rules->course.roads[rules->course.road_count++] = (Road){11, 16, 0};
    Position position = threw_three(rules);
    Action action = player_choose(NULL, rules, &position, (Manner){(Level)_i, STYLE_BOLD}, 1, NULL);
    ck_assert_str_eq(hint_words(rules, &position, move_to(12)).text,
                     "risks a hidden obstacle, and keeps its water");
    ck_assert_int_eq(game_apply(rules, &position, action, NULL), REFUSAL_NONE);
    free(rules);
}
END_TEST

START_TEST(a_dare_is_drawn_by_lot_and_an_offer_is_not) {
    Rules *rules = bare_race(2);
    rules->course.obstacles[13] = (Obstacle){
        true, .effect = {DO_CHOOSE, .by_table = _i,
                         CHILDREN({DO_OPTION, CHILDREN({DO_MOVE, -5})}, {DO_OPTION, CHILDREN({DO_MOVE, 5})})}};
    Position position = threw_three(rules);
    game_apply(rules, &position, move_to(13), NULL);
    int good = times_chosen(rules, &position, (Manner){LEVEL_MASTER, STYLE_PLAIN}, action_pick(1));
    ck_assert(_i ? good > TRIES / 4 && good < 3 * TRIES / 4 : good == TRIES);
    ck_assert_int_eq(hint_can_help(rules, &position), !_i);
    free(rules);
}
END_TEST

START_TEST(the_victim_is_the_leader) {
    Rules *rules = bare_race(4);
    rules->course.obstacles[13] = (Obstacle){true, .effect = {DO_RESTART, .who = WHO_CHOSEN}};
    Position position = threw_three(rules);
    game_apply(rules, &position, move_to(13), NULL);
    Action action = player_choose(NULL, rules, &position, (Manner){(Level)_i, STYLE_PLAIN}, 1, NULL);
    ck_assert(action_equal(action, action_target(3)));
    ck_assert_str_eq(hint_words(rules, &position, action).text, "holds a rival back");
    free(rules);
}
END_TEST

START_TEST(a_key_is_fetched_for_a_door_further_on) {
    Rules *rules = bare_race(2);
    rules->course.obstacles[14] = (Obstacle){true, .effect = {DO_GIVE, 1, .item = ITEM_KEY}};
    rules->course.obstacles[20] =
        (Obstacle){true, .barrier = true,
                   .effect = {DO_CHOOSE, CHILDREN({DO_OPTION, .cost.of[ITEM_KEY] = 1},
                                                  {DO_OPTION, CHILDREN({DO_SKIP, 4})})}};
    Position position = threw_three(rules);
    ck_assert_int_eq(times_chosen(rules, &position, (Manner){(Level)_i, STYLE_PLAIN}, move_to(14)), TRIES);
    ck_assert_str_eq(hint_words(rules, &position, move_to(14)).text, "finds a key, for 1 water");
    free(rules);
}
END_TEST

START_TEST(a_style_shows_where_the_choice_is_close) {
    Rules *rules = bare_race(2);
    Position position = threw_three(rules);
    ck_assert_int_gt(times_chosen(rules, &position, (Manner){LEVEL_STRONG, STYLE_HASTY}, move_to(15)), 45);
    ck_assert_int_gt(times_chosen(rules, &position, (Manner){LEVEL_STRONG, STYLE_WARY}, move_to(13)), 45);
    position.race.racers[1].hole = 14;
    ck_assert_int_eq(times_chosen(rules, &position, (Manner){LEVEL_STRONG, STYLE_BOLD}, move_to(14)), TRIES);
    free(rules);
}
END_TEST

START_TEST(every_level_plays_any_track_legally) {
    Random random = random_seeded((uint64_t)_i);
    Record *record = games_random(GAME_SPIRAL, &random);
    for (int choices = 0; choices < 25 && record->count < 2000 && !game_is_over(&record->position);) {
        Action action = record_next_throw(record);
        if (record->position.status == STATUS_CHOOSE || hint_can_help(&record->rules, &record->position)) {
            Manner manner = {(Level)(LEVEL_BEGINNER + choices % 4), (Style)(choices / 4 % STYLE_COUNT)};
            action = player_choose(NULL, &record->rules, &record->position, manner, (uint64_t)choices++, NULL);
            ck_assert_str_ne(hint_words(&record->rules, &record->position, action).text, "");
        }
        ck_assert_int_eq(record_apply(record, action, NULL), REFUSAL_NONE);
    }
    Highlights highlights = highlights_of(record);
    for (int i = 0; i < highlights.count; i++) {
        ck_assert_str_ne(highlight_words(record, highlights.moments[i]).text, "");
    }
    record_free(record);
}
END_TEST

/* Amina is stuck and falls 12 behind, and then rides past Bilal, who has let a ride go by. */
static Record *comeback(void) {
    static const Table TABLE = {2, {{"Amina"}, {"Bilal", .token = TOKEN_TWIG}}};
    Track *track = track_new(20);
    course_apply_preset(&track->course, PRESET_LIVELY);
    track->course.tricks = false;
    track->course.obstacles[2] = (Obstacle){true, .effect = {DO_HOLD, .until = 1U << 2, .times = 1}};
    track->course.obstacles[3] = (Obstacle){true, .effect = {DO_GOTO, 19}};
    track->course.obstacles[9] = (Obstacle){true, .effect = {DO_GOTO, 19}};
    Record *record = record_new_spiral(track, &TABLE, 0, 1);
    const Action actions[] = {action_throw(3),
                              action_throw(2),
                              action_throw(4),
                              action_throw(4),
                              action_move((Move){1, 7}),
                              action_throw(4),
                              action_throw(3),
                              action_move((Move){7, 8}),
                              action_throw(4),
                              action_throw(4),
                              action_move((Move){8, 14}),
                              action_throw(2),
                              action_throw(2),
                              action_throw(3),
                              action_throw(2),
                              action_throw(3)};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        ck_assert_int_eq(record_apply(record, actions[i], NULL), REFUSAL_NONE);
    }
    ck_assert(record_has_won(record, 0));
    track_free(track);
    return record;
}

START_TEST(the_review_finds_the_ride_that_was_missed) {
    Record *record = comeback();
    Review *review = review_game(NULL, record, NULL, NULL);
    const ReviewedChoice *missed = review_choice_at(review, 7);
    ck_assert(missed->grade > GRADE_GOOD && action_equal(missed->best, action_move((Move){7, 9})));
    ck_assert_int_eq(review->camps[0].choices, 0);
    ck_assert_int_eq(review->camps[1].choices, 3);
    review_free(review);
    record_free(record);
}
END_TEST

START_TEST(the_facts_and_the_best_moments_are_true) {
    Record *record = comeback();
    SeatFacts facts[MAX_SEATS];
    facts_of(NULL, record, facts);
    ck_assert(facts[0].stuck == 4 && facts[0].deficit == 12 && facts[0].throws == 7 && facts[0].hits == 0);
    ck_assert(facts[1].stuck == 0 && facts[1].deficit == 5);
    ck_assert(facts[0].luck > facts[1].luck && facts[0].lowest_chance < 0.25);
    Highlights highlights = highlights_of(record);
    Phrase story = {""};
    for (int i = 0; i < highlights.count; i++) {
        phrase_append(&story, " ", phrase_printable(highlight_words(record, highlights.moments[i]).text).text);
    }
    ck_assert_str_eq(story.text, "Twigs: Amina is stuck for 4 throws. Amina comes from 12 holes behind to win. "
                                 "Burrow: Amina leaps 16 holes ahead.");
    record_free(record);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_levels_rise_on_the_lively_dune);
    tcase_add_test(tests, only_the_weak_walk_into_a_trap);
    tcase_add_loop_test(tests, a_hidden_obstacle_is_not_known_until_it_is_found, LEVEL_BEGINNER, LEVEL_COUNT);
    tcase_add_loop_test(tests, a_hidden_barrier_leaves_only_legal_choices, LEVEL_BEGINNER, LEVEL_COUNT);
    tcase_add_loop_test(tests, a_dare_is_drawn_by_lot_and_an_offer_is_not, 0, 2);
    tcase_add_loop_test(tests, the_victim_is_the_leader, LEVEL_CASUAL, LEVEL_COUNT);
    tcase_add_loop_test(tests, a_key_is_fetched_for_a_door_further_on, LEVEL_STRONG, LEVEL_COUNT);
    tcase_add_test(tests, a_style_shows_where_the_choice_is_close);
    tcase_add_loop_test(tests, every_level_plays_any_track_legally, 0, 30);
    tcase_add_test(tests, the_review_finds_the_ride_that_was_missed);
    tcase_add_test(tests, the_facts_and_the_best_moments_are_true);
}
