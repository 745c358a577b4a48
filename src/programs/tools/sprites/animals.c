/* The obstacles that are alive. */
#include "tools/sprites/things.h"

static const Finish eye = {0x0b0806, 0.9, NULL, 0};

/* Bulging segments between the joints, which end at the first of radius 0. */
static void add_jointed(Model *model, const Knot *joints, double side, Finish finish) {
    for (; joints[1].radius > 0; joints++) {
        Vec from = mul(joints[0].at, vec(side, 1, 1)), to = mul(joints[1].at, vec(side, 1, 1));
        shape_tube(model, &(Tube){.knots = {{from, joints[0].radius * 0.65},
                                            {mix(from, to, 0.55), joints[0].radius},
                                            {to, joints[1].radius * 0.65}},
                                  .finish = finish});
    }
}

static void add_scorpion_side(Model *model, double side, Finish shell) {
    Finish amber = {0x6d3813, 0.6, skin_mottled, 1};
    for (int i = 0; i < 4; i++) {
        Vec hip = vec(0.12, -0.24 + 0.11 * i, 0), knee = add(hip, polar(-0.3 + 0.3 * i, 0.3, 0.1));
        Vec ankle = add(knee, polar(0.1 + 0.33 * i, 0.2, -0.08));
        Vec toe = add(ankle, polar(0.3 + 0.3 * i, 0.1, -0.04));
        add_jointed(model, (Knot[]){{hip, 0.041}, {knee, 0.035}, {ankle, 0.022}, {toe, 0.01}, {toe, 0}}, side,
                    amber);
    }
    static const Knot arm[] = {
        {{0.1, -0.36, 0}, 0.055}, {{0.4, -0.46, 0.05}, 0.062}, {{0.5, -0.66, 0.08}, 0.06}, {{0, 0, 0}, 0}};
    add_jointed(model, arm, side, shell);
    shape_ball(model, vec(0.45 * side, -0.75, 0.08), vec(0.125, 0.16, 0.09), -0.5 * side, shell);
    shape_tube(model, &(Tube){.knots = {{{0.46 * side, -0.82, 0.08}, 0.07},
                                        {{0.38 * side, -1, 0.08}, 0.048},
                                        {{0.2 * side, -1.08, 0.08}, 0.008}},
                              .finish = amber});
    shape_tube(model, &(Tube){.knots = {{{0.4 * side, -0.74, 0.08}, 0.06},
                                        {{0.24 * side, -0.8, 0.08}, 0.04},
                                        {{0.14 * side, -0.93, 0.08}, 0.008}},
                              .finish = amber});
    shape_rod(model, (Knot){{0.05 * side, -0.42, 0}, 0.04}, (Knot){{0.035 * side, -0.54, 0}, 0.015}, amber);
    shape_ball(model, vec(0.04 * side, -0.33, 0.12), vec(0.022, 0.022, 0.022), 0, eye);
}

void look_scorpion(Model *model) {
    Finish shell = {0x35211a, 0.68, skin_mottled, 2};
    shape_ball(model, vec(0, -0.26, 0.02), vec(0.17, 0.22, 0.11), 0, shell);
    for (int i = 0; i < 6; i++)
        shape_ball(model, vec(0, -0.12 + 0.09 * i, 0.03), vec(0.21 - 0.008 * (i - 1.6) * (i - 1.6), 0.1, 0.11),
                   0, shell);
    add_scorpion_side(model, 1, shell);
    add_scorpion_side(model, -1, shell);
    static const Knot tail[] = {{{0, 0.38, 0.03}, 0.088},
                                {{0.01, 0.58, 0.06}, 0.088},
                                {{0.12, 0.77, 0.1}, 0.086},
                                {{0.33, 0.87, 0.14}, 0.084},
                                {{0.56, 0.83, 0.18}, 0.08},
                                {{0.72, 0.66, 0.22}, 0.07},
                                {{0, 0, 0}, 0}};
    add_jointed(model, tail, 1, shell);
    shape_tube(model, &(Tube){.knots = {{{0.73, 0.64, 0.24}, 0.05},
                                        {{0.77, 0.52, 0.26}, 0.1},
                                        {{0.75, 0.37, 0.28}, 0.036},
                                        {{0.62, 0.27, 0.28}, 0.005}},
                              .finish = {0xb5401a, 0.7, skin_mottled, 3}});
    model_place(model, 0, 1, -0.45, vec(0, 0, 0));
}

