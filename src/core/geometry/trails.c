#include "geometry/trails.h"

#include "base/memory.h"
#include "geometry/router.h"

/* In pitches. */
#define LANE 0.55F
#define TRAIL_TOLL 6.0F /* any dearer, and trails go over holes rather than cross */

enum { LONGEST_SLIDE = 12 };

int trail_ends(const Course *course, int hole, int ends[MAX_TRAIL_ENDS]) {
    const Effect *root = &course->obstacles[hole].effect;
    const Effect *effect;
    int count = 0;
    for (int node = 0; count < MAX_TRAIL_ENDS && (effect = effect_at(root, node)); node++) {
        bool carries = effect->kind == DO_GOTO || (effect->kind == DO_MOVE && effect->who == WHO_ME);
        int to = carries ? course_carry(course, hole, effect) : hole;
        bool known = to == hole || to <= HOLE_OUTSIDE;
        for (int j = 0; j < count; j++) {
            known |= ends[j] == to;
        }
        ends[count] = to;
        count += !known;
    }
    return count;
}

/* Beside the main way, on the side that `lane` gives the sign of. */
static void slide(Trail *trail, const BoardMap *map, float lane) {
    const Link *first = &map->links[(trail->from < trail->to ? trail->from : trail->to) - 1];
    const Link *last = &map->links[(trail->from < trail->to ? trail->to : trail->from) - 2];
    int count = last->first + last->count - first->first;
    float length = line_length(map->points + first->first, count) / map->pitch;
    Point along[TRAIL_POINTS];
    Point beside[TRAIL_POINTS];
    line_resample(map->points + first->first, count, along, TRAIL_POINTS);
    for (int i = 0; i < TRAIL_POINTS; i++) {
        float from_end = least(1, length * least(i, TRAIL_POINTS - 1 - i) / (TRAIL_POINTS - 1) / 0.7F);
        float heading = point_angle(along[i - (i > 0)], along[i + (i + 1 < TRAIL_POINTS)]);
        beside[trail->from < trail->to ? i : TRAIL_POINTS - 1 - i] =
            point_toward(along[i], heading + PI / 2, lane * map->pitch * (1 - powf(1 - from_end, 2.5F)));
    }
    line_curve(beside, TRAIL_POINTS, trail->points, TRAIL_POINTS);
}

/* The mean toll along it. */
static float trouble_of(const Trail *trail, const Router *router) {
    float sum = 0;
    for (int i = 0; i < TRAIL_POINTS; i++) {
        sum += router_toll(router, trail->points[i]);
    }
    return sum / TRAIL_POINTS;
}

/* Along the main way, where that is hardly further than straight across. */
static bool is_slide(const BoardMap *map, int from, int to) {
    int low = from < to ? from : to;
    int high = from + to - low;
    if (high > map->last || high - low > LONGEST_SLIDE) {
        return false;
    }
    const Link *first = &map->links[low - 1];
    const Link *last = &map->links[high - 2];
    return line_length(map->points + first->first, last->first + last->count - first->first) <
           1.5F * point_distance(map->at[low], map->at[high]);
}

bool trail_is_certain(const Obstacle *obstacle) {
    return obstacle->effect.count == 0 ||
           (obstacle->effect.kind == DO_LIST && effect_depth(&obstacle->effect) == 1);
}

/* With those laid before it along the same stretch of the track. */
static int crossings(const Trails *trails, const Trail *trail) {
    int count = 0;
    for (const Trail *laid = trails->items; laid < trails->items + trails->count; laid++) {
        bool near = abs(laid->from + laid->to - trail->from - trail->to) <
                    abs(laid->from - laid->to) + abs(trail->from - trail->to);
        count += near && lines_cross(laid->points, trail->points, TRAIL_POINTS);
    }
    return count;
}

static void lay_trail(Trail *trail, const Trails *trails, const BoardMap *map, Router *router) {
    if (is_slide(map, trail->from, trail->to)) {
        static const float LANES[] = {-LANE, LANE, -1.5F * LANE, 1.5F * LANE};
        float best = INFINITY;
        for (int i = 0; i < COUNT_OF(LANES); i++) {
            Trail tried = *trail;
            slide(&tried, map, LANES[i]);
            float trouble = trouble_of(&tried, router) + 5 * (fabsf(LANES[i]) + crossings(trails, &tried));
            *trail = trouble < best ? tried : *trail;
            best = least(best, trouble);
        }
    } else {
        Point route[MAX_ROUTE];
        line_resample(route, router_find(router, trail->from, trail->to, route), trail->points, TRAIL_POINTS);
    }
}

/* A trail that is still to be laid. */
typedef struct {
    int from;
    int to;
    bool always_shown;
    bool slides;
    float span;
} Wanted;

/* Slides go first, since they have the least choice, and short trails before long ones, which can go round
 * them. Those that do not always show go last and push no other aside, so that no trail gives a hidden obstacle
 * away. */
static int compare_wanted(const void *first, const void *second) {
    const Wanted *a = first;
    const Wanted *b = second;
    if (a->always_shown != b->always_shown || a->slides != b->slides) {
        return 2 * (b->always_shown - a->always_shown) + b->slides - a->slides;
    }
    return a->span != b->span   ? (a->span > b->span) - (a->span < b->span)
           : a->from != b->from ? a->from - b->from
                                : a->to - b->to;
}

/* Returns how many there are, in the order of laying. */
static int list_wanted(const BoardMap *map, const Course *course, Wanted wanted[]) {
    int count = 0;
    for (int hole = 1; hole <= map->count; hole++) {
        const Obstacle *obstacle = &course->obstacles[hole];
        int ends[MAX_TRAIL_ENDS];
        for (int i = trail_ends(course, hole, ends) - 1; i >= 0; i--) {
            wanted[count++] =
                (Wanted){hole, ends[i], trail_is_certain(obstacle) && !obstacle->hidden,
                         is_slide(map, hole, ends[i]), point_distance(map->at[hole], map->at[ends[i]])};
        }
    }
    qsort(wanted, (size_t)count, sizeof *wanted, compare_wanted);
    return count;
}

void trails_lay(Trails *trails, const BoardMap *map, const Course *course) {
    Wanted *wanted = memory_resize(NULL, (size_t)map->count * MAX_TRAIL_ENDS, sizeof *wanted);
    int count = list_wanted(map, course, wanted);
    Router *router = count > 0 ? router_new(map, map->ground, 0.3F) : NULL;
    for (trails->count = 0; trails->count < count && trails->count < MAX_TRAILS; trails->count++) {
        Wanted next = wanted[trails->count];
        Trail *trail = &trails->items[trails->count];
        *trail = (Trail){next.from, next.to};
        lay_trail(trail, trails, map, router);
        router_avoid_line(router, trail->points, TRAIL_POINTS, next.always_shown ? TRAIL_TOLL : 0);
    }
    if (router) {
        router_free(router);
    }
    free(wanted);
}

const Trail *trails_find(const Trails *trails, int from, int to) {
    for (int i = 0; i < trails->count; i++) {
        if (trails->items[i].from == from && trails->items[i].to == to) {
            return &trails->items[i];
        }
    }
    return NULL;
}
