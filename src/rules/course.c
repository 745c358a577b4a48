#include "rules/course.h"

int course_landing(const Course *course, int from, int faces) {
    if (from == HOLE_OUTSIDE) {
        return sticks_enter(GAME_SPIRAL, faces) ? 1 : HOLE_OUTSIDE;
    }
    int to = from + sticks_steps(GAME_SPIRAL, faces);
    for (int hole = from + 1; hole < to && hole < course->holes; hole++) {
        if (course->obstacles[hole].barrier) {
            return hole;
        }
    }
    if (to <= course->holes) {
        return to;
    }
    return course->finish == FINISH_REACH ? course->holes : from;
}

int course_carry(const Course *course, int hole, Effect effect) {
    int moved = hole + effect.amount;
    switch (effect.kind) {
    case DO_MOVE: return moved < 1 ? 1 : moved > course->holes ? course->holes : moved;
    case DO_GOTO: return effect.amount;
    case DO_RESTART: return HOLE_OUTSIDE;
    case DO_OUT: return HOLE_OUT;
    default: return hole;
    }
}

bool course_is_shared(const Course *course, int hole) {
    return !course_may_have_obstacle(course, hole) || course->obstacles[hole].shelter;
}

bool course_may_have_obstacle(const Course *course, int hole) {
    return hole > 1 && hole < course->holes;
}

int course_obstacle_count(const Course *course) {
    int count = 0;
    for (int hole = 2; hole < course->holes; hole++) {
        count += course->obstacles[hole].present;
    }
    return count;
}

bool hold_is_good(const Hold *hold, int faces) {
    return hold->until >> faces & 1U;
}

int hold_ways(const Hold *hold) {
    int ways = 0;
    for (int faces = 0; faces <= SPIRAL_STICKS; faces++) {
        ways += hold_is_good(hold, faces) ? sticks_ways(GAME_SPIRAL, faces) : 0;
    }
    return ways;
}
