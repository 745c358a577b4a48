/* Things that lie flat or hang in the air. They carry their own shading, and fade at the edge. */
#include "tools/sprites/things.h"

#define SAND 0xd9b07c

static Vec grainy(Vec colour, Vec at) {
    return scale(colour, 1 + 0.25 * noise(at, 75, 1));
}

static Point quicksand_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec at = polar(u * TURN, 0.97 * v, 0);
    double radius = v * (1 + 0.07 * noise(at, 2.2, 3));
    double ripple = sin(u * TURN + 30 * radius + 0.8 * noise_rough(at, 3, 2)), wet = ramp(0.88, 0.8, radius);
    Vec mud = mix(rgb(0x2a1a0c), rgb(0x86622e), ramp(0, 0.8, radius));
    Vec colour = grainy(mix(rgb(0xc49a60), scale(mud, 1 + 0.55 * ripple), wet), at);
    at.z = -0.1 * bump(radius, 0.4) + 0.022 * ripple * wet + 0.05 * bump(radius - 0.87, 0.06);
    return (Point){.at = at, .colour = colour, .gloss = 0.6 * wet, .fade = ramp(0.9, 1, v)};
}

/* Somebody's arm, in a blue sleeve, waves for help. */
void look_quicksand(Model *model) {
    Finish skin = {0xe2a06c, 0.2, NULL, 0};
    model_add(model, quicksand_surface, NULL, 700, 220);
    for (int i = 0; i < 5; i++) {
        double size = 0.05 + 0.035 * dice(i, 1);
        shape_ball(model, polar(2.4 * i + 0.5, 0.42 + 0.05 * i, 0), vec(size, size, size), 0,
                   (Finish){0xa9854f, 0.85, NULL, 0});
    }
    model_tilt(model, 0, 0.8);
    model_place(model, 0, 1, 0, vec(0, 0.24, 0));
    shape_rod(model, (Knot){{0, 0.25, -0.05}, 0.15}, (Knot){{0.03, -0.05, 0.3}, 0.16},
              (Finish){0x2c4aa6, 0, skin_mottled, 0});
    Vec palm = vec(0.05, -0.36, 0.5);
    shape_rod(model, (Knot){{0.03, -0.1, 0.4}, 0.1}, (Knot){palm, 0.095}, skin);
    shape_ball(model, palm, vec(0.17, 0.17, 0.1), 0, skin);
    for (int i = 0; i < 5; i++) {
        double angle = i == 0 ? -2.95 : -2.4 + 0.38 * i;
        shape_rod(model, (Knot){add(palm, polar(angle, 0.1, 0)), 0.058},
                  (Knot){add(palm, polar(angle, i == 0 ? 0.32 : 0.39, 0.03)), 0.046}, skin);
    }
}

static Point hidden_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec at = polar(u * TURN, 0.95 * v, 0);
    double radius = v * (1 + 0.14 * noise(at, 2.6, 5)), clods = noise_rough(at, 6, 4),
           heap = ramp(0.9, 0.1, radius);
    double fingers =
        sin(17 * (at.x + 0.6 * at.y + 0.5 * at.y * at.y)) * bump(length(sub(at, vec(0.05, 0, 0))), 0.5);
    Vec colour = grainy(mix(rgb(SAND), rgb(0xa87842), ramp(0.92, 0.68, radius) * (0.85 + 0.3 * clods)), at);
    at.z = 0.42 * heap + (0.045 * clods + 0.03 * fingers) * ramp(0.95, 0.7, radius);
    return (Point){.at = at, .colour = colour, .fade = ramp(0.78, 0.98, fmax(v, radius))};
}

void hidden_mound(Model *model) {
    model_add(model, hidden_surface, NULL, 700, 220);
    for (int i = 0; i < 9; i++) {
        double size = 0.035 + 0.03 * dice(i, 2);
        shape_ball(model, polar(2.4 * i, 0.72 + 0.14 * dice(i, 1), 0.06), vec(size, size, size), i,
                   (Finish){0xa87842, 0, skin_boulder, i});
    }
}

