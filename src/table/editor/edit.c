#include "editor/edit.h"

#include "base/memory.h"
#include "editor/tray.h"

enum { USUAL_SLIDE = 3, USUAL_JUMP = 9, USUAL_TRIES = 3 };

int edit_part_count(const Obstacle *obstacle) {
    Effect effects[MAX_SIMPLE_EFFECTS];
    return obstacle_effects(obstacle, effects);
}

static int slid(const Course *course, int hole, int by) {
    return course_carry(course, hole, (Effect){DO_MOVE, by});
}

/* `way` is 1 for an effect that should help, and -1 for one that should hurt. */
static Effect usual_effect(const Course *course, int hole, EffectKind kind, int way) {
    switch (kind) {
    case DO_SKIP: return (Effect){kind, 1};
    case DO_GIVE: return (Effect){kind, way};
    case DO_MOVE: return (Effect){kind, way * USUAL_SLIDE};
    case DO_GOTO: return (Effect){kind, slid(course, hole, way * USUAL_JUMP)};
    case DO_NOTHING:
    case DO_HOLD:
    case DO_SWAP:
    case DO_AGAIN:
    case DO_RESTART:
    case DO_OUT:
    case DO_CHOOSE:
    case DO_THROW: break;
    }
    return (Effect){kind};
}

static Effect changed_kind(Effect old, Effect new) {
    new.who = effect_may_befall(new.kind, old.who) ? old.who : WHO_ME;
    return new;
}

void edit_set_kind(Track *track, int hole, EffectKind kind) {
    const Course *course = &track->course;
    Obstacle *obstacle = &track->course.obstacles[hole];
    if (obstacle->effect.kind == kind) {
        return;
    }
    obstacle->effect = changed_kind(obstacle->effect, usual_effect(course, hole, kind, 1));
    obstacle->hold = kind == DO_HOLD ? tray_obstacle(LOOK_TWIGS, course, hole).hold : (Hold){0};
    obstacle->offer = kind == DO_CHOOSE ? tray_obstacle(LOOK_SIGNPOST, course, hole).offer : (Offer){0};
    Obstacle thrown = kind == DO_THROW ? tray_obstacle(LOOK_JAR, course, hole) : (Obstacle){0};
    memcpy(obstacle->outcomes, thrown.outcomes, sizeof thrown.outcomes);
    Dressing *dressing = track_dress(track, hole);
    memset(dressing->labels, 0, sizeof dressing->labels);
}

void edit_set_part_kind(Course *course, int hole, int part, EffectKind kind) {
    Obstacle *obstacle = &course->obstacles[hole];
    Effect *effect = obstacle_effect_at(obstacle, part);
    bool penalty = obstacle->effect.kind == DO_HOLD && part == PART_PENALTY;
    if (effect->kind == kind || !effect_row(kind)->simple) {
        return;
    }
    *effect = changed_kind(*effect, usual_effect(course, hole, kind, penalty ? -1 : 1));
    if (penalty && obstacle->hold.tries == 0) {
        obstacle->hold.tries = USUAL_TRIES;
    }
}

int edit_distance(const Course *course, int from, int to) {
    for (int size = 1; from != to && size <= MAX_CARRY; size++) {
        if (slid(course, from, size) == to) {
            return size;
        }
        if (slid(course, from, -size) == to) {
            return -size;
        }
    }
    return 0;
}

bool edit_can_aim(Effect effect) {
    return effect.kind == DO_GOTO || (effect.kind == DO_MOVE && effect.who == WHO_ME);
}

/* A slide never turns into a road, so one that is aimed there becomes a jump. */
bool edit_aim(Course *course, int hole, int part, int target) {
    Effect *effect = obstacle_effect_at(&course->obstacles[hole], part);
    if (target == hole || target < 1 || target > course_hole_count(course) || !edit_can_aim(*effect)) {
        return false;
    }
    int distance = effect->kind == DO_MOVE ? edit_distance(course, hole, target) : 0;
    effect->kind = distance ? DO_MOVE : DO_GOTO;
    effect->amount = distance ? distance : target;
    return true;
}

bool edit_toggle_throw(Hold *hold, int faces) {
    unsigned until = hold->until ^ (1U << faces);
    hold->until = until ? until : hold->until;
    return until != 0;
}

