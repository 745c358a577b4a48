/* The ready inventions, and obstacles that go from one track to another. */
#include "base/memory.h"
#include "editor/edit.h"
#include "editor/ideas.h"
#include "editor/themes.h"
#include "odds/forecast.h"
#include "support/written.h"

static const char *const BASES[] = {
    "'holes': 40",
    "'holes': 40, 'entry': 'free', 'rest': true, 'tricks': true, 'collision': 'swap', 'goal': 'arrive'",
    ("'holes': 14, 'entry': 'free', 'rest': true, 'collision': 'share', 'goal': 'arrive', 'things': [{}, {}],"
     "'decks': [{'cards': [{}, {}]}], 'roads': [{'from': 3, 'to': 9, 'holes': 2}], 'obstacles': [{'hole': "
     "7}]")};

static void check_reads_back(const Track *track) {
    char *text = document_track_text(track);
    Report report = {0};
    Document again = document_parse(text, strlen(text), "idea", &report);
    ck_assert_msg(again.track && !report.warning_count, "%s%s", report.error.text, report.warnings.text);
    ck_assert(course_equal(&track->course, &again.track->course));
    document_free(&again);
    free(text);
}

START_TEST(each_makes_a_good_game_on_any_plain_track) {
    const char *key = idea_at(_i)->key;
    ck_assert_int_eq(idea_find(key), _i);
    for (int base = 0; base < COUNT_OF(BASES); base++) {
        Track *track = written_track(BASES[base]);
        Track *before = track_clone(track);
        ck_assert(idea_fits(track, _i));
        ck_assert_int_ne(idea_add(track, _i, 12), 0);
        ck_assert(!course_equal(&track->course, &before->course));
        check_reads_back(track);
        Forecast forecast;
        forecast_run(&track->course, &(Trial){4, 20, .budget = 100000, .lengths_only = true}, &forecast);
        ck_assert_msg(forecast.solo.flaw == FLAW_NONE && !forecast.drags, "%s on %d", key, base);
        track_free(before);
        track_free(track);
    }
}
END_TEST

START_TEST(one_of_a_hole_takes_that_hole_and_changes_no_rule) {
    for (int idea = 0; idea < IDEA_COUNT; idea++) {
        Track *track = written_track(BASES[2]);
        const Course *course = &track->course;
        HouseRules rules = course_house_rules(course);
        int on_road = course_road_hole(course, 0, 1);
        if (idea_at(idea)->reach == REACH_HOLE) {
            ck_assert_int_eq(idea_add(track, idea, on_road), on_road);
            ck_assert(course_obstacle_count(course) == 2 && course->rule_count == 0);
            ck_assert(house_rules_equal(rules, course_house_rules(course)));
        }
        track_free(track);
    }
}
END_TEST

START_TEST(they_go_together_until_there_is_no_room) {
    Random random = random_seeded(1);
    int refused = 0;
    for (int round = 0; round < 20; round++) {
        Track *track = track_new(random_between(&random, MIN_HOLES, 60));
        for (int i = 0; i < 20; i++) {
            int idea = random_below(&random, IDEA_COUNT);
            Track *before = track_clone(track);
            bool fits = idea_fits(track, idea);
            ck_assert(fits == (idea_add(track, idea, random_below(&random, 70)) != 0));
            ck_assert(fits || course_equal(&track->course, &before->course));
            refused += !fits;
            track_free(before);
        }
        check_reads_back(track);
        track_free(track);
    }
    ck_assert_int_gt(refused, 0);
}
END_TEST

START_TEST(a_thing_of_the_same_name_is_shared) {
    Track *track = written_track("'holes': 40, 'things': [{'name': 'Egg'}]");
    idea_add(track, idea_find("treasure"), 0);
    int hole = idea_add(track, idea_find("pickpocket"), 0);
    ck_assert(track->course.thing_count == 2 && track->course.prize == ITEM_THING + 1);
    ck_assert_int_eq(track->course.obstacles[hole].effect.item, ITEM_THING + 1);
    track_free(track);
}
END_TEST

START_TEST(the_themes_name_only_ideas_that_there_are) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        for (int i = 0; i < THEME_IDEAS && theme_at(theme)->ideas[i]; i++) {
            ck_assert_int_ne(idea_find(theme_at(theme)->ideas[i]), NO_IDEA);
        }
    }
}
END_TEST

static const char SOURCE[] =
    "'holes': 30, 'things': [{'name': 'Unused'}, {'name': 'Wand', 'use': {'do': 'give', 'item': 'thing3', "
    "'count': 1}}, {'name': 'Spark', 'most': 2}], 'decks': [{'cards': [{}, {}]}, {'name': 'Spells', 'cards': "
    "[{}, {'effect': {'do': 'if', 'has': {'thing2': 1}, 'then': {'do': 'again'}}}]}], 'obstacles': [{'hole': "
    "4}, {'hole': 10, 'effect': [{'do': 'draw', 'deck': 2}, {'do': 'switch', 'hole': 4}, {'do': 'out', 'who': "
    "{'from': 8, 'to': 15}}]}]";

START_TEST(an_obstacle_brings_what_it_names_and_only_once) {
    Track *source = written_track(SOURCE);
    Track *track = track_new(20);
    ck_assert(edit_transplant(track, 17, source, 10) && edit_transplant(track, 2, source, 10));
    Track *expected = written_track(
        "'holes': 20, 'things': [{'use': {'do': 'give', 'item': 'thing2', 'count': 1}}, {'most': 2}], 'decks': "
        "[{'cards': [{}, {'effect': {'do': 'if', 'has': {'thing1': 1}, 'then': {'do': 'again'}}}]}], "
        "'obstacles': [{'hole': 2, 'effect': [{'do': 'draw'}, {'do': 'out', 'who': {'from': 1, 'to': 7}}]}, "
        "{'hole': 17, 'effect': [{'do': 'draw'}, {'do': 'out', 'who': {'from': 15, 'to': 20}}]}]");
    ck_assert(course_equal(&track->course, &expected->course));
    ck_assert_str_eq(track_dressing(track, SITE_THING + 1)->name, "Spark");
    track_free(expected);
    track_free(track);
    track_free(source);
}
END_TEST

START_TEST(without_room_for_its_things_nothing_changes) {
    Track *source = written_track(SOURCE);
    Track *track = written_track("'holes': 20, 'things': [{}, {}, {}]");
    Track *before = track_clone(track);
    ck_assert(!edit_transplant(track, 5, source, 10));
    ck_assert(course_equal(&track->course, &before->course));
    track_free(before);
    track_free(track);
    track_free(source);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_makes_a_good_game_on_any_plain_track, 0, IDEA_COUNT);
    tcase_add_test(tests, one_of_a_hole_takes_that_hole_and_changes_no_rule);
    tcase_add_test(tests, they_go_together_until_there_is_no_room);
    tcase_add_test(tests, a_thing_of_the_same_name_is_shared);
    tcase_add_test(tests, the_themes_name_only_ideas_that_there_are);
    tcase_add_test(tests, an_obstacle_brings_what_it_names_and_only_once);
    tcase_add_test(tests, without_room_for_its_things_nothing_changes);
}
