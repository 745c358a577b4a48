#include "tools/sprites/noise.h"

static Vec gradient(Vec corner, int seed) {
    int64_t key = (int64_t)corner.x + 4099 * ((int64_t)corner.y + 4099 * ((int64_t)corner.z + 4099LL * seed));
    uint64_t bits = random_mix((uint64_t)key);
    return sub(scale(vec(bits & 255, (bits >> 8) & 255, (bits >> 16) & 255), 1 / 127.5), vec(1, 1, 1));
}

double noise(Vec at, double frequency, int seed) {
    at = advance(vec(0.37, 0.61, 0.43), at, frequency);
    Vec cell = vec(floor(at.x), floor(at.y), floor(at.z));
    double sum = 0;
    for (int i = 0; i < 8; i++) {
        Vec corner = add(cell, vec(i & 1, (i >> 1) & 1, i >> 2));
        Vec offset = sub(at, corner);
        double weight = ramp(1, 0, fabs(offset.x)) * ramp(1, 0, fabs(offset.y)) * ramp(1, 0, fabs(offset.z));
        sum += weight * dot(gradient(corner, seed), offset);
    }
    return 2 * sum;
}

double noise_rough(Vec at, double frequency, int seed) {
    double sum = 0;
    for (int octave = 0; octave < 4; octave++)
        sum += noise(at, frequency * (1 << octave), seed + 101 * octave) / (1 + octave * 1.2);
    return 0.8 * sum;
}
