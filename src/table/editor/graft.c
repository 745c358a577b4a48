/* An obstacle that is taken to another track brings the things and decks that it names. */
#include <string.h>

#include "editor/edit.h"

enum { USUAL_JUMP = 9 };

typedef struct {
    Track *track;
    const Track *source;
    int hole;
    int from;
    int sites[SITE_HUNTER - SITE_THING]; /* by the source's thing or deck, this track's; 0 until it is needed */
    bool is_full;
} Graft;

/* Forgets whatever is numbered differently from one track to another. */
static bool blur(Effect *effect, void *unused) {
    (void)unused;
    effect->item = effect->item > ITEM_THING ? ITEM_THING : effect->item;
    effect->amount = effect->kind == DO_DRAW || effect_has(effect, FIELD_HOLE) ? 0 : effect->amount;
    effect->range = (HoleRange){0};
    memset(effect->cost.of + ITEM_THING, 0, MAX_THINGS);
    return false;
}

static bool are_alike(const Effect *a, const Effect *b) {
    Effect x = effect_clone(a);
    Effect y = effect_clone(b);
    effect_find(&x, blur, NULL);
    effect_find(&y, blur, NULL);
    bool alike = effect_equal(&x, &y);
    effect_free(&x);
    effect_free(&y);
    return alike;
}

static bool is_twin(const Graft *graft, int site, int from) {
    const Course *course = &graft->track->course;
    const Course *source = &graft->source->course;
    return strcmp(track_dressing(graft->track, site)->name, track_dressing(graft->source, from)->name) == 0 &&
           track_look(graft->track, site) == track_look(graft->source, from) &&
           (site >= SITE_DECK ||
            things_alike(&course->things[site - SITE_THING], &source->things[from - SITE_THING])) &&
           are_alike(course_effect(course, site), course_effect(source, from));
}

static int find_twin(const Graft *graft, int from) {
    const Course *course = &graft->track->course;
    int first = from < SITE_DECK ? SITE_THING : SITE_DECK;
    int end = first + (from < SITE_DECK ? course->thing_count : course->deck_count);
    for (int site = first; site < end; site++) {
        bool is_taken = false;
        for (int i = 0; i < SITE_HUNTER - SITE_THING; i++) {
            is_taken |= graft->sites[i] == site;
        }
        if (!is_taken && is_twin(graft, site, from)) {
            return site;
        }
    }
    return 0;
}

static bool refit(Effect *effect, void *context);

/* The site here of one of the source's things or decks, which is added if need be. */
static int bring(Graft *graft, int from) {
    Track *track = graft->track;
    int *site = &graft->sites[from - SITE_THING];
    *site = *site ? *site : find_twin(graft, from);
    if (*site) {
        return *site;
    }
    *site = from < SITE_DECK ? track_add_thing(track) : track_add_deck(track);
    if (!*site) {
        graft->is_full = true;
        return from;
    }
    if (from < SITE_DECK) {
        Thing *thing = &track->course.things[*site - SITE_THING];
        *thing = graft->source->course.things[from - SITE_THING];
        thing->use = (Effect){DO_NOTHING};
    }
    Effect *root = course_effect(&track->course, *site);
    effect_replace(root, effect_clone(course_effect(&graft->source->course, from)));
    track_set_dressing(track, *site, track_dressing(graft->source, from));
    effect_find(root, refit, graft);
    return *site;
}

static Item bring_item(Graft *graft, int item) {
    return (Item)(item < ITEM_THING ? item
                                    : ITEM_THING + bring(graft, SITE_THING + item - ITEM_THING) - SITE_THING);
}

static int16_t shifted(const Graft *graft, int hole) {
    int holes = graft->track->course.holes;
    int moved = hole + graft->hole - graft->from;
    return (int16_t)(moved < 1 ? 1 : moved > holes ? holes : moved);
}

/* A switch of another obstacle is aimed at hole 1, which has none, and so is pruned. */
static int target_here(const Graft *graft, const Effect *effect) {
    if (effect->amount == graft->from || effect->kind == DO_SWITCH) {
        return effect->amount == graft->from ? graft->hole : 1;
    }
    int distance = edit_distance(&graft->source->course, graft->from, effect->amount);
    return course_slide(&graft->track->course, graft->hole, distance ? distance : USUAL_JUMP);
}

static bool refit(Effect *effect, void *context) {
    Graft *graft = context;
    Cost cost = effect->cost;
    effect->cost = (Cost){{0}};
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (cost.of[item] > 0) {
            effect->cost.of[bring_item(graft, item)] = cost.of[item];
        }
    }
    effect->item = bring_item(graft, effect->item);
    if (effect->kind == DO_DRAW) {
        effect->amount = (int16_t)(bring(graft, SITE_DECK + effect->amount - 1) - SITE_DECK + 1);
    } else if (effect_has(effect, FIELD_HOLE)) {
        effect->amount = (int16_t)target_here(graft, effect);
    }
    if (effect->who == WHO_RANGE) {
        effect->range = (HoleRange){shifted(graft, effect->range.from), shifted(graft, effect->range.to)};
    }
    return graft->is_full;
}

/* Nothing but the new obstacle names them yet. */
static void take_back(Track *track, int things, int decks) {
    while (track->course.thing_count > things) {
        track_remove(track, SITE_THING + track->course.thing_count - 1);
    }
    while (track->course.deck_count > decks) {
        track_remove(track, SITE_DECK + track->course.deck_count - 1);
    }
}

bool edit_transplant(Track *track, int hole, const Track *source, int from) {
    if (!source->course.obstacles[from].present || !course_may_have_obstacle(&track->course, hole)) {
        return false;
    }
    Graft graft = {track, source, hole, from};
    int things = track->course.thing_count;
    int decks = track->course.deck_count;
    Obstacle obstacle = obstacle_clone(&source->course.obstacles[from]);
    effect_find(&obstacle.effect, refit, &graft);
    if (graft.is_full) {
        take_back(track, things, decks);
    } else {
        track_set_obstacle(track, hole, &obstacle);
        track_set_dressing(track, hole, track_dressing(source, from));
        track_prune(track);
    }
    effect_free(&obstacle.effect);
    return !graft.is_full;
}
