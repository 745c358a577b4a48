/* What players carry, and the obstacles that glitter. */
#include "tools/sprites/clay.h"
#include "tools/sprites/things.h"

/* Polished metal is dark at its edges, which also sets it off from the sand. */
static void skin_metal(Point *point, const Spot *spot) {
    point->colour =
        mix(mul(point->colour, vec(0.08, 0.03, 0.02)), point->colour, ramp(0.45, 0.98, spot->out.z));
    point->glow = scale(point->colour, 0.2);
}

static const Finish brass = {0xe8a010, 0.75, skin_metal, 0};
static const Finish ribbon = {0xc0241e, 0.2, skin_mottled, 0};

void item_water(Model *model) {
    static const Lump lumps[] = {{{0, 0.3, 0.6}, {0, -0.9, 0.02}, 0x1678d2, 0, 0.7}, {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.05, 0.48, 0.3}, {0.15, 0.42, 0.28}, 0x52c4f4, 0.2, 0},
                                 {{-0.32, 0.25, 0.075}, {-0.17, -0.14, 0.035}, 0xffffff, 0.015, 0},
                                 {{0, 0, 0}}};
    clay_add(model, &(Clay){lumps, daubs, 0, 0.6, false});
}

void item_key(Model *model) {
    shape_ring(model, vec(-0.52, 0, 0), 0.3, 0.125, brass);
    shape_rod(model, (Knot){{-0.2, 0, 0}, 0.12}, (Knot){{0.85, 0, 0}, 0.11}, brass);
    shape_ball(model, vec(-0.06, 0, 0), vec(0.07, 0.19, 0.17), 0, brass);
    for (int i = 0; i < 2; i++)
        shape_rod(model, (Knot){{0.48 + 0.28 * i, 0.05, 0}, 0.095}, (Knot){{0.48 + 0.28 * i, 0.34, 0}, 0.095},
                  brass);
    model_place(model, 0, 1, 0.7, vec(0, 0, 0));
}

void look_key(Model *model) {
    item_key(model);
    shape_tube(model, &(Tube){.knots = {{{-0.48, -0.22, 0.05}, 0.04},
                                        {{-0.56, -0.06, 0.16}, 0.04},
                                        {{-0.6, 0.16, 0.05}, 0.04}},
                              .finish = ribbon});
    shape_ball(model, vec(-0.6, 0.2, 0.05), vec(0.1, 0.1, 0.1), 0, ribbon);
    for (int i = -3; i <= 3; i++)
        shape_rod(model, (Knot){{-0.6, 0.24, 0.04}, 0.04},
                  (Knot){{-0.56 + 0.05 * i, 0.62 - 0.006 * i * i, 0.04}, 0.03}, ribbon);
}

/* The hand with an eye in its palm. */
void item_charm(Model *model) {
    static const Lump lumps[] = {{{0, -0.22, 0.52}, {0, -0.1, 0.52}, 0x109aa8, 0, 0.25},
                                 {{0, 0.2, 0.15}, {0, 0.78, 0.14}, 0x109aa8, 0, 0.8},
                                 {{0.3, 0.1, 0.15}, {0.3, 0.64, 0.135}, 0x109aa8, 0, 0.8},
                                 {{0.4, -0.15, 0.18}, {0.6, 0.14, 0.13}, 0x109aa8, 0, 0.7},
                                 {{0.6, 0.14, 0.13}, {0.78, 0.24, 0.05}, 0x109aa8, 0, 0.7},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0, -0.2, 0.28}, {0.42, -0.2, 0.02}, 0x14205c, 0, 0},
                                 {{0, -0.2, 0.23}, {0.34, -0.2, 0.015}, 0xffffff, 0, 0},
                                 {{0, 0.76, 0.05}, {0, 0.4, 0.02}, 0xf6d060, 0, 0},
                                 {{0.3, 0.62, 0.05}, {0.3, 0.32, 0.02}, 0xf6d060, 0, 0},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0, 0.55, true};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0, -0.2, 0.16}, 0x2050e0);
}

void look_charm(Model *model) {
    item_charm(model);
    shape_ring(model, vec(0, -0.82, 0), 0.13, 0.05, brass);
    for (int side = -1; side <= 1; side += 2)
        for (int i = 1; i <= 3; i++)
            shape_ball(model, vec((0.06 + 0.17 * i) * side, -0.9 + 0.018 * i * i, 0), vec(0.085, 0.085, 0.085),
                       0, i % 2 ? ribbon : brass);
}

