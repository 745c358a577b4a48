#include "view/shape.h"

/* In pitches. */
#define BED_SIDE 0.68F
#define BED_EDGE 0.32F
#define THRESHOLD_GAP 0.14F
#define FIRST_RING 1.22F
#define RING_GAP 1.16F
#define MOUND_SKIRT 0.66F

#define FIRST_TURN (-0.6F * PI)
#define WIDEST_MOUND 1.3F

BoardPlan shape_plan(const Rules *rules, Box area) {
    return (BoardPlan){rules->kind, rules->kind == GAME_ROWS ? rules->rows.columns : rules->course.holes, area};
}

BoardPlan shape_spiral_plan(int holes, Box area) {
    return (BoardPlan){GAME_SPIRAL, holes, area};
}

static float bed_height(void) {
    return ROWS + 2 * (BED_EDGE + THRESHOLD_GAP);
}

float shape_aspect(GameKind kind, int length) {
    return kind == GAME_ROWS ? (length + 2 * BED_SIDE) / bed_height() : 1;
}

static void lay_out_rows(BoardShape *shape) {
    static const float HEIGHTS[ROWS] = {1.5F + THRESHOLD_GAP, 0.5F, -0.5F, -1.5F - THRESHOLD_GAP};
    int columns = shape->plan.length;
    Box area = shape->plan.area;
    float across = least(area.w / (columns + 2 * BED_SIDE), 1.25F * area.h / bed_height());
    float down = least(area.h / bed_height(), 1.5F * across);
    Point centre = box_centre(area);
    shape->pitch = least(across, down);
    shape->radius = 0.385F * shape->pitch;
    shape->ground = box_around(centre, across * (columns + 2 * BED_SIDE), down * bed_height());
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < columns; column++) {
            int hole = shape->holes[shape->count++] = rows_hole(row, column);
            shape->at[hole] =
                (Point){centre.x + across * (column - (columns - 1) / 2.0F), centre.y + down * HEIGHTS[row]};
        }
    }
}

static float ring_radius(float turn) {
    return FIRST_RING + RING_GAP * (turn - FIRST_TURN) / (2 * PI);
}

static Point unit_spiral(float turn) {
    return (Point){cosf(turn) * ring_radius(turn), sinf(turn) * ring_radius(turn)};
}

/* The angle at which the spiral is `distance` further on, as the crow flies. */
static float turn_after(float turn, float distance) {
    Point from = unit_spiral(turn);
    float step = distance / ring_radius(turn);
    for (int round = 0; round < 4; round++) {
        step *= distance / point_distance(from, unit_spiral(turn + step));
    }
    return turn + step;
}

/* The outer ring is wider on the side where it ends, so the summit lies off the middle. This finds the middle
 * by stepping ever less toward the furthest hole, and returns how far the holes reach from it. */
static float enclose(const BoardShape *shape, Point *middle) {
    enum { ROUNDS = 60, OUTER_RING = 90 };
    int holes = shape->plan.length;
    int count = holes - 1 < OUTER_RING ? holes - 1 : OUTER_RING;
    Point outer[OUTER_RING];
    float reach = 0;
    for (int i = 0; i < count; i++) {
        outer[i] = unit_spiral(shape->turns[holes - i]);
    }
    *middle = (Point){0, 0};
    for (int round = 0; round < ROUNDS; round++) {
        Point furthest = *middle;
        reach = 0;
        for (int i = 0; i < count; i++) {
            float distance =
                point_distance(*middle, outer[i]) + (i == 0 ? 0.16F : 0); /* the last hole is larger */
            furthest = distance > reach ? outer[i] : furthest;
            reach = most(reach, distance);
        }
        *middle = point_mix(*middle, furthest, 0.5F / (round + 3));
    }
    return reach;
}

/* The holes are placed on a round mound, which is then stretched, so that a track looks alike in every scene.
 */
