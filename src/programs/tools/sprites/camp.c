/* The obstacles of stone, cloth and fire. */
#include "tools/sprites/things.h"

static const Finish timber = {0x6d4324, 0.15, skin_mottled, 0};
static const Finish rope = {0x5b4126, 0, skin_mottled, 0};

/* Hides what lies under the sand. */
static void bury(Model *model) {
    for (int i = 0; i < model->point_count; i++) {
        Point *point = &model->points[i];
        point->colour = scale(point->colour, 0.6 + 0.4 * ramp(-0.1, 0.2, point->at.z));
        if (point->at.z < -0.1)
            point->at.z = -0.1;
    }
}

void look_rock(Model *model) {
    shape_ball(model, vec(0, 0, 0), vec(0.74, 0.7, 1), 0.3, (Finish){0x8b7d74, 0.1, skin_boulder, 4});
    shape_ball(model, vec(0.56, 0.25, 0), vec(0.42, 0.42, 0.5), 1, (Finish){0x85776d, 0.1, skin_boulder, 2});
    shape_ball(model, vec(-0.6, 0.5, 0), vec(0.27, 0.24, 0.27), 2, (Finish){0x91847a, 0.1, skin_boulder, 3});
    bury(model);
    model_tilt(model, 0, 0.65);
}

static Point water_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec at = polar(u * TURN, 0.62 * v, 0.27);
    double ripple = sin(v * 24 + 2 * noise(at, 4, 1));
    at.z += 0.005 * ripple;
    Vec colour = mix(rgb(0x2f8cb0), rgb(0x0d3558), ramp(0.1, 1, v));
    return (Point){.at = at, .colour = colour, .gloss = 0.9, .glow = scale(colour, 0.35 + 0.22 * ripple)};
}

static void add_winch(Model *model) {
    for (int side = -1; side <= 1; side += 2)
        shape_rod(model, (Knot){{0.72 * side, -0.1, 0.3}, 0.065}, (Knot){{0.68 * side, -0.1, 1.55}, 0.055},
                  timber);
    shape_rod(model, (Knot){{-0.82, -0.04, 1.42}, 0.06}, (Knot){{0.82, -0.04, 1.42}, 0.06}, timber);
    for (int i = -2; i <= 2; i++)
        shape_ball(model, vec(0.05 * i, -0.04, 1.42), vec(0.03, 0.095, 0.095), 0,
                   (Finish){0xe3cf9f, 0, NULL, 0});
    shape_rod(model, (Knot){{0, 0.04, 1.4}, 0.02}, (Knot){{0, 0.04, 0.9}, 0.02}, rope);
    shape_rod(model, (Knot){{0, 0.04, 0.76}, 0.12}, (Knot){{0, 0.04, 0.93}, 0.15},
              (Finish){0xa4502a, 0.3, skin_mottled, 0});
    shape_ball(model, vec(0, 0.04, 1.04), vec(0.13, 0.13, 0.05), 0, (Finish){0x24140c, 0, NULL, 0});
}

void look_well(Model *model) {
    enum { STONES = 11, COURSES = 3 };
    static const int colours[] = {0xa79f94, 0x8b847c, 0xbab0a0, 0x968b7e};
    model_add(model, water_surface, NULL, 200, 90);
    for (int i = 0; i < STONES * COURSES; i++) {
        int course = i / STONES;
        double angle = (i + 0.5 * course) * TURN / STONES;
        shape_ball(model, polar(angle, 0.7, 0.18 * course), vec(0.17, 0.24, 0.13), angle,
                   (Finish){colours[i % 4], 0.1, skin_boulder, i});
    }
    add_winch(model);
    model_tilt(model, 0, 0.72);
}

/* A nomad's tent: woven strips hung over a high pole. u runs from left to right, v from back to front. */
static Vec tent_cloth(double u, double v) {
    double x = 2 * u - 1, y = 2 * v - 1;
    double from_pole = saturate(pow(pow(x, 4) + pow(y, 4), 0.25));
    double door = 0.76 * pow(saturate(1 - hypot(x, 0.03) / 0.62), 1.3) * ramp(0, 0.8, y);
    double folds = 0.035 * sin(from_pole * M_PI) * noise(unit(vec(x, y, 0)), 4, 1);
    double roof = 1.3 * pow(1 - from_pole, 1.35);
    return vec(x * (0.76 + 0.16 * y), y * (0.48 + 0.08 * y), 0.05 + hypot(roof, door) + folds);
}

static Point tent_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec at = tent_cloth(u, v);
    double strip = zigzag(u * 5 + 0.5);
    Vec colour = mix(rgb(0xf1e2c0), rgb(0xa04424), ramp(0.25, 0.27, strip));
    colour = mix(colour, rgb(0x3a2118), bump(strip - 0.27, 0.035));
    Vec border = mix(rgb(0xf1e2c0), rgb(0x26336a), ramp(0.008, 0.014, fabs(v - 0.935 - 0.05 * zigzag(u * 15))));
    colour = mix(colour, border, ramp(0.895, 0.9, v));
    return (Point){.at = at, .colour = scale(colour, 1 + 0.2 * noise(at, 60, 2) + 0.15 * noise(at, 5, 1))};
}

