#include "view/spiral/mound.h"

#include "base/memory.h"

enum { FIELD_SIDE = 88 };

#define FAR 1e6F

/* Each node learns of the nearest seed from its neighbours, in one sweep down and one back. */
static void spread_seeds(Point nearest[], Field *distances) {
    int width = distances->width;
    int count = width * distances->height;
    const int earlier[] = {0, 1, width - 1, width, width + 1};
    for (int way = 1; way >= -1; way -= 2) {
        for (int node = way > 0 ? 0 : count - 1; node >= 0 && node < count; node += way) {
            int row = node / width;
            Point here = {node % width, row};
            float best = INFINITY;
            for (int i = 0; i < COUNT_OF(earlier); i++) {
                Point seed = nearest[clamp_int(node - way * earlier[i], 0, count - 1)];
                Point gap = point_minus(seed, here);
                nearest[node] = gap.x * gap.x + gap.y * gap.y < best ? seed : nearest[node];
                best = least(best, gap.x * gap.x + gap.y * gap.y);
            }
            distances->values[node] = sqrtf(best) * distances->step;
        }
    }
}

static void blur(Field *field, int rounds) {
    int count = field->width * field->height;
    float *values = field->values;
    float *copy = memory_new((size_t)count, sizeof *copy);
    for (int round = 0; round < 2 * rounds; round++) {
        int step = round % 2 ? field->width : 1;
        memcpy(copy, values, (size_t)count * sizeof *copy);
        for (int node = step; node < count - step; node++) {
            values[node] = (copy[node - step] + copy[node] + copy[node + step]) / 3;
        }
    }
    free(copy);
}

/* How far each node lies inside the mound's foot. The track is widened by `closing` and narrowed again, which
 * fills the gaps between its turns. */
static Field foot_of(const BoardShape *shape, float closing) {
    const BoardMap *map = &shape->map;
    Box box = box_inset(shape->ground, -1.25F * closing, -1.25F * closing);
    float step = most(box.w, box.h) / FIELD_SIDE;
    Field field = {{box.x, box.y}, step, (int)(box.w / step) + 2, (int)(box.h / step) + 2};
    int count = field.width * field.height;
    Point *nearest = memory_new((size_t)count, sizeof *nearest);
    field.values = memory_new((size_t)count, sizeof(float));
    for (int node = 0; node < count; node++) {
        nearest[node] = (Point){FAR, FAR};
    }
    for (int i = 0; i < map->point_count; i++) {
        Point at = point_times(point_minus(shape_pixel(shape, map->points[i]), field.corner), 1 / step);
        nearest[(int)(at.y + 0.5F) * field.width + (int)(at.x + 0.5F)] = at;
    }
    spread_seeds(nearest, &field);
    for (int node = 0; node < count; node++) {
        int row = node / field.width;
        Point here = {node % field.width, row};
        float away = field.values[node];
        nearest[node] = away > closing
                            ? point_mix(nearest[node], here, away < closing + 2 * step ? closing / away : 1)
                            : (Point){FAR, FAR};
    }
    spread_seeds(nearest, &field);
    for (int node = 0; node < count; node++) {
        field.values[node] += 0.8F * shape->pitch - closing;
    }
    free(nearest);
    return field;
}

/* A cone on a plinth: the cone turns the light round the summit, and the plinth drops to a foot that casts a
 * shadow. */
static void heap(Relief *relief, const BoardShape *shape) {
    float extent = most(shape->ground.w, shape->ground.h);
    float edge = clamp(0.08F * extent, 0.7F * shape->pitch, 1.1F * shape->pitch);
    float closing = most(1.1F * edge + 0.8F * shape->pitch, 0.1F * extent);
    Field field = foot_of(shape, closing);
    blur(&field, 2);
    relief_calm_field(relief, &field);
    for (int node = 0; node < field.width * field.height; node++) {
        float inside = field.values[node];
        field.values[node] =
            smooth(-0.65F * edge, 0.5F * edge, inside) * (0.34F * edge + 0.21F * most(inside, -edge));
    }
    blur(&field, 1);
    relief_heap(relief, &field);
    free(field.values);
}

