/* Solid textures. */
#ifndef SIG_TOOLS_SPRITES_NOISE_H
#define SIG_TOOLS_SPRITES_NOISE_H

#include "tools/dice.h"
#include "tools/sprites/vec.h"

/* Smooth, from about -1 to 1, with `frequency` features to a unit of length. */
double noise(Vec at, double frequency, int seed);
/* The same with three finer octaves. */
double noise_rough(Vec at, double frequency, int seed);

#endif
