/* The icon: three thrown sticks and a pebble on a tile of sand with a spiral drawn in it. */
#include "tools/sprites/things.h"

static Point tile_surface(const void *shape, double u, double v) {
    (void)shape;
    Vec out = polar(u * TURN, 1, 0);
    Vec at = scale(out, 0.95 * v / pow(pow(out.x, 6) + pow(out.y, 6), 1 / 6.0));
    double radius = length(at);
    double groove = bump(zigzag(radius / 0.25 - u), 0.2) * ramp(0.92, 0.78, radius) * ramp(0, 0.1, radius);
    Vec colour = mix(rgb(0xefc581), rgb(0xcf9250), ramp(-1.2, 1.4, at.x * 0.5 + at.y));
    colour = scale(colour, 1 + 0.14 * noise(at, 70, 1) - 0.28 * groove - 0.35 * ramp(0.94, 1, v));
    at.z = -0.03 * groove - 0.07 * pow(saturate((v - 0.9) / 0.1), 2);
    return (Point){.at = at, .colour = colour};
}

static void lay_stick(Model *model, StickFace face, double angle, Vec at) {
    int first = model->point_count;
    stick_build(model, face, 1);
    model_place(model, first, 0.8, angle, at);
}

void icon_build(Model *model) {
    model_add(model, tile_surface, NULL, 900, 200);
    lay_stick(model, STICK_GREEN, 0.06, vec(-0.5, -0.03, 0));
    lay_stick(model, STICK_GREEN, 0.98, vec(0.07, 0.12, 0.0));
    lay_stick(model, STICK_WHITE, 0.52, vec(-0.13, -0.04, 0.07));
    int first = model->point_count;
    piece_pebble(model, 1);
    model_place(model, first, 0.3, 0.3, vec(0.46, 0.5, 0.05));
}
