#include "scenes/play/race/clearing.h"

enum { BEARINGS = 16, CIRCLES = 3 };
/* For each pixel that is hidden. */
#define COST_OF_TAKEN 40.0F
#define COST_OF_OBSTACLE 4.0F
#define COST_OF_HOLE 1.0F
/* For each circle further out, and each pixel of the box. */
#define COST_OF_STRAYING 1.2F

void clearing_take(Clearing *clearing, Box box) {
    if (clearing->count < MAX_TAKEN) {
        clearing->taken[clearing->count++] = box;
    }
}

void clearing_take_hole(Clearing *clearing, int hole) {
    if (hole > HOLE_OUTSIDE) {
        float size = 2 * shape_hole_radius(clearing->shape, hole);
        clearing_take(clearing, box_around(clearing->shape->at[hole], size, size));
    }
}

void clearing_take_figures(Clearing *clearing, const Figures *figures) {
    for (int i = 0; i < figures->count; i++) {
        Pose pose = figure_pose(figures, i, clearing->shape);
        clearing_take(clearing, box_around(pose.centre, pose.width, pose.width));
    }
}

static float shared(Box a, Box b) {
    return most(0, least(a.x + a.w, b.x + b.w) - most(a.x, b.x)) *
           most(0, least(a.y + a.h, b.y + b.h) - most(a.y, b.y));
}

float clearing_cost(const Clearing *clearing, Box box) {
    const BoardShape *shape = clearing->shape;
    float cost = 2 * COST_OF_TAKEN * (box.w * box.h - shared(box, clearing->area));
    for (int i = 0; i < clearing->count; i++) {
        cost += COST_OF_TAKEN * shared(box, clearing->taken[i]);
    }
    for (int hole = 1; hole <= shape->map.count; hole++) {
        bool obstacle = hole_set_has(&shape->obstacles, hole);
        float reach = (obstacle ? 1.2F : 0.6F) * shape->radius;
        Box seen = {shape->at[hole].x - reach, shape->at[hole].y - reach, 2 * reach, 2 * reach};
        cost += (obstacle ? COST_OF_OBSTACLE : COST_OF_HOLE) * shared(box, seen);
    }
    return cost;
}

bool clearing_covers(const Clearing *clearing, Box box) {
    float covered = 0;
    for (int i = 0; i < clearing->count; i++) {
        covered += shared(box, clearing->taken[i]);
    }
    return covered > 0.15F * box.w * box.h;
}

Box berth_box(Berth berth, int place) {
    int circle = place / BEARINGS;
    float angle = 2 * PI * (place % BEARINGS) / BEARINGS - PI / 2;
    float radius = berth.radius + 0.6F * circle * berth.size.y;
    return box_around((Point){roundf(berth.centre.x + cosf(angle) * (radius + berth.size.x / 2)),
                              roundf(berth.centre.y + sinf(angle) * (radius + berth.size.y / 2))},
                      berth.size.x, berth.size.y);
}

int clearing_find(const Clearing *clearing, Berth berth) {
    int best = 0;
    float cheapest = INFINITY;
    for (int place = 0; place < CIRCLES * BEARINGS; place++) {
        int circle = place / BEARINGS;
        float straying = COST_OF_STRAYING * circle * berth.size.x * berth.size.y;
        float cost =
            straying < cheapest ? straying + clearing_cost(clearing, berth_box(berth, place)) : INFINITY;
        if (cost < cheapest - 1) {
            cheapest = cost;
            best = place;
        }
    }
    return best;
}

Box clearing_settle(Clearing *clearing, Berth berth) {
    Box box = berth_box(berth, clearing_find(clearing, berth));
    clearing_take(clearing, box);
    return box;
}