void edit_set_tries(Hold *hold, int tries) {
    hold->tries = tries;
    if (tries == 0) {
        hold->penalty = (Effect){DO_NOTHING};
    }
}

void edit_add_option(Track *track, int hole) {
    Offer *offer = &track->course.obstacles[hole].offer;
    if (offer->count < MAX_OFFERED) {
        offer->options[offer->count++] = (ChoiceOption){.effect = {DO_AGAIN}};
    }
}

void edit_remove_option(Track *track, int hole, int option) {
    Offer *offer = &track->course.obstacles[hole].offer;
    Dressing *dressing = track_dress(track, hole);
    if (offer->count <= MIN_OFFERED) {
        return;
    }
    for (offer->count--; option < offer->count; option++) {
        offer->options[option] = offer->options[option + 1];
        memcpy(dressing->labels[option], dressing->labels[option + 1], NAME_SIZE);
    }
    offer->options[option] = (ChoiceOption){0};
    dressing->labels[option][0] = '\0';
}

/* A goto may not lead to its own hole: one that now would is made to lead where the obstacle came from. */
static void put(Track *track, int hole, Obstacle obstacle, const Dressing *dressing, int came_from) {
    for (int part = edit_part_count(&obstacle) - 1; part >= 0; part--) {
        Effect *effect = obstacle_effect_at(&obstacle, part);
        if (effect->kind == DO_GOTO && effect->amount == hole) {
            effect->amount = came_from;
        }
    }
    track->course.obstacles[hole] = obstacle;
    *track_dress(track, hole) = *dressing;
}

bool edit_move(Track *track, int from, int to) {
    const Course *course = &track->course;
    if (from == to || !course_may_have_obstacle(course, to) || !course->obstacles[from].present) {
        return false;
    }
    Obstacle displaced = course->obstacles[to];
    Dressing its_dressing = *track_dressing(track, to);
    put(track, to, course->obstacles[from], track_dressing(track, from), from);
    put(track, from, displaced, &its_dressing, to);
    return true;
}

static bool find_room(const Course *course, const HoleFlags *set, int by, HoleFlags *room) {
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        if (set->has[hole]) {
            int to = slid(course, hole, by);
            if (room->has[to] || !(set->has[to] || edit_is_free(course, to))) {
                return false;
            }
            room->has[to] = true;
        }
    }
    return true;
}

bool edit_shift(Track *track, HoleFlags *set, int by) {
    HoleFlags room = {0};
    if (by == 0 || !find_room(&track->course, set, by, &room)) {
        return false;
    }
    Track *old = track_clone(track);
    for (int hole = course_hole_count(&old->course); hole > 1; hole--) {
        if (set->has[hole] && !room.has[hole]) {
            track_clear_hole(track, hole);
        }
        if (set->has[hole]) {
            put(track, slid(&old->course, hole, by), old->course.obstacles[hole], track_dressing(old, hole),
                hole);
        }
    }
    *set = room;
    free(old);
    return true;
}

bool edit_is_free(const Course *course, int hole) {
    return course_may_have_obstacle(course, hole) && !course->obstacles[hole].present;
}

bool edit_copy(Track *track, int from, int to) {
    if (!track->course.obstacles[from].present || !edit_is_free(&track->course, to)) {
        return false;
    }
    put(track, to, track->course.obstacles[from], track_dressing(track, from), from);
    return true;
}

bool edit_transplant(Track *track, int hole, const Track *source, int from) {
    Obstacle obstacle = source->course.obstacles[from];
    if (!obstacle.present || !course_may_have_obstacle(&track->course, hole)) {
        return false;
    }
    for (int part = edit_part_count(&obstacle) - 1; part >= 0; part--) {
        Effect *effect = obstacle_effect_at(&obstacle, part);
        if (effect->kind == DO_GOTO) {
            int distance = edit_distance(&source->course, from, effect->amount);
            effect->amount = slid(&track->course, hole, distance ? distance : USUAL_JUMP);
        }
    }
    track->course.obstacles[hole] = obstacle;
    *track_dress(track, hole) = *track_dressing(source, from);
    return true;
}

int edit_next_free(const Course *course, int hole) {
    int count = course_hole_count(course);
    for (int i = 0; i < count; i++) {
        if (edit_is_free(course, (hole + i) % count + 1)) {
            return (hole + i) % count + 1;
        }
    }
    return 0;
}
