/* The players' pieces. */
#include "tools/sprites/things.h"

static void skin_pebble(Point *point, const Spot *spot) {
    int seed = spot->seed;
    Vec at = scale(point->at, 1 + 0.12 * noise(spot->out, 0.85, seed) + 0.02 * noise(spot->out, 2, seed));
    double pits = ramp(0.6, 0.9, noise(at, 19, seed));
    point->at = advance(at, spot->out, 0.0022 * noise_rough(at, 9, seed) - 0.004 * pits);

    Vec colour = scale(point->colour, 1 + 0.24 * noise_rough(at, 2.2, seed) + 0.2 * noise(at, 48, 1));
    colour = mix(colour, rgb(0xb9c3c9), 0.45 * ramp(0.5, 0.9, noise(at, 34, seed + 1)));
    colour = scale(colour, (1 - 0.4 * pits) * (0.6 + 0.4 * ramp(0, 0.6, spot->out.z)));
    if (seed % 3 != 2) {
        Vec across = polar(seed * 2.1, 0.9, 0.2 + 0.5 * dice(seed, 4));
        double depth = dot(at, across) - 0.22 - 0.25 * jitter(seed, 2) + 0.035 * noise_rough(at, 2.5, seed);
        double width = 0.018 + 0.025 * dice(seed, 3) + 0.02 * noise(at, 2, seed + 2);
        double vein = fmax(ramp(width + 0.012, width - 0.012, fabs(depth)),
                           0.6 * (seed % 2) * bump(depth + 0.12 + 0.3 * at.x, 0.011));
        colour = mix(colour, rgb(0xe9ebe8), vein * (0.82 + 0.2 * noise(at, 25, 3)));
    }
    point->colour = colour;
}

void piece_pebble(Model *model, int take) {
    static const struct {
        int colour;
        double width, angle;
    } pebbles[PIECE_TAKES + 1] = {
        {0x566272, 0.86, -0.3}, {0x667b90, 0.8, -0.5}, {0x6c7f90, 0.86, 0.6}, {0x5f748b, 0.76, 0.3},
        {0x6e8298, 0.84, 1.9},  {0x62788e, 0.78, -1},  {0x63768a, 0.92, 2.8},
    };
    shape_ball(model, vec(0, 0, 0), vec(1, pebbles[take].width, 0.56), pebbles[take].angle,
               (Finish){pebbles[take].colour, 0.42, skin_pebble, take + 30});
}

static Point leaf_surface(const void *shape, double u, double v) {
    (void)shape;
    double across = 2 * u - 1, y = across * 0.3 * sin(M_PI * pow(v, 0.8));
    double vein = fmax(bump(y, 0.016), 0.5 * bump(zigzag(6 * (v - 1.1 * fabs(y))), 0.09));
    Point point = {.at = vec(v, y + 0.12 * v * v, 0.3 * fabs(y) + 0.16 * sin(v * 3) - 0.008 * vein)};
    point.colour = mix(mix(rgb(0x5c9130), rgb(0x33641f), across * across), rgb(0xa9c862), 0.7 * vein);
    point.gloss = 0.4;
    return point;
}