static Point pit_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec at = vec(1.9 * u - 0.95, 1.8 * v - 0.9, 0);
    double radius = pow(pow(at.x, 4) + pow(at.y * 1.12, 4), 0.25) + 0.06 * noise_rough(at, 4, 7);
    double wall = ramp(0.05, -0.65, at.y) * (1 + 0.35 * sin(at.y * 42 + 2 * noise(at, 4, 1)));
    Vec inside = mix(rgb(0x120a06), rgb(0x6b4524), 0.8 * wall * wall);
    Vec colour = mix(inside, grainy(rgb(0xc09358), at), ramp(0.68, 0.71, radius));
    at.z = 0.07 * bump(radius - 0.76, 0.07) - 0.15 * ramp(0.72, 0.64, radius);
    return (Point){.at = at, .colour = colour, .fade = ramp(0.8, 0.92, radius), .glow = scale(inside, 0.3)};
}

/* The sticks that covered it have snapped. */
void look_pit(Model *model) {
    model_add(model, pit_surface, NULL, 480, 460);
    for (int i = 0; i < 6; i++) {
        double side = i % 2 ? 1 : -1, y = 0.18 * i - 0.46;
        shape_tube(model, &(Tube){{{{0.86 * side, y, 0.14}, 0.05},
                                   {{(0.3 + 0.1 * jitter(i, 1)) * side, y + 0.16, 0.06}, 0.04}},
                                  {0xecd4a0, 0.1, skin_mottled, i},
                                  true});
    }
}

static Point pool_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec at = polar(u * TURN, v * (0.84 + 0.06 * sin(3 * u * TURN)), 0);
    double ripple = sin(v * 26);
    Vec colour = mix(mix(rgb(0x7fdcf0), rgb(0x1672b8), ramp(0, 0.7, v)), rgb(0x4c7a2e), ramp(0.86, 0.9, v));
    at.z = 0.006 * ripple;
    return (Point){.at = at, .colour = colour, .gloss = 0.8, .glow = scale(colour, 0.15 + 0.15 * ripple)};
}

static void skin_jet(Point *point, const Spot *spot) {
    point->colour = mix(point->colour, rgb(0xeafaff), ramp(0.7, 0, fabs(spot->around + 0.5)));
    point->glow = scale(point->colour, 0.3);
}

void look_spring(Model *model) {
    model_add(model, pool_surface, NULL, 400, 140);
    for (int i = 0; i < 7; i++)
        shape_ball(model, polar(0.9 * i + 0.3, 0.78, 0), vec(0.13, 0.17, 0.12), i,
                   (Finish){0x8b847c, 0.1, skin_boulder, i});
    model_tilt(model, 0, 0.98);
    model_place(model, 0, 1, 0, vec(0, 0.4, 0));
    Finish water = {0x2496dc, 0.8, skin_jet, 0};
    shape_rod(model, (Knot){{0, 0.36, 0.05}, 0.08}, (Knot){{0, -0.74, 0.6}, 0.11}, water);
    for (int i = 0; i < 4; i++) {
        double reach = (i % 2 ? 1 : -1) * (i < 2 ? 0.62 : 0.42), top = i < 2 ? -0.56 : -0.22;
        shape_tube(model, &(Tube){.knots = {{{0, 0.3, 0.1}, 0.04},
                                            {{0.18 * reach, top + 0.2, 0.5}, 0.05},
                                            {{0.58 * reach, top, 0.6}, 0.07},
                                            {{reach, top + 0.2, 0.6}, 0.085}},
                                  .finish = water});
        shape_ball(model, vec(1.14 * reach, top + 0.42, 0.6), vec(0.05, 0.07, 0.05), 0,
                   (Finish){0x2496dc, 0.9, NULL, 0});
    }
}

