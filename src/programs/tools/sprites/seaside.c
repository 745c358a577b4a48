/* What a pirate's island needs, and what swims round it. All are seen from the side. */
#include "tools/sprites/clay.h"
#include "tools/sprites/things.h"

#define BONE 0xfbf3e0
#define PITCH 0x24201f

static const Finish timber = {0x6d4324, 0.15, skin_mottled, 0};
static const Finish gold = {0xf2b018, 0.75, NULL, 0};

/* From 0 to 1: a skull and crossbones about two units wide. */
static double jolly_roger(double x, double y) {
    x = fabs(x);
    double head = fmin(hypot(x, y + 0.28) - 0.46, fmax(x - 0.25, fabs(y - 0.14) - 0.17));
    double holes = fmin(hypot(x - 0.19, y + 0.24) - 0.125, hypot(x * 1.4, y + 0.01) - 0.07);
    double bones = fmax(fabs(fabs(y - 0.62) - 0.36 * x) - 0.07, x - 0.68);
    double knuckles = hypot(x - 0.7, fabs(fabs(y - 0.62) - 0.25) - 0.07) - 0.085;
    return ramp(0.02, -0.02, fmin(fmax(head, -holes), fmin(bones, knuckles)));
}

typedef struct {
    Vec middle;
    double width, height, belly;
    int colour;
    bool marked;
} Sail;

static Point sail_surface(const void *shape, double u, double v) {
    const Sail *sail = shape;
    double x = 2 * u - 1, y = 2 * v - 1, swell = sin(M_PI * v);
    Vec at = add(sail->middle, vec(x * sail->width * (0.86 + 0.14 * v) + sail->belly * swell,
                                   y * sail->height - 0.16 * sail->height * v * (1 - x * x),
                                   0.16 * swell * (1 - 0.6 * x * x) + 0.006 * sin(x * 14)));
    Vec colour = mix(rgb(sail->colour), rgb(BONE), sail->marked ? jolly_roger(1.3 * x, 1.25 * y + 0.05) : 0);
    if (!sail->marked)
        colour = mix(colour, rgb(0xc9342a), ramp(0.24, 0.26, zigzag(u * 3)));
    return (Point){.at = at, .colour = colour, .glow = scale(colour, 0.18)};
}

static void add_sail(Model *model, Sail sail) {
    Vec top = add(sail.middle, vec(0, -sail.height, 0.03));
    model_add(model, sail_surface, &sail, 160, 160);
    shape_rod(model, (Knot){add(top, vec(-sail.width, 0, 0)), 0.018},
              (Knot){add(top, vec(sail.width, 0, 0)), 0.018}, timber);
}

static void skin_hull(Point *point, const Spot *spot) {
    double sheer = point->at.y + 0.16 * point->at.x * point->at.x;
    skin_plank(point, spot);
    point->colour = scale(point->colour, 1 - 0.55 * bump(zigzag(sheer * 11), 0.08));
    point->colour = mix(point->colour, rgb(0xe8a820), ramp(0.026, 0.018, fabs(sheer - 0.43)));
    point->at.z += 0.14 * (1 - point->at.x * point->at.x) - 0.5 * pow(sheer - 0.45, 2);
}

static void add_surf(Model *model, double reach, double y) {
    for (int i = 0; i <= 14; i++)
        shape_ball(model, vec(reach * (i / 7.0 - 1), y + 0.015 * jitter(i, 1), 0.3),
                   vec(0.085, 0.035 + 0.012 * jitter(i, 2), 0.04), 0, (Finish){0xf0fbff, 0.3, NULL, 0});
}

