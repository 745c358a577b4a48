/* Side roads. Each is first strung along the line drawn for it, or along the clearest way. Then all the holes
 * swell to their full size and jostle, like beads on strings: a road with many holes loops outward, and the
 * main way gives a little where it must. */
#include "base/memory.h"
#include "geometry/buckets.h"
#include "geometry/generators.h"
#include "geometry/router.h"

/* In pitches. */
#define HOLE_ROOM 0.53F
#define LINE_ROOM 0.16F
#define ROAD_ROOM 0.28F
#define WIDE_BEND 1.85F /* across two steps of a road */
#define PIECE 0.45F

enum { FEWEST_ROUNDS = 40, ROUNDS_A_HOLE = 9, SETTLING_ROUNDS = 8, MOST_PIECES = 80 };

typedef struct {
    int hole;   /* or 0 for a point of a line */
    int way;    /* 0 for the main way, and from 1 for the roads */
    int beside; /* the hole at either end of its link, which it need not keep clear of */
    int other;
    bool pinned; /* a road's end or a loop's, which goes wherever its main hole does */
    bool placed; /* by the maker or the layout, so it goes back there if it can */
    Point home;
} Bead;

typedef struct {
    BoardMap *map;
    Bead beads[MAX_MAP_POINTS];
    float first_size[MAX_ROADS + 1]; /* by way: the share of their size at which its holes fit at first */
    float grown;                     /* from 0 to 1 */
} Strings;

float roads_gap(const Course *course) {
    int holes = 0;
    for (int road = 0; road < course->road_count; road++) {
        holes += course->roads[road].holes;
    }
    return course->road_count == 0 ? 1.16F : holes == 0 ? 1.45F : holes * 40 < course->holes ? 1.6F : 1.95F;
}

static int follow_drawn(const RoadLine *drawn, Point from, Point to, Point route[MAX_ROUTE]) {
    enum { POINTS = 128 };
    Point line[MAX_ROAD_POINTS];
    for (int i = 0; i < drawn->count; i++) {
        line[i] = point_of(drawn->line[i]);
    }
    line_curve(line, drawn->count, route, POINTS);
    Point first = point_minus(from, route[0]);
    Point last = point_minus(to, route[POINTS - 1]);
    for (int i = 0; i < POINTS; i++) {
        route[i] = point_plus(route[i], point_mix(first, last, i / (POINTS - 1.0F)));
    }
    return POINTS;
}

/* The points of the route at which its holes and its ends lie: evenly, but shunning places where it crosses. */
static void find_stops(const Router *router, const Point route[MAX_ROUTE], int holes, int stops[]) {
    float passed[MAX_ROUTE] = {0};
    for (int i = 1; i < MAX_ROUTE; i++) {
        passed[i] = passed[i - 1] + 0.25F + 1 / (1 + router_toll(router, route[i]));
    }
    stops[0] = 0;
    for (int hole = 1, i = 0; hole <= holes; hole++) {
        for (i++; i < MAX_ROUTE - 2 - holes + hole && passed[i] < passed[MAX_ROUTE - 1] * hole / (holes + 1);) {
            i++;
        }
        stops[hole] = i;
    }
    stops[holes + 1] = MAX_ROUTE - 1;
}

/* `spare` is how many points the road may use. */
static void string_road(BoardMap *map, Router *router, Road road, const RoadLine *drawn, int spare) {
    Point found[MAX_ROUTE];
    Point route[MAX_ROUTE];
    int stops[MAX_ROAD_HOLES + 2];
    int count = drawn->count > 1 ? follow_drawn(drawn, map->at[road.from], map->at[road.to], found)
                                 : router_find(router, road.from, road.to, found);
    line_resample(found, count, route, MAX_ROUTE);
    find_stops(router, route, road.holes, stops);
    for (int stop = 0, from = road.from; stop <= road.holes; stop++) {
        int to = stop < road.holes ? ++map->count : road.to;
        int span = stops[stop + 1] - stops[stop] + 1;
        float wanted = line_length(route + stops[stop], span) / (PIECE * map->pitch) + 1;
        int pieces = (int)clamp(least(wanted, (float)spare / (road.holes + 1)), 3, MOST_PIECES);
        Point line[MOST_PIECES + 1];
        line_resample(route + stops[stop], span, line, pieces + 1);
        map_add_link(map, from, to, line, pieces + 1, true);
        if (stop < road.holes) {
            router_avoid_hole(router, map->at[to], map_hole_radius(map, to));
        }
        from = to;
    }
    router_avoid_line(router, found, count, 3);
}

static void thread_beads(Strings *strings, const TrackLayout *layout) {
    const BoardMap *map = strings->map;
    int way = 0;
    for (const Link *link = map->links; link < map->links + map->link_count; link++) {
        way += link->side && link->from <= map->last;
        for (int i = 0; i < link->count; i++) {
            int hole = i == 0 ? link->from : i + 1 == link->count ? link->to : 0;
            strings->beads[link->first + i] =
                (Bead){hole,
                       way,
                       link->from,
                       link->to,
                       link->side ? hole > 0 && hole <= map->last : hole == 1 && i > 0,
                       way == 0 || layout->roads[way - 1].count > 1,
                       map->points[link->first + i]};
        }
    }
}

