/* What stands in a landscape. All are seen from the side. */
#include "tools/sprites/things.h"

/* u runs round the near half, and v from the crater down. */
static Point volcano_surface(const void *shape, double u, double v) {
    (void)shape;
    double angle = M_PI * (1.1 * u - 0.05), ridge = noise_rough(vec(5 * u, 0.6 * v, 0), 2.4, 3);
    double radius = (0.25 + 0.3 * v + 0.42 * v * v) * (1 + 0.13 * ridge * sqrt(v));
    Vec at = vec(radius * cos(angle), -0.24 + 0.92 * v + 0.24 * radius * sin(angle), 0.8 * radius * sin(angle));
    double stream = zigzag(3 * u + 0.14 * sin(9 * v + 7 * u) + 0.02);
    double lava =
        ramp(0.025, -0.025, fmin(v - 0.09 - 0.05 * sin(40 * u), stream - 0.17 * (1 - v / (0.55 + 0.5 * u))));
    Vec rock = scale(mix(rgb(0x4c3a36), rgb(0x7e5c42), v), 1 + 0.5 * ridge);
    Vec fire = mix(rgb(0xffc030), rgb(0xe8380c), saturate(4 * stream + v));
    return (Point){.at = at, .colour = mix(rock, scale(fire, 0.3), lava), .glow = scale(fire, 0.9 * lava)};
}

static void skin_molten(Point *point, const Spot *spot) {
    point->glow = mix(rgb(0xf8500c), rgb(0xffe060), saturate(spot->out.z + 0.3 * noise(point->at, 9, 1)));
}

void look_volcano(Model *model) {
    Finish molten = {0x802000, 0, skin_molten, 0};
    model_add(model, volcano_surface, NULL, 420, 300);
    shape_ball(model, vec(0, -0.24, 0), vec(0.26, 0.08, 0.15), 0, molten);
    for (int i = 0; i < 9; i++) {
        double size = 0.1 + 0.011 * i;
        shape_ball(model, vec(0.03 * i + 0.035 * i * (i % 3 - 1), -0.42 - 0.05 * i, -0.3),
                   vec(1.2 * size, size, size), i, (Finish){i % 2 ? 0xb8b0ac : 0x948c8a, 0, skin_mottled, i});
    }
    for (int i = -2; i <= 2; i++)
        shape_rod(model, (Knot){{0.05 * i, -0.26, 0}, 0.05}, (Knot){{0.15 * i, -0.6 + 0.04 * i * i, 0}, 0.025},
                  molten);
}

static void skin_leaves(Point *point, const Spot *spot) {
    double leaf = noise_rough(spot->out, 5, spot->seed);
    point->at = advance(point->at, spot->out, 0.045 * leaf);
    point->colour = scale(point->colour, 1 + 0.6 * leaf);
}

void look_tree(Model *model) {
    static const int greens[] = {0x3f8430, 0x5a9c38, 0x4c9034};
    shape_tube(model, &(Tube){.knots = {{{0, 0.86, 0}, 0.17}, {{0.02, 0.6, 0}, 0.11}, {{-0.02, 0.1, 0}, 0.11}},
                              .finish = {0x7a4d2a, 0.1, skin_bark, 0}});
    for (int i = 0; i < 16; i++) {
        double out = sqrt(i / 15.0);
        Vec at =
            add(mul(polar(i * 2.4, 0.54 * out, 0.34 * (1 - out * out)), vec(1, 0.82, 1)), vec(0, -0.22, 0));
        shape_ball(model, at, vec(0.28, 0.25, 0.24), i, (Finish){greens[i % 3], 0.15, skin_leaves, i});
        if (i % 2)
            shape_ball(model, add(at, vec(0.05, 0.08, 0.24)), vec(0.055, 0.055, 0.055), 0,
                       (Finish){0xf5821a, 0.5, NULL, 0});
    }
}

