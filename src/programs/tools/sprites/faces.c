/* The animals who play, each in a scarf of its own colour. */
#include "tools/sprites/clay.h"
#include "tools/sprites/things.h"

#define DARK 0x24150e
#define CREAM 0xfdf3df

static void add_scarf(Model *model, int colour) {
    Finish cloth = {colour, 0.1, skin_mottled, 0};
    shape_tube(model, &(Tube){.knots = {{{-0.36, 0.62, -0.1}, 0.1},
                                        {{-0.2, 0.77, 0}, 0.11},
                                        {{0.15, 0.78, 0}, 0.11},
                                        {{0.36, 0.62, -0.1}, 0.1}},
                              .finish = cloth});
    shape_ball(model, vec(0.24, 0.8, 0.1), vec(0.09, 0.08, 0.07), 0, cloth);
    shape_ball(model, vec(0.41, 0.85, 0.05), vec(0.17, 0.07, 0.04), 0.2, cloth);
    shape_ball(model, vec(0.29, 0.94, 0.05), vec(0.13, 0.065, 0.04), 1.1, cloth);
}

static void add_nose(Model *model, const Clay *clay, double y, double size, int colour) {
    shape_ball(model, clay_at(clay, 0, y), scale(vec(1, 0.75, 0.7), size), 0, (Finish){colour, 0.7, NULL, 0});
}

static void add_whiskers(Model *model, const Clay *clay, double y) {
    for (int i = 0; i < 6; i++) {
        double side = i % 2 ? 1 : -1, fan = (i - i % 2) / 2.0 - 1;
        Vec root = clay_at(clay, 0.13 * side, y + 0.02 * fan);
        shape_rod(model, (Knot){root, 0.007},
                  (Knot){add(root, vec(0.5 * side, 0.02 + 0.09 * fan, 0.02)), 0.003},
                  (Finish){0x4a3526, 0, NULL, 0});
    }
}

/* A smile under a nose at `y`. */
#define SMILE(y, width)                                                                                        \
    {{0, y, 0.009}, {0, (y) + 0.1, 0.009}, DARK, 0, 0},                                                        \
        {{0, (y) + 0.1, 0.01}, {(width) / 2, (y) + 0.125, 0.011}, DARK, 0, 0}, {                               \
        {(width) / 2, (y) + 0.125, 0.011}, {width, (y) + 0.075, 0.007}, DARK, 0, 0                             \
    }

void face_fennec(Model *model) {
    static const Lump lumps[] = {{{0, 0.2, 0.44}, {0, 0.24, 0.44}, 0xe9a04e, 0, 0.7},
                                 {{0.2, 0.33, 0.28}, {0.6, 0.36, 0.03}, 0xf3c988, 0, 0.7},
                                 {{0.3, -0.1, 0.18}, {0.5, -0.36, 0.3}, 0xdd8f3f, -0.05, 0.3},
                                 {{0.5, -0.36, 0.3}, {0.76, -0.84, 0.03}, 0xd07f33, -0.05, 0.3},
                                 {{0, 0.34, 0.1}, {0, 0.47, 0.15}, 0xf3c988, 0.22, 1},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.36, -0.16, 0.08}, {0.51, -0.37, 0.21}, CREAM, 0.03, 0.04},
                                 {{0.51, -0.37, 0.21}, {0.71, -0.74, 0.02}, CREAM, 0.03, 0.04},
                                 {{0.42, -0.24, 0.1}, {0.62, -0.56, 0.05}, 0xd98672, 0.06, 0.03},
                                 {{0, 0.56, 0.17}, {0.5, 0.42, 0.14}, CREAM, 0.05, 0},
                                 {{0.2, 0.2, 0.13}, {0.2, 0.3, 0.13}, CREAM, 0.05, 0},
                                 {{0.16, 0.25, 0.03}, {0.11, 0.36, 0.008}, 0x9a5a28, 0.02, 0},
                                 SMILE(0.44, 0.14),
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 1, 0, true};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.2, 0.2, 0.09}, 0x6b3512);
    add_nose(model, &clay, 0.43, 0.07, DARK);
    add_scarf(model, 0x2c3f96);
}