static void skin_billow(Point *point, const Spot *spot) {
    point->at = advance(point->at, spot->out, 0.025 * noise(point->at, 9, spot->seed));
    point->colour = grainy(scale(point->colour, 1 - 0.35 * spot->out.y), point->at);
    point->glow = scale(point->colour, 0.45);
    point->colour = scale(point->colour, 0.6);
}

void look_sandstorm(Model *model) {
    static const Knot billows[] = {{{0.15, -0.42, 0}, 0.36}, {{-0.28, -0.24, 0}, 0.3}, {{0.55, -0.14, 0}, 0.32},
                                   {{-0.6, 0.02, 0}, 0.24},  {{0.12, 0, 0.05}, 0.38},  {{-0.28, 0.2, 0}, 0.3},
                                   {{0.55, 0.26, 0}, 0.3},   {{0.14, 0.36, 0}, 0.27}};
    for (int i = 0; i < COUNT(billows); i++)
        shape_ball(model, billows[i].at, scale(vec(1, 1, 0.7), billows[i].radius), 0,
                   (Finish){i < 4 ? 0xb07038 : 0x8a5228, 0, skin_billow, i});
    for (int i = 0; i < 3; i++) {
        Tube gust = {.knots = {{{0.7 - 0.1 * i, 0.3 * i - 0.1, 0.45}, 0.012}},
                     .finish = {0xfff2d8, 0, NULL, 0}};
        Vec eye = vec(i == 1 ? -0.72 : -0.3, 0.3 * i - 0.1 + (i == 2 ? 0.17 : -0.17), 0.45);
        gust.knots[1] = (Knot){{0.15, 0.3 * i - 0.08, 0.45}, 0.04};
        for (int k = 0; k < 7; k++)
            gust.knots[k + 2] =
                (Knot){add(eye, polar((i == 2 ? -1 : 1) * (M_PI / 2 + 0.9 * k), 0.18 - 0.014 * k, 0)),
                       0.048 - 0.004 * k};
        shape_tube(model, &gust);
    }
}

static Point burrow_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec at = polar(u * TURN, 0.96 * v, 0);
    double radius = hypot(at.x, (at.y + 0.06) * 1.12) + 0.035 * noise_rough(at, 4, 3);
    double rim = bump(radius - 0.64, 0.17);
    Vec colour = mix(rgb(SAND), rgb(0xb98a55), 0.8 * rim);
    colour = mix(grainy(colour, at), rgb(0x170d07), ramp(0.6, 0.42, radius));
    at.z = rim * (0.12 + 0.022 * noise_rough(at, 11, 2)) - 0.3 * ramp(0.58, 0.3, radius);
    return (Point){.at = at, .colour = colour, .fade = ramp(0.8, 1, v)};
}

static void skin_fur(Point *point, const Spot *spot) {
    double hairs = noise(unit(vec(spot->out.x, spot->out.y - 0.4, 0.6 + 0.2 * spot->out.z)), 20, 1);
    point->at = advance(point->at, spot->out, 0.005 * hairs);
    point->colour = scale(point->colour, 1 + 0.22 * hairs);
}