void look_ship(Model *model) {
    static const Vec hull[] = {{-0.88, 0.12, 0.05}, {-0.46, 0.16}, {-0.42, 0.35}, {0.1, 0.37},   {0.5, 0.33},
                               {0.86, 0.2},         {0.76, 0.52},  {0.56, 0.78},  {-0.62, 0.78}, {-0.8, 0.52}};
    shape_rod(model, (Knot){{0.2, 0.4, -0.1}, 0.032}, (Knot){{0.2, -0.98, -0.1}, 0.02}, timber);
    shape_rod(model, (Knot){{-0.48, 0.3, -0.1}, 0.028}, (Knot){{-0.48, -0.66, -0.1}, 0.018}, timber);
    shape_rod(model, (Knot){{0.7, 0.3, 0}, 0.03}, (Knot){{1.08, 0.08, 0}, 0.014}, timber);
    add_sail(model, (Sail){{0.2, -0.1, -0.05}, 0.4, 0.36, 0.07, PITCH, true});
    add_sail(model, (Sail){{0.2, -0.65, -0.05}, 0.27, 0.14, 0.04, BONE, false});
    add_sail(model, (Sail){{-0.48, -0.24, -0.05}, 0.25, 0.29, 0.05, BONE, false});
    shape_board(model, (Vec[]){{0.66, 0.2, -0.1}, {0.62, -0.42}, {1.02, 0.08}}, 3, 0.03,
                (Finish){BONE, 0, NULL, 0});
    shape_board(model, (Vec[]){{0.2, -0.98, -0.1}, {0.52, -0.92}, {0.2, -0.85}}, 3, 0.02,
                (Finish){0xd8281c, 0, NULL, 0});
    shape_board(model, hull, COUNT(hull), 0.04, (Finish){0x8a5028, 0.2, skin_hull, 0});
    for (int i = 0; i < 4; i++) {
        Vec port = vec(-0.46 + 0.3 * i, 0.54, 0.24);
        shape_ring(model, port, 0.05, 0.015, gold);
        shape_ball(model, port, vec(0.05, 0.05, 0.01), 0, (Finish){0x140c08, 0, NULL, 0});
    }
    add_surf(model, 0.68, 0.78);
}

static Point flag_surface(const void *shape, double u, double v) {
    (void)shape;
    double wave = sin(u * 8.5 - v * 1.4) * sqrt(u);
    Vec colour = mix(rgb(PITCH), rgb(BONE), jolly_roger(3.1 * (u - 0.5), 2.2 * (v - 0.45)));
    return (Point){.at = vec(-0.5 + 1.25 * u, -0.85 + 0.88 * v + 0.05 * wave + 0.06 * u, 0.07 * wave),
                   .colour = colour,
                   .gloss = 0.25,
                   .glow = scale(colour, 0.2)};
}

void look_flag(Model *model) {
    shape_rod(model, (Knot){{-0.52, 0.85, 0}, 0.05}, (Knot){{-0.52, -0.92, 0}, 0.04}, timber);
    shape_ball(model, vec(-0.52, -0.96, 0), vec(0.075, 0.075, 0.075), 0, gold);
    model_add(model, flag_surface, NULL, 320, 240);
    for (int i = 0; i < 3; i++)
        shape_ball(model, vec(-0.68 + 0.16 * i, 0.85 + 0.05 * (i % 2), 0.1), vec(0.13, 0.1, 0.1), i,
                   (Finish){0x8b7d74, 0.1, skin_boulder, i});
}

static void skin_chest(Point *point, const Spot *spot) {
    skin_plank(point, spot);
    point->colour = scale(point->colour, 1 - 0.55 * bump(zigzag(point->at.y * 5), 0.06));
    double strap = ramp(0.07, 0.06, fabs(fabs(point->at.x) - 0.5));
    point->colour = mix(point->colour, rgb(0xdc9c1c), strap);
    point->gloss = 0.15 + 0.5 * strap;
    point->at.z += 0.015 * strap;
}

