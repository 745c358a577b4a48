/* What the ready inventions carry and stand on. */
#include "tools/sprites/clay.h"
#include "tools/sprites/things.h"

static const Finish gold = {0xf2b018, 0.7, NULL, 0}, steel = {0xc4ccd8, 0.7, NULL, 0},
                    wood = {0x7a4d2a, 0.1, skin_bark, 0}, red = {0xd02828, 0.4, NULL, 0};

static Finish plain(int colour) {
    return (Finish){colour, 0.35, NULL, 0};
}

static void add_star(Model *model, Vec centre, double radius, Finish finish) {
    Vec corners[10];
    for (int i = 0; i < COUNT(corners); i++)
        corners[i] = add(centre, polar(TURN * (i / 10.0 - 0.25), i % 2 ? 0.44 * radius : radius, 0));
    shape_board(model, corners, COUNT(corners), 0.2 * radius, finish);
}

void look_coin(Model *model) {
    shape_ball(model, vec(0, 0, 0), vec(0.86, 0.86, 0.06), 0, (Finish){0xd88c0c, 0.5, NULL, 0});
    shape_ring(model, vec(0, 0, 0.02), 0.82, 0.1, gold);
    for (int i = 0; i < 20; i++)
        shape_ball(model, polar(i * TURN / 20, 0.63, 0.05), vec(0.035, 0.035, 0.035), 0, gold);
    add_star(model, vec(0, 0.02, 0.07), 0.52, (Finish){0xffd23c, 0.7, NULL, 0});
}

void look_gem(Model *model) {
    static const int crown[] = {0x5cd8c0, 0xb4f8e8, 0x38c4ac, 0x8cecd8, 0x1c9c88},
                     pavilion[] = {0x18a890, 0x40d4b8, 0x0c7868};
    static const double rim[] = {-0.9, -0.52, -0.33, 0, 0.33, 0.52, 0.9}, girdle[] = {-0.9, -0.33, 0.33, 0.9};
    for (int i = 0; i < COUNT(crown); i++) {
        Vec facet[3];
        for (int corner = 0; corner < 3; corner++)
            facet[corner] = vec(rim[i + corner], (i + corner) % 2 ? -0.66 : -0.2, 0);
        shape_board(model, facet, 3, 0.015, plain(crown[i]));
    }
    for (int i = 0; i < COUNT(pavilion); i++)
        shape_board(model, (Vec[]){{girdle[i], -0.2, 0}, {girdle[i + 1], -0.2}, {0, 0.85}}, 3, 0.015,
                    plain(pavilion[i]));
}

static void skin_flame(Point *point, const Spot *spot) {
    point->glow = mix(rgb(0xffe060), rgb(0xf8500c), spot->along);
}

void look_boots(Model *model) {
    static const Lump lumps[] = {{{0, -0.55, 0.27}, {0, 0.2, 0.28}, 0xd02828, 0, 0.8},
                                 {{0, 0.25, 0.26}, {0.55, 0.31, 0.21}, 0xd02828, 0, 0.8},
                                 {{0, 0, 0}}};
    Finish flame = {0x802000, 0, skin_flame, 0};
    clay_add(model, &(Clay){lumps, (Daub[]){{{0, 0, 0}}}, 0, 0.4, false});
    shape_rod(model, (Knot){{-0.22, -0.66, 0.14}, 0.13}, (Knot){{0.22, -0.66, 0.14}, 0.13}, plain(0xfff4e0));
    shape_rod(model, (Knot){{-0.22, 0.5, 0.1}, 0.08}, (Knot){{0.7, 0.5, 0.1}, 0.07}, plain(0x38302c));
    for (int i = 0; i < 3; i++)
        shape_rod(model, (Knot){{0.08, -0.36 + 0.17 * i, 0.23}, 0.03},
                  (Knot){{0.26, -0.36 + 0.17 * i, 0.12}, 0.03}, gold);
    shape_rod(model, (Knot){{-0.08, 0.17, 0.25}, 0.1}, (Knot){{-0.36, 0.2, 0.25}, 0.16}, steel);
    for (int i = -1; i <= 1; i++)
        shape_rod(model, (Knot){{-0.5, 0.21 + 0.06 * i, 0.2}, 0.11},
                  (Knot){{-1.1 + 0.17 * i * i, 0.26 + 0.22 * i, 0.2}, 0.01}, flame);
    model_place(model, 0, 1, -0.3, vec(0, 0, 0));
}