/* The jerboa looks out, which tells its burrow from the board's own holes. */
void look_burrow(Model *model) {
    Finish fur = {0xd0a066, 0, skin_fur, 0}, pale = {0xf0e2ca, 0, skin_fur, 0},
           pink = {0xb97c6a, 0.2, skin_mottled, 0};
    model_add(model, burrow_surface, NULL, 700, 200);
    shape_ball(model, vec(0, 0.14, 0.12), vec(0.24, 0.21, 0.18), 0, fur);
    shape_ball(model, vec(0, 0.24, 0.2), vec(0.13, 0.1, 0.11), 0, pale);
    shape_ball(model, vec(0, 0.22, 0.31), vec(0.04, 0.03, 0.03), 0, (Finish){0x8d4a42, 0.5, NULL, 0});
    for (int side = -1; side <= 1; side += 2) {
        shape_ball(model, vec(0.19 * side, -0.16, 0.17), vec(0.11, 0.22, 0.04), 0.4 * side, fur);
        shape_ball(model, vec(0.195 * side, -0.17, 0.2), vec(0.07, 0.16, 0.02), 0.4 * side, pink);
        shape_ball(model, vec(0.115 * side, 0.1, 0.25), vec(0.055, 0.06, 0.05), 0,
                   (Finish){0x0b0806, 0.9, NULL, 0});
        shape_ball(model, vec(0.15 * side, 0.44, 0.12), vec(0.055, 0.07, 0.04), 0, pale);
        for (int i = -1; i <= 1; i++)
            shape_rod(model, (Knot){{0.08 * side, 0.25, 0.27}, 0.005},
                      (Knot){{0.38 * side, 0.26 + 0.07 * i, 0.27}, 0.002}, pale);
    }
}

/* How much of a small palm, standing on the origin, covers a point. */
static double ghost_palm(Vec at, double lean) {
    double cover = bump(at.x - lean * at.y * at.y, 0.05) * ramp(-1.02, -0.95, at.y) * ramp(0.05, -0.05, at.y);
    for (int i = 0; i < 7; i++) {
        Vec from_crown = sub(at, vec(lean, -1, 0));
        from_crown.y -= 1.1 * from_crown.x * from_crown.x;
        Vec leaf = spin(from_crown, -0.1 + 0.557 * i);
        double width = 0.07 * sin(M_PI * saturate(leaf.x / 0.56)) * (1 + 0.3 * sin(leaf.x * 90));
        cover = fmax(cover, ramp(0, 0.025, width - fabs(leaf.y)));
    }
    return cover;
}

/* How much of an onion dome on its tower, standing on the origin, covers a point. */
static double ghost_tower(double x, double y, double width, double height) {
    double rise = (-y - height) / (2.3 * width);
    double half = rise < 0 ? 0.82 * width
                           : 1.1 * width * sin(M_PI * pow(saturate(0.14 + 0.86 * rise), 0.62)) *
                                 (1 - 0.45 * ramp(0.4, 1, rise));
    double door = hypot(x, fmax(0, -y - 0.45 * height)) - 0.36 * width;
    return ramp(0, 0.015, fmin(half - fabs(x), door)) * ramp(0.01, -0.01, y);
}

static double ghost_town(double x, double y) {
    double towers = fmax(ghost_tower(x, y, 0.27, 0.46), ghost_tower(fabs(x) - 0.38, y, 0.12, 0.52));
    return fmax(towers, ghost_palm(vec((fabs(x) - 0.62) / 0.42, y / 0.42, 0), 0.15));
}

/* A palace on a lake, which the hot air cuts into wavering strips. */
static Paint mirage_veil(Vec at) {
    double slip = sin(at.y * 24), shore = at.y - 0.24;
    double radius = hypot((at.x + 0.06 * slip) / 0.9, (at.y - 0.46) / 0.34);
    double waves = noise_rough(vec(at.x * 0.16, at.y, 0), 18, 2);
    Vec colour = mix(rgb(0x7fdce8), rgb(0x1c86c8), ramp(0.2, 0.6, at.y));
    colour = mix(colour, rgb(0x5a3aa0), 0.6 * ghost_town(at.x + 0.05 * slip, -1.9 * shore));
    colour = mix(colour, vec(1.3, 1.3, 1.25), 0.7 * ramp(0.3, 0.8, waves));
    Paint paint = {colour, 0.96 * ramp(1.05, 0.85, radius)};
    double x = at.x + 0.028 * slip * ramp(-0.9, 0, at.y);
    Vec walls = mix(rgb(0xc04aa8), rgb(0x4a34a0), ramp(-0.8, 0.1, at.y + 0.5 * x));
    double strips = 1 - 0.85 * ramp(0.55, 0.85, sin(at.y * 48)) * ramp(-0.45, 0.1, at.y);
    return paint_over(paint, walls, 0.95 * strips * ghost_town(x, shore));
}