void look_chest(Model *model) {
    static const int gems[] = {0xe0182c, 0x18b060, 0x2868e8};
    shape_board(
        model,
        (Vec[]){
            {-0.66, -0.05, -0.3}, {-0.74, -0.55}, {-0.6, -0.76}, {0.6, -0.76}, {0.74, -0.55}, {0.66, -0.05}},
        6, 0.07, (Finish){0x5a2c16, 0.1, skin_chest, 1});
    for (int i = 0; i < 70; i++) {
        double x = 0.6 * jitter(i, 1), rise = dice(i, 2);
        Vec at = vec(x, 0.08 - 0.42 * rise * (1 - 1.9 * x * x), -0.04 - 0.18 * rise);
        shape_ball(model, at, vec(0.1, 0.062, 0.04), 0.5 * jitter(i, 3),
                   (Finish){i % 3 ? 0xffd030 : 0xe8a010, 0.7, NULL, 0});
    }
    for (int i = 0; i < COUNT(gems); i++)
        shape_ball(model, vec(0.34 * i - 0.32, -0.07 - 0.11 * (i % 2), 0.03), vec(0.095, 0.095, 0.07), i,
                   (Finish){gems[i], 0.9, skin_boulder, i});
    shape_board(model, (Vec[]){{-0.76, 0.08, 0.12}, {0.76, 0.08}, {0.7, 0.76}, {-0.7, 0.76}}, 4, 0.05,
                (Finish){0x94522a, 0.1, skin_chest, 2});
    shape_rod(model, (Knot){{-0.76, 0.1, 0.16}, 0.045}, (Knot){{0.76, 0.1, 0.16}, 0.045}, gold);
    shape_ball(model, vec(0, 0.29, 0.17), vec(0.15, 0.18, 0.05), 0, gold);
    shape_rod(model, (Knot){{0, 0.25, 0.21}, 0.045}, (Knot){{0, 0.36, 0.21}, 0.022},
              (Finish){0x140c08, 0, NULL, 0});
}

void look_cannon(Model *model) {
    Finish iron = {0x3a3f48, 0.7, skin_mottled, 0};
    Vec breech = vec(-0.5, 0.05, 0), muzzle = vec(0.72, -0.42, 0), hub = vec(-0.18, 0.33, 0.36);
    shape_tube(model, &(Tube){{{breech, 0.29},
                               {mix(breech, muzzle, 0.5), 0.23},
                               {mix(breech, muzzle, 0.85), 0.19},
                               {muzzle, 0.23}},
                              iron,
                              true});
    shape_ball(model, add(muzzle, vec(0.01, 0, 0.12)), vec(0.08, 0.16, 0.08), -0.37,
               (Finish){0x0a0808, 0, NULL, 0});
    shape_ball(model, vec(-0.62, 0.08, 0), vec(0.2, 0.22, 0.2), 0, iron);
    shape_ball(model, vec(-0.84, 0.15, 0), vec(0.09, 0.09, 0.09), 0, iron);
    shape_board(model, (Vec[]){{-0.9, 0.66, 0.28}, {-0.5, 0.16}, {0.14, 0.08}, {0.2, 0.46}, {-0.6, 0.72}}, 5,
                0.04, (Finish){0xa03420, 0.1, skin_plank, 0});
    shape_ring(model, hub, 0.36, 0.058, (Finish){0xb07c45, 0.2, skin_mottled, 0});
    for (int i = 0; i < 8; i++)
        shape_rod(model, (Knot){hub, 0.035}, (Knot){add(hub, polar(i * TURN / 8, 0.34, 0)), 0.03}, timber);
    shape_ball(model, hub, vec(0.09, 0.09, 0.08), 0, gold);
    for (int i = 0; i < 3; i++)
        shape_ball(model, vec(0.46 + 0.12 * i, i == 1 ? 0.41 : 0.61, 0.2), vec(0.125, 0.125, 0.125), 0, iron);
}