static void trace_links(Relief *relief, const BoardShape *shape, bool side, float radius) {
    const BoardMap *map = &shape->map;
    for (const Link *link = map->links; link < map->links + map->link_count; link++) {
        const Point *points = map->points + link->first;
        /* A link that is nearly straight is traced in one piece. */
        float bow = 0;
        for (int i = 1; i + 1 < link->count; i++) {
            bow = most(bow, line_distance((Point[]){points[0], points[link->count - 1]}, 2, points[i]));
        }
        int stride =
            bow * camera_scale(&shape->camera) < most(0.04F * radius, 0.4F * relief->cell) ? link->count : 1;
        for (int i = 0; link->side == side && i + 1 < link->count; i += stride) {
            relief_trace(relief, shape_pixel(shape, points[i]),
                         shape_pixel(shape, points[clamp_int(i + stride, 0, link->count - 1)]), radius);
        }
    }
}

static void press_between_holes(Relief *relief, const BoardShape *shape, float depth, float damp) {
    for (int hole = 1; hole <= shape->map.count; hole++) {
        relief_lift_finger(relief, shape->at[hole], shape_hole_radius(shape, hole));
    }
    relief_press(relief, depth, damp);
}

static bool is_on_track(const BoardMap *map, Point at) {
    float reach = 0.3F * map->pitch;
    for (const Point *point = map->points; point < map->points + map->point_count; point++) {
        if (fabsf(point->x - at.x) < reach && point_distance(*point, at) < reach) {
            return true;
        }
    }
    return false;
}

/* Two fingers walk from the camp to hole 1, and step over the track where they must cross it. */
static void make_camp(Relief *relief, const BoardShape *shape) {
    const BoardMap *map = &shape->map;
    float radius = map->camp_radius * camera_scale(&shape->camera);
    float length = line_length(map->way_in, WAY_IN_POINTS);
    float stride = 0.24F * map->pitch / length;
    relief_calm_box(relief, box_around(shape->at[HOLE_OUTSIDE], 1.6F * radius, 1.6F * radius));
    for (int step = (int)(map->camp_radius / length / stride) + 1; (step + 1) * stride < 1; step++) {
        if (is_on_track(map, line_along(map->way_in, WAY_IN_POINTS, (step + 0.2F) * stride))) {
            continue;
        }
        Point heel = shape_pixel(shape, line_along(map->way_in, WAY_IN_POINTS, step * stride));
        float heading =
            point_angle(heel, shape_pixel(shape, line_along(map->way_in, WAY_IN_POINTS, (step + 1) * stride)));
        heel = point_toward(heel, heading + PI / 2, (step % 2 ? 0.06F : -0.06F) * shape->pitch);
        relief_trace(relief, heel, point_toward(heel, heading, 0.1F * shape->pitch), 0.048F * shape->pitch);
    }
    press_between_holes(relief, shape, 0.025F * shape->pitch, 0.95F);
}

/* The ends of a track have lamps of their own, so that a night with no fire is not all dark. */
static void light_fires(Relief *relief, const BoardShape *shape) {
    float reach = most(3.8F * shape->pitch, 0.2F * most(shape->ground.w, shape->ground.h));
    for (int hole = 1; hole <= shape->map.count; hole++) {
        if (hole_set_has(&shape->fires, hole)) {
            relief_light_fire(relief, shape->at[hole], reach, 1);
        } else if (hole == 1 || hole == shape->map.last) {
            relief_light_fire(relief, shape->at[hole], 0.6F * reach, 0.6F);
        }
    }
    if (shape->map.camp_radius > 0) {
        relief_light_fire(relief, shape->at[HOLE_OUTSIDE], reach, 0.9F);
    }
}

/* The flat of a hand sweeps a ledge for the track, and then a finger joins the holes: a lighter one on a road.
 */
void mound_sculpt(Relief *relief, const BoardShape *shape) {
    float finger = 0.11F * shape->pitch;
    heap(relief, shape);
    trace_links(relief, shape, false, 0.62F * shape->pitch);
    trace_links(relief, shape, true, 0.45F * shape->pitch);
    relief_press_ledge(relief, 0.03F * shape->pitch, 0.07F);
    trace_links(relief, shape, false, finger);
    trace_links(relief, shape, true, 0.8F * finger);
    press_between_holes(relief, shape, 0.3F * finger, 0.75F);
    if (shape->map.camp_radius > 0) {
        make_camp(relief, shape);
    }
    for (int hole = 1; hole <= shape->map.count; hole++) {
        float radius = shape_hole_radius(shape, hole);
        relief_dig(relief, (Bowl){shape->at[hole], radius, 0.29F * radius, 0, hole});
    }
    if (shape->scenery.hour == HOUR_NIGHT) {
        light_fires(relief, shape);
    }
}
