/* What the sheet's words and verbs make of a track. */
#include "base/memory.h"
#include "editor/blanks.h"
#include "editor/kin.h"
#include "editor/rehearsal.h"
#include "editor/verbs.h"
#include "record/record.h"
#include "rules/race_trial.h"
#include "rules/random.h"
#include "support/written.h"
#include "words/effect_words.h"

enum { HOLE = 10, EDITS = 150 };

static void assert_reads_back(const Track *track) {
    Report report = {0};
    char *text = document_track_text(track);
    Document read = document_parse(text, strlen(text), "edited", &report);
    ck_assert_msg(read.track && !report.warning_count, "%s%s", report.error.text, report.warnings.text);
    for (int site = 0; site < SITE_COUNT; site++) {
        if (site_exists(&track->course, site) &&
            strcmp(words_site(track, site).text, words_site(read.track, site).text) != 0) {
            ck_abort_msg("%s\ncame back as\n%s", words_site(track, site).text,
                         words_site(read.track, site).text);
        }
    }
    document_free(&read);
    free(text);
}

static EffectRef any_node(const Course *course, Random *random) {
    int site;
    do {
        site = random_below(random, SITE_COUNT);
    } while (!site_exists(course, site));
    return (EffectRef){(int16_t)site,
                       (int16_t)random_below(random, effect_node_count(course_effect(course, site)))};
}

static void change_words(Track *track, EffectRef at, Phrase sentence, Random *random) {
    const char *marked = sentence.text;
    for (Word word; marked_next(&marked, &word);) {
        Blank blank = {at, word.kind};
        IntRange range = blank_range(&track->course, blank);
        int value = range.low <= range.high ? random_between(random, range.low, range.high) : 0;
        if (blank_offers(&track->course, blank, value)) {
            ck_assert_str_ne(blank_words(track, blank, value).text, "");
            blank_write(track, blank, value);
            ck_assert_int_eq(blank_value(&track->course, blank), value);
            assert_reads_back(track);
            if (random_below(random, 2) || word.kind == WORD_GOAL || word.kind == WORD_WHEN) {
                return;
            }
        }
    }
}

static void change_at_random(Track *track, Random *random) {
    const Course *course = &track->course;
    EffectRef at = any_node(course, random);
    const Effect *effect = course_node(course, at);
    const Effect *parent = effect_parent(course_effect(course, at.site), effect);
    Gap gap = {at,
               effect->kind == DO_LIST || (!(parent && parent->kind == DO_LIST) && random_below(random, 2))};
    Verb verb = (Verb)random_below(random, VERB_COUNT);
    Term terms[MAX_TERMS];
    int count = site_terms(track, at.site, terms);
    if (count > 0 && random_below(random, 4) == 0) {
        change_words(track, (EffectRef){at.site}, terms[random_below(random, count)].marked, random);
    } else if (random_below(random, 10) == 0) {
        change_words(track, (EffectRef){at.site}, sentence_of_opening(track, at.site), random);
    } else if (at.site != SITE_GOAL && effect->kind <= DO_LIST && verb_is_offered(course, gap, verb)) {
        at.node = (int16_t)verb_write(track, gap, verb);
        ck_assert(verb_says(verb, course_node(course, at)));
        assert_reads_back(track);
        change_words(track, at, sentence_of_effect(track, course_node(course, at)), random);
    }
}

START_TEST(whatever_is_offered_is_saved_as_it_reads) {
    Random random = random_seeded((uint64_t)_i);
    Track *track = written_track("'holes': 30, 'obstacles': [{'hole': 4}, {'hole': 10}], 'rules': [{'when': "
                                 "'throw', 'effect': {'do': 'again'}}]");
    for (int edit = 0; edit < EDITS; edit++) {
        change_at_random(track, &random);
    }
    ck_assert_int_eq(track_version(track), 3);
    track_free(track);
}
END_TEST

