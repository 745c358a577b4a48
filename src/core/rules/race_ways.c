/* Every way that a thrown move can go, searched a step at a time. */
#include "rules/race.h"

/* The holes that can be reached in one number of steps, each by the way that keeps longest to the main one. */
typedef struct {
    int count;
    Landing items[MAX_HOLES];
} Front;

/* The landings found so far. */
typedef struct {
    Landing *items;
    int count;
    HoleSet holes;
    int16_t places[MAX_HOLES + 1]; /* set for those holes alone */
} Listing;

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
    next[0] = hole < course->holes ? hole + 1 : course_slide(course, hole, 1);
    next[1] = forked ? forks->turnings[hole] : NO_HOLE;
    return 1 + forked;
}

static bool stops_in(const Course *course, const Race *race, int hole) {
    return hole == course->holes || race_has_barrier(course, race, hole);
}

static uint64_t fork_bit(int step) {
    return UINT64_C(1) << (63 - step);
}

static void list(Listing *listing, Landing way) {
    if (!hole_set_has(&listing->holes, way.hole)) {
        hole_set_add(&listing->holes, way.hole);
        listing->places[way.hole] = (int16_t)listing->count;
        listing->items[listing->count++] = way;
        return;
    }
    Landing *old = &listing->items[listing->places[way.hole]];
    if (way.water < old->water || (way.water == old->water && way.forks < old->forks)) {
        *old = way;
    }
}

static bool may_end(const Course *course, const Landing *way, bool stops, int steps) {
    bool overruns = way->hole == course->holes && course->finish != FINISH_REACH;
    return way->length >= steps || (stops && !overruns);
}

static uint8_t water_for(int taken, int steps) {
    return (uint8_t)(taken > steps ? taken - steps : 0);
}

static void list_bounces(const Course *course, Listing *listing, Landing way, int steps, int most) {
    for (int taken = steps > way.length ? steps : way.length + 1; taken <= most; taken++) {
        int back = taken - way.length < course->holes ? taken - way.length : course->holes - 1;
        list(listing, (Landing){(int16_t)(course->holes - back), water_for(taken, steps), way.length,
                                (uint8_t)back, way.forks});
    }
}

/* Whether no longer way can cost as little water as the one listed. */
static bool is_settled(const Listing *listing, int hole, int water) {
    return hole > HOLE_OUTSIDE && hole_set_has(&listing->holes, hole) &&
           listing->items[listing->places[hole]].water < water;
}

/* It goes no further than is needed for `wanted`, unless that is NO_HOLE. */
SELDOM static int searched_landings(const Course *course, const Race *race, int seat, int steps, int wanted,
                                    Landing landings[MAX_HOLES]) {
    int most = steps + race->racers[seat].items[ITEM_WATER];
    Forks forks;
    find_forks(course, &forks);
    Listing listing;
    listing.items = landings;
    listing.count = 0;
    listing.holes = (HoleSet){{0}};
    Front fronts[2];
    fronts[0].count = 1;
    fronts[0].items[0] = (Landing){race->racers[seat].hole};
    for (int step = 0; step < most && !is_settled(&listing, wanted, step + 1 - steps); step++) {
        const Front *front = &fronts[step % 2];
        Front *further = &fronts[1 - step % 2];
        HoleSet trodden = {{0}};
        further->count = 0;
        for (const Landing *from = front->items; from < front->items + front->count; from++) {
            int next[MAX_SUCCESSORS];
            for (int turn = 0, ways = ways_on(course, &forks, from->hole, next); turn < ways; turn++) {
                if (hole_set_has(&trodden, next[turn])) {
                    continue;
                }
                hole_set_add(&trodden, next[turn]);
                Landing way = {(int16_t)next[turn], water_for(step + 1, steps), (uint8_t)(step + 1),
                               .forks = from->forks | (turn ? fork_bit(step) : 0)};
                bool stops = stops_in(course, race, way.hole);
                if (may_end(course, &way, stops, steps)) {
                    list(&listing, way);
                }
                if (!stops) {
                    further->items[further->count++] = way;
                } else if (way.hole == course->holes && course->finish == FINISH_BOUNCE) {
                    list_bounces(course, &listing, way, steps, most);
                }
            }
        }
    }
    return listing.count;
}

/* With no road to think of, the ways are those of the main one, and no search is needed. */
static int straight_landings(const Course *course, const Race *race, int seat, int steps,
                             Landing landings[MAX_HOLES]) {
    const Racer *racer = &race->racers[seat];
    int count = 0;
    bool stops = false;
    for (int taken = 1; !stops && taken <= steps + racer->items[ITEM_WATER]; taken++) {
        Landing way = {(int16_t)(racer->hole + taken), water_for(taken, steps), (uint8_t)taken};
        stops = stops_in(course, race, way.hole);
        if (may_end(course, &way, stops, steps)) {
            landings[count++] = way;
        }
    }
    return count;
}

static inline bool is_straight(const Course *course, const Racer *racer, int steps) {
    int most = steps + racer->items[ITEM_WATER];
    return racer->hole + (course->finish == FINISH_BOUNCE ? most : 0) <= course->holes &&
           race_has_no_fork(course, racer->hole, most);
}

int race_landings(const Course *course, const Race *race, int seat, int steps, Landing landings[MAX_HOLES]) {
    const Racer *racer = &race->racers[seat];
    int count = 1 + racer->items[ITEM_WATER];
    if (steps == 0 || !race_way_is_clear(course, race, racer->hole, steps + count - 1)) {
        return is_straight(course, racer, steps)
                   ? straight_landings(course, race, seat, steps, landings)
                   : searched_landings(course, race, seat, steps, NO_HOLE, landings);
    }
    for (int water = 0; water < count; water++) {
        landings[water] =
            (Landing){(int16_t)(racer->hole + steps + water), (uint8_t)water, (uint8_t)(steps + water)};
    }
    return count;
}

SELDOM static Landing searched_landing(const Course *course, const Race *race, int seat, int steps, int to) {
    Landing landings[MAX_HOLES];
    for (int i = searched_landings(course, race, seat, steps, to, landings) - 1; i >= 0; i--) {
        if (landings[i].hole == to) {
            return landings[i];
        }
    }
    return (Landing){(int16_t)to};
}

Landing race_landing(const Course *course, const Race *race, int seat, int steps, int to) {
    const Racer *racer = &race->racers[seat];
    if (!is_straight(course, racer, steps)) {
        return searched_landing(course, race, seat, steps, to);
    }
    int taken = to > racer->hole ? to - racer->hole : 0;
    return (Landing){(int16_t)to, water_for(taken, steps), (uint8_t)taken};
}

Route landing_route(const Course *course, int from, const Landing *landing) {
    Route route = {landing->length + landing->back, .water = landing->water};
    for (int step = 0; step < route.count; step++) {
        int next[MAX_SUCCESSORS] = {from + (step < landing->length ? 1 : -1)};
        bool turns = landing->forks & fork_bit(step);
        if (turns || from > course->holes) {
            course_successors(course, from, next);
        }
        from = route.holes[step] = next[turns];
    }
    return route;
}

Route race_route(const Course *course, const Race *race, int seat, int steps, int to) {
    Landing landing = race_landing(course, race, seat, steps, to);
    return landing_route(course, race->racers[seat].hole, &landing);
}
