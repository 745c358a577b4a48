/* The rules of the whole track. */
#include "rules/course.h"

#include "base/memory.h"

enum { HUNTER_BLANK_STEPS = 8 };

static const HouseRules PRESETS[PRESET_OWN] = {
    [PRESET_TRADITIONAL] = {false, false, COLLISION_ELIMINATE, GOAL_SURVIVE, FINISH_REACH},
    [PRESET_LIVELY] = {true, true, COLLISION_SWAP, GOAL_ARRIVE, FINISH_REACH, true}};

/* The usual steps are those of the account, but for what its blank throw is worth. */
static int steps_of(const Steps *steps, int faces, int blank) {
    if (!steps_are_usual(steps)) {
        return steps->of[faces];
    }
    return SPLIT_STICKS.throws[faces].steps > 0 ? SPLIT_STICKS.throws[faces].steps : blank;
}

static bool set_steps(Steps *steps, int faces, int value, int blank) {
    const Steps usual = {{0}};
    Steps changed;
    bool differ = false;
    for (int i = 0; i < SPIRAL_THROWS; i++) {
        changed.of[i] = (uint8_t)(i == faces ? value : steps_of(steps, i, blank));
        differ |= changed.of[i] != steps_of(&usual, i, blank);
    }
    if (steps_are_usual(&changed)) {
        return false;
    }
    *steps = differ ? changed : usual;
    return true;
}

bool course_set_steps(Course *course, int faces, int steps) {
    return set_steps(&course->steps, faces, steps, 0);
}

bool course_set_hunter_steps(Course *course, int faces, int steps) {
    return set_steps(&course->hunter.steps, faces, steps, HUNTER_BLANK_STEPS);
}

Sticks course_sticks(const Course *course) {
    Sticks sticks = SPLIT_STICKS;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        Throw *throw = &sticks.throws[faces];
        throw->steps = course_steps(course, faces);
        throw->enters &= !course->free_entry;
        throw->again = course->again >> faces & 1U;
        throw->rests = course->rest && !course->tricks && throw->steps == 0;
    }
    return sticks;
}

Sticks course_hunter_sticks(const Course *course) {
    Sticks sticks = SPLIT_STICKS;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        sticks.throws[faces].steps = steps_of(&course->hunter.steps, faces, HUNTER_BLANK_STEPS);
        sticks.throws[faces].enters = false;
    }
    return sticks;
}

HouseRules house_rules_of(Preset preset) {
    return PRESETS[preset];
}

bool house_rules_equal(HouseRules a, HouseRules b) {
    return a.free_entry == b.free_entry && a.rest == b.rest && a.collision == b.collision && a.goal == b.goal &&
           a.finish == b.finish && a.tricks == b.tricks;
}

HouseRules course_house_rules(const Course *course) {
    return (HouseRules){course->free_entry, course->rest,   course->collision,
                        course->goal,       course->finish, course->tricks};
}

void course_set_house_rules(Course *course, HouseRules rules) {
    course->free_entry = rules.free_entry;
    course->rest = rules.rest;
    course->collision = rules.collision;
    course->goal = rules.goal;
    course->finish = rules.finish;
    course->tricks = rules.tricks;
    course_shelter_barriers(course);
}

bool course_has_open_barrier(const Course *course, int hole) {
    bool sends_back = course->collision == COLLISION_RESTART || course->collision == COLLISION_SWAP;
    return sends_back && course->obstacles[hole].barrier && !course->obstacles[hole].shelter;
}

void course_shelter_barriers(Course *course) {
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        course->obstacles[hole].shelter |= course_has_open_barrier(course, hole);
    }
}

void course_set_barrier(Course *course, int hole, bool barrier) {
    course->obstacles[hole].barrier = barrier;
    course->obstacles[hole].shelter |= course_has_open_barrier(course, hole);
}

