/* The hunters, and the obstacles that run or crawl. */
#include "tools/sprites/clay.h"
#include "tools/sprites/things.h"

#define BLACK 0x1c1412
#define IVORY 0xfff8e6

static void add_fang(Model *model, Vec root, double length, double radius) {
    for (int side = -1; side <= 1; side += 2)
        shape_rod(model, (Knot){mul(root, vec(side, 1, 1)), radius},
                  (Knot){vec(root.x * side * (1 - 0.6 * length), root.y + length, root.z + 0.04), 0.006},
                  (Finish){IVORY, 0.5, NULL, 0});
}

void hunter_hyena(Model *model) {
    static const Lump lumps[] = {{{0, -0.02, 0.54}, {0, 0.14, 0.54}, 0x8f867c, 0, 0.6},
                                 {{0.25, 0.1, 0.34}, {0.76, 0.22, 0.02}, 0x7a7068, -0.02, 0.6},
                                 {{0.25, 0.3, 0.3}, {0.62, 0.55, 0.02}, 0x6a6058, -0.04, 0.6},
                                 {{0.46, -0.42, 0.2}, {0.6, -0.6, 0.23}, 0x4a403c, -0.03, 0.35},
                                 {{0, -0.45, 0.16}, {0, -0.92, 0.015}, BLACK, 0.14, 0.7},
                                 {{0.08, -0.45, 0.13}, {0.2, -0.78, 0.015}, BLACK, 0.1, 0.7},
                                 {{0, 0.42, 0.33}, {0, 0.62, 0.24}, 0x3a302c, 0.1, 0.6},
                                 {{0, 0.14, 0.13}, {0.09, 0.3, 0.19}, 0x3a302c, 0.26, 0.9},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.48, -0.46, 0.14}, {0.59, -0.59, 0.15}, 0xc9a08a, 0.03, 0.06},
                                 {{0.42, 0.12, 0.03}, {0.7, 0.2, 0.02}, BLACK, 0.012, 0},
                                 {{0.4, 0.3, 0.03}, {0.58, 0.42, 0.02}, BLACK, 0.012, 0},
                                 {{0.17, -0.03, 0.11}, {0.42, -0.13, 0.07}, BLACK, 0.02, 0},
                                 {{0, 0.6, 0.13}, {0.27, 0.47, 0.035}, 0x9c1c1c, 0.004, 0.06},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 1.3, 0, true};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.25, -0.05, 0.095}, 0xffd020);
    for (int side = -1; side <= 1; side += 2)
        shape_rod(model, (Knot){{0.1 * side, -0.07, 0.4}, 0.04}, (Knot){{0.42 * side, -0.24, 0.3}, 0.035},
                  (Finish){BLACK, 0, NULL, 0});
    shape_ball(model, clay_at(&clay, 0, 0.26), vec(0.13, 0.09, 0.08), 0, (Finish){0x0b0806, 0.7, NULL, 0});
    add_fang(model, vec(0.18, 0.48, 0.33), 0.2, 0.045);
    add_fang(model, vec(0.055, 0.5, 0.33), 0.08, 0.035);
}

void hunter_ogress(Model *model) {
    static const Lump lumps[] = {{{0, -0.08, 0.42}, {0, 0.3, 0.52}, 0x6fa04a, 0, 0.6},
                                 {{0.28, 0.24, 0.17}, {0.29, 0.24, 0.17}, 0x7fae52, 0.17, 0.7},
                                 {{0.45, 0.08, 0.13}, {0.78, -0.1, 0.02}, 0x5f9040, 0.02, 0.5},
                                 {{0, -0.02, 0.06}, {0, 0.22, 0.13}, 0x88b458, 0.3, 1},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.18, -0.02, 0.13}, {0.27, -0.05, 0.11}, 0x2f4a26, 0.03, 0.03},
                                 {{0, 0.54, 0.11}, {0.3, 0.45, 0.04}, 0x5c1010, 0.004, 0.08},
                                 {{0.04, 0.46, 0.035}, {0.04, 0.48, 0.035}, IVORY, 0, 0},
                                 {{0, -0.34, 0.075}, {0.46, -0.24, 0.075}, 0xc42a22, 0, -0.06},
                                 {{0, -0.6, 0.18}, {0.4, -0.46, 0.12}, 0x2c1a38, 0.01, 0},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0, 0.2, true};
    for (int i = 0; i < 44; i++) {
        double angle = -M_PI / 2 + 2.3 * (2 * fmod(i * 0.618, 1) - 1), z = -0.25 + 0.005 * i,
               curl = 0.16 * jitter(i, 1);
        shape_tube(model, &(Tube){.knots = {{polar(angle, 0.4, z), 0.11},
                                            {polar(angle + curl, 0.65, z), 0.09},
                                            {polar(angle - curl, 0.86 + 0.1 * dice(i, 2), z), 0.008}},
                                  .finish = {i % 5 ? 0x35204a : 0x6b5a80, 0.3, skin_mottled, i}});
    }
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.21, -0.02, 0.095}, 0xffc820);
    add_fang(model, vec(0.21, 0.56, 0.32), -0.24, 0.06);
    for (int side = -1; side <= 1; side += 2) {
        shape_rod(model, (Knot){{0.07 * side, -0.07, 0.38}, 0.035}, (Knot){{0.35 * side, -0.18, 0.3}, 0.035},
                  (Finish){0x24142e, 0, NULL, 0});
        shape_ring(model, vec(0.58 * side, 0.32, 0.15), 0.12, 0.028, (Finish){0xf2b52a, 0.8, NULL, 0});
    }
}

