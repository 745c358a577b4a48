/* The obstacles that are round. Each stands on the origin, and is then tilted to show its side. */
#include "tools/sprites/things.h"

#define CREAM 0xfbf0dc

static void add_lid(Model *model, double radius, double z, Finish finish) {
    shape_ball(model, vec(0, 0, z), vec(radius, radius, 0.02), 0, finish);
}

/* How far a point is from the line of a question mark about a unit high. */
static double from_question_mark(double x, double y) {
    double hook =
        x < 0.02 && y > -0.22 ? fmin(hypot(x + 0.22, y + 0.22), hypot(x, y)) : fabs(hypot(x, y + 0.22) - 0.22);
    return fmin(fmin(hook, hypot(x, y - fmax(0, fmin(0.12, y)))), hypot(x, y - 0.38) - 0.015);
}

static void skin_jar(Point *point, const Spot *spot) {
    double mark = from_question_mark(point->at.x / 0.8, (0.78 - point->at.z) / 0.8);
    point->colour = mix(point->colour, rgb(0x2e1710),
                        ramp(0.05, 0.04, fmin(fabs(point->at.z - 1.3), fabs(point->at.z - 0.2))));
    point->colour = mix(point->colour, rgb(CREAM), ramp(0.085, 0.07, mark) * (point->at.y > 0));
    skin_mottled(point, spot);
    point->glow = scale(point->colour, 0.2);
}

void look_jar(Model *model) {
    Finish clay = {0xb84a22, 0.3, skin_mottled, 0};
    shape_pot(model, &(Tube){.knots = {{{0, 0, 0}, 0.3},
                                       {{0, 0, 0.3}, 0.52},
                                       {{0, 0, 0.8}, 0.68},
                                       {{0, 0, 1.2}, 0.52},
                                       {{0, 0, 1.42}, 0.28},
                                       {{0, 0, 1.64}, 0.36}},
                             .finish = {0xb84a22, 0.3, skin_jar, 0}});
    shape_ring(model, vec(0, 0, 1.64), 0.35, 0.055, clay);
    add_lid(model, 0.33, 1.62, (Finish){0x1c0e08, 0, NULL, 0});
    for (int side = -1; side <= 1; side += 2)
        shape_tube(model, &(Tube){.knots = {{{0.3 * side, 0, 1.48}, 0.06},
                                            {{0.62 * side, 0, 1.52}, 0.06},
                                            {{0.76 * side, 0, 1.28}, 0.06},
                                            {{0.6 * side, 0, 1}, 0.06}},
                                  .finish = clay});
    model_tilt(model, 0, 1.25);
}

static void skin_enamel(Point *point, const Spot *spot) {
    double band = fabs(point->at.z - 0.5), diamond = 0.3 * zigzag(spot->around * 1.6) + band;
    point->colour = mix(point->colour, rgb(CREAM), ramp(0.125, 0.11, diamond));
    point->colour = mix(point->colour, rgb(0xf2b018), ramp(0.028, 0.018, fabs(band - 0.19)));
    point->glow = scale(point->colour, 0.15);
}

void look_teapot(Model *model) {
    Finish blue = {0x1c56b8, 0.8, NULL, 0}, brass = {0xe8a418, 0.8, NULL, 0};
    shape_pot(model, &(Tube){.knots = {{{0, 0, 0}, 0.36},
                                       {{0, 0, 0.12}, 0.42},
                                       {{0, 0, 0.42}, 0.6},
                                       {{0, 0, 0.78}, 0.44},
                                       {{0, 0, 1}, 0.3},
                                       {{0, 0, 1.18}, 0.22},
                                       {{0, 0, 1.36}, 0.03}},
                             .finish = {0x1c56b8, 0.8, skin_enamel, 0}});
    shape_ring(model, vec(0, 0, 1), 0.31, 0.04, brass);
    shape_ring(model, vec(0, 0, 0.02), 0.37, 0.045, brass);
    shape_ball(model, vec(0, 0, 1.43), vec(0.085, 0.085, 0.1), 0, brass);
    shape_tube(model, &(Tube){.knots = {{{-0.48, 0, 0.35}, 0.15},
                                        {{-0.76, 0, 0.52}, 0.105},
                                        {{-0.84, 0, 0.9}, 0.07},
                                        {{-1, 0, 1.06}, 0.045}},
                              .finish = blue});
    shape_tube(model, &(Tube){.knots = {{{0.34, 0, 0.88}, 0.055},
                                        {{0.7, 0, 1.04}, 0.06},
                                        {{0.92, 0, 0.76}, 0.06},
                                        {{0.76, 0, 0.42}, 0.055},
                                        {{0.54, 0, 0.34}, 0.05}},
                              .finish = brass});
    model_tilt(model, 0, 1.25);
}

static void skin_drum(Point *point, const Spot *spot) {
    double lacing = fabs(zigzag(spot->around * 1.6) - (point->at.z - 0.8) * 1.1);
    point->colour = mix(point->colour, rgb(0x14606c), ramp(0.8, 0.78, point->at.z));
    point->colour = mix(point->colour, rgb(CREAM), ramp(0.07, 0.04, lacing) * (point->at.z > 0.8));
    skin_mottled(point, spot);
    point->glow = scale(point->colour, 0.25);
}

