#include "track/track.h"

#include <stddef.h>

#include "base/memory.h"

Track *track_new(int holes) {
    Track *track = memory_resize(NULL, 1, sizeof *track);
    memset(track, 0, offsetof(Track, wardrobe));
    track->course.holes = holes;
    return track;
}

Track *track_clone(const Track *track) {
    Track *copy = memory_resize(NULL, 1, sizeof *copy);
    track_copy(copy, track);
    return copy;
}

void track_copy(Track *to, const Track *from) {
    memcpy(to, from, offsetof(Track, worn));
    memset(to->worn, 0, sizeof to->worn);
    to->wardrobe_count = 0;
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        if (from->course.obstacles[hole].present && from->worn[hole]) {
            to->wardrobe[to->wardrobe_count] = *track_dressing(from, hole);
            to->worn[hole] = ++to->wardrobe_count;
        }
    }
}

const Dressing *track_dressing(const Track *track, int hole) {
    static const Dressing BARE;
    return track->worn[hole] ? &track->wardrobe[track->worn[hole] - 1] : &BARE;
}

/* A hole keeps its place in the wardrobe, so there is always room. */
Dressing *track_dress(Track *track, int hole) {
    if (!track->worn[hole]) {
        memset(&track->wardrobe[track->wardrobe_count], 0, sizeof(Dressing));
        track->worn[hole] = ++track->wardrobe_count;
    }
    return &track->wardrobe[track->worn[hole] - 1];
}

static Look item_look(Effect give) {
    static const Look LOOKS[ITEM_COUNT] = {LOOK_SPRING, LOOK_KEY, LOOK_CHARM};
    return give.amount < 0 ? LOOK_TOLL : LOOKS[give.item];
}

static Look offer_look(const Offer *offer) {
    Look look = offer->by_table ? LOOK_MASK : LOOK_SIGNPOST;
    for (int i = 0; i < offer->count && look == LOOK_SIGNPOST; i++) {
        const ChoiceOption *option = &offer->options[i];
        look = option->cost[ITEM_KEY] ? LOOK_DOOR : option_is_free(option) ? look : LOOK_TOLL;
    }
    return look;
}

static Look suited_look(const Course *course, int hole) {
    static const Look BY_WHO[WHO_COUNT] = {[WHO_OTHERS] = LOOK_SANDSTORM, LOOK_SNARE, LOOK_CARPET, LOOK_SLING};
    const Obstacle *obstacle = &course->obstacles[hole];
    if (obstacle->effect.who != WHO_ME) {
        return BY_WHO[obstacle->effect.who];
    }
    switch (obstacle->effect.kind) {
    case DO_HOLD: return obstacle->barrier ? LOOK_WELL : LOOK_TWIGS;
    case DO_SKIP: return LOOK_QUICKSAND;
    case DO_MOVE: return obstacle->effect.amount > 0 ? LOOK_CAMEL : LOOK_THORNS;
    case DO_GOTO:
        return course_to_go(course, obstacle->effect.amount) < course_to_go(course, hole) ? LOOK_BURROW
                                                                                          : LOOK_MIRAGE;
    case DO_SWAP: return LOOK_WIND;
    case DO_AGAIN: return LOOK_PALM;
    case DO_RESTART: return LOOK_SNAKE;
    case DO_OUT: return LOOK_SCORPION;
    case DO_GIVE: return item_look(obstacle->effect);
    case DO_CHOOSE: return offer_look(&obstacle->offer);
    case DO_THROW: return LOOK_JAR;
    case DO_NOTHING: break;
    }
    return obstacle->barrier ? LOOK_ROCK : obstacle->shelter ? LOOK_TENT : LOOK_FIRE;
}

Look track_look(const Track *track, int hole) {
    Look chosen = track_dressing(track, hole)->look;
    return chosen != LOOK_SUITED ? chosen : suited_look(&track->course, hole);
}

void track_clear_hole(Track *track, int hole) {
    track->course.obstacles[hole] = (Obstacle){0};
    if (track->worn[hole]) {
        memset(track_dress(track, hole), 0, sizeof(Dressing));
    }
}
