#include "track/track.h"

#include "base/memory.h"

static const Dressing BARE;

Track *track_new(int holes) {
    Track *track = memory_new(1, sizeof *track);
    track->course.holes = holes;
    return track;
}

Track *track_clone(const Track *track) {
    Track *copy = memory_copy(track, sizeof *track);
    course_copy(&copy->course, &track->course);
    copy->scenery = scenery_copy(&track->scenery);
    for (int site = 0; site < SITE_COUNT; site++) {
        copy->dressings[site] = NULL;
        track_set_dressing(copy, site, track_dressing(track, site));
    }
    return copy;
}

void track_empty(Track *track) {
    course_free(&track->course);
    scenery_free(&track->scenery);
    for (int site = 0; site < SITE_COUNT; site++) {
        track_set_dressing(track, site, &BARE);
    }
    memset(track, 0, sizeof *track);
}

void track_free(Track *track) {
    if (track) {
        track_empty(track);
        free(track);
    }
}

void track_release(void *track) {
    track_free(track);
}

void track_copy(Track *to, const Track *from) {
    Track *copy = track_clone(from);
    track_empty(to);
    *to = *copy;
    free(copy);
}

const Dressing *track_dressing(const Track *track, int site) {
    return track->dressings[site] ? track->dressings[site] : &BARE;
}

Dressing *track_dress(Track *track, int site) {
    if (!track->dressings[site]) {
        track->dressings[site] = memory_new(1, sizeof(Dressing));
    }
    return track->dressings[site];
}

void track_set_dressing(Track *track, int site, const Dressing *dressing) {
    Dressing *old = track->dressings[site];
    track->dressings[site] = dressing == &BARE ? NULL : memory_copy(dressing, sizeof *dressing);
    if (track->dressings[site]) {
        track->dressings[site]->drawing = drawing_copy(&dressing->drawing);
    }
    if (old) {
        drawing_free(&old->drawing);
        free(old);
    }
}

void track_set_obstacle(Track *track, int hole, const Obstacle *obstacle) {
    Obstacle copy = obstacle_clone(obstacle);
    effect_free(&track->course.obstacles[hole].effect);
    track->course.obstacles[hole] = copy;
}

void track_clear_hole(Track *track, int hole) {
    track_set_obstacle(track, hole, &(Obstacle){0});
    track_set_dressing(track, hole, &BARE);
}

int track_version(const Track *track) {
    const Dressing *hunter = track_dressing(track, SITE_HUNTER);
    bool dressed = *hunter->name || hunter->look != LOOK_SUITED || hunter->drawing.count > 0;
    return dressed ? 3 : course_version(&track->course);
}

static Look item_look(const Track *track, const Effect *give) {
    static const Look LOOKS[ITEM_THING] = {LOOK_SPRING, LOOK_KEY, LOOK_CHARM};
    return give->amount < 0          ? LOOK_TOLL
           : give->item < ITEM_THING ? LOOKS[give->item]
                                     : track_look(track, SITE_THING + give->item - ITEM_THING);
}

static Look offer_look(const Effect *choice) {
    Look look = choice->by_table ? LOOK_MASK : LOOK_SIGNPOST;
    for (int i = 0; i < choice->count && look == LOOK_SIGNPOST; i++) {
        const Cost *cost = &choice->children[i].cost;
        look = cost->of[ITEM_KEY] ? LOOK_DOOR : cost_is_free(cost) ? look : LOOK_TOLL;
    }
    return look;
}

static Look suited_look(const Track *track, int hole, const Effect *effect) {
    static const Look BY_WHO[WHO_COUNT] = {[WHO_OTHERS] = LOOK_SANDSTORM,
                                           LOOK_SNARE,
                                           LOOK_CARPET,
                                           LOOK_SLING,
                                           LOOK_SANDSTORM,
                                           LOOK_SLING,
                                           LOOK_SLING,
                                           LOOK_SLING,
                                           LOOK_SANDSTORM};
    static const Look BY_KIND[NODE_KIND_COUNT] = {
        [DO_SKIP] = LOOK_QUICKSAND, [DO_SWAP] = LOOK_WIND,          [DO_AGAIN] = LOOK_PALM,
        [DO_RESTART] = LOOK_SNAKE,  [DO_OUT] = LOOK_SCORPION,       [DO_THROW] = LOOK_JAR,
        [DO_IF] = LOOK_DOOR,        [DO_WORTH] = LOOK_OSTRICH,      [DO_DUEL] = LOOK_SWORDS,
        [DO_TAKE] = LOOK_MASK,      [DO_DRAW] = LOOK_CARDS,         [DO_SWITCH] = LOOK_LEVER,
        [DO_DROP] = LOOK_BANANA,    [DO_CHECKPOINT] = LOOK_PENNANT, [DO_PROWL] = LOOK_DRUM,
        [DO_WIN] = LOOK_STAR};
    const Course *course = &track->course;
    const Obstacle *obstacle = &course->obstacles[hole];
    if (effect->who != WHO_ME && effect->kind < DO_IF) {
        return BY_WHO[effect->who];
    }
    switch (effect->kind) {
    case DO_HOLD: return obstacle->barrier ? LOOK_WELL : LOOK_TWIGS;
    case DO_MOVE: return effect->amount + effect->by_throw > 0 ? LOOK_CAMEL : LOOK_THORNS;
    case DO_GOTO:
        return course_to_go(course, effect->amount) < course_to_go(course, hole) ? LOOK_BURROW : LOOK_MIRAGE;
    case DO_GIVE: return item_look(track, effect);
    case DO_CHOOSE: return offer_look(effect);
    case DO_LIST: return suited_look(track, hole, effect_child(effect, 0));
    case DO_NOTHING:
        return obstacle->barrier ? LOOK_ROCK : obstacle->shelter || obstacle->safe ? LOOK_TENT : LOOK_FIRE;
    default: return BY_KIND[effect->kind];
    }
}

/* What a rule does says more of it than when. */
static const Effect *first_deed(const Effect *effect) {
    bool otherwise = effect->kind == DO_IF && effect_child(effect, CHILD_THEN)->kind == DO_NOTHING;
    return effect->kind == DO_IF || effect->kind == DO_LIST ? first_deed(effect_child(effect, otherwise))
                                                            : effect;
}

Look track_look(const Track *track, int site) {
    static const Look THINGS[MAX_THINGS] = {LOOK_COIN, LOOK_GEM, LOOK_STAR, LOOK_HEART};
    Look chosen = track_dressing(track, site)->look;
    return chosen != LOOK_SUITED ? chosen
           : site < SITE_RULE    ? suited_look(track, site, course_effect(&track->course, site))
           : site < SITE_THING   ? suited_look(track, 1, first_deed(course_effect(&track->course, site)))
           : site < SITE_DECK    ? THINGS[site - SITE_THING]
           : site < SITE_HUNTER  ? LOOK_CARDS
                                 : LOOK_SUITED;
}
