/* The obstacles of wood and iron. */
#include "tools/sprites/things.h"

enum { ARCH_CORNERS = 27 };

static const Finish timber = {0x6d4324, 0.15, skin_mottled, 0};
static const Finish iron = {0x4c525c, 0.65, skin_mottled, 0};
static const Finish gold = {0xf2b018, 0.75, NULL, 0};

/* A horseshoe arch on two legs. */
static void add_arch(Model *model, double radius, double z, Finish finish) {
    Vec corners[ARCH_CORNERS] = {{0.9 * radius, 0.85, z}, {-0.9 * radius, 0.85, z}};
    for (int i = 2; i < ARCH_CORNERS; i++)
        corners[i] =
            add(polar(M_PI - 0.45 + (i - 2) * (M_PI + 0.9) / (ARCH_CORNERS - 3), radius, z), vec(0, -0.2, 0));
    shape_board(model, corners, ARCH_CORNERS, 0.04, finish);
}

static void skin_arch(Point *point, const Spot *spot) {
    double stone =
        point->at.y > -0.2 ? point->at.y * 2.6 + 0.52 : atan2(-point->at.y - 0.2, fabs(point->at.x)) * 1.59;
    point->colour = mix(point->colour, rgb(0x9a3c20), ramp(0.24, 0.26, zigzag(stone)));
    skin_mottled(point, spot);
}

static void skin_door(Point *point, const Spot *spot) {
    double x = point->at.x, y = point->at.y;
    double keyhole =
        fmin(hypot(x, y - 0.06) - 0.085, fmax(fabs(x) - 0.03 - 0.14 * (y - 0.1), fabs(y - 0.22) - 0.12));
    point->colour = scale(point->colour, 1 - 0.6 * bump(zigzag(x * 5), 0.06) +
                                             0.2 * noise(vec(x, 0.1 * y, 0), 30, spot->seed));
    point->colour = mix(point->colour, rgb(0xf2b018), ramp(0.26, 0.25, hypot(x * 1.25, y - 0.16)));
    point->colour = mix(point->colour, rgb(0x120a06), ramp(0.005, -0.005, keyhole));
}

void look_door(Model *model) {
    add_arch(model, 0.72, 0, (Finish){0xfbf0dc, 0, skin_arch, 0});
    add_arch(model, 0.53, 0.03, (Finish){0x1c62c0, 0.3, skin_door, 0});
    for (int i = 0; i < 7; i++) {
        Vec stud = vec(0.03, 0.03, 0.03);
        shape_ball(model, add(polar(M_PI + i * M_PI / 6, 0.38, 0.07), vec(0, -0.2, 0)), stud, 0, gold);
        shape_ball(model, vec(0.12 * (i - 3), 0.66, 0.07), stud, 0, gold);
    }
}

static void skin_stripes(Point *point, const Spot *spot) {
    point->colour =
        mix(point->colour, rgb(0xffffff), ramp(0.24, 0.26, zigzag(spot->along * 3 + 0.05 * spot->around)));
    point->glow = scale(point->colour, 0.1);
}

/* A bar across the way, and the coins that lift it. */
void look_toll(Model *model) {
    shape_rod(model, (Knot){{-0.6, 0.6, 0}, 0.13}, (Knot){{-0.6, -0.3, 0}, 0.12}, timber);
    shape_rod(model, (Knot){{-0.85, -0.1, 0.2}, 0.115}, (Knot){{0.8, -0.58, 0.2}, 0.1},
              (Finish){0xcc1c1c, 0.4, skin_stripes, 0});
    shape_ball(model, vec(-0.6, -0.17, 0.3), vec(0.06, 0.06, 0.05), 0, iron);
    int coins = model->point_count;
    for (int i = 0; i < 8; i++) {
        Vec at = i < 5 ? vec(0.4 + 0.02 * jitter(i, 1), 0, 0.13 * i)
                       : vec(-0.05 + 0.02 * jitter(i, 1), 0.3, 0.13 * (i - 5));
        shape_ring(model, at, 0.24, 0.055, (Finish){0xb86c08, 0.7, NULL, 0});
        shape_ball(model, add(at, vec(0, 0, 0.04)), vec(0.25, 0.25, 0.03), 0, (Finish){0xffd030, 0.6, NULL, 0});
    }
    model_tilt(model, coins, 1);
    model_place(model, coins, 1, 0, vec(0, 0.5, 0));
}

void look_signpost(Model *model) {
    shape_rod(model, (Knot){{0, 0.85, 0}, 0.1}, (Knot){{0, -0.84, 0}, 0.09}, timber);
    for (int side = -1; side <= 1; side += 2) {
        int first = model->point_count;
        const Vec corners[] = {{-0.42 * side, -0.2, 0.12},
                               {0.52 * side, -0.2, 0},
                               {0.84 * side, 0, 0},
                               {0.52 * side, 0.2, 0},
                               {-0.42 * side, 0.2, 0}};
        shape_board(model, corners, COUNT(corners), 0.035,
                    (Finish){side > 0 ? 0xc4301c : 0x2448a8, 0.2, skin_plank, side});
        Finish chalk = {0xfbf0dc, 0, NULL, 0};
        Knot tip = {{0.58 * side, 0, 0.15}, 0.032};
        shape_rod(model, (Knot){{-0.22 * side, 0, 0.15}, 0.032}, tip, chalk);
        shape_rod(model, (Knot){{0.42 * side, -0.1, 0.15}, 0.032}, tip, chalk);
        shape_rod(model, (Knot){{0.42 * side, 0.1, 0.15}, 0.032}, tip, chalk);
        model_place(model, first, 1, -0.1 * side, vec(0, side > 0 ? -0.46 : 0.06, 0));
    }
    for (int i = -1; i <= 1; i++)
        shape_ball(model, vec(0.2 * i, 0.84 - 0.03 * i * i, 0.1), vec(0.15, 0.12, 0.12), i,
                   (Finish){0x8b847c, 0.1, skin_boulder, i + 2});
}