void look_whale(Model *model) {
    enum { BLUE = 0x4a6fb8 };
    static const Lump lumps[] = {{{0.42, 0.25, 0.46}, {-0.05, 0.3, 0.42}, BLUE, 0, 0.7},
                                 {{-0.1, 0.33, 0.38}, {-0.62, 0.2, 0.13}, BLUE, 0, 0.7},
                                 {{-0.62, 0.2, 0.13}, {-0.72, -0.12, 0.07}, BLUE, 0, 0.7},
                                 {{-0.74, -0.18, 0.11}, {-1, -0.34, 0.03}, BLUE, 0, 0.5},
                                 {{-0.68, -0.2, 0.11}, {-0.46, -0.42, 0.03}, BLUE, 0, 0.5},
                                 {{0.12, 0.46, 0.11}, {-0.12, 0.66, 0.04}, 0x3a589c, 0.26, 0.5},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.72, 0.66, 0.24}, {0.4, 0.76, 0.22}, 0xe6eef8, 0.01, 0},
                                 {{0.86, 0.38, 0.012}, {0.6, 0.44, 0.014}, 0x1a2448, 0, 0.01},
                                 {{0.6, 0.44, 0.014}, {0.47, 0.36, 0.01}, 0x1a2448, 0, 0.01},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0, 0.5, false};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.5, 0.17, 0.07}, 0x2a3c6c);
    for (int jet = -2; jet <= 2; jet++)
        shape_tube(model, &(Tube){.knots = {{{0.32, -0.2, 0}, 0.02},
                                            {{0.32 + 0.04 * jet, -0.52, 0}, 0.03},
                                            {{0.32 + 0.11 * jet, -0.72 + 0.035 * jet * jet, 0}, 0.04},
                                            {{0.32 + 0.18 * jet, -0.76 + 0.065 * jet * jet, 0}, 0.05}},
                                  .finish = {0xd8f2ff, 0.6, NULL, 0}});
    add_surf(model, 0.66, 0.7);
}

void look_fish(Model *model) {
    enum { ORANGE = 0xf57a14, FIN = 0xe8520e };
    static const Lump lumps[] = {{{0.36, 0, 0.42}, {0.05, 0, 0.45}, ORANGE, 0, 0.55},
                                 {{0.05, 0, 0.45}, {-0.52, 0, 0.11}, ORANGE, 0, 0.55},
                                 {{-0.55, 0, 0.08}, {-0.82, -0.24, 0.16}, FIN, -0.03, 0.2},
                                 {{-0.55, 0, 0.08}, {-0.82, 0.24, 0.16}, FIN, -0.03, 0.2},
                                 {{0.18, -0.44, 0.17}, {-0.26, -0.42, 0.08}, FIN, -0.06, 0.2},
                                 {{0.1, 0.4, 0.12}, {-0.12, 0.56, 0.06}, FIN, -0.06, 0.2},
                                 {{0.76, 0.1, 0.07}, {0.78, 0.1, 0.07}, FIN, 0.06, 0.8},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.2, -0.4, 0.105}, {0.16, 0.42, 0.105}, PITCH, 0, 0},
                                 {{0.2, -0.42, 0.08}, {0.16, 0.44, 0.08}, BONE, 0, 0},
                                 {{-0.24, -0.26, 0.085}, {-0.24, 0.28, 0.085}, PITCH, 0, 0},
                                 {{-0.24, -0.28, 0.06}, {-0.24, 0.3, 0.06}, BONE, 0, 0},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0, 0.55, false};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.52, -0.1, 0.095}, 0xf0e0b0);
}

