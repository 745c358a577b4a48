/* Things that lie flat or hang in the air. They carry their own shading, and fade at the edge. */
#include "tools/sprites/things.h"

#define SAND 0xd9b07c

static Vec grainy(Vec colour, Vec at) {
    return scale(colour, 1 + 0.25 * noise(at, 75, 1));
}

static Point quicksand_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec at = polar(u * TURN, 0.96 * v, 0);
    double radius = v * (1 + 0.08 * noise(at, 2.2, 3));
    double swirl = sin(3 * u * TURN + 27 * sqrt(radius) + 0.6 * noise_rough(at, 3, 2)),
           wet = ramp(0.86, 0.74, radius);
    Vec mud = mix(rgb(0x2e1d10), rgb(0x94703f), ramp(0, 0.7, radius));
    Vec colour = grainy(mix(rgb(SAND), scale(mud, 1 + 0.5 * swirl), wet), at);
    at.z = -0.14 * bump(radius, 0.36) + 0.02 * swirl * wet * ramp(0, 0.4, radius) +
           0.03 * bump(radius - 0.84, 0.07);
    return (Point){.at = at, .colour = colour, .gloss = 0.55 * wet, .fade = ramp(0.84, 1, v)};
}

void look_quicksand(Model *model) {
    model_add(model, quicksand_surface, NULL, 700, 200);

    for (int i = 0; i < 7; i++) {
        double size = 0.04 + 0.04 * dice(i, 1);
        shape_ball(model, polar(2.4 * i, 0.32 + 0.05 * i, -0.01), vec(size, size, size), 0,
                   (Finish){0xa9854f, 0.85, NULL, 0});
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

static double ghost_grove(double x, double y) {
    return fmax(ghost_palm(vec((x + 0.15) / 0.66, y / 0.64, 0), -0.12),
                ghost_palm(vec((x - 0.3) / 0.48, y / 0.48, 0), 0.2));
}

static Paint mirage_veil(Vec at) {
    /* Hot air slides each strip of the picture sideways. */
    double slip = noise(vec(at.x * 0.1, at.y, 0), 17, 1), shore = at.y - 0.1;
    double radius = hypot((at.x + 0.13 * slip) / 0.84, (at.y - 0.3) / 0.4);
    double waves = noise_rough(vec(at.x * 0.16, at.y + 0.006 * sin(at.x * 20), 0), 20, 2);
    Vec colour = mix(rgb(0xb4e2ea), rgb(0x2f8fc0), ramp(-0.1, 0.5, at.y) * ramp(1.15, 0.45, radius));
    colour = mix(colour, rgb(0x1f6577), 0.65 * ghost_grove(at.x + 0.05 * slip, -1.5 * shore));
    colour = mix(colour, vec(1.3, 1.3, 1.25), 0.7 * ramp(0.2, 0.8, waves));
    Paint paint = {colour, 0.94 * ramp(1.05, 0.72, radius)};
    double haze = 0.86 + 0.14 * sin(at.y * 60);
    return paint_over(paint, rgb(0x266f80), haze * ghost_grove(at.x + 0.01 * sin(at.y * 34), shore));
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
