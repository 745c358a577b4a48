/* The throwing sticks. Across a stick, x runs from -1 to 1; along it, y is a true length. */
#include "tools/sprites/things.h"

#define HALF_WIDTH 0.156
#define HALF_LENGTH 0.968
#define PALM_RIND 0x487c44
#define BRANCH_RIND 0x553a2c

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
    double streak = 0.6 * fibres(x, y, 4, seed) + 0.5 * fibres(x, y, 15, seed);
    Vec colour = mix(rgb(0x254a18), rgb(0x4c7a26), saturate(0.5 + 0.6 * streak));
    colour = mix(colour, rgb(0x8f9836), 0.5 * ramp(-0.1, 0.9, noise_rough(vec(x * 0.5, y, 0), 1.6, seed)));
    colour = mix(colour, rgb(0x41300f), 0.7 * ramp(0.66, 0.9, noise(mul(at, vec(1, 0.6, 1)), 62, seed)));
    colour = mix(colour, rgb(0xb5bd72), 0.5 * ramp(0.72, 0.9, fibres(x + y * 0.2, y * 2, 14, seed + 4)));
    colour = scale(colour, 1 - 0.45 * pow(x, 6) + 0.1 * noise(at, 110, 2));
    /* Scars where the leaflets were stripped, on each side in turn. */
    double step = (y + 0.2 * fabs(x)) * 1.7 + dice(seed, 3) + (x > 0 ? 0.45 : 0);
    double scar = pow(zigzag(step) / 0.17, 1.5) + (1 - fabs(x)) / 0.3 + 0.12 * noise(at, 50, seed);
    double torn = ramp(0.85, 0.7, scar), lip = bump(scar - 0.9, 0.15);
    colour = mix(colour, scale(rgb(0x8d8a40), 1 + 0.6 * fibres(x, y * 2, 20, 3)), 0.85 * torn);
    at.z = round_back(x) + 0.0008 * fibres(x, y, 11, seed + 1) + 0.003 * noise(at, 7, seed) + 0.005 * lip;
    return (Point){.at = at, .colour = mix(colour, rgb(0x33300f), 0.7 * lip), .gloss = 0.36 * (1 - torn)};
}

/* The marks of the knife and of many hands on a flat face. */
static Point handled(Point face, double x, double y, int seed) {
    double strokes = (y + 0.05 * x + 0.1 * noise(vec(x * 0.3, y, 0), 2, seed)) * 2.6 + dice(seed, 8);
    double scoop = pow(strokes - floor(strokes), 3) * ramp(0, 0.03, zigzag(strokes));
    double grime = 0.22 * scoop + 0.5 * ramp(0.6, 1.05, fabs(y)) + 0.4 * pow(x, 4) +
                   0.3 * ramp(-0.2, 0.9, noise_rough(vec(x * 0.25, y, 0), 3, seed));
    face.colour = mul(face.colour, mix(vec(1, 1, 1), rgb(0xdcc59c), saturate(grime)));
    face.at.z -= 0.004 * scoop + 0.01 * x * x;
    return face;
}

static Point palm_pith(double x, double y, int seed) {
    double wander = x + 0.025 * noise(vec(x, y, 0), 2, seed);
    double strand = 0.75 * fibres(wander, y * 0.6, 13, seed) + 0.45 * fibres(wander, y * 2, 21, seed);
    Vec colour = mix(rgb(0xfffbea), rgb(0xecdeb6), saturate(0.25 + 0.5 * fibres(x, y, 4, seed + 2)));
    colour = mix(colour, rgb(0xb89b62), 0.7 * ramp(0.1, 0.9, strand));
    colour = mix(colour, rgb(0x937242), 0.6 * ramp(0.66, 0.9, noise(vec(x, y * 1.4, 0), 15, seed)));
    colour = mix(colour, rgb(0xd0d68c), 0.7 * ramp(0.62, 0.9, fabs(x)));
    return handled((Point){.at = vec(0, 0, 0.11 - 0.003 * strand), .colour = colour}, x, y, seed);
}

