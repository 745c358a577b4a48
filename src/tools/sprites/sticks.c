/* The throwing sticks. Across a stick, x runs from -1 to 1; along it, y is a true length. */
#include "tools/sprites/things.h"

#define HALF_WIDTH 0.156
#define HALF_LENGTH 0.968

typedef struct {
    StickFace face;
    int seed;
} Stick;

static double fibres(double x, double y, double frequency, int seed) {
    return noise(vec(x, y * 0.12, 0), frequency, seed);
}

static double round_back(double x) {
    return 0.125 * sqrt(saturate(1 - 0.98 * x * x));
}

static Point palm_skin(double x, double y, int seed) {
    Vec at = vec(x * HALF_WIDTH, y, 0);
    double streak = 0.6 * fibres(x, y, 4, seed) + 0.4 * fibres(x, y, 15, seed);
    Vec colour = mix(rgb(0x28541f), rgb(0x4f8030), saturate(0.5 + 0.6 * streak));
    colour = mix(colour, rgb(0x8c9a3c), 0.5 * ramp(0, 0.9, noise_rough(vec(x * 0.3, y, 0), 1.6, seed)));
    colour = mix(colour, rgb(0x4a3a16), 0.7 * ramp(0.68, 0.9, noise(mul(at, vec(1, 0.5, 1)), 48, seed)));
    /* Scars where the leaflets were stripped, on each side in turn. */
    double step = (y + 0.09 * fabs(x)) * 2.1 + dice(seed, 3) + (x > 0 ? 0.5 : 0);
    double scar = ramp(1, 0.5, hypot(zigzag(step) / 0.13, (fabs(x) - 0.82) / 0.2));
    at.z = round_back(x) + 0.0009 * fibres(x, y, 13, seed + 1) - 0.006 * scar;
    return (Point){.at = at, .colour = mix(colour, rgb(0xa9a458), 0.7 * scar), .gloss = 0.42 * (1 - scar)};
}

static Point palm_pith(double x, double y, int seed) {
    double strand = fibres(x + 0.02 * noise(vec(x, y, 0), 2, seed), y, 14, seed);
    Vec colour = mix(rgb(0xfffcee), rgb(0xe9dcb4), saturate(0.25 + 0.4 * fibres(x, y, 4, seed + 2)));
    colour = mix(colour, rgb(0xbfa570), 0.55 * ramp(0.25, 0.9, strand));
    colour = mix(colour, rgb(0x9d7f4c), 0.5 * ramp(0.65, 0.9, noise(vec(x, y * 1.3, 0), 15, seed)));
    colour = mix(colour, rgb(0xcfd68e), 0.7 * ramp(0.62, 0.9, fabs(x)));
    double z = 0.11 - 0.0014 * strand + 0.003 * fibres(x, y * 5, 2, seed);
    return (Point){.at = vec(0, 0, z), .colour = colour, .gloss = 0.05};
}

/* The distance from the branch's one knot. */
static double from_knot(double x, double y, int seed) {
    return hypot(x - 0.4 * copysign(1, jitter(seed, 5)), (y - 0.6 * jitter(seed, 6)) * 4.2);
}

static Point branch_bark(double x, double y, int seed) {
    Vec at = vec(x * HALF_WIDTH, y, 0);
    double knot = from_knot(x, y, seed);
    Vec grain = vec(asin(x * 0.95) + 0.06 * noise(at, 12, seed) + 0.4 * bump(knot, 0.6), y * 0.8, 0);
    double plate = ramp(0, 0.35, fabs(noise_rough(grain, 2.6, seed)));
    Vec colour = mix(rgb(0x4a2d1b), rgb(0x715035), ramp(-0.4, 0.8, noise_rough(at, 8, seed)));
    colour = scale(colour, 0.35 + 0.7 * plate + 0.25 * noise(at, 90, seed));
    colour = mix(colour, scale(rgb(0x8f6238), 0.75 + 0.3 * sin(knot * 55)), ramp(0.27, 0.2, knot));
    at.z = round_back(x) + 0.007 * plate * ramp(0.2, 0.4, knot) + 0.02 * bump(knot - 0.27, 0.16);
    return (Point){.at = at, .colour = colour, .gloss = 0.14};
}