void look_mirage(Model *model) {
    model->veil = mirage_veil;
}

static double funnel_width(double height) {
    return 0.09 + 0.57 * pow(saturate(height), 1.7);
}

/* The middle of the funnel, from its foot at height 0 to its mouth at 1. */
static Vec funnel_axis(double height) {
    return vec(0.15 * sin(height * 5.5 + 2.6) * (1 - 0.6 * height), 0.72 - 1.2 * height, 0);
}

/* One streak of dust, flung part of the way round the funnel. */
static Paint add_gust(Paint paint, Vec at, double height, int seed) {
    double width = funnel_width(height) * (1 + 0.2 * jitter(seed, 1)) + 0.1 * pow(dice(seed, 2), 3);
    Vec offset = spin(sub(at, funnel_axis(height)), 0.14 + 0.1 * jitter(seed, 3));
    double x = offset.x / width, y = offset.y / (0.015 + 0.3 * width);
    if (fabs(y) > 2.5)
        return paint;
    double arc = ramp(-0.3, 0.9, dot(unit(vec(x, y, 0)), polar(M_PI / 2 + 3 * height * jitter(seed, 4), 1, 0)));
    double band = bump((hypot(x, y) - 1) * width, 0.018 + 0.035 * dice(seed, 5));
    Vec colour = seed % 3 == 0 ? rgb(0x4e3622) : mix(vec(1.15, 1.05, 0.85), rgb(0xcdb088), ramp(-0.5, 1, x));
    return paint_over(paint, colour, 0.85 * arc * band);
}

/* A dust devil. */
static Paint wind_veil(Vec at) {
    enum { GUSTS = 64 };
    double dust = noise_rough(vec(at.x * 0.5, at.y + 0.1 * at.x, 0), 7, 1), height = (0.72 - at.y) / 1.2;
    double across = (at.x - funnel_axis(height).x) / funnel_width(height);
    double mouth = hypot(across, fmax(0, height - 0.98) / 0.17);
    Paint paint = {mix(rgb(0x8f6d48), rgb(0x48321f), ramp(-1, 0.8, across + 0.7 * dust)),
                   0.92 * ramp(1.25, 0.85, mouth + 0.2 * dust) * ramp(-0.05, 0.05, height)};
    for (int i = 0; i < GUSTS; i++)
        paint = add_gust(paint, at, pow(i / (GUSTS - 1.0), 0.8), i);
    double billow = noise_rough(at, 7, 5), foot = hypot(at.x / 0.5, (at.y - 0.7) / 0.17) + 0.4 * billow;
    paint = paint_over(paint, mix(rgb(0xf8e9c8), rgb(0x9b7448), ramp(0.6, 0.82, at.y + 0.1 * billow)),
                       0.85 * ramp(1, 0.3, foot));
    paint.colour = grainy(paint.colour, at);
    return paint;
}

void look_wind(Model *model) {
    model->veil = wind_veil;
}

static double cloud(Vec at) {
    return ramp(0.92, 0.1, length(at) * (1 + 0.4 * noise_rough(at, 2.2, 4))) * ramp(1, 0.75, length(at));
}

static Paint puff_veil(Vec at) {
    double density = cloud(at), sunward = cloud(add(at, vec(-0.1, -0.08, 0)));
    Vec colour = mix(rgb(0xe2c79c), rgb(0xfff4dc), saturate(0.6 + 2 * (density - sunward)));
    return (Paint){colour, density * (0.85 + 0.18 * noise_rough(at, 5, 2) + 0.1 * noise(at, 40, 3))};
}

void dust_puff(Model *model) {
    model->veil = puff_veil;
}