/* The distance from the branch's one knot. */
static double from_knot(double x, double y, int seed) {
    return hypot(x - 0.4 * copysign(1, jitter(seed, 5)), (y - 0.6 * jitter(seed, 6)) * 4.2) +
           0.035 * noise(vec(x, y * 5, 0), 5, seed);
}

static Point branch_bark(double x, double y, int seed) {
    Vec at = vec(x * HALF_WIDTH, y, 0);
    double knot = from_knot(x, y, seed);
    Vec grain = vec(asin(x * 0.95) + 0.06 * noise(at, 12, seed) + 0.4 * bump(knot, 0.6), y * 0.8, 0);
    double plate = ramp(0, 0.35, fabs(noise_rough(grain, 1.9, seed)));
    Vec colour = mix(rgb(0x4d311e), rgb(0x755438), ramp(-0.4, 0.8, noise_rough(at, 8, seed)));
    colour = scale(colour, (0.3 + 0.85 * plate + 0.25 * noise(at, 90, seed)) * (1.15 - 0.6 * x * x));
    colour = mix(colour, scale(rgb(0x8f6238), 0.75 + 0.3 * sin(knot * 55)), ramp(0.27, 0.2, knot));
    at.z = round_back(x) + 0.011 * plate * ramp(0.2, 0.4, knot) + 0.02 * bump(knot - 0.27, 0.16);
    return (Point){.at = at, .colour = colour, .gloss = 0.14};
}

static Point branch_wood(double x, double y, int seed) {
    double knot = from_knot(x, y, seed);
    double line = x + 0.07 * noise(vec(0, y, 0), 1.8, seed), grain = line + 0.3 * bump(knot, 0.5);
    double strand = fibres(grain, y * 0.5, 8, seed), fine = fibres(grain, y * 2, 22, seed);
    Vec colour = mix(rgb(0xfff4d9), rgb(0xd3aa6e), saturate(0.1 + 0.65 * ramp(0, 0.8, strand) + 0.28 * fine));
    double pith = bump(line, 0.05 + 0.02 * noise(vec(0, y, 0), 9, seed));
    colour = mix(colour, rgb(0x93602f), 0.85 * pith);
    colour =
        mix(colour, scale(rgb(0xa5733f), 0.5 + 3 * knot + 0.15 * sin(knot * 60)), 0.9 * ramp(0.22, 0.14, knot));
    double z = 0.11 - 0.004 * strand - 0.002 * fine - 0.006 * pith;
    return handled((Point){.at = vec(0, 0, z), .colour = colour}, x, y, seed);
}

/* Lozenges, chevrons or eyes, between bands at each end. */
static Point painted_back(double x, double y, int seed) {
    static const int GROUNDS[] = {0x8f1f16, 0x1d2f6b, 0x17553a};
    int take = seed / 7 % 3;
    double across = fabs(asin(x * 0.98)) / 1.37,
           wave = 2 * zigzag(y * 2.9 + 0.01 * noise(vec(x, y, 0), 9, seed));
    double shape = take == 0   ? across + wave
                   : take == 1 ? 2 * zigzag(y * 2.9 + 0.45 * across) + 0.25
                               : 1.3 * hypot(across, wave);
    Vec colour = mix(rgb(GROUNDS[take]), rgb(0xe3a528), ramp(0.11, 0.08, fabs(shape - 0.72)));
    colour = mix(colour, rgb(take == 0 ? 0x1a1410 : 0xb32c1c), ramp(0.4, 0.36, shape));
    Vec bands = mix(rgb(0x1a1410), rgb(0xe3a528), ramp(0.14, 0.11, zigzag(fabs(y) * 11)));
    colour = mix(colour, bands, ramp(0.685, 0.695, fabs(y)));
    Vec at = vec(x * HALF_WIDTH, y, 0);
    colour = mix(colour, rgb(0x8a6238),
                 0.55 * ramp(0.55, 0.9, fibres(x, y * 2, 16, seed) + 0.3 * noise(at, 40, seed)));
    at.z = round_back(x) + 0.0008 * fibres(x, y, 11, seed);
    return (Point){.at = at, .colour = scale(colour, 1 - 0.35 * pow(x, 6)), .gloss = 0.3};
}

