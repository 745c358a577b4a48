/* The obstacles that grow, or once did. */
#include "tools/sprites/things.h"

static void skin_straw(Point *point, const Spot *spot) {
    double joint = bump(zigzag(spot->along * 3.3 + dice(spot->seed, 0)), 0.07);
    double streak = noise(polar(spot->around, 1, spot->along * 4), 2, spot->seed);
    point->at = advance(point->at, spot->out, spot->radius * (0.3 * joint + 0.1 * streak));
    point->at = advance(point->at, vec(1, 1, 0), 0.014 * noise(vec(spot->along, 0, 0), 6, spot->seed));
    point->colour = scale(point->colour, 1 - 0.4 * joint + 0.35 * streak);
}

void look_twigs(Model *model) {
    static const int colours[] = {0xdcc08e, 0xb8935f, 0x84613d, 0xecd9ae, 0x674a2e};
    shape_ball(model, vec(0, 0, -0.1), vec(0.66, 0.66, 0.05), 0, (Finish){0x3b2a1b, 0, skin_mottled, 0});
    for (int i = 0; i < 58; i++) {
        double angle = i * 2.4, radius = 0.032 + 0.012 * jitter(i, 1);
        Vec middle = polar(angle, 0.08 + 0.58 * sqrt(dice(i, 2)), 0.005 * i);
        Vec half = polar(angle + M_PI / 2 + 0.55 * jitter(i, 3), 0.5 + 0.2 * dice(i, 4), 0.05 * jitter(i, 5));
        Vec kink = add(middle, polar(angle, 0.04 + 0.12 * dice(i, 6), 0.03));
        /* The bleached ones lie on top. */
        Finish wood = {colours[i > 44 ? i % 2 * 3 : i % 5], 0.1, skin_straw, i};
        shape_tube(model,
                   &(Tube){{{sub(middle, half), radius}, {kink, radius}, {add(middle, half), radius * 0.6}},
                           wood,
                           true});
        if (i % 2 == 0)
            shape_rod(model, (Knot){kink, radius * 0.8}, (Knot){advance(kink, spin(half, 0.6), 0.6), 0.014},
                      wood);
    }
}

static void skin_thorn(Point *point, const Spot *spot) {
    point->colour = mix(rgb(0x45431e), point->colour, ramp(0.2, 0.6, spot->along));
}

/* One of three arching branches, each lying over the next. */
static Vec bramble_path(int stem, double t) {
    double x = 1.75 * t - 0.8;
    Vec at = vec(x, 0.5 - 0.62 * x * x + 0.02 * sin(t * 13 + stem), 0.2 * x);
    return spin(at, stem * TURN / 3 + 0.15 * jitter(stem, 2) - 0.5);
}

void look_thorns(Model *model) {
    enum { KNOTS = 12, THORNS = 8 };
    for (int stem = 0; stem < 3; stem++) {
        Tube tube = {.finish = {0x4c4c22, 0.3, skin_bark, stem}, .cut = true};
        for (int i = 0; i < KNOTS; i++)
            tube.knots[i] = (Knot){bramble_path(stem, i / (KNOTS - 1.0)), 0.105 - 0.004 * i};
        shape_tube(model, &tube);
        for (int i = 0; i < THORNS; i++) {
            double t = 0.1 + 0.9 * i / (THORNS - 1.0), reach = i % 3 == 1 ? 0.32 : 0.42;
            Vec root = bramble_path(stem, t), ahead = unit(sub(bramble_path(stem, t + 0.05), root));
            Vec out = add(spin(ahead, (i % 3 == 1 ? -1.6 : 1.6) + 0.15 * jitter(stem, i)), vec(0, 0, 0.2));
            Vec tip = advance(advance(root, out, reach), ahead, 0.07);
            shape_tube(model, &(Tube){.knots = {{root, 0.1 - 0.035 * t},
                                                {advance(root, out, reach / 2), 0.055},
                                                {tip, 0.004}},
                                      .finish = {0x7c2012, 0.5, skin_thorn, 0}});
        }
    }
}

static void skin_trunk(Point *point, const Spot *spot) {
    double scales = fmod(spot->along * 11 + 0.6 * zigzag(spot->around * 0.64), 1);
    point->at = advance(point->at, spot->out, 0.03 * scales);
    point->colour = scale(point->colour, 0.4 + 0.9 * scales);
    skin_mottled(point, spot);
}

static Vec frond_path(Vec crown, Vec heading, double t) {
    return add(advance(crown, heading, t), vec(0, 0.36 * t * t, 0));
}

static void add_frond(Model *model, Vec crown, Vec heading, int colour) {
    enum { LEAFLETS = 19 };
    Tube rib = {.finish = {0x9bab48, 0.3, NULL, 0}};
    for (int i = 0; i < 5; i++)
        rib.knots[i] = (Knot){frond_path(crown, heading, i / 4.0), 0.02 - 0.003 * i};
    shape_tube(model, &rib);
    for (int i = 0; i < 2 * LEAFLETS; i++) {
        double t = 0.14 + 0.86 * i / (2 * LEAFLETS - 1.0);
        Vec root = frond_path(crown, heading, t);
        Vec ahead = unit(sub(frond_path(crown, heading, t + 0.01), root));
        Vec out = add(spin(ahead, (i % 2 ? 1 : -1) * (1.05 - 0.6 * t)), vec(0, 0.3, -0.25));
        Vec tip = advance(root, out, 0.08 + 0.13 * sin(t * 2.7) + 0.02 * jitter(colour, i));
        shape_tube(model, &(Tube){.knots = {{root, 0.013}, {mix(root, tip, 0.45), 0.021}, {tip, 0.003}},
                                  .finish = {colour, 0.3, NULL, 0}});
    }
}

/* Built as seen from the side. */
void look_palm(Model *model) {
    Vec crown = vec(0.05, -0.3, 0.1);
    shape_tube(model, &(Tube){.knots = {{{-0.12, 0.8, 0}, 0.13},
                                        {{-0.1, 0.45, 0}, 0.095},
                                        {{-0.04, 0.05, 0}, 0.085},
                                        {{0.05, -0.3, 0}, 0.085}},
                              .finish = {0x87562e, 0.1, skin_trunk, 0}});
    static const double angles[] = {-0.05, -3.1, -0.62, -2.55, -1.1, -2.05, -1.55, 0.55, 2.65};
    for (int i = 0; i < 9; i++) {
        double reach = i > 6 ? 0.5 : 0.8 + 0.1 * fabs(sin(angles[i]));
        add_frond(model, crown, polar(angles[i], reach, 0.1 + 0.2 * jitter(2, i)),
                  i % 3 == 0   ? 0x447d2e
                  : i % 3 == 1 ? 0x5a8c33
                               : 0x35682a);
    }
    for (int i = 0; i < 22; i++) {
        Vec at =
            vec((i % 2 ? 0.13 : -0.08) + 0.055 * jitter(i, 1), -0.13 + 0.1 * jitter(i, 2), 0.2 + 0.003 * i);
        shape_ball(model, at, vec(0.03, 0.04, 0.03), 0, (Finish){0xe07a16, 0.6, NULL, 0});
    }
    for (int i = 0; i < 13; i++) {
        Vec root = vec(-0.12 + 0.025 * (i - 6), 0.92, 0.16);
        Vec tip = add(root, polar(-M_PI / 2 + 0.2 * (i - 6), 0.17 + 0.05 * jitter(i, 3), 0.05));
        shape_rod(model, (Knot){root, 0.022}, (Knot){tip, 0.003}, (Finish){0x5f8a32, 0.2, NULL, 0});
    }
}