static void lay_out_spiral(BoardShape *shape) {
    int holes = shape->plan.length;
    Box area = shape->plan.area;
    shape->stretch = clamp(area.w / area.h, 1, WIDEST_MOUND);
    /* A short track is spread out, so that it still winds round the mound. */
    float spacing = clamp(9.0F / (holes - 2), 1.08F, 2.2F);
    shape->turns[2] = FIRST_TURN;
    for (int hole = 3; hole <= holes; hole++) {
        shape->turns[hole] = turn_after(shape->turns[hole - 1], spacing + (hole == holes ? 0.2F : 0));
    }
    Point middle;
    float reach = 1.025F * enclose(shape, &middle) + MOUND_SKIRT;
    shape->pitch = least(area.h, area.w / shape->stretch) / (2 * reach);
    shape->radius = 0.39F * shape->pitch;
    shape->ground =
        box_around(box_centre(area), 2 * reach * shape->pitch * shape->stretch, 2 * reach * shape->pitch);
    shape->at[1] = (Point){box_centre(area).x - middle.x * shape->stretch * shape->pitch,
                           box_centre(area).y - middle.y * shape->pitch};
    for (int hole = 1; hole <= holes; hole++) {
        shape->holes[shape->count++] = hole;
        shape->at[hole] = hole == 1 ? shape->at[1] : shape_spiral_point(shape, shape->turns[hole]);
    }
}

static bool plans_equal(BoardPlan a, BoardPlan b) {
    return a.kind == b.kind && a.length == b.length && a.area.x == b.area.x && a.area.y == b.area.y &&
           a.area.w == b.area.w && a.area.h == b.area.h;
}

void shape_lay_out(BoardShape *shape, BoardPlan plan) {
    plan.area.w = most(plan.area.w, 16);
    plan.area.h = most(plan.area.h, 16);
    if (plans_equal(shape->plan, plan)) {
        return;
    }
    *shape = (BoardShape){.plan = plan};
    if (plan.length > 0) {
        (plan.kind == GAME_ROWS ? lay_out_rows : lay_out_spiral)(shape);
    }
}

Point shape_spiral_point(const BoardShape *shape, float turn) {
    Point unit = unit_spiral(turn);
    return (Point){shape->at[1].x + unit.x * shape->stretch * shape->pitch,
                   shape->at[1].y + unit.y * shape->pitch};
}

float shape_hole_radius(const BoardShape *shape, int hole) {
    bool spiral = shape->plan.kind == GAME_SPIRAL;
    return shape->radius * (spiral && hole == shape->plan.length ? 1.4F : spiral && hole == 1 ? 1.35F : 1);
}

Box shape_hole_box(const BoardShape *shape, int hole) {
    float side = shape->pitch * shape_hole_radius(shape, hole) / shape->radius;
    return box_around(shape->at[hole], side, side);
}

int shape_hole_at(const BoardShape *shape, Point point) {
    int nearest = NO_HOLE;
    float best = 0.5F * shape->radius;
    for (int i = 0; i < shape->count; i++) {
        int hole = shape->holes[i];
        float outside = point_distance(point, shape->at[hole]) - shape_hole_radius(shape, hole);
        if (outside < best) {
            best = outside;
            nearest = hole;
        }
    }
    return nearest;
}

/* A triangle of six places, in the sunlit corner that the mound leaves free. */
Box shape_outside(const BoardShape *shape, int seat) {
    static const Point PLACES[MAX_RACERS] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}};
    Box ground = shape->ground;
    float side = 0.082F * ground.h;
    float left = most(shape->plan.area.x, ground.x - 0.5F * side);
    return (Box){left + PLACES[seat].x * side, ground.y + PLACES[seat].y * side, side, side};
}

bool shape_is_threshold(const BoardShape *shape, int hole) {
    return shape->plan.kind == GAME_ROWS && (hole / ROW_STRIDE == 0 || hole / ROW_STRIDE == ROWS - 1);
}