void piece_twig(Model *model, int take) {
    static const struct {
        double angle, bend, fork_from, fork_x, fork_y;
        bool leafy;
    } twigs[PIECE_TAKES + 1] = {
        {-0.6, 0.14, -0.1, 0.62, -0.74, true}, {-0.7, 0.12, -0.15, 0.52, -0.72, false},
        {0.6, -0.12, -0.2, 0.36, 0.7, true},   {-1.15, -0.14, -0.1, 0.6, 0.72, false},
        {3.0, 0.14, -0.3, 0.25, -0.68, true},  {2.3, 0.1, -0.1, 0.6, -0.72, false},
        {4.2, -0.1, -0.25, 0.4, 0.72, true},
    };
    double bend = twigs[take].bend, side = copysign(1, bend);
    Finish bark = {0x884626, 0.22, skin_bark, take + 3};
    shape_tube(model, &(Tube){{{{-0.85, bend, 0}, 0.37},
                               {{-0.3, -0.2 * bend, 0}, 0.36},
                               {{0.3, 0.2 * bend, 0}, 0.345},
                               {{0.85, 2 * bend, 0}, 0.32}},
                              bark,
                              true});
    Vec root = vec(twigs[take].fork_from, 0, 0), tip = vec(twigs[take].fork_x, 1.08 * twigs[take].fork_y, 0.08);
    bark.seed += 10;
    shape_tube(model, &(Tube){{{root, 0.29}, {mix(root, tip, 0.55), 0.25}, {tip, 0.22}}, bark, true});
    /* The stump of a shoot, where there is no leaf. */
    Vec scar = vec(-0.4 + 0.08 * jitter(take, 1), 0.06 * side, 0.1);
    if (!twigs[take].leafy)
        shape_tube(model, &(Tube){{{scar, 0.21}, {add(scar, vec(0.08, 0.3 * side, 0.2)), 0.12}}, bark, true});
    if (twigs[take].leafy) {
        int first = model->point_count;
        model_add(model, leaf_surface, NULL, 60, 100);
        model_place(model, first, 0.7, 1.2 * side, vec(-0.15, 0.22 * side, 0.15));
    }
    model_place(model, 0, 1, twigs[take].angle, vec(0, 0, 0));
}

/* A scallop: u sweeps the fan, and v runs from the hinge to the lip. */
static Point scallop_surface(const void *shape, double u, double v) {
    (void)shape;
    double across = 2 * u - 1, rib = pow(fabs(sin(u * 11 * M_PI)), 0.7);
    double radius = v * (1.62 - 0.5 * across * across + 0.07 * rib);
    Point point = {.at = polar(-M_PI / 2 + across * 1.0, radius, 0), .gloss = 0.45};
    double dome = sqrt(saturate(1 - pow(across, 4))) * pow(sin(M_PI * pow(v, 0.75) * 0.96), 0.65);
    double growth = noise_rough(vec(v, u * 0.06, 0), 14, 4);
    point.at.z = 0.4 * dome + 0.055 * rib * v + 0.004 * growth;
    point.colour = mix(rgb(0xf7efe0), rgb(0xdfb39a), 0.6 * ramp(0.1, 0.7, growth) + 0.6 * ramp(0.35, 0, v));
    point.colour = mix(point.colour, rgb(0xa9836f), 0.6 * ramp(0.5, 0, rib) * v);
    point.colour =
        mix(point.colour, rgb(0x86604c), 0.8 * fmax(ramp(0.965, 1, v), ramp(0.975, 1, fabs(across))));
    point.glow = mul(point.colour, vec(0.11, 0.09, 0.06));
    return point;
}

static Point scallop_ears_surface(const void *shape, double u, double v) {
    (void)shape;
    double x = (2 * u - 1) * (0.46 + 0.08 * v), y = 0.05 - 0.5 * v;
    double rib = sin(atan2(y - 0.06, x) * 26), edge = fmax(ramp(0.44, 0.5, fabs(u - 0.5)), ramp(0.1, 0, v));
    Vec colour = mix(rgb(0xfaeadb), rgb(0x86604c), 0.8 * edge);
    return (Point){.at = vec(x, y, 0.1 - 0.15 * fabs(x) + 0.006 * rib), colour, .glow = scale(colour, 0.2)};
}

void piece_shell(Model *model) {
    model_add(model, scallop_surface, NULL, 440, 240);
    model_add(model, scallop_ears_surface, NULL, 140, 70);
    model_place(model, 0, 1, -0.25, vec(0, 0, 0));
}

