#include "view/rows/bed.h"
#include "base/memory.h"
#include "view/rows/markings.h"

static void trace_arrowhead(Relief *relief, Point tip, float angle, float size, float radius) {
    relief_trace(relief, tip, point_toward(tip, angle + 0.73F * PI, size), radius);
    relief_trace(relief, tip, point_toward(tip, angle - 0.73F * PI, size), radius);
}

/* The bend from one row to the next, out beyond the end of the board. */
static void trace_bend(Relief *relief, const BoardShape *shape, int from_hole, int to_hole, float outward) {
    Point from = shape->at[from_hole];
    Point to = shape->at[to_hole];
    float near = outward * 0.5F * shape->pitch;
    float far = outward * 0.95F * shape->pitch;
    float inset = (to.y > from.y ? 0.15F : -0.15F) * shape->pitch;
    Point curve[] = {{from.x + near, from.y},
                     {from.x + far, from.y + inset},
                     {to.x + far, to.y - 2 * inset},
                     {to.x + near, to.y - inset}};
    relief_trace_curve(relief, curve, 0.026F * shape->pitch);
    if (!markings_meet_head_on(shape)) {
        trace_arrowhead(relief, curve[3], point_angle(curve[2], curve[3]), 0.14F * shape->pitch,
                        0.026F * shape->pitch);
    }
}

static void trace_directions(Relief *relief, const BoardShape *shape) {
    for (const Link *link = shape->map.links; link < shape->map.links + shape->map.link_count; link++) {
        int row = link->from / ROW_STRIDE;
        float angle = row % 2 ? PI : 0;
        Point between = point_mix(shape->at[link->from], shape->at[link->to], 0.5F);
        if (link->to / ROW_STRIDE != row) {
            trace_bend(relief, shape, link->from, link->to, row % 2 ? -1 : 1);
        } else if (!markings_meet_head_on(shape)) {
            trace_arrowhead(relief, point_toward(between, angle, 0.04F * shape->pitch), angle,
                            0.125F * shape->pitch, 0.024F * shape->pitch);
        }
    }
    relief_press(relief, 0.014F * shape->pitch, 0.85F);
}

/* The Sahara's board is a ridge, likened to an animal's back: rounded flanks, blunt ends, and a spine. */
static void heap_ridge(Relief *relief, const BoardShape *shape) {
    enum { NODES_A_PITCH = 8, MOST_ALONG = 512, MOST_ACROSS = 96 };
    float pitch = shape->pitch;
    Box box = box_inset(shape->ground, -0.7F * pitch, -0.45F * pitch);
    float step = most(pitch / NODES_A_PITCH, most(box.w / MOST_ALONG, box.h / MOST_ACROSS));
    Field ridge = {{box.x, box.y}, step, (int)(box.w / step) + 2, (int)(box.h / step) + 2};
    ridge.values = memory_new((size_t)ridge.width * (size_t)ridge.height, sizeof(float));
    for (int y = 0; y < ridge.height; y++) {
        for (int x = 0; x < ridge.width; x++) {
            float across = fabsf(y * step - box.h / 2);
            float along = fabsf(x * step - box.w / 2) / (box.w / 2);
            float tip = most(0, 1 - (1 - along) * box.w / (0.8F * box.h));
            float out = cbrtf(powf(across / (box.h / 2 - 2 * step), 3) + powf(1.12F * tip, 3));
            float back = 0.2F * smooth(1, 0.8F, out) + 0.55F * most(0, 1 - out) +
                         0.06F * smooth(0.22F * pitch, 0, across) * smooth(1, 0.5F, out);
            ridge.values[y * ridge.width + x] = pitch * back * (1 - 0.25F * along * along);
        }
    }
    relief_heap(relief, &ridge);
    free(ridge.values);
}

void bed_sculpt(Relief *relief, const BoardShape *shape) {
    int far_row = ROWS_GAMES[shape->plan.preset].rows - 1;
    relief_calm_box(relief, shape->ground);
    if (shape->plan.preset == ROWS_SAHARA) {
        heap_ridge(relief, shape);
    } else {
        relief_heap_bed(relief, shape->ground, 0.17F * shape->pitch);
    }
    for (int row = 0; row <= far_row; row += far_row) {
        Point first = shape->at[rows_hole(row, 0)];
        Point last = shape->at[rows_hole(row, shape->plan.length - 1)];
        Box strip =
            box_around(point_mix(first, last, 0.5F), last.x - first.x + shape->pitch, 0.98F * shape->pitch);
        relief_dampen(relief, strip, 0.07F * shape->pitch, 0.42F);
    }
    trace_directions(relief, shape);
    for (int i = 0; i < shape->map.count; i++) {
        int hole = shape->map.holes[i];
        bool threshold = hole / ROW_STRIDE == 0 || hole / ROW_STRIDE == far_row;
        relief_dig(relief, (Bowl){shape->at[hole], shape->radius * (threshold ? 0.93F : 0.99F),
                                  shape->radius * (threshold ? 0.12F : 0.25F), threshold, hole});
    }
}