/* The dark wall within, which hangs from the cloth. */
static Point tent_wall_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec top = tent_cloth(u, 0.6);
    return (Point){.at = vec(top.x, top.y, (top.z - 0.03) * v), .colour = rgb(0x2a170e)};
}

static Point rug_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec colour = mix(rgb(0xe9c36a), rgb(0x2c3f86), ramp(0.1, 0.16, zigzag(v * 3 + 0.6 * zigzag(u * 7))));
    colour = mix(rgb(0x4a2a18), colour, ramp(0.25, 0.24, fabs(u - 0.5)));
    double reach = fabs(u - 0.5) < 0.25 ? 0.84 : 0.54;
    return (Point){.at = vec(1.45 * (u - 0.5), reach * v, 0), .colour = scale(colour, 0.1 + 0.9 * v * v)};
}

void look_tent(Model *model) {
    model_add(model, tent_surface, NULL, 420, 300);
    model_add(model, tent_wall_surface, NULL, 100, 10);
    model_add(model, rug_surface, NULL, 300, 100);
    Vec peak = tent_cloth(0.5, 0.5), eave = tent_cloth(0.5, 0.99);
    shape_rod(model, (Knot){peak, 0.04}, (Knot){add(peak, vec(0, 0, 0.14)), 0.025}, timber);
    shape_rod(model, (Knot){vec(0, eave.y, 0), 0.026}, (Knot){eave, 0.022},
              (Finish){0xc59a5e, 0.1, skin_mottled, 0});
    for (int side = -1; side <= 1; side += 2) {
        Vec corner = tent_cloth(0.5 + 0.5 * side, 1), peg = vec(0.95 * side, 0.62, 0);
        shape_rod(model, (Knot){corner, 0.012}, (Knot){peg, 0.012}, rope);
        shape_rod(model, (Knot){peg, 0.02}, (Knot){add(peg, vec(0.02 * side, 0, 0.1)), 0.028}, timber);
    }
    model_place(model, 0, 1, 0.14, vec(0, 0, 0));
    model_tilt(model, 0, 0.98);
}

static Paint flame_veil(Vec at) {
    static const double tongues[][3] = {{0, 1.27, 0.26}, {-0.19, 0.85, 0.16}, {0.2, 0.98, 0.15}};
    double rise = 0.42 - at.y, heat = 0;
    double x = at.x + 0.19 * saturate(rise) * noise_rough(mul(at, vec(1, 0.6, 0)), 3.6, 6);
    for (int i = 0; i < 3; i++) {
        double t = saturate(rise / tongues[i][1]), width = tongues[i][2] * sin(M_PI * pow(t, 0.6));
        double centre = tongues[i][0] * (0.5 + 1.1 * sqrt(t));
        heat = fmax(heat, (width - fabs(x - centre)) * 4.2 * (1.1 - 0.5 * t));
    }
    heat *= 1 + 0.45 * noise_rough(vec(x, at.y * 0.3, 0), 8, 2);
    Vec colour = mix(rgb(0xd8300a), rgb(0xff8c12), ramp(0.03, 0.3, heat));
    colour = mix(mix(colour, rgb(0xffd93c), ramp(0.25, 0.6, heat)), vec(1.6, 1.5, 0.75), ramp(0.55, 1, heat));
    Paint paint = {scale(colour, 1.15), ramp(0, 0.12, heat) * ramp(0, 0.22, rise + 0.1 * noise(at, 9, 1))};
    for (int i = 0; i < 5; i++) {
        Vec spark = vec((i % 2 ? 1 : -1) * (0.2 + 0.2 * dice(i, 1)), -0.45 - 0.07 * i, 0);
        paint =
            paint_over(paint, rgb(0xf5600f), ramp(0.022, 0.01, length(mul(sub(at, spark), vec(1, 0.6, 0)))));
    }
    return paint;
}

void look_fire(Model *model) {
    enum { STONES = 11, LOGS = 6 };
    shape_ball(model, vec(0, 0, -0.05), vec(0.66, 0.66, 0.03), 0, (Finish){0x2b201b, 0, skin_mottled, 0});
    for (int i = 0; i < STONES; i++)
        shape_ball(model, polar(i * TURN / STONES, 0.68, 0), vec(0.14, 0.19, 0.13), i * TURN / STONES,
                   (Finish){i % 2 ? 0x7b746e : 0x938a80, 0.1, skin_boulder, i});
    for (int i = 0; i < LOGS; i++) {
        double angle = (i + 0.1) * TURN / LOGS;
        shape_tube(model, &(Tube){{{polar(angle, 0.6, 0.13), 0.1}, {polar(angle, 0.05, 0.3), 0.08}},
                                  {0x7a4d2a, 0.1, skin_bark, i},
                                  true});
    }
    for (int i = 0; i < model->point_count; i++) {
        Point *point = &model->points[i];
        double embers = bump(length(point->at), 0.3) * ramp(-0.2, 0.6, noise(point->at, 14, 1));
        point->glow = advance(scale(rgb(0xff5a0c), embers), mul(point->colour, rgb(0xff9030)),
                              2 * bump(length(point->at), 0.55));
    }
    model_tilt(model, 0, 0.8);
    model_place(model, 0, 0.95, 0, vec(0, 0.3, 0));
    model->veil = flame_veil;
}