void face_jerboa(Model *model) {
    static const Lump lumps[] = {{{0, 0.12, 0.42}, {0, 0.24, 0.48}, 0xb98650, 0, 0.65},
                                 {{0.24, 0.38, 0.28}, {0.26, 0.38, 0.28}, 0xc99a62, 0.03, 0.8},
                                 {{0.24, -0.18, 0.1}, {0.46, -0.62, 0.27}, 0xa97545, -0.05, 0.3},
                                 {{0.06, 0.43, 0.12}, {0.07, 0.43, 0.12}, CREAM, 0.23, 0.9},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.29, -0.28, 0.04}, {0.46, -0.62, 0.2}, 0xeda596, 0.02, 0.07},
                                 {{0, 0.55, 0.2}, {0.3, 0.56, 0.14}, CREAM, 0.06, 0},
                                 {{0.24, 0.12, 0.16}, {0.24, 0.13, 0.16}, 0xf2dcb8, 0.04, 0},
                                 SMILE(0.4, 0.17),
                                 {{0.03, 0.55, 0.034}, {0.03, 0.6, 0.034}, 0x6b4a34, 0, 0},
                                 {{0.03, 0.55, 0.025}, {0.03, 0.6, 0.025}, 0xffffff, 0, 0},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0.9, 0, true};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.24, 0.13, 0.12}, 0x2a160c);
    add_nose(model, &clay, 0.36, 0.065, 0xd9706c);
    add_whiskers(model, &clay, 0.42);
    add_scarf(model, 0x2f8a48);
}

static void skin_spine(Point *point, const Spot *spot) {
    point->colour = mix(point->colour, rgb(0xf3e2c2), ramp(0.62, 0.85, spot->along));
}

void face_hedgehog(Model *model) {
    static const Lump lumps[] = {{{0, 0.16, 0.46}, {0, 0.22, 0.5}, 0xf3e0c0, 0, 0.6},
                                 {{0.44, -0.16, 0.1}, {0.53, -0.25, 0.16}, 0xb98a68, 0.1, 0.4},
                                 {{0, 0.28, 0.1}, {0, 0.42, 0.17}, 0x9a7052, 0.2, 1},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.47, -0.19, 0.05}, {0.53, -0.25, 0.1}, 0xe9a595, 0.02, 0.05},
                                 {{0.2, 0.14, 0.14}, {0, 0.4, 0.17}, 0xb08a68, 0.06, 0},
                                 {{0, -0.4, 0.26}, {0, -0.05, 0.02}, 0x6b4a32, 0.04, 0},
                                 {{0.34, 0.36, 0.07}, {0.35, 0.36, 0.07}, 0xf0a48e, 0.07, 0},
                                 SMILE(0.41, 0.14),
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0.9, 0, true};
    shape_ball(model, vec(0, 0.03, -0.3), vec(0.7, 0.68, 0.1), 0, (Finish){0x3d281a, 0, NULL, 0});
    for (int i = 0; i < 130; i++) {
        double angle = -M_PI / 2 + 2.35 * (2 * fmod(i * 0.618, 1) - 1), from = 0.62 - 0.0022 * i;
        Vec root = add(polar(angle, from, -0.2 + 0.0015 * i), vec(0, 0.05, 0));
        shape_rod(model, (Knot){root, 0.055},
                  (Knot){add(root, polar(angle + 0.12 * jitter(i, 1), 0.34, 0.06)), 0.005},
                  (Finish){i % 2 ? 0x5c3c26 : 0x7a5333, 0.2, skin_spine, 0});
    }
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.2, 0.14, 0.085}, 0x2a160c);
    add_nose(model, &clay, 0.39, 0.085, DARK);
    add_scarf(model, 0xe0701c);
}

static void skin_shell(Point *point, const Spot *spot) {
    double angle = atan2(spot->out.y, spot->out.x), radius = hypot(spot->out.x, spot->out.y);
    double seam = fmin(zigzag(angle * (radius > 0.86 ? 18 : 9) / TURN) * (radius > 0.86 ? 0.33 : 0.55),
                       fabs(radius - 0.86));
    point->colour =
        mix(rgb(0x3a2410), mix(point->colour, rgb(0xd9a544), ramp(0.03, 0.16, seam)), ramp(0.005, 0.03, seam));
    point->colour = scale(point->colour, 1 + 0.12 * sin(seam * 170));
    point->at.z += 0.03 * ramp(0, 0.08, seam);
}

