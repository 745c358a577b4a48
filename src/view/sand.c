#include "view/sand.h"

#include "rules/memory.h"
#include "view/sunlight.h"

enum { CURVE_PIECES = 12 };

static void trace_curve(Relief *relief, const Point p[4], float radius) {
    Point from = p[0];
    for (int i = 1; i <= CURVE_PIECES; i++) {
        float t = (float)i / CURVE_PIECES;
        Point middle = point_mix(p[1], p[2], t);
        Point to = point_mix(point_mix(point_mix(p[0], p[1], t), middle, t),
                             point_mix(middle, point_mix(p[2], p[3], t), t), t);
        relief_trace(relief, from, to, radius);
        from = to;
    }
}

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
    trace_curve(relief, curve, 0.026F * shape->pitch);
    trace_arrowhead(relief, curve[3], point_angle(curve[2], curve[3]), 0.14F * shape->pitch,
                    0.026F * shape->pitch);
}

static void trace_directions(Relief *relief, const BoardShape *shape) {
    int last = shape->plan.length - 1;
    for (int row = 0; row < ROWS; row++) {
        float angle = row % 2 ? PI : 0;
        for (int column = 0; column < last; column++) {
            Point between =
                point_mix(shape->at[rows_hole(row, column)], shape->at[rows_hole(row, column + 1)], 0.5F);
            trace_arrowhead(relief, point_toward(between, angle, 0.04F * shape->pitch), angle,
                            0.125F * shape->pitch, 0.024F * shape->pitch);
        }
        /* A row of houses forks toward both of its neighbours; a threshold leads only into the houses. */
        for (int next = row - 1; next <= row + 1; next += 2) {
            int column = row % 2 ? 0 : last;
            if (next >= 0 && next < ROWS) {
                trace_bend(relief, shape, rows_hole(row, column), rows_hole(next, column), row % 2 ? -1 : 1);
            }
        }
    }
    relief_press(relief, 0.014F * shape->pitch, 0.85F);
}

static void make_bed(Relief *relief, const BoardShape *shape) {
    relief_heap_bed(relief, shape->ground, 0.17F * shape->pitch);
    for (int row = 0; row < ROWS; row += ROWS - 1) {
        Point first = shape->at[rows_hole(row, 0)];
        Point last = shape->at[rows_hole(row, shape->plan.length - 1)];
        Box strip =
            box_around(point_mix(first, last, 0.5F), last.x - first.x + shape->pitch, 0.98F * shape->pitch);
        relief_dampen(relief, strip, 0.07F * shape->pitch, 0.42F);
    }
    trace_directions(relief, shape);
}

static void trace_track(Relief *relief, const BoardShape *shape, float radius) {
    for (int hole = 2; hole < shape->plan.length; hole++) {
        int pieces = 1 + (int)((shape->turns[hole + 1] - shape->turns[hole]) * 9);
        Point from = shape->at[hole];
        for (int i = 1; i <= pieces; i++) {
            Point to =
                shape_spiral_point(shape, mix(shape->turns[hole], shape->turns[hole + 1], (float)i / pieces));
            relief_trace(relief, from, to, radius);
            from = to;
        }
    }
}

/* The flat of a hand sweeps a ledge for the track, and then a finger joins the holes. */
static void make_mound(Relief *relief, const BoardShape *shape) {
    float finger = 0.11F * shape->pitch;
    Point summit = shape->at[1];
    Point second = shape->at[2];
    float outward = point_angle(summit, second);
    relief_heap_mound(relief, shape->ground, summit);
    trace_track(relief, shape, 0.62F * shape->pitch);
    relief_trace(relief, summit, second, 0.62F * shape->pitch);
    relief_press_ledge(relief, 0.03F * shape->pitch, 0.07F);
    trace_curve(relief,
                (Point[]){summit, point_toward(summit, outward - 0.8F, 0.6F * shape->pitch),
                          point_toward(second, outward - 2.4F, 0.6F * shape->pitch), second},
                finger);
    trace_track(relief, shape, finger);
    for (int hole = 1; hole <= shape->plan.length; hole++) {
        relief_lift_finger(relief, shape->at[hole], shape_hole_radius(shape, hole));
    }
    relief_press(relief, 0.3F * finger, 0.75F);
}