static Vec deck(double along, double y, double rise) {
    return vec(0.85 * along, y, 0.4 * (1 - along * along) + rise);
}

void look_bridge(Model *model) {
    shape_ball(model, vec(0, 0.12, -0.05), vec(0.5, 0.98, 0.02), 0, (Finish){0x1c7cc4, 0.7, skin_mottled, 0});
    for (int i = -5; i <= 5; i++)
        shape_rod(model, (Knot){deck(i / 5.0, -0.32, 0), 0.085}, (Knot){deck(i / 5.0, 0.32, 0), 0.085},
                  (Finish){i % 2 ? 0xa8703a : 0x8a5628, 0.1, skin_mottled, i});
    for (int side = -1; side <= 1; side += 2) {
        Tube rail = {.finish = {0x9c2c18, 0.3, skin_mottled, 0}};
        for (int i = 0; i < 5; i++) {
            double along = 0.48 * (i - 2);
            rail.knots[i] = (Knot){deck(along, 0.36 * side, 0.4), 0.05};
            shape_rod(model, (Knot){deck(along, 0.36 * side, -0.04), 0.05},
                      (Knot){deck(along, 0.36 * side, 0.46), 0.05}, timber);
        }
        shape_tube(model, &rail);
    }
    model_tilt(model, 0, 0.85);
}

void look_sling(Model *model) {
    Finish wood = {0x7a4a26, 0.1, skin_bark, 2}, band = {0xcc241c, 0.4, NULL, 0};
    Vec pouch = vec(0.02, -0.22, 0.3);
    shape_tube(model, &(Tube){{{{0, 0.95, 0}, 0.14}, {{0, 0.5, 0}, 0.13}, {{0, 0.15, 0}, 0.14}}, wood, true});
    for (int side = -1; side <= 1; side += 2) {
        shape_tube(model, &(Tube){{{{0, 0.25, 0}, 0.13},
                                   {{0.36 * side, 0, 0}, 0.12},
                                   {{0.54 * side, -0.38, 0}, 0.11},
                                   {{0.56 * side, -0.8, 0}, 0.105}},
                                  wood,
                                  true});
        shape_ball(model, vec(0.56 * side, -0.62, 0), vec(0.14, 0.07, 0.15), 0, band);
        shape_rod(model, (Knot){{0.52 * side, -0.62, 0.12}, 0.045}, (Knot){pouch, 0.04}, band);
    }
    for (int i = 0; i < 4; i++)
        shape_ball(model, vec(0, 0.5 + 0.08 * i, 0), vec(0.16, 0.045, 0.16), -0.15,
                   (Finish){0xf0dcb0, 0, NULL, 0});
    shape_ball(model, add(pouch, vec(0, -0.06, 0.05)), vec(0.19, 0.19, 0.17), 0,
               (Finish){0x6c7480, 0.3, skin_mottled, 0});
    model_place(model, 0, 1, 0.35, vec(0, 0, 0));
}

/* Iron jaws, baited with a crown. */
void look_snare(Model *model) {
    enum { TEETH = 14 };
    shape_ring(model, vec(0, 0, 0), 0.8, 0.085, iron);
    shape_ball(model, vec(0, 0, -0.05), vec(0.76, 0.76, 0.02), 0, (Finish){0x3a2a20, 0, skin_mottled, 0});
    for (int i = 0; i < TEETH; i++)
        shape_rod(model, (Knot){polar(i * TURN / TEETH, 0.8, 0.04), 0.1},
                  (Knot){polar(i * TURN / TEETH, 0.62, 0.36), 0.008}, (Finish){0xc8ced8, 0.7, NULL, 0});
    model_tilt(model, 0, 0.7);
    static const Vec crown[] = {{-0.32, 0.16, 0.45}, {-0.44, -0.5, 0}, {-0.19, -0.22, 0}, {0, -0.66, 0},
                                {0.19, -0.22, 0},    {0.44, -0.5, 0},  {0.32, 0.16, 0}};
    shape_board(model, crown, COUNT(crown), 0.05, (Finish){0xffc820, 0.7, NULL, 0});
    shape_ball(model, vec(0, -0.04, 0.5), vec(0.09, 0.09, 0.05), 0, (Finish){0xd01820, 0.8, NULL, 0});
    for (int i = 1; i < COUNT(crown); i += 2)
        shape_ball(model, vec(crown[i].x, crown[i].y, 0.48), vec(0.07, 0.07, 0.06), 0,
                   (Finish){0xd01820, 0.8, NULL, 0});
}
