#include "tools/train/gradient.h"

static void scatter(float *weights, int count, float spread, Random *random) {
    for (int i = 0; i < count; i++) {
        weights[i] = spread * (2 * random_unit(random) - 1);
    }
}

void gradient_randomise(Network *network, Random *random) {
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        scatter(network->first[feature], FIRST_UNITS, 0.05F, random);
    }
    for (int unit = 0; unit < FIRST_UNITS; unit++) {
        scatter(network->second[unit], SECOND_UNITS, 0.25F, random);
    }
    scatter(network->second_bias, SECOND_UNITS, 0.05F, random);
    scatter(network->last, SECOND_UNITS, 0.3F, random);
}

static void add_scaled(float *restrict to, const float *restrict from, float scale, int count) {
#pragma GCC unroll 16
    for (int pack = 0; pack < count / PACK; pack++) {
        ((Pack *)to)[pack] += scale * ((const Pack *)from)[pack];
    }
}

VECTOR_FUNCTION(float, gradient_step, (Network * network, const Features *features, float target, float rate),
                (network, features, target, rate)) {
    Activity activity;
    float error = target - network_run(network, features, &activity);
    float step = rate * error;
    float second_steps[SECOND_UNITS];
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        float weight = network->last[unit];
        second_steps[unit] = activity.second[unit] > 0 ? step * weight : 0;
    }
    add_scaled(network->last, activity.second, step, SECOND_UNITS);
    add_scaled(network->second_bias, second_steps, 1, SECOND_UNITS);
    float first_steps[FIRST_UNITS] = {0};
    for (int i = 0; i < activity.firing_count; i++) {
        int unit = activity.firing[i];
        first_steps[unit] = network_dot(network->second[unit], second_steps);
        add_scaled(network->second[unit], second_steps, activity.first[unit], SECOND_UNITS);
    }
    for (int i = 0; i < features->count; i++) {
        add_scaled(network->first[features->active[i]], first_steps, 1, FIRST_UNITS);
    }
    return error;
}
