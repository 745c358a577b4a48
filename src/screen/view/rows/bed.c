#include "view/rows/bed.h"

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
    trace_arrowhead(relief, curve[3], point_angle(curve[2], curve[3]), 0.14F * shape->pitch,
                    0.026F * shape->pitch);
}

static void trace_directions(Relief *relief, const BoardShape *shape) {
    for (const Link *link = shape->map.links; link < shape->map.links + shape->map.link_count; link++) {
        int row = link->from / ROW_STRIDE;
        float angle = row % 2 ? PI : 0;
        Point between = point_mix(shape->at[link->from], shape->at[link->to], 0.5F);
        if (link->to / ROW_STRIDE == row) {
            trace_arrowhead(relief, point_toward(between, angle, 0.04F * shape->pitch), angle,
                            0.125F * shape->pitch, 0.024F * shape->pitch);
        } else {
            trace_bend(relief, shape, link->from, link->to, row % 2 ? -1 : 1);
        }
    }
    relief_press(relief, 0.014F * shape->pitch, 0.85F);
}

void bed_sculpt(Relief *relief, const BoardShape *shape) {
    relief_calm_box(relief, shape->ground);
    relief_heap_bed(relief, shape->ground, 0.17F * shape->pitch);
    for (int row = 0; row < ROWS; row += ROWS - 1) {
        Point first = shape->at[rows_hole(row, 0)];
        Point last = shape->at[rows_hole(row, shape->plan.length - 1)];
        Box strip =
            box_around(point_mix(first, last, 0.5F), last.x - first.x + shape->pitch, 0.98F * shape->pitch);
        relief_dampen(relief, strip, 0.07F * shape->pitch, 0.42F);
    }
    trace_directions(relief, shape);
    for (int i = 0; i < shape->map.count; i++) {
        int hole = shape->map.holes[i];
        bool threshold = hole / ROW_STRIDE == 0 || hole / ROW_STRIDE == ROWS - 1;
        relief_dig(relief, (Bowl){shape->at[hole], shape->radius * (threshold ? 0.93F : 0.99F),
                                  shape->radius * (threshold ? 0.12F : 0.25F), threshold, hole});
    }
}
