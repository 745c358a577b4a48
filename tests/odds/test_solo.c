#include <jansson.h>
#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "formats/document.h"
#include "odds/playable.h"
#include "rules/race_play.h"
#include "support/suite.h"
#include "support/tracks.h"

static double figure(const json_t *worked, const char *name) {
    return json_number_value(json_object_get(json_object_get(worked, "lone"), name));
}

static void check_case(const char *line) {
    json_t *worked = json_loads(line, 0, NULL);
    char *text = json_dumps(json_object_get(worked, "track"), 0);
    Report report = {0};
    Document document = document_parse(text, strlen(text), "case", &report);
    ck_assert_msg(document.track, "%s", report.error.text);
    SoloOdds odds;
    solo_odds(&document.track->course, &odds);
    ck_assert_int_eq(odds.flaw, FLAW_NONE);
    ck_assert_double_eq_tol(odds.finish_chance, figure(worked, "finish_chance"), 1e-6);
    ck_assert_double_eq_tol(odds.mean_turns, figure(worked, "mean_turns"), 1e-6);
    ck_assert_double_le(odds.landings[document.track->course.holes], odds.finish_chance + 1e-9);
    document_free(&document);
    free(text);
    json_decref(worked);
}

START_TEST(matches_the_worked_cases) {
    FILE *file = fopen(TEST_DATA "/tracks.jsonl", "r");
    ck_assert_ptr_nonnull(file);
    char line[8192];
    int cases = 0;
    for (; fgets(line, sizeof line, file); cases++) {
        check_case(line);
    }
    ck_assert_int_eq(cases, 12);
    fclose(file);
}
END_TEST

static SoloOdds odds_of(const Course *course) {
    SoloOdds odds;
    solo_odds(course, &odds);
    return odds;
}

START_TEST(a_barrier_that_sends_back_is_named) {
    Course course = {.holes = 30, .obstacles[17] = {true, .barrier = true, .effect = {DO_MOVE, -2}}};
    SoloOdds odds = odds_of(&course);
    ck_assert_int_eq(odds.flaw, FLAW_NO_WAY_DOWN);
    ck_assert_int_eq(odds.blamed, 17);
}
END_TEST

START_TEST(a_trap_that_only_a_swap_reaches_is_found) {
    Course course = {.holes = 30,
                     .obstacles[5] = {true, .barrier = true, .effect = {DO_GOTO, 20}},
                     .obstacles[12] = {true, .barrier = true, .effect = {DO_GOTO, 8}}};
    SoloOdds odds = odds_of(&course);
    ck_assert_int_eq(odds.flaw, FLAW_TRAP);
    ck_assert_int_eq(odds.blamed, 12);
}
END_TEST

START_TEST(an_endless_course_blames_its_costliest_hole) {
    Course course = {.holes = 30, .obstacles[4] = {true, .effect = {DO_SKIP, 1}}};
    course.obstacles[20] = (Obstacle){true, .barrier = true, .effect = {DO_HOLD}};
    course.obstacles[20].effect =
        (Effect){DO_HOLD, .until = 1U << 4, .times = 10, .tries = 1, CHILDREN({DO_NOTHING}, {DO_RESTART})};
    SoloOdds odds = odds_of(&course);
    ck_assert_int_eq(odds.flaw, FLAW_ENDLESS);
    ck_assert_int_eq(odds.blamed, 20);
}
END_TEST

START_TEST(every_run_lands_on_a_barrier_once) {
    Course course = {.holes = 30, .obstacles[9] = {true, .barrier = true}};
    SoloOdds odds = odds_of(&course);
    ck_assert_double_eq_tol(odds.landings[9], 1, 1e-9);
    ck_assert_double_eq_tol(odds.landings[2], 0.4, 1e-9);
}
END_TEST

/* Plays one piece alone to the end, and returns its turns. */
static int run_alone(const Course *course, Random *random, bool *finished) {
    Race race = race_start(course, 1);
    int turns = 0;
    for (TurnEnd end = TURN_OVER; end != TURN_FINAL && race.racers[0].hole != HOLE_OUT;) {
        int faces = sticks_fall(&SPLIT_STICKS, random_next(random));
        end = race_act(course, &race, 0, action_throw(faces), NULL);
        while (end == TURN_WAITS && race.due != DUE_OUTCOME) {
            Action legal[MAX_HOLES];
            int count = race_legal(course, &race, 0, legal);
            end = race_act(course, &race, 0, legal[random_below(random, count)], NULL);
        }
        turns += (end == TURN_OVER || end == TURN_FINAL) + race.racers[0].misses;
        race.racers[0].misses = 0;
        race.turn = end == TURN_OVER ? (TurnState){0} : race.turn;
        *finished = race.ending == RACE_WON;
    }
    return turns;
}

