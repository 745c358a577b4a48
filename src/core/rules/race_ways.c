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

/* Where each road leads first, found once for a search: a track may have hundreds. */
typedef struct {
    HoleSet holes;
    int16_t turnings[MAX_HOLES + 1]; /* set for those holes alone */
} Forks;

static void find_forks(const Course *course, Forks *forks) {
    forks->holes = (HoleSet){{0}};
    int first = course->holes + 1;
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++) {
        hole_set_add(&forks->holes, road->from);
        forks->turnings[road->from] = (int16_t)(road->holes > 0 ? first : road->to);
        first += road->holes;
    }
}

/* As course_successors, for any hole but the last. */
static int ways_on(const Course *course, const Forks *forks, int hole, int next[MAX_SUCCESSORS]) {
    bool forked = hole_set_has(&forks->holes, hole);
    next[0] = hole < course->holes ? hole + 1 : course_carry(course, hole, (Effect){DO_MOVE, 1});
    next[1] = forked ? forks->turnings[hole] : NO_HOLE;
    return 1 + forked;
}

static bool stops_in(const Course *course, const Race *race, int hole) {
    return hole == course->holes || (course->obstacles[hole].barrier && race_has_obstacle(course, race, hole));
}

static void tread(const Course *course, const Race *race, int seat, int steps, Footprints *prints) {
    const Racer *racer = &race->racers[seat];
    int most = steps + racer->items[ITEM_WATER];
    prints->items[0] = (Footprint){racer->hole};
    prints->count = 1;
    Forks forks;
    find_forks(course, &forks);
    HoleSet trodden[MAX_PATH_HOLES + 1] = {0}; /* by steps taken */
    for (int i = 0; i < prints->count && prints->items[i].taken < most; i++) {
        int next[MAX_SUCCESSORS];
        int ways = prints->items[i].stops ? 0 : ways_on(course, &forks, prints->items[i].hole, next);
        int taken = prints->items[i].taken + 1;
        for (int way = 0; way < ways; way++) {
            int hole = next[way];
            if (!hole_set_has(&trodden[taken], hole)) {
                hole_set_add(&trodden[taken], hole);
                prints->items[prints->count++] =
                    (Footprint){(int16_t)hole, (int16_t)i, (int16_t)taken, stops_in(course, race, hole)};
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

static int searched_landings(const Course *course, const Race *race, int seat, int steps,
                             Landing landings[MAX_HOLES]) {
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

/* With no road to think of, the ways are those of the main one, and no search is needed. */
static int straight_landings(const Course *course, const Race *race, int seat, int steps,
                             Landing landings[MAX_HOLES]) {
    const Racer *racer = &race->racers[seat];
    Footprint print = {racer->hole};
    int count = 0;
    while (!print.stops && print.taken < steps + racer->items[ITEM_WATER]) {
        print.hole++;
        print.taken++;
        print.stops = stops_in(course, race, print.hole);
        if (may_end(course, print, steps)) {
            landings[count++] = (Landing){print.hole, water_for(print, steps)};
        }
    }
    return count;
}

static bool is_straight(const Course *course, const Racer *racer, int steps) {
    bool straight = racer->hole <= course->holes;
    for (const Road *road = course->roads; straight && road < course->roads + course->road_count; road++) {
        straight = road->from < racer->hole || road->from >= racer->hole + steps + racer->items[ITEM_WATER];
    }
    return straight;
}

/* Most moves have nothing in their way. Looking equally far whatever the throw spares the processor a wrong
 * guess at where the loop ends, which is the dearest part of a simulated move. */
static bool is_plain(const Course *course, const Racer *racer, int steps) {
    enum { SIGHT = 6 };
    if (steps > SIGHT || racer->items[ITEM_WATER] > 0 || racer->hole + steps >= course->holes ||
        racer->hole + SIGHT > MAX_HOLES) {
        return false;
    }
    bool barred = false;
    for (int ahead = 1; ahead < SIGHT; ahead++) {
        barred |= course->obstacles[racer->hole + ahead].barrier;
    }
    return steps > 0 && !barred;
}

int race_landings(const Course *course, const Race *race, int seat, int steps, Landing landings[MAX_HOLES]) {
    const Racer *racer = &race->racers[seat];
    if (!is_straight(course, racer, steps)) {
        return searched_landings(course, race, seat, steps, landings);
    }
    if (!is_plain(course, racer, steps)) {
        return straight_landings(course, race, seat, steps, landings);
    }
    landings[0] = (Landing){racer->hole + steps};
    return 1;
}

Route race_route(const Course *course, const Race *race, int seat, int steps, int to) {
    const Racer *racer = &race->racers[seat];
    Route route = {0};
    if (is_straight(course, racer, steps)) {
        for (; route.count < to - racer->hole; route.count++) {
            route.holes[route.count] = racer->hole + route.count + 1;
        }
        route.water = route.count > steps ? route.count - steps : 0;
        return route;
    }
    Footprints prints;
    tread(course, race, seat, steps, &prints);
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