void look_crab(Model *model) {
    Finish shell = {0xe0401e, 0.55, skin_mottled, 0};
    shape_ball(model, vec(0, 0.2, 0), vec(0.52, 0.36, 0.26), 0, shell);
    for (int side = -1; side <= 1; side += 2) {
        for (int leg = 0; leg < 3; leg++)
            shape_tube(model, &(Tube){.knots = {{{0.38 * side, 0.24 + 0.09 * leg, 0}, 0.06},
                                                {{(0.74 - 0.08 * leg) * side, 0.22 + 0.17 * leg, 0}, 0.05},
                                                {{(0.92 - 0.16 * leg) * side, 0.48 + 0.16 * leg, 0}, 0.015}},
                                      .finish = shell});
        shape_tube(model, &(Tube){.knots = {{{0.4 * side, 0.08, 0}, 0.07},
                                            {{0.68 * side, -0.04, 0}, 0.06},
                                            {{0.68 * side, -0.26, 0}, 0.08}},
                                  .finish = shell});
        for (int jaw = -1; jaw <= 1; jaw += 2)
            shape_tube(model, &(Tube){.knots = {{{0.67 * side, -0.28, 0}, 0.12},
                                                {{0.63 * side + 0.15 * jaw, -0.5, 0}, 0.105},
                                                {{0.56 * side + 0.07 * jaw, -0.74, 0}, 0.02}},
                                      .finish = shell});
        shape_rod(model, (Knot){{0.14 * side, 0, 0.1}, 0.04}, (Knot){{0.17 * side, -0.24, 0.1}, 0.035}, shell);
        shape_ball(model, vec(0.17 * side, -0.28, 0.12), vec(0.11, 0.11, 0.1), 0,
                   (Finish){0xffffff, 0.5, NULL, 0});
        shape_ball(model, vec(0.16 * side, -0.27, 0.2), vec(0.055, 0.055, 0.04), 0,
                   (Finish){0x0c0808, 0.8, NULL, 0});
    }
    shape_tube(
        model,
        &(Tube){.knots = {{{-0.17, 0.2, 0.25}, 0.016}, {{0, 0.29, 0.26}, 0.02}, {{0.17, 0.2, 0.25}, 0.016}},
                .finish = {0x481008, 0, NULL, 0}});
}

void look_parrot(Model *model) {
    enum { RED = 0xdc2420 };
    static const Lump lumps[] = {{{0.16, -0.6, 0.27}, {0.06, -0.15, 0.31}, RED, 0, 0.8},
                                 {{0.06, -0.15, 0.31}, {-0.1, 0.28, 0.19}, RED, 0, 0.8},
                                 {{-0.12, 0.3, 0.11}, {-0.42, 1, 0.035}, 0x2058d0, -0.02, 0.5},
                                 {{-0.06, 0.3, 0.1}, {-0.22, 0.92, 0.035}, RED, 0, 0.5},
                                 {{-0.08, -0.2, 0.21}, {-0.3, 0.42, 0.06}, RED, 0.17, 0.6},
                                 {{0.42, -0.63, 0.12}, {0.54, -0.52, 0.085}, 0xf5e2b0, 0.1, 0.8},
                                 {{0.54, -0.52, 0.085}, {0.53, -0.35, 0.015}, 0xf5e2b0, 0.1, 0.8},
                                 {{0.36, -0.47, 0.08}, {0.43, -0.44, 0.05}, PITCH, 0.1, 0.8},
                                 {{0, 0, 0}}};
    static const Daub daubs[] = {{{0.24, -0.63, 0.115}, {0.27, -0.56, 0.08}, BONE, 0.01, 0},
                                 {{-0.21, -0.08, 0.11}, {-0.03, -0.02, 0.11}, 0xffcc20, 0.01, 0},
                                 {{-0.18, 0.12, 0.135}, {-0.3, 0.42, 0.065}, 0x2058d0, 0.01, 0},
                                 {{0, 0, 0}}};
    Clay clay = {lumps, daubs, 0.35, 0.15, false};
    clay_add(model, &clay);
    clay_add_eye(model, &clay, (Disc){0.24, -0.63, 0.058}, 0xe8c040);
    shape_rod(model, (Knot){{-0.5, 0.5, -0.15}, 0.06}, (Knot){{0.56, 0.42, -0.05}, 0.05},
              (Finish){0x7a4d2a, 0.1, skin_bark, 0});
    for (int toe = 0; toe < 3; toe++)
        shape_rod(model, (Knot){{0.08, 0.28, 0.02}, 0.035}, (Knot){{0.08 + 0.06 * toe, 0.47, 0.03}, 0.026},
                  (Finish){0x6a625c, 0.2, NULL, 0});
}
