#include "rules/random.h"

#define GOLDEN_GAMMA 0x9E3779B97F4A7C15U

uint64_t random_mix(uint64_t value) {
    value += GOLDEN_GAMMA;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

Random random_seeded(uint64_t seed) {
    return (Random){random_mix(seed)};
}

uint64_t random_next(Random *random) {
    uint64_t value = random_mix(random->state);
    random->state += GOLDEN_GAMMA;
    return value;
}

int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

float random_unit(Random *random) {
    return (float)(random_next(random) >> 40) / (float)(1 << 24);
}
