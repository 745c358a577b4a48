/* The obstacles of stone, cloth and fire. */
#include "tools/sprites/things.h"

static const Finish timber = {0x6d4324, 0.15, skin_mottled, 0};
static const Finish rope = {0x5b4126, 0, skin_mottled, 0};

void look_rock(Model *model) {
    shape_ball(model, vec(0, 0, 0), vec(0.9, 0.82, 0.8), 0.3, (Finish){0x7d6e64, 0.1, skin_boulder, 4});
    shape_ball(model, vec(-0.62, 0.62, -0.1), vec(0.28, 0.24, 0.24), 1, (Finish){0x87776a, 0.1, skin_boulder, 2});
    shape_ball(model, vec(0.7, 0.6, -0.1), vec(0.2, 0.17, 0.17), 2, (Finish){0x87776a, 0.1, skin_boulder, 3});
}

static Point water_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec at = polar(u * TURN, 0.62 * v, 0.27);
    double ripple = sin(v * 24 + 2 * noise(at, 4, 1));
    at.z += 0.005 * ripple;
    Vec colour = mix(rgb(0x2b9bd0), rgb(0x0d3f75), ramp(0.1, 1, v));
    return (Point){.at = at, .colour = colour, .gloss = 0.9, .glow = scale(colour, 0.4 + 0.15 * ripple)};
}

static void add_winch(Model *model) {
    for (int side = -1; side <= 1; side += 2)
        shape_rod(model, (Knot){{0.72 * side, -0.1, 0.3}, 0.065}, (Knot){{0.68 * side, -0.1, 1.55}, 0.055}, timber);
    shape_rod(model, (Knot){{-0.82, -0.04, 1.42}, 0.06}, (Knot){{0.82, -0.04, 1.42}, 0.06}, timber);
    for (int i = -2; i <= 2; i++)
        shape_ball(model, vec(0.05 * i, -0.04, 1.42), vec(0.03, 0.095, 0.095), 0, (Finish){0xe3cf9f, 0, NULL, 0});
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

/* The cloth: u runs round from one side of the door to the other, and v from the peak to the hem. */
static Point tent_surface(const void *shape, double u, double v) {
    (void)shape;
    double door = 0.46 * sqrt(saturate((v - 0.26) / 0.74));
    double angle = M_PI / 2 + door + u * (TURN - 2 * door);
    double sag = fabs(sin(3 * angle));
    Vec at = polar(angle, v * (1 - 0.1 * sag), 1.25 * pow(1 - v, 1.3) + 0.07 * sag * v);
    at.y *= 0.72;
    at.z += 0.016 * v * noise(polar(angle, 3, v), 2.5, 1);
    double trim = ramp(0.022, 0.016, fmin(u, 1 - u) * v) * ramp(0.2, 0.3, v);
    Vec colour = mix(rgb(0xf6ead0), rgb(0xb32e22), ramp(0.23, 0.27, zigzag(v * 3.4 + 0.5)));
    colour = mix(colour, rgb(0x25336f), fmax(trim, ramp(0.92, 0.93, v + 0.07 * zigzag(u * 34))));
    return (Point){.at = at, .colour = scale(colour, 1 + 0.16 * noise(at, 60, 2))};
}

void look_tent(Model *model) {
    model_add(model, tent_surface, NULL, 700, 220);
    shape_ball(model, vec(0, 0, 0), vec(0.8, 0.6, 0.01), 0, (Finish){0x35140f, 0, skin_mottled, 0});
    /* The darkness within. */
    shape_ball(model, vec(0, 0, 0), vec(0.42, 0.06, 0.8), 0, (Finish){0x1c0f0a, 0, NULL, 0});
    for (int i = 0; i < model->point_count; i++)
        model->points[i].at.z = fmax(model->points[i].at.z, 0);
    shape_rod(model, (Knot){{0, 0, 1.1}, 0.035}, (Knot){{0, 0, 1.5}, 0.026}, timber);
    shape_rod(model, (Knot){{0.06, 0, 1.42}, 0.07}, (Knot){{0.36, 0, 1.42}, 0.004}, (Finish){0x2b3f8f, 0, NULL, 0});
    for (int i = 0; i < 4; i++) {
        Vec peg = mul(polar(i * TURN / 6, 1.04, 0), vec(1, 0.72, 1));
        shape_rod(model, (Knot){peg, 0.022}, (Knot){add(peg, vec(0, 0, 0.16)), 0.03}, timber);
    }
    model_place(model, 0, 1, 0.16, vec(0, 0, 0));
    model_tilt(model, 0, 1.0);
}

static Paint flame_veil(Vec at) {
    static const double tongues[][3] = {{0, 1.22, 0.27}, {-0.2, 0.85, 0.17}, {0.21, 0.92, 0.17}};
    double rise = 0.36 - at.y, heat = 0;
    double x = at.x + 0.15 * saturate(rise) * noise(mul(at, vec(1, 0.9, 0)), 3.2, 6);
    for (int i = 0; i < 3; i++) {
        double t = saturate(rise / tongues[i][1]), width = tongues[i][2] * sin(M_PI * pow(t, 0.6));
        double centre = tongues[i][0] * (0.5 + 1.1 * sqrt(t));
        heat = fmax(heat, (width - fabs(x - centre)) * 4.2 * (1.1 - 0.5 * t));
    }
    heat *= 1 + 0.45 * noise_rough(vec(x, at.y * 0.3, 0), 8, 2);
    Vec colour = mix(rgb(0xd8300a), rgb(0xff8c12), ramp(0.03, 0.3, heat));
    colour = mix(mix(colour, rgb(0xffd93c), ramp(0.25, 0.6, heat)), vec(1.6, 1.5, 0.75), ramp(0.55, 1, heat));
    Paint paint = {scale(colour, 1.15), ramp(0, 0.07, heat) * ramp(0, 0.16, rise)};
    for (int i = 0; i < 5; i++) {
        Vec spark = vec((i % 2 ? 1 : -1) * (0.2 + 0.2 * dice(i, 1)), -0.45 - 0.07 * i, 0);
        paint = paint_over(paint, rgb(0xf5600f), ramp(0.022, 0.01, length(mul(sub(at, spark), vec(1, 0.6, 0)))));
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
        shape_tube(model, &(Tube){{{polar(angle, 0.58, 0.12), 0.085}, {polar(angle, 0.05, 0.24), 0.07}},
                                  {0x59321b, 0.1, skin_bark, i},
                                  true});
    }
    for (int i = 0; i < model->point_count; i++) {
        Point *point = &model->points[i];
        double embers = bump(length(point->at), 0.36) * ramp(-0.2, 0.6, noise(point->at, 14, 1));
        point->glow = advance(scale(rgb(0xff5a0c), embers), mul(point->colour, rgb(0xff9030)),
                              2 * bump(length(point->at), 0.55));
    }
    model_tilt(model, 0, 0.8);
    model_place(model, 0, 0.95, 0, vec(0, 0.3, 0));
    model->veil = flame_veil;
}