static void skin_snake(Point *point, const Spot *spot) {
    double row = spot->along * 115, column = spot->around * 2.4;
    double scales = ramp(0, 0.25, fmin(zigzag(row + column), zigzag(row - column)));
    double diamond = 2 * zigzag(spot->along * 19) + 0.85 * fabs(spot->around);
    Vec colour = mix(point->colour, rgb(0xe8d77c), ramp(1.06, 0.96, diamond));
    colour = mix(colour, rgb(0x1e2412), ramp(0.8, 0.7, diamond));
    point->colour = scale(colour, 0.7 + 0.35 * scales);
    point->at = advance(point->at, spot->out, 0.003 * scales);
}

static void skin_viper_head(Point *point, const Spot *spot) {
    Vec at = point->at;
    point->at.y *= 1 - 0.32 * spot->out.x;
    double scales = ramp(0, 0.25, fmin(zigzag((at.x + at.y) * 17), zigzag((at.x - at.y) * 17)));
    double chevron = bump(at.x + 1.7 * fabs(at.y) - 0.03, 0.05);
    point->colour = scale(mix(point->colour, rgb(0x1e2412), chevron), 0.7 + 0.35 * scales);
}

void look_snake(Model *model) {
    shape_tube(model, &(Tube){.knots = {{{-0.62, 0.72, 0}, 0.012},
                                        {{-0.28, 0.88, 0}, 0.05},
                                        {{0.12, 0.86, 0}, 0.085},
                                        {{0.52, 0.7, 0}, 0.11},
                                        {{0.6, 0.42, 0}, 0.125},
                                        {{0.24, 0.32, 0}, 0.135},
                                        {{-0.2, 0.42, 0}, 0.145},
                                        {{-0.62, 0.32, 0}, 0.145},
                                        {{-0.72, 0, 0}, 0.145},
                                        {{-0.38, -0.12, 0}, 0.14},
                                        {{0.06, -0.04, 0}, 0.135},
                                        {{0.5, -0.06, 0}, 0.13},
                                        {{0.66, -0.36, 0}, 0.12},
                                        {{0.38, -0.58, 0.03}, 0.105},
                                        {{0.02, -0.56, 0.06}, 0.095}},
                              .finish = {0x60792e, 0.5, skin_snake, 0}});
    int head = model->point_count;
    Finish green = {0x5b7a2c, 0.55, skin_viper_head, 0}, tongue = {0xc41d20, 0.5, NULL, 0};
    shape_ball(model, vec(0.07, 0, 0), vec(0.26, 0.16, 0.1), 0, green);
    for (int side = -1; side <= 1; side += 2) {
        shape_ball(model, vec(0.14, 0.095 * side, 0.05), vec(0.052, 0.042, 0.04), 0,
                   (Finish){0xf7cd30, 0.8, NULL, 0});
        shape_ball(model, vec(0.14, 0.098 * side, 0.075), vec(0.04, 0.016, 0.022), 0, eye);
        shape_tube(model, &(Tube){.knots = {{{0.28, 0, 0}, 0.02},
                                            {{0.44, 0.005 * side, 0}, 0.019},
                                            {{0.55, 0.07 * side, 0}, 0.007}},
                                  .finish = tongue});
    }
    model_place(model, head, 1.1, M_PI + 0.05, vec(-0.06, -0.56, 0.1));
}