static void compare_with_play(const Course *course, const SoloOdds *odds, Random *random) {
    enum { RUNS = 1500 };
    double turns = 0;
    double squares = 0;
    double home = 0;
    for (int run = 0; run < RUNS; run++) {
        bool finished = false;
        double one = run_alone(course, random, &finished);
        turns += one / RUNS;
        squares += one * one / RUNS;
        home += finished ? 1.0 / RUNS : 0;
    }
    ck_assert_double_eq_tol(odds->mean_turns, turns, 0.01 + 5.5 * sqrt(fabs(squares - turns * turns) / RUNS));
    ck_assert_double_eq_tol(odds->finish_chance, home, 0.06);
}

START_TEST(the_odds_agree_with_play) {
    Random random = random_seeded(5);
    int exact = 0;
    for (int compared = 0; compared < 25;) {
        Track *track = tracks_random(_i, &random);
        SoloOdds odds = odds_of(&track->course);
        if (odds.flaw == FLAW_NONE && odds.mean_turns < 100) {
            compare_with_play(&track->course, &odds, &random);
            compared++;
            exact += odds.exact;
        }
        track_free(track);
    }
    ck_assert_int_ge(exact, _i == 1 ? 25 : 15);
}
END_TEST

START_TEST(too_many_states_are_sampled) {
    Course course = {.holes = 60, .rest = true};
    for (int hole = 3; hole < 58; hole += 2) {
        course.obstacles[hole] = (Obstacle){true, .effect = {DO_MOVE, -2}, .once = true};
    }
    SoloOdds odds = odds_of(&course);
    Random random = random_seeded(2);
    ck_assert(!odds.exact && odds.flaw == FLAW_NONE);
    compare_with_play(&course, &odds, &random);

    course.obstacles[2] = (Obstacle){true, .effect = {DO_GOTO, 5}};
    course.obstacles[6] = (Obstacle){true, true, .effect = {DO_GOTO, 5}};
    ck_assert_int_eq(odds_of(&course).blamed, 6);
}
END_TEST

START_TEST(a_road_from_every_hole_is_still_weighed) {
    Course course = {.holes = MAX_HOLES, .rest = true, .steps = {{12, 12, 0, 12, 12}}};
    for (int from = 1; from < MAX_HOLES - 10; from++) {
        course.roads[course.road_count++] = (Road){from, from + 2 + from * 7 % 9};
    }
    SoloOdds odds = odds_of(&course);
    ck_assert(!odds.exact && odds.flaw == FLAW_NONE && odds.finish_chance > 0.999);
    ck_assert(odds.mean_turns > 5 && odds.mean_turns < 30);
}
END_TEST

START_TEST(the_second_player_must_not_find_the_only_key_gone) {
    Course course = {.holes = 20};
    course.obstacles[5] = (Obstacle){true, true, true, .effect = {DO_GIVE, 1, .item = ITEM_KEY}, .once = true};
    course.obstacles[9] =
        (Obstacle){true, true, true,
                   .effect = {DO_CHOOSE, CHILDREN({DO_OPTION, .cost.of[ITEM_KEY] = 1, CHILDREN({DO_MOVE, 1})},
                                                  {DO_OPTION, CHILDREN({DO_MOVE, -1})})}};
    SoloOdds odds;
    playable_check(&course, 2, &odds);
    ck_assert_int_eq(odds_of(&course).flaw, FLAW_NONE);
    ck_assert(odds.flaw == FLAW_STANDSTILL && odds.blamed == 9);

    course.obstacles[5].once = false;
    playable_check(&course, 2, &odds);
    ck_assert_int_eq(odds.flaw, FLAW_NONE);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, matches_the_worked_cases);
    tcase_add_test(tests, a_barrier_that_sends_back_is_named);
    tcase_add_test(tests, a_trap_that_only_a_swap_reaches_is_found);
    tcase_add_test(tests, an_endless_course_blames_its_costliest_hole);
    tcase_add_loop_test(tests, the_odds_agree_with_play, 1, 3);
    tcase_add_test(tests, too_many_states_are_sampled);
    tcase_add_test(tests, a_road_from_every_hole_is_still_weighed);
    tcase_add_test(tests, the_second_player_must_not_find_the_only_key_gone);
    tcase_add_test(tests, every_run_lands_on_a_barrier_once);
}
