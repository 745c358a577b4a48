/* A board as the network sees it: a short list of the facts that hold of it. Most are distances, from an end of
 * a row or from piece to piece, so that what is learnt on one width carries over to another. */
#ifndef SIG_AI_NETWORK_FEATURES_H
#define SIG_AI_NETWORK_FEATURES_H

#include "ai/rows/bits.h"

enum { FEATURE_COUNT = 506, MAX_ACTIVE_FEATURES = 256 };

typedef struct {
    int count;
    uint16_t active[MAX_ACTIVE_FEATURES]; /* one may be listed several times */
} Features;

void features_of(const RowsRules *rules, const RowsBits *board, Side thrower, Features *features);

#endif
