/* Each label in turn takes the cheapest of some places round its hole, the badges before the names. */
#include "view/spiral/label_places.h"

#include "base/memory.h"

/* What it costs to lie a hole's radius deep in something. */
#define ON_A_RIM 3.0F
#define ON_A_NUMBER 14.0F
#define FORBIDDEN 1000.0F

enum { MOST_NEAR = 160 };

/* Something to keep off: a box, grown by a radius. */
typedef struct {
    Box core;
    float radius;
    float cost;
} Zone;

/* What lies near one hole, measured from its middle. */
typedef struct {
    float unit; /* a hole's radius */
    Box room;
    int count;
    Zone zones[MOST_NEAR];
} Neighbours;

/* Negative if they overlap. */
static inline float gap_between(Box a, Box b) {
    float across = most(a.x - b.x - b.w, b.x - a.x - a.w);
    float down = most(a.y - b.y - b.h, b.y - a.y - a.h);
    return across > 0 && down > 0 ? sqrtf(across * across + down * down) : most(across, down);
}

static void add_zone(Neighbours *near, Box core, Point shift, float radius, float cost) {
    if (near->count < MOST_NEAR) {
        near->zones[near->count++] = (Zone){{core.x + shift.x, core.y + shift.y, core.w, core.h}, radius, cost};
    }
}

/* A drawing may fill its corners, whereas a badge may bite the edge of its own sprite. */
static void add_hole(Neighbours *near, Point at, Filling filling, bool own) {
    float unit = near->unit;
    if (filling == FILLING_NONE) {
        add_zone(near, (Box){0}, at, unit, ON_A_RIM);
        add_zone(near, (Box){0}, at, 0.5F * unit, ON_A_NUMBER);
        return;
    }
    float side = filling == FILLING_DRAWING ? 1.5F * unit : 0;
    add_zone(near, box_around((Point){0, 0}, side, side), at,
             (side > 0 ? 0.3F
              : own    ? 0.6F
                       : 0.95F) *
                 unit,
             FORBIDDEN);
    add_zone(near, (Box){0}, point_toward(at, NUMBER_ANGLE, 1.05F * unit), 0.36F * unit, 2 * ON_A_NUMBER);
}

static void survey(Neighbours *near, const BoardShape *shape, const LabelWish wishes[],
                   const LabelPlace places[], int hole, Point size) {
    Point middle = shape->at[hole];
    Box area = shape->camera.area;
    Box reach = box_around((Point){0, 0}, 2 * size.x + 7 * shape->radius, 2 * size.y + 7 * shape->radius);
    near->unit = shape->radius;
    near->count = 0;
    near->room =
        camera_is_zoomed(&shape->camera) ? reach : (Box){area.x - middle.x, area.y - middle.y, area.w, area.h};
    for (int other = 1; other <= shape->map.count; other++) {
        Point at = point_minus(shape->at[other], middle);
        const Box labels[] = {places[other].badge, places[other].name};
        if (box_has(reach, at)) {
            add_hole(near, at, wishes[other].filling, other == hole);
        }
        for (const Box *label = labels; label < labels + COUNT_OF(labels); label++) {
            if (label->w > 0 &&
                gap_between(reach, (Box){label->x + at.x, label->y + at.y, label->w, label->h}) < 0) {
                add_zone(near, *label, at, 1, 4 * FORBIDDEN);
            }
        }
    }
    if (wishes[hole].filling != FILLING_NONE) { /* where pieces stand beside it */
        add_zone(near, (Box){0}, point_toward((Point){0, 0}, 0.28F * PI, 1.1F * near->unit), 0.8F * near->unit,
                 ON_A_RIM);
    }
}

/* It stops counting at `enough`. */
static float cost_of(const Neighbours *near, Box box, float enough) {
    Box seen = box_overlap(box, near->room);
    float cost = (box.w - seen.w + box.h - seen.h) / near->unit * ON_A_NUMBER;
    for (const Zone *zone = near->zones; zone < near->zones + near->count && cost < enough; zone++) {
        float depth = zone->radius - gap_between(box, zone->core);
        cost += depth > 0 ? zone->cost * (depth / near->unit + (zone->cost >= FORBIDDEN)) : 0;
    }
    return cost;
}

/* Tries places that are `away` from the hole's middle, and leaves in *best any that costs less than *cost. */
static bool try_ring(const Neighbours *near, Point size, float away, float wanted, float toll, Box *best,
                     float *cost) {
    enum { WAYS = 16 };
    bool found = false;
    for (int i = 0; i < WAYS; i++) {
        int steps = (i + 1) / 2;
        float price = toll + 0.1F * steps;
        if (price >= *cost) {
            break;
        }
        Point way = point_toward((Point){0, 0}, wanted + (i % 2 ? -steps : steps) * 2 * PI / WAYS, 1);
        Point side = {clamp(1.5F * way.x, -1, 1), clamp(1.5F * way.y, -1, 1)};
        Point out = fabsf(side.x) < 1 ? (Point){0, side.y} : fabsf(side.y) < 1 ? (Point){side.x, 0} : way;
        Box box = box_around((Point){away * out.x + side.x * size.x / 2, away * out.y + side.y * size.y / 2},
                             size.x, size.y);
        price += cost_of(near, box, *cost - price);
        if (price < *cost - 1e-3F) {
            *cost = price;
            *best = box;
            found = true;
        }
    }
    return found;
}

void label_places_find(const BoardShape *shape, const LabelWish wishes[], LabelPlace places[]) {
    Neighbours near = {0};
    memset(places, 0, ((size_t)shape->map.count + 1) * sizeof *places);
    for (int hole = 1; hole <= shape->map.count; hole++) {
        Point size = wishes[hole].badge;
        float cost = INFINITY;
        if (size.x > 0) {
            survey(&near, shape, wishes, places, hole, size);
        }
        for (int ring = 0; ring < 4 && size.x > 0; ring++) {
            try_ring(&near, size, (0.62F + 0.25F * ring) * shape->radius, -PI / 4, 0.35F * ring,
                     &places[hole].badge, &cost);
        }
    }
    for (int hole = 1; hole <= shape->map.count; hole++) {
        const Point *sizes = wishes[hole].names;
        float cost = FORBIDDEN;
        Point largest = {most(sizes[0].x, sizes[1].x), most(sizes[0].y, sizes[1].y)};
        if (largest.x > 0) {
            survey(&near, shape, wishes, places, hole, largest);
        }
        for (int tried = 0; tried < 3 * NAME_FORMS; tried++) {
            int form = tried % NAME_FORMS;
            int ring = tried / NAME_FORMS;
            if (sizes[form].x > 0 && try_ring(&near, sizes[form], (1.15F + 0.5F * ring) * shape->radius,
                                              -PI / 2, 0.5F * form + 1.2F * ring, &places[hole].name, &cost)) {
                places[hole].form = form;
            }
        }
    }
}
