#include <jansson.h>
#include <stdio.h>

#include "formats/document.h"
#include "rules/lone.h"
#include "rules/memory.h"
#include "support/suite.h"

static double figure(const json_t *worked, const char *name) {
    return json_number_value(json_object_get(json_object_get(worked, "lone"), name));
}

static void check_case(const char *line) {
    json_t *worked = json_loads(line, 0, NULL);
    char *text = json_dumps(json_object_get(worked, "track"), 0);
    Report report = {0};
    Document document = document_parse(text, strlen(text), "case", &report);
    ck_assert_msg(document.track, "%s", report.error.text);
    LoneOdds odds;
    lone_odds(&document.track->course, &odds);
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

static LoneOdds odds_of(const Course *course) {
    LoneOdds odds;
    lone_odds(course, &odds);
    return odds;
}

START_TEST(a_barrier_that_sends_back_is_named) {
    Course course = {.holes = 30, .obstacles[17] = {true, .barrier = true, .effect = {DO_MOVE, -2}}};
    LoneOdds odds = odds_of(&course);
    ck_assert_int_eq(odds.flaw, FLAW_NO_WAY_DOWN);
    ck_assert_int_eq(odds.furthest, 17);
}
END_TEST

START_TEST(a_trap_that_only_a_swap_reaches_is_found) {
    Course course = {.holes = 30,
                     .obstacles[5] = {true, .barrier = true, .effect = {DO_GOTO, 20}},
                     .obstacles[12] = {true, .barrier = true, .effect = {DO_GOTO, 8}}};
    LoneOdds odds = odds_of(&course);
    ck_assert_int_eq(odds.flaw, FLAW_TRAP);
    ck_assert_int_eq(odds.furthest, 12);
}
END_TEST

START_TEST(an_endless_course_blames_its_costliest_hole) {
    Course course = {.holes = 30, .obstacles[4] = {true, .effect = {DO_SKIP, 1}}};
    course.obstacles[20] = (Obstacle){true, .barrier = true, .effect = {DO_HOLD}};
    course.obstacles[20].hold = (Hold){1U << 4, .times = 10, .tries = 1, .penalty = {DO_RESTART}};
    LoneOdds odds = odds_of(&course);
    ck_assert_int_eq(odds.flaw, FLAW_ENDLESS);
    ck_assert_int_eq(odds.costliest, 20);
}
END_TEST

START_TEST(every_run_lands_on_a_barrier_once) {
    Course course = {.holes = 30, .obstacles[9] = {true, .barrier = true}};
    LoneOdds odds = odds_of(&course);
    ck_assert_double_eq_tol(odds.landings[9], 1, 1e-9);
    ck_assert_double_eq_tol(odds.landings[2], 0.4, 1e-9);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, matches_the_worked_cases);
    tcase_add_test(tests, a_barrier_that_sends_back_is_named);
    tcase_add_test(tests, a_trap_that_only_a_swap_reaches_is_found);
    tcase_add_test(tests, an_endless_course_blames_its_costliest_hole);
    tcase_add_test(tests, every_run_lands_on_a_barrier_once);
}
