#include "rules/track.h"

#include "rules/memory.h"

Track *track_new(int holes) {
    Track *track = memory_new(1, sizeof *track);
    track->course.holes = holes;
    return track;
}

/* Only the holes in use are copied, so the rest of the memory is never touched. */
Track *track_clone(const Track *track) {
    Track *copy = track_new(track->course.holes);
    memcpy(copy->name, track->name, sizeof copy->name);
    memcpy(copy->author, track->author, sizeof copy->author);
    copy->course = track->course;
    copy->layout = track->layout;
    copy->scenery = track->scenery;
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        if (track->course.obstacles[hole].present) {
            copy->dressings[hole] = track->dressings[hole];
        }
    }
    return copy;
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
    Look chosen = track->dressings[hole].look;
    return chosen != LOOK_SUITED ? chosen : suited_look(&track->course, hole);
}

void track_clear_hole(Track *track, int hole) {
    track->course.obstacles[hole] = (Obstacle){0};
    memset(&track->dressings[hole], 0, sizeof track->dressings[hole]);
}
