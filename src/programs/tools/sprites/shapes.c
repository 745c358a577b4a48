#include "tools/sprites/shapes.h"

/* Points to a unit of length: a little more than one to a pixel. */
#define DETAIL 170
/* The share of a tube's rows that goes to each end. */
#define END_SHARE 0.14

static Point finish_point(Vec at, Finish finish, Spot spot) {
    Point point = {.at = at, .colour = rgb(finish.colour), .gloss = finish.gloss};
    spot.seed = finish.seed;
    if (finish.skin)
        finish.skin(&point, &spot);
    return point;
}

static int count_knots(const Tube *tube) {
    int count = 0;
    while (count < TUBE_KNOTS && tube->knots[count].radius > 0)
        count++;
    return count;
}

/* A Catmull-Rom spline. */
static Knot tube_axis(const Tube *tube, double along) {
    int last = count_knots(tube) - 1;
    int span = (int)fmax(0, fmin(along * last, last - 1));
    double t = along * last - span;
    const double weights[] = {t * ((2 - t) * t - 1), t * t * (3 * t - 5) + 2, t * ((4 - 3 * t) * t + 1),
                              t * t * (t - 1)};
    Knot sum = {0};
    for (int i = 0; i < 4; i++) {
        int index = span + i - 1;
        Knot knot = tube->knots[index < 0 ? 0 : index > last ? last : index];
        sum.at = advance(sum.at, knot.at, weights[i] / 2);
        sum.radius += knot.radius * weights[i] / 2;
    }
    return sum;
}

static Point tube_surface(const void *shape, double u, double v) {
    const Tube *tube = shape;
    double along = saturate((v - END_SHARE) / (1 - 2 * END_SHARE));
    Knot axis = tube_axis(tube, along);
    Vec ahead = unit(sub(tube_axis(tube, along + 0.002).at, tube_axis(tube, along - 0.002).at));
    bool upright = fabs(unit(sub(tube->knots[1].at, tube->knots[0].at)).z) > 0.9;
    Vec side = unit(cross(ahead, upright ? vec(0, 1, 0) : vec(0, 0, 1)));

    Spot spot = {.along = along, .around = (u - 0.5) * TURN, .radius = axis.radius};
    spot.out = advance(scale(side, sin(spot.around)), cross(side, ahead), cos(spot.around));
    spot.core = sin(saturate(fmin(v, 1 - v) / END_SHARE) * M_PI / 2);
    double reach = tube->cut ? -0.62 * spot.core * cos(spot.around) * pow(2 * along - 1, 3)
                             : copysign(sqrt(1 - spot.core * spot.core), v - 0.5);
    Vec offset = advance(scale(spot.out, spot.core), ahead, reach);
    return finish_point(advance(axis.at, offset, axis.radius), tube->finish, spot);
}

void shape_tube(Model *model, const Tube *tube) {
    double span = 0, radius = tube->knots[0].radius;
    for (int i = 1; i < count_knots(tube); i++) {
        span += length(sub(tube->knots[i].at, tube->knots[i - 1].at));
        radius = fmax(radius, tube->knots[i].radius);
    }
    double detail = radius < 0.04 ? DETAIL / 3.0 : DETAIL;
    model_add(model, tube_surface, tube, 6 + (int)(radius * TURN * detail), 16 + (int)(span * detail * 1.3));
}

void shape_rod(Model *model, Knot from, Knot to, Finish finish) {
    shape_tube(model, &(Tube){.knots = {from, to}, .finish = finish});
}

typedef struct {
    Vec radii;
    Finish finish;
} Ball;

static Point ball_surface(const void *shape, double u, double v) {
    const Ball *ball = shape;
    /* The poles lie at the sides and the seam beneath, out of sight. */
    Vec out = vec(cos(v * M_PI), sin(v * M_PI) * sin(u * TURN), -sin(v * M_PI) * cos(u * TURN));
    Spot spot = {.out = out, .core = 1, .radius = ball->radii.x};
    return finish_point(mul(out, ball->radii), ball->finish, spot);
}