/* The camel is seen from the side. Its limbs are chains of knots, melted together. */
enum { LIMB_KNOTS = 8 };
static const Knot camel_limbs[][LIMB_KNOTS] = {
    {{{-0.12, 0, 0}, 0.25}, {{0.15, -0.03, 0}, 0.28}, {{0.45, -0.06, 0}, 0.21}},
    {{{0.17, -0.12, 0}, 0.32}, {{0.17, -0.38, 0}, 0.17}},
    {{{-0.22, 0.02, 0}, 0.16}, {{-0.46, 0.02, 0}, 0.115}, {{-0.6, -0.13, 0}, 0.09}, {{-0.63, -0.44, 0}, 0.075}},
    {{{-0.65, -0.5, 0}, 0.095}, {{-0.8, -0.49, 0}, 0.066}, {{-0.88, -0.47, 0}, 0.056}},
    {{{-0.72, -0.44, 0}, 0.04}, {{-0.87, -0.405, 0}, 0.024}},
    {{{-0.6, -0.56, 0.06}, 0.026}, {{-0.55, -0.63, 0.07}, 0.016}},
    {{{-0.14, 0.05, 0.14}, 0.13},
     {{-0.18, 0.3, 0.14}, 0.065},
     {{-0.24, 0.5, 0.14}, 0.04},
     {{-0.25, 0.53, 0.14}, 0.052},
     {{-0.26, 0.6, 0.14}, 0.034},
     {{-0.3, 0.82, 0.14}, 0.034},
     {{-0.35, 0.85, 0.14}, 0.042}},
    {{{-0.08, 0.1, -0.1}, 0.11},
     {{-0.02, 0.5, -0.1}, 0.04},
     {{-0.02, 0.53, -0.1}, 0.048},
     {{0, 0.6, -0.1}, 0.032},
     {{0.04, 0.8, -0.1}, 0.032},
     {{0, 0.83, -0.1}, 0.04}},
    {{{0.48, 0, 0.12}, 0.16},
     {{0.5, 0.26, 0.14}, 0.08},
     {{0.62, 0.48, 0.14}, 0.048},
     {{0.63, 0.58, 0.14}, 0.034},
     {{0.65, 0.82, 0.14}, 0.034},
     {{0.6, 0.85, 0.14}, 0.042}},
    {{{0.42, 0.05, -0.1}, 0.13},
     {{0.36, 0.28, -0.1}, 0.07},
     {{0.42, 0.5, -0.1}, 0.045},
     {{0.36, 0.8, -0.1}, 0.032},
     {{0.31, 0.83, -0.1}, 0.04}},
    {{{0.63, -0.13, 0}, 0.028}, {{0.73, 0.02, 0}, 0.018}, {{0.75, 0.22, 0}, 0.03}},
};

static double limb_distance(const Knot *knots, Vec at) {
    double nearest = 9;
    for (int i = 1; i < LIMB_KNOTS && knots[i].radius > 0; i++) {
        Vec bone = sub(knots[i].at, knots[i - 1].at), offset = sub(at, knots[i - 1].at);
        double t = saturate(dot(offset, bone) / dot(bone, bone));
        double distance =
            length(advance(offset, bone, -t)) - knots[i - 1].radius * (1 - t) - knots[i].radius * t;
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

static double camel_distance(Vec at) {
    double nearest = 9;
    for (int i = 0; i < (int)(sizeof camel_limbs / sizeof *camel_limbs); i++) {
        double distance = limb_distance(camel_limbs[i], at);
        double blend = saturate(1 - fabs(distance - nearest) / 0.06);
        nearest = fmin(nearest, distance) - 0.015 * blend * blend;
    }
    return nearest;
}

static void dress_camel(Point *point) {
    Vec at = point->at;
    double fur = noise_rough(mul(at, vec(1, 0.45, 1)), 26, 1);
    point->colour =
        mix(rgb(0x9f6834), rgb(0x5e381a), saturate(0.2 + 0.4 * noise(at, 4, 2) + ramp(0.1, 1, at.y)));
    point->colour = scale(point->colour, 1 + 0.25 * fur);
    point->at.z += 0.003 * fur;
    double inset = fmin(0.2 - fabs(at.x - 0.17) + 0.1 * at.y, 0.08 - at.y);
    if (inset > 0) {
        double stripe = 0.3 * zigzag((at.y + 0.09 + 0.08 * zigzag(at.x * 10)) / 0.3);
        point->colour = mix(rgb(0xa82c20), rgb(0x23357d), ramp(0.05, 0.04, fabs(stripe)));
        point->colour = mix(point->colour, rgb(0xf7e7bf), fmax(bump(stripe, 0.012), ramp(0.03, 0.02, inset)));
        point->colour = scale(point->colour, 1 + 0.3 * fur);
        point->at.z += 0.015;
    }
    point->colour = mix(point->colour, rgb(0x120b06), ramp(0.025, 0.017, hypot(at.x + 0.71, at.y + 0.53)));
}

static Point camel_surface(const void *shape, double u, double v) {
    (void)shape;
    Point point = {.at = vec(1.8 * u - 0.98, 1.6 * v - 0.68, 0.35), .gloss = 0.1, .fade = 1};
    for (int step = 0; step < 60 && point.at.z > -0.2; step++) {
        double distance = camel_distance(point.at);
        point.at.z -= distance;
        if (distance < 0.0006) {
            point.fade = 0;
            dress_camel(&point);
            break;
        }
    }
    return point;
}

void look_camel(Model *model) {
    model_add(model, camel_surface, NULL, 500, 440);
}