void look_drum(Model *model) {
    Finish brass = {0xe8a418, 0.7, NULL, 0};
    shape_pot(model, &(Tube){.knots = {{{0, 0, -0.1}, 0.44},
                                       {{0, 0, 0.2}, 0.3},
                                       {{0, 0, 0.52}, 0.3},
                                       {{0, 0, 0.85}, 0.6},
                                       {{0, 0, 1.3}, 0.7}},
                             .finish = {0xb82420, 0.4, skin_drum, 0}});
    add_lid(model, 0.69, 1.31, (Finish){0xf6e6c4, 0.1, skin_mottled, 2});
    shape_ring(model, vec(0, 0, 1.3), 0.7, 0.05, (Finish){0x4a2814, 0.3, NULL, 0});
    shape_ring(model, vec(0, 0, 0.79), 0.56, 0.035, brass);
    shape_ring(model, vec(0, 0, -0.08), 0.44, 0.045, brass);
    model_tilt(model, 0, 1.05);
    model_place(model, 0, 1, 0.25, vec(0, 0, 0));
}

static void skin_cake(Point *point, const Spot *spot) {
    double iced = ramp(-0.01, 0.01, point->at.z - 0.47 - 0.07 * sin(spot->around * 11));
    point->colour =
        mix(mix(point->colour, rgb(CREAM), ramp(0.045, 0.035, fabs(point->at.z - 0.2))), rgb(0xf478a4), iced);
    point->at = advance(point->at, spot->out, 0.025 * iced);
    point->glow = scale(point->colour, 0.2);
}

static void skin_flame(Point *point, const Spot *spot) {
    point->glow = mix(rgb(0xe8400a), rgb(0xffe050), ramp(0.3, 0.95, fabs(spot->out.y)));
}

void look_cake(Model *model) {
    add_lid(model, 0.95, 0, (Finish){0x3a78c8, 0.6, NULL, 0});
    shape_pot(model, &(Tube){.knots = {{{0, 0, 0}, 0.76},
                                       {{0, 0, 0.3}, 0.76},
                                       {{0, 0, 0.6}, 0.75},
                                       {{0, 0, 0.67}, 0.66},
                                       {{0, 0, 0.68}, 0.01}},
                             .finish = {0x6b3418, 0.3, skin_cake, 0}});
    for (int i = 0; i < 12; i++)
        shape_ball(model, polar(i * TURN / 12, 0.62, 0.71), vec(0.085, 0.085, 0.085), 0,
                   (Finish){i % 2 ? 0xd01820 : 0xffffff, 0.6, NULL, 0});
    for (int i = -1; i <= 1; i++) {
        Vec foot = vec(0.3 * i, i ? 0.05 : -0.1, 0.68);
        shape_rod(model, (Knot){foot, 0.055}, (Knot){add(foot, vec(0, 0, 0.48)), 0.055},
                  (Finish){i ? 0x2a6ad0 : 0x2a9a4a, 0.3, NULL, 0});
        shape_rod(model, (Knot){add(foot, vec(0, 0, 0.64)), 0.08}, (Knot){add(foot, vec(0, 0, 0.86)), 0.012},
                  (Finish){0x401000, 0, skin_flame, 0});
    }
    model_tilt(model, 0, 1.05);
}

static void skin_bricks(Point *point, const Spot *spot) {
    double row = point->at.z * 5.5 + 0.5,
           joint = fmin(zigzag(row) / 5.5, zigzag(spot->around * 1.91 + 0.5 * floor(row)) / 2.6);
    double brick = ramp(0.005, 0.025, joint);
    point->colour =
        scale(point->colour,
              0.35 + brick * (0.7 + 0.2 * jitter((int)row, (int)(spot->around * 1.91 + 0.5 * floor(row) + 9))));
    skin_mottled(point, spot);
}

/* Dry, dark, and with a ladder, which tell it from the well of water. */
void look_shaft(Model *model) {
    Finish wood = {0xf0d8a4, 0.1, skin_mottled, 0};
    shape_pot(model, &(Tube){.knots = {{{0, 0, 0}, 0.88}, {{0, 0, 0.25}, 0.86}, {{0, 0, 0.5}, 0.84}},
                             .finish = {0xa8502c, 0.1, skin_bricks, 0}});
    add_lid(model, 0.8, 0.3, (Finish){0x0c0808, 0, NULL, 0});
    for (int i = 0; i < 14; i++)
        shape_ball(model, polar(i * TURN / 14, 0.78, 0.52), vec(0.14, 0.2, 0.09), i * TURN / 14,
                   (Finish){i % 2 ? 0xb8603a : 0x9c4c2c, 0.1, skin_boulder, i});
    Vec foot = vec(0.05, 0.1, 0.25), top = vec(0.22, -0.72, 1.2), half = vec(0.2, 0, 0);
    shape_rod(model, (Knot){sub(foot, half), 0.04}, (Knot){sub(top, half), 0.055},
              (Finish){0x8a5a2c, 0.1, skin_mottled, 0});
    shape_rod(model, (Knot){add(foot, half), 0.04}, (Knot){add(top, half), 0.055},
              (Finish){0x8a5a2c, 0.1, skin_mottled, 0});
    for (int i = 1; i <= 5; i++)
        shape_rod(model, (Knot){sub(mix(foot, top, 0.18 * i), half), 0.04},
                  (Knot){add(mix(foot, top, 0.18 * i), half), 0.04},
                  i < 4 ? wood : (Finish){0x8a5a2c, 0.1, NULL, 0});
    model_tilt(model, 0, 0.75);
}