void look_ostrich(Model *model) {
    static const Lump lumps[] = {{{-0.1, 0.05, 0.3}, {0.22, 0, 0.31}, 0x2c2426, 0, 0.8},
                                 {{0.45, -0.1, 0.1}, {0.72, -0.36, 0.12}, IVORY, 0, 0.6},
                                 {{0.45, -0.05, 0.1}, {0.82, -0.14, 0.11}, IVORY, -0.04, 0.6},
                                 {{0.05, 0.02, 0.17}, {0.52, 0.04, 0.05}, 0x3a3032, 0.2, 0.6},
                                 {{-0.3, -0.04, 0.11}, {-0.47, -0.24, 0.075}, 0xe08a7a, 0, 1},
                                 {{-0.47, -0.24, 0.075}, {-0.45, -0.64, 0.065}, 0xe08a7a, 0, 1},
                                 {{-0.48, -0.72, 0.14}, {-0.54, -0.71, 0.125}, 0xeaa08c, 0.03, 0.9},
                                 {{-0.64, -0.68, 0.065}, {-0.84, -0.65, 0.025}, 0xe8801a, 0.06, 0.8},
                                 {{0, 0.28, 0.11}, {-0.32, 0.48, 0.05}, 0xc8685a, 0.05, 1},
                                 {{-0.32, 0.48, 0.05}, {-0.44, 0.8, 0.04}, 0xc8685a, 0.05, 1},
                                 {{-0.44, 0.8, 0.05}, {-0.62, 0.78, 0.03}, 0xc8685a, 0.05, 1},
                                 {{0.16, 0.26, 0.1}, {0.32, 0.58, 0.05}, 0xb0584c, -0.06, 1},
                                 {{0.32, 0.58, 0.05}, {0.68, 0.54, 0.04}, 0xb0584c, -0.06, 1},
                                 {{0.68, 0.54, 0.048}, {0.74, 0.7, 0.03}, 0xb0584c, -0.06, 1},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.18, 0.17, 0.04}, {0.52, 0.06, 0.045}, IVORY, 0.015, 0},
                                 {{-0.4, -0.02, 0.045}, {-0.28, -0.15, 0.045}, IVORY, 0.015, 0},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0.6, 0.1, false};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){-0.53, -0.74, 0.052}, 0x3a1c0c);
}

static void skin_wing_case(Point *point, const Spot *spot) {
    point->colour = mix(rgb(0x1a2260), point->colour, ramp(0.2, 0.95, spot->out.z));
    point->at.z += 0.004 * sin(spot->out.x * 16);
}

/* It pushes its ball backward, with its hind legs. */
void look_beetle(Model *model) {
    Finish shell = {0x12a08c, 0.85, skin_wing_case, 0}, leg = {0x1c2038, 0.6, NULL, 0};
    static const Vec legs[][3] = {{{0.2, 0.42, 0}, {0.46, 0.56, 0.05}, {0.36, 0.84, 0}},
                                  {{0.25, 0.25, 0}, {0.58, 0.24, 0.05}, {0.7, 0.02, 0}},
                                  {{0.25, 0.05, 0}, {0.5, -0.16, 0.15}, {0.3, -0.5, 0.3}}};
    shape_ball(model, vec(0, -0.62, 0), vec(0.44, 0.44, 0.42), 0, (Finish){0x7a5230, 0, skin_mottled, 3});
    shape_ball(model, vec(0, 0.42, 0.08), vec(0.32, 0.2, 0.2), 0, shell);
    shape_ball(model, vec(0, 0.64, 0.05), vec(0.19, 0.13, 0.1), 0, shell);
    for (int side = -1; side <= 1; side += 2) {
        Vec flip = vec(side, 1, 1);
        shape_ball(model, vec(0.15 * side, 0.04, 0.1), vec(0.21, 0.34, 0.22), -0.1 * side, shell);
        shape_ball(model, vec(0.11 * side, 0.67, 0.12), vec(0.04, 0.04, 0.04), 0,
                   (Finish){IVORY, 0.8, NULL, 0});
        for (int i = 0; i < 3; i++) {
            shape_rod(model, (Knot){mul(legs[i][0], flip), 0.055}, (Knot){mul(legs[i][1], flip), 0.045}, leg);
            shape_rod(model, (Knot){mul(legs[i][1], flip), 0.045}, (Knot){mul(legs[i][2], flip), 0.025}, leg);
        }
    }
    model_place(model, 0, 1, -0.8, vec(0, 0, 0));
}