static float size_of(const Strings *strings, int way) {
    return mix(strings->first_size[way], 1, strings->grown);
}

static float room_for(const Strings *strings, const Bead *bead) {
    const BoardMap *map = strings->map;
    float room = bead->hole ? HOLE_ROOM * map_hole_radius(map, bead->hole) / HOLE_RADIUS
                            : (bead->way > 0 ? ROAD_ROOM : LINE_ROOM) * map->pitch;
    return room * size_of(strings, bead->way);
}

static bool is_own_line(const Bead *line, const Bead *hole) {
    return !line->hole && (!hole->hole || hole->hole == line->beside || hole->hole == line->other);
}

static void jostle(void *context, int first, int second) {
    Strings *strings = context;
    const Bead *a = &strings->beads[first];
    const Bead *b = &strings->beads[second];
    Point *points = strings->map->points;
    if (a->pinned || b->pinned || is_own_line(a, b) || is_own_line(b, a) ||
        (b->way == 0 && !(a->hole && b->hole))) {
        return;
    }
    float distance = point_distance(points[first], points[second]);
    float overlap = room_for(strings, a) + room_for(strings, b) - distance;
    if (overlap > 0) {
        /* A slight twist lets a straight road that is too full buckle. */
        float angle = point_angle(points[first], points[second]) + (a->way == b->way && a->way ? 0.02F : 0);
        float share = a->way == 0 && b->way > 0 ? 0.3F : 0.5F;
        points[first] = point_toward(points[first], angle, -0.8F * overlap * share);
        points[second] = point_toward(points[second], angle, 0.8F * overlap * (1 - share));
    }
}

/* Keeps a road from folding into a zigzag, so that it bends as a whole. */
static void stiffen(Strings *strings) {
    BoardMap *map = strings->map;
    for (const Link *link = map->links + map_main_links(map); link + 1 < map->links + map->link_count; link++) {
        Point *before = &map->points[link->first];
        Point *here = &map->points[link[1].first];
        Point *after = here + link[1].count - 1;
        float wanted = WIDE_BEND * map->pitch * size_of(strings, strings->beads[link->first].way);
        float lack = link->to > map->last ? wanted - point_distance(*before, *after) : 0;
        if (lack > 0) {
            float angle = point_angle(*before, *after);
            *before = point_toward(*before, angle, -0.3F * lack);
            *after = point_toward(*after, angle, 0.3F * lack);
            *here = point_mix(*here, point_mix(*before, *after, 0.5F), least(0.5F, lack / wanted));
        }
    }
}

/* Returns the most holes that any road lacks the length for. */
static float measure_roads(Strings *strings, const Course *course) {
    const BoardMap *map = strings->map;
    const Link *link = map->links + map_main_links(map);
    float most_lacking = 0;
    strings->first_size[0] = 1;
    for (int road = 0; road < course->road_count; road++) {
        int steps = course->roads[road].holes + 1;
        const Link *last = link + steps - 1;
        float room =
            line_length(map->points + link->first, last->first + last->count - link->first) / map->pitch;
        strings->first_size[road + 1] = 0.8F * least(1, room / steps);
        most_lacking = most(most_lacking, steps - room);
        link += steps;
    }
    return most_lacking;
}

/* A placed string evens out how far it has been moved, and any other pulls itself straight. */
static void tighten(Strings *strings, float pull) {
    BoardMap *map = strings->map;
    for (int i = 0; i < map->point_count; i++) {
        const Bead *bead = &strings->beads[i];
        int before = i > 0 && bead[-1].way == bead->way ? i - 1 : i;
        int after = i + 1 < map->point_count && bead[1].way == bead->way ? i + 1 : i;
        Point middle = point_mix(map->points[before], map->points[after], 0.5F);
        if (bead->placed) {
            Point home = point_mix(strings->beads[before].home, strings->beads[after].home, 0.5F);
            middle = point_plus(bead->home, point_times(point_minus(middle, home), 0.99F));
        }
        map->points[i] =
            bead->pinned ? map->at[bead->hole] : point_mix(map->points[i], middle, bead->hole ? pull : 0.7F);
        map->at[bead->hole] = map->points[i];
    }
}

void lay_roads(BoardMap *map, const Course *course, const TrackLayout *layout) {
    Box bounds = box_inset(line_bounds(map->points, map->point_count), -2 * map->pitch, -2 * map->pitch);
    Router *router = router_new(map, bounds, 8);
    for (int road = 0; road < course->road_count; road++) {
        int reserved = 3 * (MAX_HOLES - map->count) + 4 * (course->road_count - road);
        string_road(map, router, course->roads[road], &layout->roads[road],
                    (MAX_MAP_POINTS - map->point_count - reserved) / 4);
    }
    router_free(router);
    Strings *strings = memory_new(1, sizeof *strings);
    strings->map = map;
    thread_beads(strings, layout);
    int rounds = FEWEST_ROUNDS + (int)(ROUNDS_A_HOLE * measure_roads(strings, course));
    for (int round = 0; round < rounds + SETTLING_ROUNDS; round++) {
        strings->grown = least(1, 1.4F * round / rounds);
        stiffen(strings);
        buckets_visit_pairs(map->points, map->point_count, 1.25F * map->pitch, jostle, strings);
        tighten(strings, round < rounds ? 0.3F : 0.05F);
    }
    free(strings);
}