void face_tortoise(Model *model) {
    static const Lump lumps[] = {{{0, 0.02, 0.38}, {0, 0.2, 0.42}, 0x8fae4a, 0.05, 0.7},
                                 {{0, 0.36, 0.3}, {0.18, 0.34, 0.29}, 0x9fba58, 0.12, 0.8},
                                 {{0.21, -0.04, 0.17}, {0.22, -0.04, 0.17}, 0x8fae4a, 0.2, 0.8},
                                 {{0, 0.5, 0.26}, {0, 0.62, 0.26}, 0x7c9a40, -0.15, 0.5},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0, 0.58, 0.13}, {0.25, 0.52, 0.1}, 0xdfe0a0, 0.04, 0},
                                 {{0, 0.45, 0.013}, {0.16, 0.42, 0.013}, DARK, 0, 0.02},
                                 {{0.16, 0.42, 0.013}, {0.31, 0.32, 0.009}, DARK, 0, 0.02},
                                 {{0.05, 0.23, 0.018}, {0.06, 0.22, 0.018}, DARK, 0.005, 0},
                                 {{0.21, 0, 0.125}, {0.21, 0.01, 0.125}, CREAM, 0, 0},
                                 {{0, -0.25, 0.045}, {0.01, -0.25, 0.045}, 0x66862f, 0.01, 0},
                                 {{0.36, 0.2, 0.03}, {0.36, 0.21, 0.03}, 0x66862f, 0.01, 0},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0, 0.25, true};
    shape_ball(model, vec(0, 0.02, -0.4), vec(0.88, 0.8, 0.3), 0, (Finish){0x8a5422, 0.4, skin_shell, 0});
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.195, 0.02, 0.085}, 0x6b4512);
    add_scarf(model, 0xb52a2a);
}

static void skin_horn(Point *point, const Spot *spot) {
    double ridge = sin(spot->along * 55) * ramp(0.85, 0.6, spot->along);
    point->at = advance(point->at, spot->out, 0.008 * ridge);
    point->colour = scale(point->colour, 1 + 0.45 * ridge);
}

void face_gazelle(Model *model) {
    static const Lump lumps[] = {{{0, 0.04, 0.35}, {0, 0.16, 0.33}, 0xcf8238, 0, 0.8},
                                 {{0, 0.2, 0.2}, {0, 0.53, 0.17}, 0xcf8238, 0.14, 1},
                                 {{0.3, -0.1, 0.07}, {0.55, -0.17, 0.16}, 0xbf7432, -0.02, 0.3},
                                 {{0.55, -0.17, 0.16}, {0.88, -0.34, 0.02}, 0xbf7432, -0.02, 0.3},
                                 {{0, 0.4, 0.24}, {0, 0.62, 0.24}, 0xbf7432, -0.2, 0.5},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.4, -0.12, 0.03}, {0.56, -0.17, 0.1}, CREAM, 0.02, 0.03},
                                 {{0.56, -0.17, 0.1}, {0.8, -0.3, 0.01}, CREAM, 0.02, 0.03},
                                 {{0.42, -0.13, 0.03}, {0.68, -0.23, 0.015}, 0x6b4030, 0.02, 0},
                                 {{0.19, 0.04, 0.12}, {0.1, 0.5, 0.04}, CREAM, 0.02, 0},
                                 {{0.22, 0.15, 0.04}, {0.16, 0.42, 0.015}, 0x4a2a16, 0.015, 0},
                                 {{0, 0.63, 0.11}, {0.09, 0.6, 0.09}, CREAM, 0.03, 0},
                                 {{0.24, 0.03, 0.05}, {0.36, -0.02, 0.006}, DARK, 0, 0},
                                 SMILE(0.51, 0.11),
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0.5, 0, true};
    clay_add(model, &clay);
    for (int side = -1; side <= 1; side += 2)
        shape_tube(model, &(Tube){.knots = {{{0.13 * side, -0.2, 0.1}, 0.07},
                                            {{0.2 * side, -0.45, 0.1}, 0.06},
                                            {{0.32 * side, -0.7, 0.1}, 0.045},
                                            {{0.24 * side, -0.96, 0.1}, 0.008}},
                                  .finish = {0x3d2c22, 0.4, skin_horn, 0}});
    clay_add_eye(model, &clay, (Disc){0.21, 0.07, 0.09}, 0x3a1c0c);
    add_nose(model, &clay, 0.51, 0.075, DARK);
    add_scarf(model, 0x14909c);
}