/* One skirt of branches, which hangs from the height given. */
static Point fir_surface(const void *shape, double u, double v) {
    const Knot *tier = shape;
    double angle = M_PI * u, tuft = zigzag(u * 8);
    double radius = tier->radius * pow(v, 1.2);
    Vec at = add(tier->at, vec(radius * cos(angle), v * (0.54 - 0.14 * tuft) + 0.18 * radius * sin(angle),
                               radius * sin(angle) * (1 - 0.12 * tuft)));
    return (Point){.at = at,
                   .colour =
                       scale(mix(rgb(0x1c5234), rgb(0x3c8a48), v), 1 + 0.5 * noise(vec(u * 9, v, 0), 9, 1)),
                   .gloss = 0.1};
}

void look_fir(Model *model) {
    shape_rod(model, (Knot){{0, 0.92, 0}, 0.1}, (Knot){{0, 0.4, 0}, 0.09},
              (Finish){0x6d4324, 0.1, skin_bark, 0});
    for (int tier = 0; tier < 4; tier++)
        model_add(model, fir_surface, &(Knot){{0, -1 + 0.36 * tier, 0.06 * (3 - tier)}, 0.3 + 0.12 * tier}, 260,
                  120);
}

static void add_flower(Model *model, Vec head, double size, int colour) {
    Finish green = {0x4c9034, 0.2, NULL, 0};
    Vec root = vec(0.2 * head.x, 0.85, -0.1), knee = add(mix(root, head, 0.5), vec(-0.1 * head.x, 0, -0.1));
    shape_tube(model, &(Tube){.knots = {{root, 0.035}, {knee, 0.03}, {add(head, vec(0, 0, -0.08)), 0.03}},
                              .finish = green});
    for (int petal = 0; petal < 7; petal++)
        shape_ball(model, add(head, polar(petal * TURN / 7, 0.58 * size, 0)),
                   scale(vec(0.45, 0.27, 0.12), size), petal * TURN / 7, (Finish){colour, 0.2, NULL, 0});
    shape_ball(model, add(head, vec(0, 0, 0.04)), scale(vec(0.3, 0.3, 0.2), size), 0,
               (Finish){0xf5a818, 0.1, skin_mottled, 0});
}

void look_flowers(Model *model) {
    add_flower(model, vec(0.02, -0.5, 0), 0.38, 0xe83048);
    add_flower(model, vec(-0.52, -0.04, 0.1), 0.33, 0xfff8ec);
    add_flower(model, vec(0.52, 0.04, 0.1), 0.32, 0x9858d8);
    for (int leaf = 0; leaf < 4; leaf++) {
        double angle = -M_PI / 2 + 0.75 * (leaf - 1.5);
        shape_ball(model, add(vec(0, 0.88, 0.05), polar(angle, 0.27, 0)), vec(0.28, 0.085, 0.04), angle,
                   (Finish){0x3f8430, 0.3, skin_mottled, leaf});
    }
}

static void skin_snow(Point *point, const Spot *spot) {
    point->at = advance(point->at, spot->out, 0.008 * noise_rough(spot->out, 5, spot->seed));
    point->glow = vec(0.1, 0.14, 0.22);
}