START_TEST(only_what_makes_sense_is_offered) {
    Track *track = written_track("'holes': 30, 'obstacles': [{'hole': 10, 'effect': {'do': 'move', 'by': 2}}], "
                                 "'rules': [{'when': 'throw', 'effect': {'do': 'again'}}, {'when': 'round', "
                                 "'effect': {'do': 'move', 'by': 1}}]");
    const Course *course = &track->course;
    Gap after = {{HOLE}, true};
    ck_assert(!verb_is_offered(course, after, VERB_MULTIPLY));
    ck_assert(verb_is_offered(course, (Gap){{SITE_RULE}, true}, VERB_MULTIPLY));
    ck_assert(blank_offers(course, (Blank){{HOLE}, WORD_NUMBER}, 0));
    ck_assert(!blank_offers(course, (Blank){{SITE_RULE + 1}, WORD_NUMBER}, 0));
    ck_assert_int_eq(gap_usual_who(course, (Gap){{SITE_RULE + 1}, true}), WHO_ALL);
    ck_assert(!gap_has_them(course, after));
    blank_write(track, (Blank){{HOLE}, WORD_WHO}, WHO_LEADER);
    ck_assert(gap_has_them(course, after));
    while (verb_is_offered(course, after, VERB_AGAIN)) {
        verb_write(track, after, VERB_AGAIN);
    }
    ck_assert_int_eq(effect_total(course_effect(course, HOLE)), MAX_EFFECTS);
    track_free(track);
}
END_TEST

START_TEST(an_obstacle_brings_its_thing_with_the_rule_and_goal_that_use_it) {
    Track *track =
        written_track("'holes': 30, 'goal': 'most', 'prize': 'thing2', 'things': [{}, {}], "
                      "'obstacles': [{'hole': 10, 'effect': {'do': 'give', 'item': 'thing2'}}], "
                      "'rules': [{'when': 'round', 'effect': {'do': 'again'}}, "
                      "{'when': 'meet', 'effect': {'do': 'take', 'item': 'thing2', 'who': 'them'}}]");
    SiteFlags kin = {0};
    kin_gather(&track->course, HOLE, &kin);
    for (int site = 0; site < SITE_COUNT; site++) {
        ck_assert_int_eq(kin.has[site],
                         site == HOLE || site == SITE_GOAL || site == SITE_THING + 1 || site == SITE_RULE + 1);
    }
    track_free(track);
}
END_TEST

/* Something is seen to come of it, beyond its being set off. */
START_TEST(every_verb_does_something_when_it_is_tried) {
    Track *track = written_track(
        "'holes': 30, 'obstacles': [{'hole': 10}], 'rules': [{'when': 'throw', 'effect': {'do': 'again'}}]");
    EffectRef at = {_i < VERB_FORWARD ? SITE_RULE : HOLE};
    Events events;
    verb_write(track, (Gap){at}, (Verb)_i);
    Record *record = record_new_spiral(track, &(Table){.seats = rehearsal_seats(&track->course, at)}, 0, 1);
    Position position = rehearsal_of(&record->rules, at);
    race_fire(&record->rules, &position, at, &events);
    ck_assert(events.count > 1 || position.race.turn.waiting.site == at.site);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        ck_assert(event->kind != EVENT_FIZZLED && (event->kind != EVENT_LOST || event->count > 0));
    }
    record_free(record);
    track_free(track);
}
END_TEST

START_TEST(a_hidden_obstacle_is_uncovered_whichever_part_is_tried) {
    Track *track = written_track("'holes': 30, 'obstacles': [{'hole': 10, 'hidden': true, 'effect': [{'do': "
                                 "'again'}, {'do': 'skip', 'turns': 1}]}]");
    EffectRef at = {HOLE, (int16_t)_i};
    Events events;
    Record *record = record_new_spiral(track, &(Table){.seats = 2}, 0, 1);
    Position position = rehearsal_of(&record->rules, at);
    race_fire(&record->rules, &position, at, &events);
    ck_assert(!race_is_hidden(&track->course, &position.race, HOLE));
    record_free(record);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_hidden_obstacle_is_uncovered_whichever_part_is_tried, 0, 3);
    tcase_add_loop_test(tests, whatever_is_offered_is_saved_as_it_reads, 1, 9);
    tcase_add_test(tests, only_what_makes_sense_is_offered);
    tcase_add_test(tests, an_obstacle_brings_its_thing_with_the_rule_and_goal_that_use_it);
    tcase_add_loop_test(tests, every_verb_does_something_when_it_is_tried, 0, VERB_COUNT);
}
