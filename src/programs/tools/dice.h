/* Chance without state, so that a change to one detail of an asset leaves the others as they were. */
#ifndef SIG_TOOLS_DICE_H
#define SIG_TOOLS_DICE_H

#include "rules/random.h"

/* From 0 to 1, always the same for the same seed and index. */
static inline double dice(int seed, int index) {
    return (double)(random_mix((uint64_t)seed * 0x100000001U + (uint64_t)index * 7919U + 1) >> 11) * 0x1p-53;
}

/* From -1 to 1. */
static inline double jitter(int seed, int index) {
    return 2 * dice(seed, index) - 1;
}

#endif