static void skin_date(Point *point, const Spot *spot) {
    Vec at = point->at;
    double taper = 1 - 0.12 * at.x * at.x + 0.08 * at.x;
    double groove = bump(at.y + 0.018 * noise(at, 3, 2), 0.05 * taper * (1 + 0.4 * noise(at, 6, 3))) *
                    ramp(0.95, 0.6, fabs(at.x));
    double wrinkles = noise_rough(mul(at, vec(1, 0.4, 0.4)), 9, 5);
    point->at = advance(mul(at, vec(1, taper, 1 - 0.5 * groove)), spot->out, 0.006 * wrinkles);
    Vec colour = mix(point->colour, rgb(0xa85510), saturate(0.2 + 0.35 * wrinkles + 0.3 * noise(at, 2, 1)));
    colour = mix(colour, rgb(0x6b2e08), ramp(0.7, 0.05, spot->out.z));
    point->colour = mix(colour, rgb(0x351504), ramp(0.15, 0.7, groove));
}

void piece_date(Model *model) {
    shape_ball(model, vec(0, 0, 0), vec(1, 0.52, 0.42), 0.85, (Finish){0xe79f22, 0.7, skin_date, 0});
}

static Point bead_surface(const void *shape, double u, double v) {
    (void)shape;
    double around = u * TURN, over = (v - 0.25) * TURN;
    double girth = 0.35 + 0.02 * sin(around + 1) + 0.008 * sin(3 * around);
    Point point = {.at = polar(around, 0.66 + girth * cos(over), girth * sin(over)), .gloss = 0.95};
    double craze = bump(noise_rough(point.at, 3, 3), 0.04);
    point.colour = mix(rgb(0x0f55bd), rgb(0x239fdc), ramp(-0.6, 0.9, noise_rough(point.at, 2, 7)));
    point.colour = scale(point.colour, (1 - 0.4 * craze) * (0.45 + 0.55 * ramp(0, 0.9, sin(over))));
    point.glow = scale(point.colour, 0.15);
    /* The glaze has chipped here and there, down to the pale paste. */
    double chip = ramp(0.74, 0.8, noise_rough(point.at, 4.5, 12));
    point.colour = mix(point.colour, rgb(0xb4c4c6), chip);
    point.gloss *= 1 - chip;
    point.at.z += 0.008 * noise(point.at, 6, 1) - 0.008 * chip;
    return point;
}

void piece_bead(Model *model) {
    model_add(model, bead_surface, NULL, 560, 240);
}

static Vec sherd_paint(Vec at) {
    double band = length(sub(at, vec(0.3, -3, at.z))) - 3.05 + 0.008 * noise(at, 8, 3);
    double chevron = band - 0.3 * (zigzag(at.x * 2.3) - 0.25);
    double wear = 0.92 - 0.5 * ramp(0.3, 0.8, noise_rough(at, 12, 5));
    Vec clay = scale(rgb(0xb9532f), 1 + 0.32 * noise_rough(at, 4, 1) + 0.15 * noise(at, 55, 2));
    clay = mix(clay, rgb(0xf6e3c0), wear * ramp(0.065, 0.045, fabs(chevron)));
    return mix(clay, rgb(0x2e1710), wear * ramp(0.05, 0.035, fabs(fabs(band) - 0.23)));
}

static Point sherd_surface(const void *shape, double u, double v) {
    (void)shape;
    static const double sides[][2] = {{1.45, 0.54}, {3.62, 0.52}, {5.68, 0.56}};
    Vec out = polar(u * TURN, 1, 0);
    double sum = pow(1 / 1.02, 30);
    for (int i = 0; i < 3; i++)
        sum += pow(fmax(0, dot(out, polar(sides[i][0], 1, 0))) / sides[i][1], 30);
    Vec at = scale(out, v * pow(sum, -1 / 30.0) * (1 + 0.07 * noise_rough(out, 2.2, 8)));
    double broken = fmax(0, v - 0.85 + 0.04 * noise_rough(at, 5, 2));
    at.z = -0.3 * dot(at, at) - 0.75 * broken + (0.004 + 0.1 * broken) * noise_rough(at, 16, 4);
    Vec core = scale(rgb(0x9c5532), 1 + 0.5 * noise(at, 40, 1));
    return (Point){.at = at, .colour = mix(sherd_paint(at), core, ramp(0, 0.015, broken)), .gloss = 0.15};
}

void piece_sherd(Model *model) {
    model_add(model, sherd_surface, NULL, 900, 160);
}