void look_frog(Model *model) {
    static const Lump lumps[] = {{{0, 0.3, 0.46}, {0, 0.2, 0.46}, 0x48a030, 0, 0.7},
                                 {{0, -0.2, 0.36}, {0.22, -0.2, 0.33}, 0x58b438, 0.15, 0.8},
                                 {{0.3, -0.53, 0.19}, {0.3, -0.5, 0.19}, 0x58b438, 0.22, 1},
                                 {{0.42, 0.55, 0.2}, {0.7, 0.25, 0.17}, 0x3c8c2c, -0.05, 0.9},
                                 {{0.55, 0.7, 0.08}, {0.88, 0.72, 0.07}, 0x3c8c2c, 0, 0.9},
                                 {{0.32, 0.25, 0.1}, {0.25, 0.73, 0.09}, 0x58b438, 0.25, 0.9},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0, 0.28, 0.17}, {0, 0.52, 0.17}, 0xf0ecb0, 0.06, 0},
                                 {{0, -0.06, 0.025}, {0.22, -0.09, 0.022}, 0x203814, 0.01, 0.02},
                                 {{0.22, -0.09, 0.022}, {0.4, -0.2, 0.015}, 0x203814, 0.01, 0.02},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0, 0.5, true};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.3, -0.53, 0.13}, 0xf2c030);
}

static void add_shield_face(Model *model, double size, double z, Finish finish) {
    enum { SIDE = 10 };
    Vec corners[2 * SIDE + 2] = {{0, -0.92 * size, z}, [SIDE + 1] = {0, 0.98 * size}};
    for (int i = 0; i < SIDE; i++) {
        double down = (double)i / SIDE;
        corners[1 + i] = scale(vec(0.74 * (1 - pow(down, 3)), -0.7 + 1.68 * down, 0), size);
        corners[2 * SIDE + 1 - i] = mul(corners[1 + i], vec(-1, 1, 1));
    }
    shape_board(model, corners, COUNT(corners), 0.07, finish);
}

void look_shield(Model *model) {
    add_shield_face(model, 1, 0, gold);
    add_shield_face(model, 0.8, 0.06, plain(0x1c56b8));
    add_star(model, vec(0, -0.08, 0.12), 0.42, plain(0xfff8ec));
}

void look_banana(Model *model) {
    Finish tip = plain(0x5a3c18);
    shape_tube(model, &(Tube){.knots = {{{0.52, -0.62, 0}, 0.08},
                                        {{0.56, -0.25, 0}, 0.21},
                                        {{0.3, 0.24, 0}, 0.27},
                                        {{-0.22, 0.46, 0}, 0.23},
                                        {{-0.72, 0.36, 0}, 0.07}},
                              .finish = {0xfcd420, 0.3, skin_mottled, 0}});
    shape_rod(model, (Knot){{0.52, -0.6, 0}, 0.08}, (Knot){{0.46, -0.84, 0}, 0.07}, plain(0x7c8420));
    shape_ball(model, vec(0.46, -0.87, 0.02), vec(0.08, 0.05, 0.07), 0, tip);
    shape_ball(model, vec(-0.76, 0.35, 0.02), vec(0.07, 0.06, 0.07), 0, tip);
}

void look_heart(Model *model) {
    static const Lump lumps[] = {{{0.38, -0.32, 0.44}, {0, 0.7, 0.05}, 0xe01c38, 0, 0.6}, {{0, 0, 0}}};
    clay_add(model, &(Clay){lumps, (Daub[]){{{0, 0, 0}}}, 0, 0.7, true});
}

void look_swords(Model *model) {
    for (int side = -1; side <= 1; side += 2) {
        int first = model->point_count;
        shape_board(model, (Vec[]){{-0.13, 0.45, 0}, {-0.15, -0.78}, {0, -1.08}, {0.15, -0.78}, {0.13, 0.45}},
                    5, 0.14, steel);
        shape_rod(model, (Knot){{-0.27, 0.48, 0.08}, 0.07}, (Knot){{0.27, 0.48, 0.08}, 0.07}, gold);
        shape_rod(model, (Knot){{0, 0.55, 0.05}, 0.075}, (Knot){{0, 0.85, 0.05}, 0.075},
                  side < 0 ? red : plain(0x1c56b8));
        shape_ball(model, vec(0, 0.93, 0.05), vec(0.11, 0.11, 0.11), 0, gold);
        model_place(model, first, 1, 0.7 * side, vec(0, 0, 0.08 * side));
    }
}

static void add_panel(Model *model, double half_width, double half_height, double z, Finish finish) {
    shape_board(model,
                (Vec[]){{-half_width, -half_height, z},
                        {half_width, -half_height},
                        {half_width, half_height},
                        {-half_width, half_height}},
                4, 0.02, finish);
}