void look_snowman(Model *model) {
    Finish snow = {0xf4f8ff, 0.05, skin_snow, 0}, coal = {0x201c1c, 0.4, NULL, 0},
           wool = {0xd02828, 0, skin_mottled, 0};
    shape_ball(model, vec(0, 0.46, 0), vec(0.5, 0.46, 0.45), 0, snow);
    shape_ball(model, vec(0, -0.25, 0.1), vec(0.35, 0.33, 0.33), 0, snow);
    shape_tube(model,
               &(Tube){.knots = {{{-0.3, 0, 0.15}, 0.07}, {{0, 0.09, 0.36}, 0.07}, {{0.3, 0, 0.15}, 0.07}},
                       .finish = wool});
    shape_rod(model, (Knot){{0.2, 0.08, 0.36}, 0.06}, (Knot){{0.3, 0.42, 0.38}, 0.07}, wool);
    shape_board(model, (Vec[]){{-0.22, -0.52, 0.32}, {-0.25, -0.92}, {0.25, -0.92}, {0.22, -0.52}}, 4, 0.08,
                coal);
    shape_rod(model, (Knot){{-0.36, -0.52, 0.34}, 0.04}, (Knot){{0.36, -0.52, 0.34}, 0.04}, coal);
    shape_rod(model, (Knot){{0, -0.23, 0.44}, 0.055}, (Knot){{0.27, -0.19, 0.56}, 0.01},
              (Finish){0xf57a14, 0.3, NULL, 0});
    for (int side = -1; side <= 1; side += 2) {
        shape_ball(model, vec(0.12 * side, -0.34, 0.4), vec(0.04, 0.04, 0.04), 0, coal);
        shape_ball(model, vec(0, 0.44 + 0.11 * side, 0.44), vec(0.05, 0.05, 0.04), 0, coal);
        shape_rod(model, (Knot){{0.42 * side, 0.26, 0.1}, 0.035}, (Knot){{0.85 * side, -0.08, 0.1}, 0.02},
                  (Finish){0x6d4324, 0.1, NULL, 0});
    }
}

static void skin_adobe(Point *point, const Spot *spot) {
    skin_mottled(point, spot);
    point->colour = scale(point->colour, 1 - 0.22 * bump(zigzag(point->at.y * 7), 0.07));
}

/* A wall that leans in, with three merlons and a slit. */
static void add_tower(Model *model, Vec foot, double half, double top, int colour) {
    Finish adobe = {colour, 0, skin_adobe, 0};
    double narrow = 0.84 * half;
    shape_board(model,
                (Vec[]){{foot.x - half, foot.y, foot.z},
                        {foot.x - narrow, top},
                        {foot.x + narrow, top},
                        {foot.x + half, foot.y}},
                4, 0.05, adobe);
    for (int i = -1; i <= 1; i++) {
        double x = foot.x + 0.76 * narrow * i;
        shape_board(model,
                    (Vec[]){{x - 0.065, top + 0.04, foot.z},
                            {x - 0.05, top - 0.13},
                            {x + 0.05, top - 0.13},
                            {x + 0.065, top + 0.04}},
                    4, 0.025, adobe);
    }
    shape_rod(model, (Knot){{foot.x, top + 0.18, foot.z + 0.03}, 0.04},
              (Knot){{foot.x, top + 0.3, foot.z + 0.03}, 0.04}, (Finish){0x2a160c, 0, NULL, 0});
}

void look_fort(Model *model) {
    shape_rod(model, (Knot){{0, -0.5, -0.3}, 0.018}, (Knot){{0, -1, -0.3}, 0.015},
              (Finish){0x6d4324, 0, NULL, 0});
    shape_board(model, (Vec[]){{0, -1, -0.3}, {0.36, -0.9}, {0, -0.79}}, 3, 0.02,
                (Finish){0x1f8a48, 0, NULL, 0});
    add_tower(model, vec(0, 0.3, -0.25), 0.3, -0.54, 0xd08a52);
    add_tower(model, vec(0, 0.68, -0.08), 0.42, 0.02, 0xbc6a3c);
    add_tower(model, vec(-0.56, 0.72, 0.06), 0.25, -0.24, 0xcc7c46);
    add_tower(model, vec(0.56, 0.72, 0.06), 0.25, -0.24, 0xcc7c46);
    shape_ball(model, vec(0, 0.42, -0.03), vec(0.16, 0.16, 0.03), 0, (Finish){0x1c56b8, 0.2, NULL, 0});
    shape_board(model, (Vec[]){{-0.145, 0.42, -0.02}, {0.145, 0.42}, {0.145, 0.69}, {-0.145, 0.69}}, 4, 0.01,
                (Finish){0x1c56b8, 0.2, NULL, 0});
}
