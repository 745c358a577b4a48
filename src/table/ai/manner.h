/* How a computer plays, and the chance in it that both games' players share. */
#ifndef SIG_AI_MANNER_H
#define SIG_AI_MANNER_H

#include "record/record.h"
#include "record/style.h"
#include "rules/random.h"

typedef struct {
    Level level;
    Style style;
} Manner;

/* An error of judgement: from -1 to 1, and mostly near 0. */
static inline float manner_wobble(Random *random) {
    float first = random_unit(random);
    return first - random_unit(random);
}

/* The index of the greatest worth, ties broken at random. */
static inline int manner_best(const float worth[], int count, Random *random) {
    int best = 0;
    int ties = 1;
    for (int i = 1; i < count; i++) {
        if (worth[i] > worth[best]) {
            best = i;
            ties = 1;
        } else if (worth[i] == worth[best] && random_below(random, ++ties) == 0) {
            best = i;
        }
    }
    return best;
}

#endif
