#include "ai/network/network.h"

#include <math.h>

/* The sums stay in registers only if the loops over them are unrolled. */
static void run_first(const Network *network, const Features *features, Activity *activity) {
    Pack sums[FIRST_UNITS / PACK] = {0};
    for (int i = 0; i < features->count; i++) {
        const Pack *weights = (const Pack *)network->first[features->active[i]];
#pragma GCC unroll 16
        for (int pack = 0; pack < FIRST_UNITS / PACK; pack++) {
            sums[pack] += weights[pack];
        }
    }
#pragma GCC unroll 16
    for (int pack = 0; pack < FIRST_UNITS / PACK; pack++) {
        ((Pack *)activity->first)[pack] = sums[pack];
    }
    int count = 0;
#pragma GCC unroll 16
    for (int unit = 0; unit < FIRST_UNITS; unit++) {
        activity->firing[count] = (uint8_t)unit;
        count += activity->first[unit] > 0;
    }
    activity->firing_count = count;
}

static void run_second(const Network *network, Activity *activity) {
    Pack sums[SECOND_UNITS / PACK] = {0};
    for (int i = 0; i < activity->firing_count; i++) {
        const Pack *weights = (const Pack *)network->second[activity->firing[i]];
        float input = activity->first[activity->firing[i]];
#pragma GCC unroll 16
        for (int pack = 0; pack < SECOND_UNITS / PACK; pack++) {
            sums[pack] += input * weights[pack];
        }
    }
#pragma GCC unroll 16
    for (int pack = 0; pack < SECOND_UNITS / PACK; pack++) {
        ((Pack *)activity->second)[pack] = sums[pack] + ((const Pack *)network->second_bias)[pack];
    }
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        activity->second[unit] = activity->second[unit] > 0 ? activity->second[unit] : 0;
    }
}

VECTOR_FUNCTION(float, network_run, (const Network *network, const Features *features, Activity *activity),
                (network, features, activity)) {
    run_first(network, features, activity);
    run_second(network, activity);
    return 1 / (1 + expf(-network_dot(activity->second, network->last)));
}

float network_chance(const Network *network, const RowsRules *rules, const RowsBits *board, Side thrower) {
    Features features;
    Activity activity;
    features_of(rules, board, thrower, &features);
    return network_run(network, &features, &activity);
}
