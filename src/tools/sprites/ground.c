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
    double swirl = sin(2 * u * TURN + 27 * sqrt(radius) + 1.2 * noise(at, 3, 2)), wet = ramp(0.86, 0.74, radius);
    Vec mud = mix(rgb(0x2e1d10), rgb(0xa07a47), ramp(0, 0.62, radius));
    Vec colour = grainy(mix(rgb(SAND), scale(mud, 1 + 0.2 * swirl), wet), at);
    at.z = -0.22 * bump(radius, 0.36) + 0.03 * swirl * wet * ramp(0, 0.4, radius) + 0.03 * bump(radius - 0.84, 0.07);
    return (Point){.at = at, .colour = colour, .gloss = 0.55 * wet, .fade = ramp(0.84, 1, v)};
}

void look_quicksand(Model *model) {
    model_add(model, quicksand_surface, NULL, 700, 200);
    for (int i = 0; i < 5; i++) {
        double size = 0.045 + 0.03 * dice(i, 1);
        shape_ball(model, polar(i * 2.4, 0.36 + 0.07 * i, -0.02), vec(size, size, size), 0,
                   (Finish){0x98733f, 0.8, NULL, 0});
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

/* The jerboa looks out, which tells its burrow from the board's own holes. */
void look_burrow(Model *model) {
    Finish fur = {0xdcab6c, 0.05, skin_mottled, 0}, pale = {0xf8eddc, 0, NULL, 0}, pink = {0xd98a7c, 0.2, NULL, 0};
    model_add(model, burrow_surface, NULL, 700, 200);
    shape_ball(model, vec(0, 0.14, 0.12), vec(0.24, 0.21, 0.18), 0, fur);
    shape_ball(model, vec(0, 0.24, 0.2), vec(0.13, 0.1, 0.11), 0, pale);
    shape_ball(model, vec(0, 0.22, 0.31), vec(0.04, 0.03, 0.03), 0, (Finish){0x8d4a42, 0.5, NULL, 0});
    for (int side = -1; side <= 1; side += 2) {
        shape_ball(model, vec(0.19 * side, -0.16, 0.17), vec(0.11, 0.22, 0.04), 0.4 * side, fur);
        shape_ball(model, vec(0.195 * side, -0.17, 0.2), vec(0.07, 0.16, 0.02), 0.4 * side, pink);
        shape_ball(model, vec(0.115 * side, 0.1, 0.25), vec(0.055, 0.06, 0.05), 0, (Finish){0x0b0806, 0.9, NULL, 0});
        shape_ball(model, vec(0.15 * side, 0.44, 0.12), vec(0.055, 0.07, 0.04), 0, pale);
        for (int i = -1; i <= 1; i++)
            shape_rod(model, (Knot){{0.08 * side, 0.25, 0.27}, 0.005},
                      (Knot){{0.38 * side, 0.26 + 0.07 * i, 0.27}, 0.002}, pale);
    }
}

static Paint mirage_veil(Vec at) {
    /* Hot air slides each strip of the picture sideways. */
    double slip = 0.11 * noise(vec(at.x * 0.1, at.y, 0), 11, 1);
    double radius = hypot((at.x + slip) / 0.88, (at.y - 0.2) / 0.52);
    double waves = noise(vec(at.x * 0.2, at.y + 0.012 * sin(at.x * 16), 0), 16, 2);
    Vec colour = mix(rgb(0x9fe0ee), rgb(0x1f8fcb), ramp(-0.35, 0.5, at.y) * ramp(1.15, 0.5, radius));
    colour = mix(colour, vec(1.3, 1.3, 1.25), 0.8 * ramp(0.25, 0.7, waves));
    Paint paint = {colour, 0.94 * ramp(1, 0.78, radius)};
    for (int i = -1; i <= 1; i++) {
        double x = at.x - 0.33 * i - 0.05 * sin(at.y * 17 + i);
        double reach = ramp(0.36, 0.16, fabs(at.y + 0.46 - 0.08 * i * i));
        paint = paint_over(paint, rgb(0x58aed2), 0.7 * bump(x - 0.025, 0.04) * reach);
        paint = paint_over(paint, vec(1.2, 1.25, 1.25), 0.95 * bump(x, 0.03) * reach);
    }
    return paint;
}

void look_mirage(Model *model) {
    model->veil = mirage_veil;
}

/* A dust devil: a stack of broken rings that widens as it rises. */
static Paint wind_veil(Vec at) {
    enum { RINGS = 12 };
    Paint paint = {0};
    double dust = 0.5 + 0.6 * noise_rough(at, 5, 1);
    paint = paint_over(paint, rgb(0x9b7448), saturate(dust) * ramp(1, 0.2, hypot(at.x / 0.5, (at.y - 0.7) / 0.17)));
    for (int i = 0; i < RINGS; i++) {
        double t = i / (RINGS - 1.0), width = 0.09 + 0.58 * pow(t, 1.5);
        Vec offset = spin(sub(at, vec(0.14 * sin(t * 5.5 + 2.6) * (1 - 0.6 * t), 0.7 - 1.18 * t, 0)), 0.12);
        double x = offset.x / width, y = offset.y / (0.04 + 0.3 * width), radius = hypot(x, y);
        if (radius > 2)
            continue;
        double streak = noise(vec(radius * 2.4, x * 0.5, y * 0.5), 2.2, i);
        Vec body = scale(mix(rgb(0x5f452e), rgb(0xa3825a), saturate(radius)), 1 + 0.5 * streak);
        paint = paint_over(paint, body, 0.72 * ramp(1.25, 0.9, radius));
        double band = bump(radius - 1, 0.1 + 0.022 / width) * saturate(0.85 + 0.7 * streak + 0.2 * y);
        paint = paint_over(paint, mix(vec(1.2, 1.15, 1), rgb(0xdcc6a2), ramp(-0.2, 1.1, x)), band);
    }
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
