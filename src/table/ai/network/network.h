/* The neural network that judges a board: sparse features, two rectified layers and a winning chance. */
#ifndef SIG_AI_NETWORK_NETWORK_H
#define SIG_AI_NETWORK_NETWORK_H

#include "ai/network/features.h"
#include "system/cancel.h"
#include "system/simd.h"

enum { FIRST_UNITS = 64, SECOND_UNITS = 32 };

/* The first layer needs no bias, since every board has a feature for its width. */
typedef struct {
    _Alignas(CACHE_LINE) float first[FEATURE_COUNT][FIRST_UNITS];
    float second[FIRST_UNITS][SECOND_UNITS];
    float second_bias[SECOND_UNITS];
    float last[SECOND_UNITS];
} Network;

/* The chances of a good player against one who makes a person's mistakes. */
typedef struct {
    Network own;   /* with the good player to throw */
    Network other; /* with the other to throw */
} OpponentModel;

/* What the trainer needs to know of a judgement. */
typedef struct {
    float first[FIRST_UNITS];
    float second[SECOND_UNITS];
    int firing_count;
    uint8_t firing[FIRST_UNITS]; /* the first units that are above 0 */
} Activity;

/* Of two arrays of SECOND_UNITS. */
static inline float network_dot(const float *a, const float *b) {
    Pack sums = {0};
    for (int pack = 0; pack < SECOND_UNITS / PACK; pack++) {
        sums += ((const Pack *)a)[pack] * ((const Pack *)b)[pack];
    }
    return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

float network_run(const Network *network, const Features *features, Activity *activity);
/* The winning chance of the side about to throw. */
float network_chance(const Network *network, const RowsRules *rules, const RowsBits *board, Side thrower);

#endif