void shape_ball(Model *model, Vec centre, Vec radii, double angle, Finish finish) {
    int first = model->point_count;
    int rows = 10 + (int)(fmax(radii.x, radii.y) * DETAIL * 2.4);
    model_add(model, ball_surface, &(Ball){radii, finish}, rows * 3 / 2, rows);
    model_place(model, first, 1, angle, centre);
}

typedef struct {
    double radius, thickness;
    Finish finish;
} Ring;

static Point ring_surface(const void *shape, double u, double v) {
    const Ring *ring = shape;
    Spot spot = {polar(u * TURN, sin(v * TURN), -cos(v * TURN)), u, (v - 0.5) * TURN, 1, ring->thickness, 0};
    return finish_point(advance(polar(u * TURN, ring->radius, 0), spot.out, ring->thickness), ring->finish,
                        spot);
}

void shape_ring(Model *model, Vec centre, double radius, double thickness, Finish finish) {
    int first = model->point_count;
    model_add(model, ring_surface, &(Ring){radius, thickness, finish}, 200, 40);
    model_place(model, first, 1, 0, centre);
}

static Point pot_surface(const void *shape, double u, double v) {
    const Tube *profile = shape;
    Knot axis = tube_axis(profile, v);
    /* The seam is at the back. */
    Spot spot = {polar(u * TURN - M_PI / 2, 1, 0), v, (u - 0.5) * TURN, 1, axis.radius, 0};
    return finish_point(advance(axis.at, spot.out, axis.radius), profile->finish, spot);
}

void shape_pot(Model *model, const Tube *profile) {
    model_add(model, pot_surface, profile, 520, 380);
}

typedef struct {
    const Vec *corners;
    int count;
    double bevel;
    Finish finish;
    Vec low, high;
} Board;

/* How far inside the outline a point is; negative outside. */
static double depth_inside(const Board *board, Vec at) {
    double nearest = 9;
    bool inside = false;
    for (int i = 0; i < board->count; i++) {
        Vec a = board->corners[i], b = board->corners[(i + 1) % board->count];
        Vec edge = vec(b.x - a.x, b.y - a.y, 0), offset = vec(at.x - a.x, at.y - a.y, 0);
        nearest = fmin(nearest, length(advance(offset, edge, -saturate(dot(offset, edge) / dot(edge, edge)))));
        inside ^= (a.y > at.y) != (b.y > at.y) && offset.x < edge.x * offset.y / edge.y;
    }
    return inside ? nearest : -nearest;
}

static Point board_surface(const void *shape, double u, double v) {
    const Board *board = shape;
    Vec at = add(board->low, mul(sub(board->high, board->low), vec(u, v, 0)));
    double depth = depth_inside(board, at);
    at.z = board->corners[0].z + 0.8 * fmin(depth, board->bevel);
    Point point = finish_point(
        at, board->finish, (Spot){.out = {0, 0, 1}, .core = saturate(depth / board->bevel), .radius = depth});
    point.fade = fmax(point.fade, ramp(0, -0.012, depth));
    return point;
}

void shape_board(Model *model, const Vec *corners, int count, double bevel, Finish finish) {
    Board board = {corners, count, bevel, finish, corners[0], corners[0]};
    for (int i = 0; i < count; i++) {
        board.low = vec(fmin(board.low.x, corners[i].x - 0.02), fmin(board.low.y, corners[i].y - 0.02), 0);
        board.high = vec(fmax(board.high.x, corners[i].x + 0.02), fmax(board.high.y, corners[i].y + 0.02), 0);
    }
    Vec size = scale(sub(board.high, board.low), 1.5 * DETAIL);
    model_add(model, board_surface, &board, (int)size.x, (int)size.y);
}

void skin_plank(Point *point, const Spot *spot) {
    double grain = noise_rough(mul(point->at, vec(0.08, 1, 1)), 26, spot->seed);
    point->colour = scale(point->colour, 1 + 0.3 * grain);
    point->at.z += 0.002 * grain;
}

