#include <math.h>

#include "base/memory.h"
#include "odds/forecast.h"
#include "storage/shelf.h"
#include "support/suite.h"

static Forecast forecast_of(Slot *slot) {
    Report report = {0};
    Document document = shelf_load(SHELF_SHIPPED_TRACKS, slot, &report);
    ck_assert_msg(document.track && !report.warning_count, "%s%s", report.error.text, report.warnings.text);
    Forecast forecast;
    forecast_run(&document.track->course, &(Trial){4, 1000, .budget = 2000000, .seed = 1}, &forecast);
    document_free(&document);
    return forecast;
}

START_TEST(they_are_fair_and_run_from_a_dash_to_an_epic) {
    Slot *slots;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    double shortest = INFINITY;
    double longest = 0;
    ck_assert_int_ge(count, 16);
    for (int i = 0; i < count; i++) {
        Forecast forecast = forecast_of(&slots[i]);
        ck_assert_msg(forecast.solo.flaw == FLAW_NONE && forecast.concern_count == 0, "%s", slots[i].name);
        /* Those who play together should neither be sure to win nor hopeless. */
        bool together = forecast.lost_share > 0;
        for (int seat = 0; seat < 4; seat++) {
            ck_assert_double_eq_tol(forecast.win_share[seat], together ? 0.6 : 0.25, together ? 0.2 : 0.08);
        }
        shortest = fmin(shortest, forecast.mean_minutes);
        longest = fmax(longest, forecast.mean_minutes);
    }
    ck_assert_double_lt(shortest, 2.5);
    ck_assert_double_gt(longest, 45);
    free(slots);
}
END_TEST

/* New game offers both presets for any track. */
START_TEST(each_plays_well_by_either_preset_at_a_full_table) {
    Slot *slots;
    for (int i = shelf_list(SHELF_SHIPPED_TRACKS, &slots) - 1; i >= 0; i--) {
        Document document = shelf_load(SHELF_SHIPPED_TRACKS, &slots[i], &(Report){0});
        Forecast forecast;
        course_apply_preset(&document.track->course, (Preset)_i);
        forecast_run(&document.track->course, &(Trial){MAX_RACERS, 30, 200000, .lengths_only = true},
                     &forecast);
        ck_assert_msg(forecast.solo.flaw == FLAW_NONE && !forecast.drags, "%s", slots[i].name);
        document_free(&document);
    }
    free(slots);
}
END_TEST

static unsigned bit(int value) {
    return 1U << value;
}

/* One bit for each value of each kind of part. */
typedef struct {
    unsigned effects, whom, items, costs, collisions, goals, shapes, hours, grounds, hunters, flags, rules;
} Parts;

static bool note_effect(Effect *effect, void *context) {
    Parts *parts = context;
    parts->effects |= effect->kind < DO_LIST ? bit(effect->kind) : 0;
    parts->whom |= bit(effect->who);
    parts->items |= effect->kind == DO_GIVE ? bit(effect->item) : 0;
    for (int item = 0; item < ITEM_COUNT; item++) {
        parts->costs |= effect->cost.of[item] ? bit(item) : 0;
    }
    return false;
}

static void note_obstacle(Parts *parts, const Track *track, int hole) {
    const Obstacle *obstacle = &track->course.obstacles[hole];

    const bool flags[] = {obstacle->once,
                          obstacle->hidden,
                          obstacle->effect.relief,
                          obstacle->effect.by_table,
                          hole > track->course.holes,
                          track_dressing(track, hole)->drawing.count > 0};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        parts->flags |= flags[i] ? bit(i) : 0;
    }
}

static void note_track(Parts *parts, const Track *track) {
    const Course *course = &track->course;
    const Scenery *scenery = &track->scenery;
    course_find(course, note_effect, parts);
    parts->collisions |= bit(course->collision);
    parts->goals |= bit(course->goal);
    parts->shapes |= bit(track->layout.kind);
    parts->hours |= bit(scenery->hour);
    parts->grounds |= bit(scenery->ground);
    parts->hunters |= course->goal == GOAL_HUNT ? bit(course->hunter.from_end) : 0;
    const bool rules[] = {
        course->free_entry,      course->rest,           !course_has_usual_steps(course),
        course->again,           course->hunter.grace,   !steps_are_usual(&course->hunter.steps),
        scenery->names,          scenery->doodles.count, scenery->writing_count,
        scenery->painting.count, scenery->sticker_count, *scenery->story,
        track->layout.loop};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        parts->rules |= rules[i] ? bit(i) : 0;
    }
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        note_obstacle(parts, track, hole);
    }
}

START_TEST(between_them_they_use_nearly_every_part) {
    Slot *slots;
    Parts parts = {0};
    for (int i = shelf_list(SHELF_SHIPPED_TRACKS, &slots) - 1; i >= 0; i--) {
        Document document = shelf_load(SHELF_SHIPPED_TRACKS, &slots[i], &(Report){0});
        note_track(&parts, document.track);
        document_free(&document);
    }
    free(slots);
    ck_assert_uint_eq(parts.effects | bit(DO_NOTHING), bit(DO_WIN) - 1);
    ck_assert_uint_eq(parts.whom | bit(WHO_BEHIND), bit(WHO_COUNT) - 1);
    ck_assert_uint_eq(parts.items & parts.costs, bit(ITEM_THING + 1) - 1);
    ck_assert_uint_eq(parts.collisions, bit(COLLISION_COUNT) - 1);
    ck_assert_uint_eq(parts.goals, bit(GOAL_COUNT) - 1);
    ck_assert_uint_eq(parts.shapes, bit(LAYOUT_TRACED + 1) - 1);
    ck_assert_uint_eq(parts.hours, bit(HOUR_COUNT) - 1);
    ck_assert_uint_eq(parts.grounds, bit(GROUND_COUNT) - 1);
    ck_assert_uint_eq(parts.hunters, bit(2) - 1);
    ck_assert_uint_eq(parts.flags, bit(6) - 1);
    ck_assert_uint_eq(parts.rules, bit(13) - 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_plays_well_by_either_preset_at_a_full_table, PRESET_TRADITIONAL,
                        PRESET_OWN);
    tcase_add_test(tests, between_them_they_use_nearly_every_part);
    tcase_add_test(tests, they_are_fair_and_run_from_a_dash_to_an_epic);
}
