#include "editor/edit.h"

#include "editor/tray.h"

Effect *edit_effect(Obstacle *obstacle, Part part) {
    switch (part) {
    case PART_REWARD: return &obstacle->hold.reward;
    case PART_PENALTY: return &obstacle->hold.penalty;
    default: return &obstacle->effect;
    }
}

static int usual_amount(const Course *course, int hole, Part part, EffectKind kind) {
    switch (kind) {
    case DO_SKIP: return 1;
    case DO_MOVE: return part == PART_PENALTY ? -3 : 3;
    case DO_GOTO:
        return tray_obstacle(part == PART_PENALTY ? LOOK_MIRAGE : LOOK_BURROW, course, hole).effect.amount;
    default: return 0;
    }
}

void edit_set_kind(Course *course, int hole, Part part, EffectKind kind) {
    Obstacle *obstacle = &course->obstacles[hole];
    Effect *effect = edit_effect(obstacle, part);
    if (effect->kind == kind || (kind == DO_HOLD && part != PART_EFFECT)) {
        return;
    }
    *effect = (Effect){kind, usual_amount(course, hole, part, kind)};
    if (part == PART_EFFECT) {
        obstacle->hold = kind == DO_HOLD ? tray_obstacle(LOOK_TWIGS, course, hole).hold : (Hold){0};
    } else if (part == PART_PENALTY && obstacle->hold.tries == 0) {
        obstacle->hold.tries = 3;
    }
}

bool edit_aim(Course *course, int hole, Part part, int target) {
    Effect *effect = edit_effect(&course->obstacles[hole], part);
    if (target == hole || target < 1 || target > course->holes ||
        (effect->kind != DO_GOTO && effect->kind != DO_MOVE)) {
        return false;
    }
    effect->amount = effect->kind == DO_GOTO ? target : target - hole;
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
        hold->penalty = (Effect){DO_NOTHING, 0};
    }
}

/* A goto may not lead to its own hole: one that now would is made to lead to `instead`. */
static void untangle(Obstacle *obstacle, int hole, int instead) {
    for (int part = 0; part < PART_COUNT; part++) {
        Effect *effect = edit_effect(obstacle, (Part)part);
        if (effect->kind == DO_GOTO && effect->amount == hole) {
            effect->amount = instead;
        }
    }
}

static void put(Track *track, int hole, Obstacle obstacle, Dressing dressing, int came_from) {
    untangle(&obstacle, hole, came_from);
    track->course.obstacles[hole] = obstacle;
    track->dressings[hole] = dressing;
}

bool edit_move(Track *track, int from, int to) {
    const Course *course = &track->course;
    if (from == to || !course_may_have_obstacle(course, to) || !course->obstacles[from].present) {
        return false;
    }
    Obstacle displaced = course->obstacles[to];
    Dressing its_dressing = track->dressings[to];
    put(track, to, course->obstacles[from], track->dressings[from], from);
    put(track, from, displaced, its_dressing, to);
    return true;
}

bool edit_is_free(const Course *course, int hole) {
    return course_may_have_obstacle(course, hole) && !course->obstacles[hole].present;
}

bool edit_copy(Track *track, int from, int to) {
    if (!track->course.obstacles[from].present || !edit_is_free(&track->course, to)) {
        return false;
    }
    put(track, to, track->course.obstacles[from], track->dressings[from], from);
    return true;
}

int edit_next_free(const Course *course, int hole) {
    for (int i = 1; i <= course->holes; i++) {
        if (edit_is_free(course, (hole + i) % course->holes)) {
            return (hole + i) % course->holes;
        }
    }
    return 0;
}

int edit_shortest(const Course *course) {
    int shortest = MIN_HOLES;
    for (int hole = 2; hole < course->holes; hole++) {
        Obstacle obstacle = course->obstacles[hole];
        for (int part = 0; part < PART_COUNT && obstacle.present; part++) {
            const Effect *effect = edit_effect(&obstacle, (Part)part);
            int needed = effect->kind == DO_GOTO && effect->amount > hole ? effect->amount : hole + 1;
            shortest = needed > shortest ? needed : shortest;
        }
    }
    return shortest;
}

bool edit_resize(Track *track, int holes) {
    if (holes < edit_shortest(&track->course) || holes > MAX_HOLES) {
        return false;
    }
    track->course.holes = holes;
    return true;
}

/* Where each hole goes: in proportion, except that obstacles keep apart and off the two ends. */
static void plan_squeeze(const Course *course, int holes, int places[MAX_HOLES + 1]) {
    int to_come = course_obstacle_count(course);
    int taken = 1;
    for (int hole = 1; hole <= course->holes; hole++) {
        int place = 1 + ((hole - 1) * (holes - 1) + (course->holes - 1) / 2) / (course->holes - 1);
        if (course->obstacles[hole].present) {
            place = place <= taken ? taken + 1 : place;
            place = place > holes - to_come ? holes - to_come : place;
            taken = place;
            to_come--;
        }
        places[hole] = place;
    }
}

/* Each goto follows its end, and still leads the way it did. */
static void follow_gotos(Obstacle *obstacle, int hole, const int places[MAX_HOLES + 1]) {
    for (int part = 0; part < PART_COUNT; part++) {
        Effect *effect = edit_effect(obstacle, (Part)part);
        if (effect->kind == DO_GOTO) {
            int way = effect->amount > hole ? 1 : -1;
            int end = places[effect->amount];
            effect->amount = (end - places[hole]) * way > 0 ? end : places[hole] + way;
        }
    }
}

bool edit_squeeze(Track *track, int holes) {
    Course *course = &track->course;
    if (holes < MIN_HOLES || holes > course->holes || course_obstacle_count(course) > holes - 2) {
        return false;
    }
    int places[MAX_HOLES + 1] = {0};
    plan_squeeze(course, holes, places);
    for (int hole = 2; hole < course->holes; hole++) {
        Obstacle obstacle = course->obstacles[hole];
        if (obstacle.present) {
            Dressing dressing = track->dressings[hole];
            follow_gotos(&obstacle, hole, places);
            track_clear_hole(track, hole);
            put(track, places[hole], obstacle, dressing, hole);
        }
    }
    course->holes = holes;
    return true;
}

void edit_cut(Track *track, int holes) {
    for (int hole = 2; hole < track->course.holes; hole++) {
        if (hole >= holes) {
            track_clear_hole(track, hole);
        }
        for (int part = 0; part < PART_COUNT; part++) {
            Effect *effect = edit_effect(&track->course.obstacles[hole], (Part)part);
            if (effect->kind == DO_GOTO && effect->amount > holes) {
                effect->amount = holes;
            }
        }
    }
    track->course.holes = holes;
}