static void cut_end(Point *point, const Spot *spot) {
    double rings = sin(spot->core * 24 + 3 * noise(point->at, 5, spot->seed));
    double blade = noise(vec(point->at.x + point->at.y, 0.1 * point->at.y, 0), 22, spot->seed);
    double crack = bump(spot->around - 2 * jitter(spot->seed, 0), 0.07) * ramp(0.85, 0.3, spot->core);
    Vec wood = mix(rgb(0xfbe7bb), rgb(0xdcb275), 0.35 + 0.22 * rings + 0.3 * noise(point->at, 30, 2));
    wood = mix(wood, rgb(0x8a5226), fmax(ramp(0.24, 0.04, spot->core), 0.9 * crack));
    double bare = ramp(0.84, 0.76, spot->core + 0.04 * noise(point->at, 16, 1));
    point->at.z += 0.003 * blade * bare;
    point->colour = mix(scale(point->colour, 0.6), scale(wood, 0.5), bare);
    /* Keeps an end that faces away from the sun pale and warm. */
    point->glow = scale(mul(wood, vec(0.56, 0.52, 0.44)), bare);
    point->gloss = 0.05;
}

void skin_bark(Point *point, const Spot *spot) {
    /* Stretched along the tube, so that the furrows run with the grain. */
    Vec grain = polar(spot->around, spot->radius * 3.4, spot->along * 1.3);
    grain.x += 0.05 * noise(point->at, 6, spot->seed);
    double plate = ramp(0, 0.3, fabs(noise_rough(grain, 2.3, spot->seed)));
    double lumps = 0.13 * noise(point->at, 3, spot->seed + 1) + 0.018 * noise_rough(point->at, 14, 3);
    double relief = lumps + 0.07 * plate;
    point->at = advance(point->at, spot->out, spot->radius * relief * ramp(0.8, 1, spot->core));
    Vec weathered = add(scale(point->colour, 1.35), rgb(0x3a3422));
    point->colour = mix(point->colour, weathered, ramp(-0.1, 0.7, noise_rough(grain, 2, 9)));
    point->colour = scale(point->colour, 0.42 + 0.62 * plate + 0.15 * noise(point->at, 45, 4));
    if (spot->core < 1)
        cut_end(point, spot);
}

void skin_mottled(Point *point, const Spot *spot) {
    double mottle = 0.3 * noise_rough(point->at, 7, spot->seed) + 0.16 * noise(point->at, 55, spot->seed);
    point->colour = scale(point->colour, 1 + mottle);
}

void skin_boulder(Point *point, const Spot *spot) {
    enum { FACES = 22 };
    double sum = 0;
    for (int i = 0; i < FACES; i++) {
        double z = 1 - (2 * i + 1.0) / FACES;
        Vec face = polar(i * 2.4 + 0.7 * jitter(spot->seed, i), sqrt(1 - z * z), z);
        sum += pow(fmax(0, dot(face, spot->out)) / (0.84 + 0.1 * jitter(spot->seed, i + FACES)), 70);
    }
    Vec at = scale(point->at, pow(sum, -1 / 70.0));
    double strata = noise_rough(vec(at.x * 0.3, at.y * 0.3, at.z + 0.7 * at.y + 0.3 * at.x), 6, spot->seed);
    double crack = bump(noise_rough(at, 0.9, spot->seed + 5), 0.022) * ramp(-0.2, 0.2, noise(at, 1.3, 8));
    point->at = advance(at, spot->out, 0.009 * strata + 0.006 * noise_rough(at, 9, 6) - 0.025 * crack);
    point->colour = mul(point->colour, mix(vec(1, 1, 1), vec(1.3, 1, 0.75), ramp(-0.3, 0.6, strata)));
    point->colour = scale(point->colour, 1 - 0.65 * crack);
    skin_mottled(point, spot);
}
