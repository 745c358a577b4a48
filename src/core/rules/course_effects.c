/* The trees of effects that a course owns, and what can be read from them all. */
#include "base/memory.h"
#include "rules/course.h"

Effect *course_effect(const Course *course, int site) {
    const Effect *root = site < SITE_RULE     ? &course->obstacles[site].effect
                         : site < SITE_THING  ? &course->rules[site - SITE_RULE].effect
                         : site < SITE_DECK   ? &course->things[site - SITE_THING].use
                         : site < SITE_HUNTER ? &course->decks[site - SITE_DECK]
                                              : &course->hunter.catch;
    return effect_as_found(root);
}

const Effect *course_node(const Course *course, EffectRef ref) {
    const Effect *root = course_effect(course, ref.site);
    const Effect *node = ref.node == 0 ? root : effect_at(root, ref.node);
    return node ? node : &course->obstacles[HOLE_OUTSIDE].effect;
}

void course_copy(Course *to, const Course *from) {
    *to = *from;
    for (int site = 1; site < SITE_COUNT; site++) {
        Effect *root = course_effect(to, site);
        if (root->kind != DO_NOTHING) {
            *root = effect_clone(root);
        }
    }
}

void course_free(Course *course) {
    for (int site = 1; site < SITE_COUNT; site++) {
        Effect *root = course_effect(course, site);
        if (root->kind != DO_NOTHING) {
            effect_free(root);
        }
    }
}

void course_release(void *block) {
    course_free(block);
    free(block);
}

Effect *course_find(const Course *course, EffectVisitor *visitor, void *context) {
    Effect *found = NULL;
    for (int site = 1; site < SITE_COUNT && !found; site++) {
        const Effect *root = course_effect(course, site);
        found = root->kind == DO_NOTHING ? NULL : effect_find(root, visitor, context);
    }
    return found;
}

bool course_contains(const Course *course, EffectKind kind) {
    bool contains = false;
    for (int site = 1; site < SITE_COUNT && !contains; site++) {
        const Effect *root = course_effect(course, site);
        contains = root->kind != DO_NOTHING && effect_contains(root, kind);
    }
    return contains;
}

static bool gives(Effect *effect, void *item) {
    return effect->kind == DO_GIVE && effect->item == *(Item *)item && effect->amount > 0;
}

bool course_gives(const Course *course, Item item) {
    bool blanks = false;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        blanks |= course_steps(course, faces) == 0;
    }
    if (item == ITEM_WATER && (course->rest || course->tricks) &&
        (blanks || course_contains(course, DO_WORTH))) {
        return true;
    }
    return (item >= ITEM_THING && course->things[item - ITEM_THING].start > 0) ||
           course_find(course, gives, &item);
}

static bool asks_for_round(Effect *effect, void *unused) {
    (void)unused;
    return effect->kind == DO_IF && effect->amount > 0;
}

bool course_heeds_rounds(const Course *course) {
    bool heeds = course->rounds > 0;
    for (const CourseRule *rule = course->rules; rule < course->rules + course->rule_count; rule++) {
        heeds |= rule->every || rule->when == WHEN_ROUND;
    }
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        heeds |= course->obstacles[hole].every > 0;
    }
    return heeds || course_find(course, asks_for_round, NULL);
}
