/* Every way that a thrown move can go, searched a step at a time. */
#include "rules/race.h"

typedef struct {
    int16_t hole;
    int16_t before; /* the footprint that it came from */
    int16_t taken;  /* steps so far */
    bool stops;     /* at a barrier or in the last hole */
} Footprint;

/* In order of steps taken, so the first footprint in a hole is the one that costs least. */
typedef struct {
    int count;
    Footprint items[MAX_PATH_HOLES * MAX_HOLES + 1];
} Footprints;

static bool is_trodden(const Footprints *prints, int hole, int taken) {
    for (int i = prints->count - 1; prints->items[i].taken == taken; i--) {
        if (prints->items[i].hole == hole) {
            return true;
        }
    }
    return false;
}

static void tread(const Course *course, const Race *race, int seat, int steps, Footprints *prints) {
    const Racer *racer = &race->racers[seat];
    int most = steps + racer->items[ITEM_WATER];
    prints->items[0] = (Footprint){racer->hole};
    prints->count = 1;
    for (int i = 0; i < prints->count && prints->items[i].taken < most; i++) {
        int next[MAX_SUCCESSORS];
        int ways = prints->items[i].stops ? 0 : course_successors(course, prints->items[i].hole, next);
        int taken = prints->items[i].taken + 1;
        for (int way = 0; way < ways; way++) {
            int hole = next[way];
            bool barred = course->obstacles[hole].barrier && race_has_obstacle(course, race, hole);
            if (!is_trodden(prints, hole, taken)) {
                prints->items[prints->count++] =
                    (Footprint){(int16_t)hole, (int16_t)i, (int16_t)taken, barred || hole == course->holes};
            }
        }
    }
}

static bool may_end(const Course *course, Footprint print, int steps) {
    bool overruns = print.hole == course->holes && course->finish == FINISH_EXACT;
    return print.taken >= steps || (print.stops && !overruns);
}

static int water_for(Footprint print, int steps) {
    return print.taken > steps ? print.taken - steps : 0;
}

int race_landings(const Course *course, const Race *race, int seat, int steps, Landing landings[MAX_HOLES]) {
    Footprints prints;
    tread(course, race, seat, steps, &prints);
    HoleSet listed = {{0}};
    int count = 0;
    for (int i = 1; i < prints.count; i++) {
        Footprint print = prints.items[i];
        if (may_end(course, print, steps) && !hole_set_has(&listed, print.hole)) {
            hole_set_add(&listed, print.hole);
            landings[count++] = (Landing){print.hole, water_for(print, steps)};
        }
    }
    return count;
}

Route race_route(const Course *course, const Race *race, int seat, int steps, int to) {
    Footprints prints;
    tread(course, race, seat, steps, &prints);
    Route route = {0};
    for (int i = 1; i < prints.count && route.count == 0; i++) {
        Footprint print = prints.items[i];
        if (print.hole == to && may_end(course, print, steps)) {
            route = (Route){print.taken, .water = water_for(print, steps)};
            for (; print.taken > 0; print = prints.items[print.before]) {
                route.holes[print.taken - 1] = print.hole;
            }
        }
    }
    return route;
}