Preset course_preset(const Course *course) {
    Preset preset = PRESET_TRADITIONAL;
    while (preset != PRESET_OWN && !house_rules_equal(course_house_rules(course), PRESETS[preset])) {
        preset++;
    }
    return preset;
}

void course_apply_preset(Course *course, Preset preset) {
    if (preset != PRESET_OWN) {
        course_set_house_rules(course, PRESETS[preset]);
    }
}

bool hunter_may_catch_with(const Effect *effect) {
    const unsigned KINDS = 1U << DO_NOTHING | 1U << DO_SKIP | 1U << DO_MOVE | 1U << DO_GOTO | 1U << DO_RESTART |
                           1U << DO_GIVE | 1U << DO_OUT;
    return KINDS >> effect->kind & 1U && effect->who == WHO_ME && !effect->by_throw;
}

static bool same_steps(const Steps *a, const Steps *b, int blank) {
    bool same = true;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        same &= steps_of(a, faces, blank) == steps_of(b, faces, blank);
    }
    return same;
}

bool course_has_usual_steps(const Course *course) {
    return same_steps(&course->steps, &(Steps){{0}}, 0);
}

static bool same_hunter(const Hunter *a, const Hunter *b) {
    return a->from_end == b->from_end && a->grace == b->grace &&
           same_steps(&a->steps, &b->steps, HUNTER_BLANK_STEPS);
}

static bool has_inventions(const Course *course) {
    return course->tricks || course->extra_laps || course->rounds || !cost_is_free(&course->needs) ||
           course->finish == FINISH_BOUNCE || course->goal > GOAL_HUNT || course->thing_count ||
           course->deck_count || course->rule_count || course->hunter.catch.kind != DO_NOTHING;
}

int course_version(const Course *course) {
    bool later = course->free_entry || course->rest || course->collision > COLLISION_RESTART ||
                 course->goal > GOAL_ARRIVE || course->again || course->road_count > 0 ||
                 !course_has_usual_steps(course) || !same_hunter(&course->hunter, &(Hunter){0});
    int version = has_inventions(course) ? 3 : later ? 2 : 1;
    for (int hole = course_hole_count(course); hole > 1 && version < 3; hole--) {
        int own = course->obstacles[hole].present ? obstacle_version(&course->obstacles[hole], hole) : 1;
        version = own > version ? own : version;
    }
    return version;
}

static bool same_inventions(const Course *a, const Course *b) {
    bool same = a->extra_laps == b->extra_laps && a->rounds == b->rounds &&
                memcmp(&a->needs, &b->needs, sizeof a->needs) == 0 &&
                (a->goal != GOAL_MOST || a->prize == b->prize) && a->thing_count == b->thing_count &&
                a->deck_count == b->deck_count && a->rule_count == b->rule_count;
    for (int i = 0; same && i < a->thing_count; i++) {
        same = things_alike(&a->things[i], &b->things[i]);
    }
    for (int i = 0; same && i < a->rule_count; i++) {
        same = a->rules[i].when == b->rules[i].when && a->rules[i].every == b->rules[i].every &&
               a->rules[i].on == b->rules[i].on;
    }
    for (int site = SITE_RULE; same && site < SITE_COUNT; site++) {
        same = effect_equal(course_effect(a, site), course_effect(b, site));
    }
    return same;
}

bool course_equal(const Course *a, const Course *b) {
    bool same = a->holes == b->holes && house_rules_equal(course_house_rules(a), course_house_rules(b)) &&
                same_steps(&a->steps, &b->steps, 0) && a->again == b->again &&
                same_hunter(&a->hunter, &b->hunter) && a->road_count == b->road_count &&
                same_inventions(a, b) &&
                memcmp(a->roads, b->roads, (size_t)a->road_count * sizeof *a->roads) == 0;
    for (int hole = course_hole_count(a); same && hole > 1; hole--) {
        same = obstacle_equal(&a->obstacles[hole], &b->obstacles[hole]);
    }
    return same;
}
