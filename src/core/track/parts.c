/* The adding and removing of a track's things, decks and rules, with whatever names them. */
#include "base/memory.h"
#include "track/track.h"

int track_add_thing(Track *track) {
    Course *course = &track->course;
    if (course->thing_count == MAX_THINGS) {
        return 0;
    }
    course->things[course->thing_count] = (Thing){MAX_AMOUNT};
    return SITE_THING + course->thing_count++;
}

int track_add_deck(Track *track) {
    Course *course = &track->course;
    if (course->deck_count == MAX_DECKS) {
        return 0;
    }
    course->decks[course->deck_count] = effect_new(DO_DECK);
    return SITE_DECK + course->deck_count++;
}

int track_add_rule(Track *track, When when) {
    Course *course = &track->course;
    if (course->rule_count == MAX_RULES) {
        return 0;
    }
    course->rules[course->rule_count] = (CourseRule){when};
    return SITE_RULE + course->rule_count++;
}

static void remove_all(Course *course, EffectVisitor *is_doomed, void *context) {
    for (int site = 1; site < SITE_COUNT; site++) {
        Effect *root = course_effect(course, site);
        for (Effect *doomed; root->kind != DO_NOTHING && (doomed = effect_find(root, is_doomed, context));) {
            effect_remove(root, doomed);
        }
    }
}

static bool switches_nothing(Effect *effect, void *course) {
    return effect->kind == DO_SWITCH && !((const Course *)course)->obstacles[effect->amount].present;
}

void track_prune(Track *track) {
    remove_all(&track->course, switches_nothing, &track->course);
}

/* The thing or the deck of a site. */
static bool names(Effect *effect, void *context) {
    int site = *(int *)context;
    return site >= SITE_DECK ? effect->kind == DO_DRAW && effect->amount == site - SITE_DECK + 1
                             : effect_has(effect, FIELD_ITEM) && effect->item == ITEM_THING + site - SITE_THING;
}

static void drop_price(Cost *cost, int item) {
    memmove(cost->of + item, cost->of + item + 1, (size_t)(ITEM_COUNT - 1 - item));
    cost->of[ITEM_COUNT - 1] = 0;
}

static bool move_up(Effect *effect, void *context) {
    int site = *(int *)context;
    if (site >= SITE_DECK) {
        effect->amount =
            (int16_t)(effect->amount - (effect->kind == DO_DRAW && effect->amount > site - SITE_DECK));
    } else {
        effect->item = (Item)(effect->item - (effect->item > ITEM_THING + site - SITE_THING));
        drop_price(&effect->cost, ITEM_THING + site - SITE_THING);
    }
    return false;
}

static void forget_thing(Course *course, int item) {
    drop_price(&course->needs, item);
    course->goal = course->goal == GOAL_MOST && course->prize == item ? GOAL_ARRIVE : course->goal;
    course->prize = (Item)(course->prize == item ? ITEM_WATER : course->prize - (course->prize > item));
}

/* Closes the gap in an array of `*count`, and among the dressings from `first_site`. */
static void close_up(Track *track, int first_site, int site, void *array, size_t size, int *count) {
    size_t index = (size_t)(site - first_site);
    size_t after = (size_t)(--*count) - index;
    memmove((char *)array + index * size, (char *)array + (index + 1) * size, after * size);
    memset((char *)array + (index + after) * size, 0, size);
    for (; after > 0; after--, site++) {
        track_set_dressing(track, site, track_dressing(track, site + 1));
    }
    track_set_dressing(track, site, track_dressing(track, HOLE_OUTSIDE));
}

void track_remove(Track *track, int site) {
    Course *course = &track->course;
    effect_free(course_effect(course, site));
    if (site < SITE_THING) {
        close_up(track, SITE_RULE, site, course->rules, sizeof *course->rules, &course->rule_count);
        return;
    }
    remove_all(course, names, &site);
    course_find(course, move_up, &site);
    if (site < SITE_DECK) {
        forget_thing(course, ITEM_THING + site - SITE_THING);
        close_up(track, SITE_THING, site, course->things, sizeof *course->things, &course->thing_count);
    } else {
        close_up(track, SITE_DECK, site, course->decks, sizeof *course->decks, &course->deck_count);
    }
}