static void skin_star(Point *point, const Spot *spot) {
    point->colour = mix(rgb(0x9a3c08), point->colour, ramp(0.035, 0.05, spot->radius));
    point->glow = scale(point->colour, 0.25);
}

void look_star(Model *model) {
    Vec corners[10];
    for (int i = 0; i < COUNT(corners); i++)
        corners[i] = polar(i * TURN / 10 - M_PI / 2 + 0.12, i % 2 ? 0.47 : 1, 0);
    shape_board(model, corners, COUNT(corners), 1, (Finish){0xffcc24, 0.6, skin_star, 0});
}

void look_mask(Model *model) {
    static const Lump lumps[] = {{{0, -0.02, 0.5}, {0, 0.42, 0.42}, 0xfbf0dc, 0, 0.5},
                                 {{0, 0.02, 0.05}, {0, 0.26, 0.09}, 0xfbf0dc, 0.22, 1},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.12, 0.02, 0.2}, {0.5, -0.08, 0.2}, 0x7a2a9c, 0, 0},
                                 {{0.17, 0.03, 0.105}, {0.33, -0.02, 0.07}, 0xf6c030, 0, 0},
                                 {{0.17, 0.03, 0.075}, {0.32, -0.02, 0.04}, 0x120a06, 0, 0.05},
                                 {{0, 0.58, 0.12}, {0.27, 0.44, 0.035}, 0xc8201e, 0, 0},
                                 {{0, 0.57, 0.065}, {0.22, 0.47, 0.01}, 0x120a06, 0, 0.05},
                                 {{0, -0.47, 0.1}, {0.4, -0.38, 0.08}, 0xe8a018, 0, -0.04},
                                 {{0, 0, 0}}};
    static const int plumes[] = {0x1c8a4a, 0xc8201e, 0x2048b8};
    for (int i = -3; i <= 3; i++) {
        double angle = -M_PI / 2 + 0.42 * i;
        shape_ball(model, add(polar(angle, 0.56, -0.1), vec(0, -0.1, 0)), vec(0.36, 0.125, 0.04), angle,
                   (Finish){plumes[(i + 3) * (i + 3) % 3 + (i * i == 4)], 0.2, skin_mottled, i});
    }
    clay_add(model, &(Clay){lumps, daubs, 0, 0.5, true});
}

static Vec carpet_cloth(double u, double v) {
    return vec(1.6 * u - 0.8, 1.2 * v - 0.6, 0.13 * sin(u * 8.2 + 1.4));
}

static Point carpet_surface(const void *shape, double u, double v) {
    (void)shape;
    double x = fabs(u - 0.5), y = fabs(v - 0.5), inset = fmin((0.5 - x) * 1.33, 0.5 - y),
           diamond = 1.1 * x + 1.15 * y;
    Vec colour = mix(rgb(0xb81e24), rgb(0xf6c648), ramp(0.33, 0.32, diamond));
    colour = mix(colour, rgb(0x1e2f86), ramp(0.27, 0.26, diamond));
    colour = mix(colour, rgb(0xfbf0dc), ramp(0.12, 0.11, diamond));
    Vec border = mix(rgb(0x1e2f86), rgb(0xfbf0dc), ramp(0.3, 0.25, zigzag(u * 10) + zigzag(v * 7.5 + 0.5)));
    colour = mix(mix(colour, rgb(0xf6c648), ramp(0.16, 0.15, inset)), border, ramp(0.13, 0.12, inset));
    Vec at = carpet_cloth(u, v);
    return (Point){.at = at, .colour = scale(colour, 1 + 0.2 * noise(at, 60, 2)), .glow = scale(colour, 0.12)};
}

void look_carpet(Model *model) {
    model_add(model, carpet_surface, NULL, 420, 320);
    for (int i = 0; i < 22; i++) {
        double end = i % 2;
        Vec root = carpet_cloth(end, (i - end) / 20);
        shape_rod(model, (Knot){root, 0.025},
                  (Knot){add(root, vec(0.3 * end - 0.15, 0.02 * jitter(i, 1), 0.05)), 0.02},
                  (Finish){0xb86a10, 0, NULL, 0});
    }
    model_tilt(model, 0, 0.7);
    model_place(model, 0, 1, -0.3, vec(0, 0, 0));
}