static void make_board(Relief *relief, const BoardShape *shape) {
    (shape->plan.kind == GAME_ROWS ? make_bed : make_mound)(relief, shape);
    for (int i = 0; i < shape->count; i++) {
        int hole = shape->holes[i];
        float radius = shape_hole_radius(shape, hole);
        bool threshold = shape_is_threshold(shape, hole);
        relief_dig(relief, shape->at[hole], radius * (threshold ? 0.94F : 1),
                   radius * (threshold ? 0.12F : 0.25F), threshold);
    }
}

static void make_ring(Relief *relief, Box ring) {
    Point centre = box_centre(ring);
    float radius = 0.022F * ring.h;
    Point from = {0, 0};
    for (int i = 0; i <= 74; i++) {
        float c = cosf(i * PI / 36 + 1);
        float s = sinf(i * PI / 36 + 1);
        float reach = (0.985F - 0.0004F * i) / sqrtf(sqrtf(c * c * c * c + s * s * s * s));
        Point to = {centre.x + c * reach * ring.w / 2, centre.y + s * reach * ring.h / 2};
        relief_trace(relief, i ? from : to, to, radius);
        from = to;
    }
    relief_press(relief, 0.5F * radius, 0.4F);
    relief_dampen(relief, box_inset(ring, 0.05F * ring.h, 0.05F * ring.h), 0.12F * ring.h, 0.26F);
}

/* The strokes of "Sig", on a page 200 wide and 130 high. */
static void write_title(Relief *relief, Box box) {
    static const Point STROKES[][4] = {
        {{72, 20}, {58, 0}, {16, 6}, {20, 32}},          {{20, 32}, {24, 54}, {70, 48}, {70, 76}},
        {{70, 76}, {68, 102}, {22, 102}, {10, 80}},      {{102, 46}, {100, 62}, {97, 84}, {103, 93}},
        {{104, 20}, {104, 20}, {105, 21}, {105, 21}},    {{180, 50}, {160, 34}, {130, 50}, {132, 72}},
        {{132, 72}, {136, 98}, {172, 92}, {180, 60}},    {{183, 44}, {178, 70}, {184, 100}, {172, 114}},
        {{172, 114}, {160, 128}, {136, 124}, {126, 114}}};
    float unit = least(box.w / 200, box.h / 130);
    box = box_centred(box, 200 * unit, 130 * unit);
    for (int stroke = 0; stroke < COUNT_OF(STROKES); stroke++) {
        Point curve[4];
        for (int i = 0; i < 4; i++) {
            curve[i] = (Point){box.x + STROKES[stroke][i].x * unit, box.y + STROKES[stroke][i].y * unit};
        }
        trace_curve(relief, curve, 6.4F * unit);
    }
    relief_press(relief, 4.6F * unit, 1.6F);
}

static bool cancelled(const atomic_bool *cancel) {
    return cancel && *cancel;
}

void sand_paint(Image *image, const SandPlan *plan, SandQuality quality, const atomic_bool *cancel) {
    static const float CELLS[] = {[SAND_ROUGH] = 60000, [SAND_SKETCH] = 150000, [SAND_FINISHED] = 2400000};
    float cells = CELLS[quality];
    Relief relief =
        relief_new(image->width, image->height, most(1, sqrtf((float)image->width * image->height / cells)));
    BoardShape shape = {0};
    shape_lay_out(&shape, plan->board);
    Clearing clearings[] = {
        {shape.ground, plan->board.kind == GAME_SPIRAL}, {plan->ring, false}, {plan->title, false}};
    relief_blow(&relief, clearings, COUNT_OF(clearings));
    if (shape.count > 0 && !cancelled(cancel)) {
        make_board(&relief, &shape);
    }
    if (plan->ring.h > 0) {
        make_ring(&relief, plan->ring);
    }
    if (plan->title.h > 0) {
        write_title(&relief, plan->title);
    }
    if (!cancelled(cancel)) {
        sunlight_paint(&relief, image);
    }
    relief_free(&relief);
}
