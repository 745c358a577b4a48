/* How a choice is said to end: truly, and with nothing given away. */
#include "referee/outlook.h"
#include "support/games.h"
#include "support/suite.h"

enum { FOUR_STEPS, THREE_STEPS, BLANK, ONE_STEP, SIX_STEPS };

/* Amina is in hole 1 with a water and has thrown a blank; Omar is further on. */
static Record *at_trick(int hole, Obstacle obstacle, int omar) {
    Table table = {2, {{.name = "Amina"}, {.name = "Omar", .token = TOKEN_TWIG}}};
    Track *track = track_new(30);
    course_apply_preset(&track->course, PRESET_LIVELY);
    track->course.tricks = true;
    track_set_obstacle(track, hole, &obstacle);
    Record *record = record_new_spiral(track, &table, 0, 1);
    Position position = record->position;
    position.race.racers[0].items[ITEM_WATER] = 1;
    position.race.racers[1].hole = (int16_t)omar;
    record_begin_at(record, position);
    ck_assert_int_eq(record_apply(record, action_throw(BLANK), NULL), REFUSAL_NONE);
    track_free(track);
    return record;
}

static int list(const Record *record, Offer offers[MAX_OFFERS]) {
    Action legal[MAX_LEGAL];
    return offers_list(record, legal, game_legal(&record->rules, &record->position, legal), offers);
}

static Phrase ending(const Record *record, int index) {
    Offer offers[MAX_OFFERS];
    ck_assert_int_gt(list(record, offers), index);
    Outlook outlook = outlook_of(record, offers[index]);
    return phrase_printable(outlook_words(record, &outlook).text);
}

START_TEST(each_trick_says_how_it_ends) {
    Record *record = at_trick(5, (Obstacle){true, .effect = {DO_MOVE, 4}}, 9);
    Offer offers[MAX_OFFERS];
    ck_assert_int_eq(list(record, offers), 4);
    ck_assert(offers[0].water == 2 && offers[1].water == 0 && offers[2].water == -1 && offers[3].water == -1);
    ck_assert_str_eq(ending(record, 0).text, "Take 2 water.");
    ck_assert_str_eq(ending(record, 1).text, "");
    ck_assert_str_eq(ending(record, 2).text, "Go on to 9. Hit Omar, who falls to 5.");
    ck_assert_str_eq(ending(record, 3).text, "Swap with Omar: you go to 9.");
    record_free(record);
}
END_TEST

/* Whatever is buried, under Omar or on the way, the offers and their words are the same. */
START_TEST(nothing_buried_shows_in_an_ending) {
    static const Obstacle BURIED[] = {{true, .hidden = true, .effect = {DO_MOVE, 9}},
                                      {true, .hidden = true, .shelter = true},
                                      {true, .hidden = true, .barrier = true, .shelter = true},
                                      {true, .hidden = true, .when = WHEN_PASS, .effect = {DO_OUT}}};
    Record *record = at_trick(4, BURIED[_i], 4);
    ck_assert_str_eq(ending(record, 1).text, "Hit Omar, who falls to 1. Something is buried here.");
    ck_assert_str_eq(ending(record, 2).text, "");
    record_free(record);
}
END_TEST

START_TEST(an_ending_stops_at_a_throw_and_at_a_secret) {
    Effect outcomes = {DO_THROW, CHILDREN({DO_OUT}, {DO_OUT}, {DO_OUT}, {DO_OUT}, {DO_OUT})};
    Record *record = at_trick(4, (Obstacle){true, .effect = outcomes}, 9);
    ck_assert_str_eq(ending(record, 1).text, "The sticks decide.");
    record_free(record);

    /* With no key there is one option, which is picked at once. */
    Effect quiz = {
        DO_CHOOSE, .secret = true,
        CHILDREN({DO_OPTION, CHILDREN({DO_OUT})}, {DO_OPTION, .cost.of[ITEM_KEY] = 1, CHILDREN({DO_AGAIN})})};
    record = at_trick(4, (Obstacle){true, .effect = quiz}, 9);
    ck_assert_str_eq(ending(record, 1).text, "What it does is a secret.");
    record_free(record);
}
END_TEST

static bool has_hidden(const Record *record) {
    bool hidden = false;
    for (int hole = 1; hole <= course_hole_count(&record->rules.course); hole++) {
        hidden |= race_is_hidden(&record->rules.course, &record->position.race, hole);
    }
    return hidden;
}

/* Returns whether the whole ending was known, and so could be compared. */
static bool check_against_play(const Record *record, Offer offer) {
    Outlook outlook = outlook_of(record, offer);
    Race race = record->position.race;
    int seat = record->position.seat;
    if (outlook.horizon != HORIZON_END) {
        return false;
    }
    race_act(&record->rules.course, &race, seat, offer.action, NULL);
    if (race.due == DUE_MOVE) {
        race_act(&record->rules.course, &race, seat, action_move((Move){race.racers[seat].hole, offer.hole}),
                 NULL);
    }
    for (int other = 0; other < race.seats; other++) {
        ck_assert_int_eq(outlook.after.racers[other].hole, race.racers[other].hole);
    }
    return true;
}

START_TEST(on_any_track_the_pieces_end_where_they_were_said_to) {
    int compared = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = random_seeded(seed);
        Record *record = games_random(GAME_SPIRAL, &random);
        for (int action = 0; action < 150 && !game_is_over(&record->position); action++) {
            Offer offers[MAX_OFFERS];
            bool open = record->position.race.due != DUE_CARD && !has_hidden(record);
            for (int i = open ? list(record, offers) : 0; i-- > 0;) {
                compared += check_against_play(record, offers[i]);
            }
            games_play(record, 1, &random);
        }
        record_free(record);
    }
    ck_assert_int_gt(compared, 100);
}
END_TEST

START_TEST(home_is_one_throw_away_with_the_water_in_hand_and_no_barrier_between) {
    Record *record = at_trick(27, (Obstacle){true, .barrier = true, .shelter = true}, 23);
    Course *course = &record->rules.course;
    Race race = record->position.race;
    ck_assert_int_eq(outlook_leader(course, &race), 1);
    race.racers[1].items[ITEM_WATER] = 1;
    ck_assert_int_eq(outlook_ways_home(course, &race, 1), 0);
    hole_set_add(&race.off, 27);
    ck_assert_int_eq(outlook_ways_home(course, &race, 1), 1);
    race.racers[1].hole = 26; /* all but the throw of one step, with the trick */
    ck_assert_int_eq(outlook_ways_home(course, &race, 1), 12);
    race.racers[1].hole = 23;
    race.racers[1].items[ITEM_WATER] = 0;
    ck_assert_int_eq(outlook_ways_home(course, &race, 1), 0);
    race.racers[0].hole = 23;
    ck_assert_int_eq(outlook_leader(course, &race), NO_SEAT);
    record_free(record);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_trick_says_how_it_ends);
    tcase_add_loop_test(tests, nothing_buried_shows_in_an_ending, 0, 4);
    tcase_add_test(tests, an_ending_stops_at_a_throw_and_at_a_secret);
    tcase_add_test(tests, on_any_track_the_pieces_end_where_they_were_said_to);
    tcase_add_test(tests, home_is_one_throw_away_with_the_water_in_hand_and_no_barrier_between);
}