void look_cards(Model *model) {
    static const int backs[] = {0x1f8a48, 0xd02828, 0x1c56b8};
    for (int i = 0; i < COUNT(backs); i++) {
        int first = model->point_count;
        add_panel(model, 0.46, 0.66, 0, plain(0xfff8ec));
        add_panel(model, 0.38, 0.58, 0.02, plain(backs[i]));
        add_star(model, vec(0, 0, 0.04), 0.3, gold);
        model_place(model, first, 1, 0.36 * (i - 1.2), vec(0.3 * (i - 1), 0.05 * (i - 1) * (i - 1), 0.12 * i));
    }
}

void look_lever(Model *model) {
    shape_rod(model, (Knot){{0, 0.4, 0}, 0.085}, (Knot){{0.45, -0.5, 0}, 0.075}, steel);
    shape_ball(model, vec(0.5, -0.6, 0), vec(0.25, 0.25, 0.25), 0, red);
    shape_ball(model, vec(0, 0.42, 0.05), vec(0.44, 0.4, 0.14), 0, plain(0x48505c));
    shape_ball(model, vec(0, 0.3, 0.18), vec(0.11, 0.11, 0.07), 0, gold);
    shape_board(model, (Vec[]){{-0.62, 0.48, 0.2}, {0.62, 0.48}, {0.7, 0.84}, {-0.7, 0.84}}, 4, 0.06,
                (Finish){0x9a6434, 0.1, skin_plank, 0});
}

void look_wave(Model *model) {
    static const Vec crest[] = {{-0.55, 0.05}, {-0.4, -0.35}, {-0.05, -0.6}, {0.32, -0.55}, {0.52, -0.28}};
    Finish sea = {0x1678d2, 0.6, skin_mottled, 0};
    shape_tube(model, &(Tube){.knots = {{{-0.45, 0.42, 0}, 0.36},
                                        {{-0.32, 0, 0}, 0.34},
                                        {{-0.02, -0.38, 0}, 0.25},
                                        {{0.36, -0.36, 0}, 0.16},
                                        {{0.42, -0.08, 0}, 0.07}},
                              .finish = sea});
    shape_tube(model, &(Tube){.knots = {{{-0.75, 0.58, 0.1}, 0.2},
                                        {{-0.1, 0.5, 0.15}, 0.28},
                                        {{0.4, 0.62, 0.1}, 0.16},
                                        {{0.82, 0.56, 0.1}, 0.14}},
                              .finish = {0x2c9ce8, 0.6, skin_mottled, 1}});
    for (int i = 0; i < 4 * (COUNT(crest) - 1); i++) {
        double size = 0.07 + 0.003 * i + 0.03 * (i % 2);
        shape_ball(model, add(mix(crest[i / 4], crest[i / 4 + 1], i % 4 / 4.0), vec(0, 0, 0.2)),
                   vec(size, size, size), 0, plain(0xf4fcff));
    }
}

void look_hourglass(Model *model) {
    Finish glass = {0xb4dcf0, 0.8, NULL, 0}, sand = plain(0xe88c20);
    for (int side = -1; side <= 1; side += 2) {
        shape_rod(model, (Knot){{0, 0.42 * side, 0}, 0.34}, (Knot){{0, 0, 0}, 0.05}, glass);
        shape_rod(model, (Knot){{-0.5, 0.76 * side, 0.3}, 0.1}, (Knot){{0.5, 0.76 * side, 0.3}, 0.1}, wood);
        shape_rod(model, (Knot){{0.46 * side, -0.72, 0.2}, 0.045}, (Knot){{0.46 * side, 0.72, 0.2}, 0.045},
                  gold);
    }
    shape_board(model, (Vec[]){{-0.25, -0.38, 0.35}, {0.25, -0.38}, {0, -0.04}}, 3, 0.03, sand);
    shape_board(model, (Vec[]){{-0.27, 0.64, 0.35}, {0, 0.38}, {0.27, 0.64}}, 3, 0.03, sand);
    shape_rod(model, (Knot){{0, -0.1, 0.35}, 0.018}, (Knot){{0, 0.42, 0.35}, 0.018}, sand);
}

/* u runs from the pole, and v down. */
static Point chequered_surface(const void *shape, double u, double v) {
    (void)shape;
    bool dark = ((int)(3.999 * u) + (int)(2.999 * v)) % 2;
    return (Point){
        .at = vec(-0.5 + 1.25 * u, -0.8 + 0.9 * v + 0.08 * sin(6 * u) + 0.1 * u, 0.08 * sin(6 * u + 1)),
        .colour = rgb(dark ? 0x24242c : 0xfff8ec),
        .gloss = 0.1};
}

void look_pennant(Model *model) {
    model_add(model, chequered_surface, NULL, 300, 220);
    shape_rod(model, (Knot){{-0.53, 0.9, 0.08}, 0.055}, (Knot){{-0.53, -0.85, 0.08}, 0.05}, wood);
    shape_ball(model, vec(-0.53, -0.92, 0.08), vec(0.09, 0.09, 0.09), 0, gold);
}
