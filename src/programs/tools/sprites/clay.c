#include "tools/sprites/clay.h"

#define REACH 1.15
#define MELT 0.035

/* The disc, of all those between two, that best covers a point. */
static Disc nearest_disc(Disc from, Disc to, Vec at) {
    Vec bone = vec(to.x - from.x, to.y - from.y, 0), offset = vec(at.x - from.x, at.y - from.y, 0);
    double span = length(bone) + 1e-9, slope = fmax(-0.95, fmin(0.95, (to.radius - from.radius) / span));
    double aside = fabs(cross(bone, offset).z) / span;
    double t = saturate((dot(offset, bone) / span + aside * slope / sqrt(1 - slope * slope)) / span);
    return (Disc){from.x + t * bone.x, from.y + t * bone.y, from.radius + t * (to.radius - from.radius)};
}

static double outside(Disc disc, Vec at) {
    return hypot(at.x - disc.x, at.y - disc.y) - disc.radius;
}

typedef struct {
    double weight, colour_weight, closeness;
    Vec colour;
} Melt;

static void melt_in(Melt *melt, const Lump *lump, Vec at, double share) {
    Disc disc = nearest_disc(lump->from, lump->to, at);
    double beyond = outside(disc, at);
    double z = lump->z + (beyond < 0 ? lump->depth * sqrt(-beyond * (2 * disc.radius + beyond)) : -9 * beyond);
    melt->weight += share * exp(z / MELT);
    melt->closeness += share * exp(-beyond / 0.008);
    melt->colour_weight += exp(3 * z / MELT);
    melt->colour = advance(melt->colour, rgb(lump->colour), exp(3 * z / MELT));
}

static Point clay_point(const Clay *clay, Vec at) {
    Vec half = vec(clay->mirrored ? fabs(at.x) : at.x, at.y, 0), from_nose = sub(at, vec(0, 0.3, 0));
    double hair = noise_rough(advance(unit(from_nose), vec(0, 0, 1), 0.16 * length(from_nose)), 24, 1) *
                  clay->fur * ramp(0.05, 0.3, length(from_nose));
    Melt melt = {0};
    for (const Lump *lump = clay->lumps; lump->from.radius > 0; lump++) {
        melt_in(&melt, lump, at, 1);
        if (clay->mirrored && lump->from.x + lump->to.x > 0)
            melt_in(&melt, lump, mul(at, vec(-1, 1, 1)), 1);
    }
    if (melt.closeness < exp(hair))
        return (Point){.at = at, .fade = 1};
    Point point = {vec(at.x, at.y, MELT * log(melt.weight) + 0.004 * hair),
                   scale(melt.colour, 1 / melt.colour_weight), clay->gloss};
    for (const Daub *daub = clay->daubs; daub && daub->from.radius > 0; daub++) {
        double beyond = outside(nearest_disc(daub->from, daub->to, half), half);
        double blur = daub->blur + 0.004;
        point.colour = mix(point.colour, rgb(daub->colour), ramp(blur, -blur, beyond + 0.5 * blur * hair));
        point.at.z -= daub->dent * ramp(0.02, -0.1, beyond);
    }
    point.colour = scale(point.colour, 1 + 0.16 * hair + 0.06 * noise(at, 9, 2));
    point.glow = scale(point.colour, 0.1);
    return point;
}

static Point clay_surface(const void *shape, double u, double v) {
    return clay_point(shape, vec(REACH * (2 * u - 1), REACH * (2 * v - 1), 0));
}

void clay_add(Model *model, const Clay *clay) {
    model_add(model, clay_surface, clay, 560, 560);
}

Vec clay_at(const Clay *clay, double x, double y) {
    return clay_point(clay, vec(x, y, 0)).at;
}

static void skin_eye(Point *point, const Spot *spot) {
    double radius = hypot(spot->out.x, spot->out.y);
    Vec iris = scale(point->colour, 0.8 + 0.6 * spot->out.y);
    point->colour = mix(rgb(0x0b0806), iris, ramp(0.5, 0.56, radius) * ramp(0.93, 0.85, radius));
    double glint = ramp(0.27, 0.22, hypot(spot->out.x + 0.3, spot->out.y + 0.36));
    point->glow = advance(scale(point->colour, 0.35), vec(1, 1, 1), glint);
}

void clay_add_eye(Model *model, const Clay *clay, Disc eye, int iris) {
    for (int side = clay->mirrored ? -1 : 1; side <= 1; side += 2)
        shape_ball(model, add(clay_at(clay, eye.x * side, eye.y), vec(0, 0, 0.25 * eye.radius)),
                   scale(vec(1, 1.08, 0.6), eye.radius), 0, (Finish){iris, 0.3, skin_eye, 0});
}
