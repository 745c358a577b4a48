/* Smooth chance, for the sand and what lies on it. Inline, so that loops over it are vectorised. */
#ifndef SIG_VIEW_NOISE_H
#define SIG_VIEW_NOISE_H

#include <stdint.h>

#include "geometry/point.h"

static inline float lattice(int x, int y) {
    uint32_t hash = (uint32_t)x * 0x8DA6B343U ^ (uint32_t)y * 0xD8163841U;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return (float)(int)((hash ^ hash >> 13) & 0xFFFF) / 32768 - 1;
}

/* Smooth noise from -1 to 1, for positive x and y. */
static inline float noise(float x, float y) {
    int ix = (int)x;
    int iy = (int)y;
    float u = smooth(0, 1, x - ix);
    float v = smooth(0, 1, y - iy);
    return mix(mix(lattice(ix, iy), lattice(ix + 1, iy), u),
               mix(lattice(ix, iy + 1), lattice(ix + 1, iy + 1), u), v);
}

#endif
