#include "editor/kin.h"

#include <string.h>

#include "words/course_words.h"
#include "words/sentences.h"

bool site_exists(const Course *course, int site) {
    switch (site_kind(site)) {
    case KIND_OBSTACLE: return course->obstacles[site].present;
    case KIND_RULE: return site < SITE_RULE + course->rule_count;
    case KIND_THING: return site < SITE_THING + course->thing_count;
    case KIND_DECK: return site < SITE_DECK + course->deck_count;
    case KIND_HUNTER: return course_has_hunter(course);
    case KIND_GOAL: break;
    }
    return true;
}

static void note_things(SiteFlags *named, const Cost *cost, Item item) {
    for (int thing = 0; thing < MAX_THINGS; thing++) {
        named->has[SITE_THING + thing] |= cost->of[ITEM_THING + thing] || item == ITEM_THING + thing;
    }
}

static bool note_names(Effect *effect, void *context) {
    SiteFlags *named = context;
    note_things(named, &effect->cost, effect->item);
    if (effect->kind == DO_DRAW || effect->kind == DO_SWITCH) {
        named->has[effect->kind == DO_DRAW ? SITE_DECK + effect->amount - 1 : effect->amount] = true;
    }
    named->has[SITE_HUNTER] |= effect->kind == DO_PROWL;
    return false;
}

static void note_site(const Course *course, int site, SiteFlags *named) {
    if (site == SITE_GOAL) {
        note_things(named, &course->needs, course->goal == GOAL_MOST ? course->prize : ITEM_WATER);
        named->has[SITE_HUNTER] |= course->goal == GOAL_HUNT;
    } else {
        effect_find(course_effect(course, site), note_names, named);
    }
}

/* A rule or the goal belongs with the things and the hunter that it names. */
static void take_if_naming(const Course *course, int site, SiteFlags *kin) {
    SiteFlags named = {0};
    note_site(course, site, &named);
    for (int other = SITE_THING; other < SITE_COUNT; other++) {
        kin->has[site] |= named.has[other] && kin->has[other];
    }
}

void kin_gather(const Course *course, int site, SiteFlags *kin) {
    SiteFlags before;
    kin->has[site] = true;
    note_site(course, site, kin);
    do {
        before = *kin;
        take_if_naming(course, SITE_GOAL, kin);
        for (int other = SITE_RULE; other < SITE_COUNT; other++) {
            if (other < SITE_RULE + course->rule_count) {
                take_if_naming(course, other, kin);
            }
            if (kin->has[other]) {
                note_site(course, other, kin);
            }
        }
    } while (memcmp(&before, kin, sizeof before) != 0);
    for (int other = 0; other < SITE_COUNT; other++) {
        kin->has[other] = kin->has[other] && site_exists(course, other);
    }
}
