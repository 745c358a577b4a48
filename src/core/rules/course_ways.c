/* The holes of a course and the ways between them. */
#include <stdio.h>

#include "rules/course.h"

int course_road_hole(const Course *course, int road, int n) {
    int hole = course->holes + 1 + n;
    for (int before = 0; before < road; before++) {
        hole += course->roads[before].holes;
    }
    return hole;
}

int course_hole_count(const Course *course) {
    return course_road_hole(course, course->road_count, 0) - 1;
}

int course_road_from(const Course *course, int hole) {
    for (int road = 0; road < course->road_count; road++) {
        if (course->roads[road].from == hole) {
            return road;
        }
    }
    return NO_ROAD;
}

/* `n` gets how far along its road the hole is, from 0. */
static int find_road(const Course *course, int hole, int *n) {
    *n = hole - course->holes - 1;
    for (int road = 0; *n >= 0 && road < course->road_count; road++) {
        if (*n < course->roads[road].holes) {
            return road;
        }
        *n -= course->roads[road].holes;
    }
    return NO_ROAD;
}

int course_road_of(const Course *course, int hole) {
    int n;
    return find_road(course, hole, &n);
}

HoleName course_hole_name(const Course *course, int hole) {
    int n;
    int road = find_road(course, hole, &n);
    HoleName name;
    int length = snprintf(name.text, sizeof name.text, "%hd",
                          (short)(road == NO_ROAD ? hole : course->roads[road].from));
    if (road != NO_ROAD) {
        name.text[length] = (char)('a' + n);
        name.text[length + 1] = '\0';
    }
    return name;
}

int course_slide(const Course *course, int hole, int by) {
    int n;
    int index = find_road(course, hole, &n);
    int to = hole + by;
    if (index != NO_ROAD) {
        const Road *road = &course->roads[index];
        n += by;
        if (n >= 0 && n < road->holes) {
            return to;
        }
        to = n < 0 ? road->from + n + 1 : road->to + n - road->holes;
    }
    return to < 1 ? 1 : to > course->holes ? course->holes : to;
}

int course_successors(const Course *course, int hole, int next[MAX_SUCCESSORS]) {
    if (hole == course->holes) {
        return 0;
    }
    next[0] = hole < course->holes ? hole + 1 : course_slide(course, hole, 1);
    int road = course_road_from(course, hole);
    if (road == NO_ROAD) {
        return 1;
    }
    next[1] = course->roads[road].holes > 0 ? course_road_hole(course, road, 0) : course->roads[road].to;
    return 2;
}

void course_all_to_go(const Course *course, int to_go[MAX_HOLES + 1]) {
    /* Until a hole has its distance, it holds the road that leaves it. */
    for (int hole = 0; hole < course->holes; hole++) {
        to_go[hole] = NO_ROAD;
    }
    for (int road = 0; road < course->road_count; road++) {
        to_go[course->roads[road].from] = road;
    }
    to_go[course->holes] = 0;
    for (int hole = course->holes - 1; hole >= HOLE_OUTSIDE; hole--) {
        const Road *road = to_go[hole] == NO_ROAD ? NULL : &course->roads[to_go[hole]];
        int by_road = road ? road->holes + to_go[road->to] : MAX_HOLES;
        to_go[hole] = 1 + (by_road < to_go[hole + 1] ? by_road : to_go[hole + 1]);
    }
    int hole = course->holes;
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++) {
        for (int left = road->holes; left > 0; left--) {
            to_go[++hole] = left + to_go[road->to];
        }
    }
}

/* Quicker than a table of all holes, but the work doubles with each road. */
static int to_go_by_trying(const Course *course, int hole) {
    int fewest = course->holes - hole;
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++) {
        if (road->from >= hole && road->holes + 1 < road->to - road->from) {
            int steps = road->from - hole + road->holes + 1 + to_go_by_trying(course, road->to);
            fewest = steps < fewest ? steps : fewest;
        }
    }
    return fewest;
}

int course_to_go(const Course *course, int hole) {
    enum { FEW_ROADS = 4 };
    if (course->road_count == 0) {
        return course->holes - hole;
    }
    if (course->road_count <= FEW_ROADS && hole <= course->holes) {
        return to_go_by_trying(course, hole);
    }
    int to_go[MAX_HOLES + 1];
    course_all_to_go(course, to_go);
    return to_go[hole];
}

int course_start(const Course *course) {
    return course->free_entry ? 1 : HOLE_OUTSIDE;
}

int course_carry(const Course *course, int hole, const Effect *effect) {
    return effect->kind == DO_MOVE      ? course_slide(course, hole, effect->amount)
           : effect->kind == DO_GOTO    ? effect->amount
           : effect->kind == DO_RESTART ? course_start(course)
           : effect->kind == DO_OUT     ? HOLE_OUT
                                        : hole;
}

bool course_may_have_obstacle(const Course *course, int hole) {
    return hole > 1 && (hole < course->holes || course_road_of(course, hole) != NO_ROAD);
}

int course_obstacle_count(const Course *course) {
    int count = 0;
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        count += hole != course->holes && course->obstacles[hole].present;
    }
    return count;
}