/* A flat face inside a thin dark rind, which sets it off from the sand. */
static Point with_rind(Point face, int rind, double inset) {
    face.colour = mix(face.colour, mul(face.colour, rgb(rind)), ramp(0.021, 0.013, inset));
    face.at.z -= 0.02 * pow(saturate(1 - inset / 0.018), 2);
    return face;
}

static Point stick_face(const Stick *stick, double x, double y, double to_end) {
    int seed = stick->seed;
    double inset = fmin((1 - fabs(x)) * HALF_WIDTH + 0.004 * fibres(x, y * 8, 7, seed), to_end + 0.009);
    switch (stick->face) {
    case STICK_GREEN: return palm_skin(x, y, seed);
    case STICK_DARK: return branch_bark(x, y, seed);
    case STICK_PAINTED: return painted_back(x, y, seed);
    case STICK_WHITE: return with_rind(palm_pith(x, y, seed), PALM_RIND, inset);
    case STICK_LIGHT: return with_rind(branch_wood(x, y, seed), BRANCH_RIND, inset);
    case STICK_EDGE: break;
    }
    Point point =
        x < 0 ? with_rind(palm_pith(x * 1.4 + 0.55, y, seed), PALM_RIND, inset) : palm_skin(x, y, seed);
    point.at.z += x < 0 ? 0.015 + 0.05 * x : 0;
    return point;
}

/* The knife has pared each end of a round back down to the pale wood. */
static void pare_end(Point *point, const Stick *stick, double x, double to_end) {
    double blade = 0.045 + 0.9 * to_end;
    if (point->at.z <= blade)
        return;
    Vec wood = mix(rgb(0xfff3d2), rgb(0xcdb076), ramp(-0.7, 1, noise(vec(x, to_end * 2, 0), 17, 1)));
    if (stick->face == STICK_DARK)
        wood = mul(wood, rgb(0xe2c8a6));
    point->colour = mix(point->colour, wood, ramp(0.004, 0.022, point->at.z - blade));
    point->colour = scale(point->colour, 0.3 + 0.7 * ramp(0, 0.014, to_end));
    point->at.z = blade;
    point->gloss = 0;
}

static Point stick_surface(const void *shape, double u, double v) {
    const Stick *stick = shape;
    int seed = stick->seed;
    double x = sin((u - 0.5) * M_PI), along = 2 * v - 1;
    double reach = HALF_LENGTH - 0.016 * (1 + x * jitter(seed, along > 0)) * 0.6 - 0.03 * pow(x, 4) +
                   0.003 * noise(vec(x, 0, 0), 6, seed);
    double y = along * reach, to_end = reach - fabs(y);
    Point point = stick_face(stick, x, y, to_end);
    if (stick->face == STICK_GREEN || stick->face == STICK_DARK)
        pare_end(&point, stick, x, to_end);

    bool branch = stick->face == STICK_DARK || stick->face == STICK_LIGHT;
    double wobble = (branch ? 0.06 : 0.025) * noise_rough(vec(x * 0.4, y, 0), 2.5, seed);
    double width = HALF_WIDTH * (stick->face == STICK_EDGE ? 0.62 : 1) * (0.98 + 0.05 * y + wobble);
    point.at.x = x * width + (branch ? 0.016 : 0.009) * noise(vec(0, y, 0), 0.9, seed);
    point.at.y = y;
    return point;
}

void stick_build(Model *model, StickFace face, int take) {
    model_add(model, stick_surface, &(Stick){face, take * 7}, 170, 640);
}