static Point branch_wood(double x, double y, int seed) {
    double knot = from_knot(x, y, seed);
    double line = x + 0.07 * noise(vec(0, y, 0), 1.8, seed), grain = line + 0.3 * bump(knot, 0.5);
    double strand = fibres(grain, y * 0.5, 8, seed), fine = fibres(grain, y * 2, 22, seed);
    Vec colour = mix(rgb(0xfff4d9), rgb(0xe0bb84), saturate(0.12 + 0.6 * ramp(0, 0.8, strand) + 0.2 * fine));
    double pith = bump(line, 0.05 + 0.02 * noise(vec(0, y, 0), 9, seed));
    colour = mix(colour, rgb(0x93602f), 0.85 * pith);
    colour = mix(colour, scale(rgb(0xb47d45), 1 + 0.3 * sin(knot * 60)), 0.9 * ramp(0.22, 0.14, knot));
    return (Point){.at = vec(0, 0, 0.11 - 0.002 * strand - 0.001 * fine - 0.004 * pith), .colour = colour};
}

/* A flat face inside a rind, whose colour is that of the round back. */
static Point with_rind(Point face, Point back, double inset) {
    face.colour = mix(face.colour, back.colour, ramp(0.021, 0.013, inset));
    face.at.z -= 0.02 * pow(saturate(1 - inset / 0.018), 2);
    return face;
}

static Point stick_face(const Stick *stick, double x, double y, double to_end) {
    int seed = stick->seed;
    double inset = fmin((1 - fabs(x)) * HALF_WIDTH + 0.004 * fibres(x, y * 8, 7, seed), to_end + 0.009);
    switch (stick->face) {
    case STICK_GREEN: return palm_skin(x, y, seed);
    case STICK_DARK: return branch_bark(x, y, seed);
    case STICK_WHITE: return with_rind(palm_pith(x, y, seed), palm_skin(x, y, seed), inset);
    case STICK_LIGHT: return with_rind(branch_wood(x, y, seed), branch_bark(x, y, seed), inset);
    case STICK_EDGE: break;
    }
    Point point = x < 0 ? with_rind(palm_pith(x * 1.4 + 0.55, y, seed), palm_skin(x, y, seed), inset)
                        : palm_skin(x, y, seed);
    point.at.z += x < 0 ? 0.015 + 0.05 * x : 0;
    return point;
}

/* The knife has pared each end of a round back down to the pale wood. */
static void pare_end(Point *point, const Stick *stick, double x, double to_end) {
    double blade = 0.035 + 1.25 * to_end;
    if (point->at.z <= blade)
        return;
    Vec wood = mix(rgb(0xfff3d2), rgb(0xcfae76), ramp(-0.4, 0.8, noise(vec(x, to_end * 7, 0), 13, 1)));
    if (stick->face == STICK_DARK)
        wood = mul(wood, rgb(0xe2c8a6));
    point->colour = mix(point->colour, wood, ramp(0.008, 0.018, point->at.z - blade));
    point->at.z = blade;
    point->gloss = 0;
}

static Point stick_surface(const void *shape, double u, double v) {
    const Stick *stick = shape;
    int seed = stick->seed;
    double x = sin((u - 0.5) * M_PI), along = 2 * v - 1;
    double reach = HALF_LENGTH - 0.016 * (1 + x * jitter(seed, along > 0)) * 0.6 - 0.022 * pow(x, 4) +
                   0.002 * noise(vec(x, 0, 0), 6, seed);
    double y = along * reach, to_end = reach - fabs(y);
    Point point = stick_face(stick, x, y, to_end);
    if (stick->face == STICK_GREEN || stick->face == STICK_DARK)
        pare_end(&point, stick, x, to_end);

    bool branch = stick->face == STICK_DARK || stick->face == STICK_LIGHT;
    double wobble = (branch ? 0.05 : 0.015) * noise_rough(vec(x * 0.4, y, 0), 2.5, seed);
    double width = HALF_WIDTH * (stick->face == STICK_EDGE ? 0.62 : 1) * (0.98 + 0.035 * y + wobble);
    point.at.x = x * width + (branch ? 0.016 : 0.009) * noise(vec(0, y, 0), 0.9, seed);
    point.at.y = y;
    return point;
}

void stick_build(Model *model, StickFace face, int take) {
    model_add(model, stick_surface, &(Stick){face, take * 7}, 170, 640);
}