void face_camel(Model *model) {
    static const Lump lumps[] = {{{0, -0.26, 0.42}, {0, 0.1, 0.36}, 0xb57a3c, 0, 0.7},
                                 {{0.13, 0.3, 0.27}, {0.15, 0.31, 0.27}, 0xe2b982, 0.2, 0.8},
                                 {{0, 0.55, 0.16}, {0.07, 0.53, 0.16}, 0xd6a870, 0.12, 0.8},
                                 {{0.27, -0.28, 0.19}, {0.28, -0.28, 0.19}, 0xb57a3c, 0.13, 0.8},
                                 {{0.4, -0.45, 0.1}, {0.66, -0.56, 0.1}, 0xa06830, -0.04, 0.5},
                                 {{0, -0.62, 0.14}, {0, -0.82, 0.03}, 0x6e421c, 0.15, 0.8},
                                 {{0.08, -0.6, 0.12}, {0.2, -0.76, 0.03}, 0x6e421c, 0.13, 0.8},
                                 {{0, 0.4, 0.27}, {0, 0.62, 0.27}, 0xa06830, -0.2, 0.5},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.52, -0.5, 0.03}, {0.65, -0.55, 0.055}, 0x6b4030, 0.02, 0.03},
                                 {{0.1, 0.24, 0.02}, {0.2, 0.17, 0.035}, 0x3a2214, 0.008, 0.04},
                                 {{0, 0.3, 0.008}, {0, 0.5, 0.012}, 0x5a3820, 0.004, 0},
                                 {{0, 0.5, 0.012}, {0.16, 0.55, 0.014}, DARK, 0, 0},
                                 {{0.16, 0.55, 0.014}, {0.33, 0.44, 0.008}, DARK, 0, 0},
                                 {{0.27, -0.23, 0.12}, {0.28, -0.23, 0.12}, CREAM, 0, 0},
                                 {{0, -0.03, 0.04}, {0.42, 0.05, 0.04}, 0xb52a2a, 0, -0.05},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0.7, 0, true};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.26, -0.22, 0.085}, 0x6b3512);
    for (int side = -1; side <= 1; side += 2) {
        Vec lid = add(clay_at(&clay, 0.27 * side, -0.32), vec(0, 0, 0.05));
        shape_ball(model, lid, vec(0.14, 0.075, 0.06), 0.12 * side, (Finish){0x9a622c, 0, skin_mottled, 0});
        shape_ball(model, vec(0.43 * side, 0.17, 0.2), vec(0.05, 0.11, 0.05), 0,
                   (Finish){0xf2b52a, 0, skin_mottled, 0});
    }
    add_scarf(model, 0x7a3596);
}

void face_owl(Model *model) {
    static const Lump lumps[] = {{{0, 0.06, 0.64}, {0.1, 0.06, 0.6}, 0x9a6a3c, -0.08, 0.5},
                                 {{0.36, -0.36, 0.2}, {0.66, -0.76, 0.02}, 0x6b4424, 0.02, 0.6},
                                 {{0, 0.15, 0.085}, {0, 0.42, 0.012}, 0x3a3030, 0.3, 1.3},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.29, 0.08, 0.37}, {0.29, 0.1, 0.37}, 0x4a2c16, 0.015, 0},
                                 {{0.28, 0.08, 0.325}, {0.28, 0.1, 0.325}, 0xf6e2bc, 0.02, 0.05},
                                 {{0.27, 0.05, 0.21}, {0.27, 0.06, 0.21}, 0xc9935a, 0.05, 0},
                                 {{0, -0.4, 0.24}, {0, 0, 0.02}, 0x8a5a30, 0.02, 0},
                                 {{0.05, -0.04, 0.025}, {0.55, -0.52, 0.035}, CREAM, 0.015, 0},
                                 {{0, -0.42, 0.02}, {0, -0.34, 0.015}, DARK, 0.01, 0},
                                 {{0.12, -0.46, 0.02}, {0.1, -0.38, 0.015}, DARK, 0.01, 0},
                                 {{0, 0.17, 0.075}, {0, 0.42, 0.012}, 0x4a3a34, 0, 0},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 1.1, 0, true};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.28, 0.07, 0.17}, 0xffa210);
    add_scarf(model, 0x1c5a46);
}

void face_jackal(Model *model) {
    static const Lump lumps[] = {{{0, 0.02, 0.42}, {0, 0.12, 0.42}, 0x5c5450, 0, 0.7},
                                 {{0.2, 0.2, 0.28}, {0.6, 0.3, 0.02}, 0xa8703a, 0, 0.7},
                                 {{0.31, -0.3, 0.22}, {0.47, -0.92, 0.02}, 0x4a403c, -0.03, 0.35},
                                 {{0, 0.16, 0.13}, {0, 0.52, 0.16}, 0xb87a3c, 0.2, 1},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.33, -0.38, 0.12}, {0.45, -0.8, 0.01}, 0xe0a870, 0.025, 0.06},
                                 {{0.2, 0.08, 0.15}, {0.4, 0.2, 0.12}, 0xc4843e, 0.06, 0},
                                 {{0.08, 0.6, 0.1}, {0.46, 0.38, 0.08}, CREAM, 0.04, 0},
                                 {{0.17, 0.09, 0.075}, {0.37, -0.01, 0.008}, DARK, 0.006, 0},
                                 {{0.1, -0.05, 0.02}, {0.28, -0.14, 0.025}, 0xf0d2a0, 0.015, 0},
                                 {{0, 0.1, 0.04}, {0, 0.42, 0.04}, 0x6b5440, 0.05, 0},
                                 SMILE(0.5, 0.15),
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 1, 0, true};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.2, 0.07, 0.075}, 0xf0b020);
    add_nose(model, &clay, 0.49, 0.085, DARK);
    add_scarf(model, 0xe8b020);
}
