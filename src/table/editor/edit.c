#include "editor/edit.h"

#include "base/memory.h"

enum { USUAL_JUMP = 9 };

int edit_part_count(const Obstacle *obstacle) {
    return obstacle->effect.count > 0 ? obstacle->effect.count : 1;
}

Effect *edit_part(Obstacle *obstacle, int part) {
    Effect *effect = obstacle->effect.count > 0 ? &obstacle->effect.children[part] : &obstacle->effect;
    return effect->kind == DO_OPTION ? effect->children : effect;
}

int edit_distance(const Course *course, int from, int to) {
    for (int size = 1; from != to && size <= MAX_CARRY; size++) {
        if (course_slide(course, from, size) == to) {
            return size;
        }
        if (course_slide(course, from, -size) == to) {
            return -size;
        }
    }
    return 0;
}

bool edit_can_aim(Effect effect) {
    return effect.kind == DO_GOTO || (effect.kind == DO_MOVE && effect.who == WHO_ME && !effect.by_throw);
}

/* A slide never turns into a road, so one that is aimed there becomes a jump. */
bool edit_aim(Course *course, int hole, int part, int target) {
    Effect *effect = edit_part(&course->obstacles[hole], part);
    if (target == hole || target < 1 || target > course_hole_count(course) || !edit_can_aim(*effect)) {
        return false;
    }
    int distance = effect->kind == DO_MOVE ? edit_distance(course, hole, target) : 0;
    effect->kind = distance ? DO_MOVE : DO_GOTO;
    effect->amount = distance ? distance : target;
    return true;
}

typedef struct {
    int from;
    int to;
} Moving;

/* A goto that would now lead to its own hole is made to lead where the obstacle came from. */
static bool turn_back(Effect *effect, void *context) {
    const Moving *moving = context;
    if (effect->kind == DO_GOTO && effect->amount == moving->to) {
        effect->amount = (int16_t)moving->from;
    }
    return false;
}

static void put(Track *track, int hole, const Track *source, int from) {
    track_set_obstacle(track, hole, &source->course.obstacles[from]);
    track_set_dressing(track, hole, track_dressing(source, from));
    effect_find(&track->course.obstacles[hole].effect, turn_back, &(Moving){from, hole});
}

/* `places` has, by hole, where its obstacle has gone; or 0. */
static bool follow_obstacle(Effect *effect, void *places) {
    if (effect->kind == DO_SWITCH && ((int *)places)[effect->amount]) {
        effect->amount = (int16_t)((int *)places)[effect->amount];
    }
    return false;
}

bool edit_move(Track *track, int from, int to) {
    const Course *course = &track->course;
    if (from == to || !course_may_have_obstacle(course, to) || !course->obstacles[from].present) {
        return false;
    }
    Track *old = track_clone(track);
    put(track, to, old, from);
    put(track, from, old, to);
    track_free(old);
    int places[MAX_HOLES + 1] = {0};
    places[from] = to;
    places[to] = from;
    course_find(course, follow_obstacle, places);
    return true;
}

static bool find_room(const Course *course, const HoleFlags *set, int by, HoleFlags *room) {
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        if (set->has[hole]) {
            int to = course_slide(course, hole, by);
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
    int places[MAX_HOLES + 1] = {0};
    for (int hole = course_hole_count(&old->course); hole > 1; hole--) {
        if (set->has[hole] && !room.has[hole]) {
            track_clear_hole(track, hole);
        }
        if (set->has[hole]) {
            places[hole] = course_slide(&old->course, hole, by);
            put(track, places[hole], old, hole);
        }
    }
    course_find(&track->course, follow_obstacle, places);
    *set = room;
    track_free(old);
    return true;
}

bool edit_is_free(const Course *course, int hole) {
    return course_may_have_obstacle(course, hole) && !course->obstacles[hole].present;
}

bool edit_copy(Track *track, int from, int to) {
    if (!track->course.obstacles[from].present || !edit_is_free(&track->course, to)) {
        return false;
    }
    put(track, to, track, from);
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

int edit_roomiest(const Course *course) {
    int best = edit_next_free(course, 1);
    int longest = 0;
    for (int hole = 2, run = 0; hole < course->holes; hole++) {
        run = edit_is_free(course, hole) ? run + 1 : 0;
        best = run > longest ? hole - run / 2 : best;
        longest = run > longest ? run : longest;
    }
    return best;
}
