/* Three plain players to measure the others by. Each breaks ties at random. */
#ifndef SIG_AI_ROWS_BASELINES_H
#define SIG_AI_ROWS_BASELINES_H

#include "ai/rows/choice.h"

typedef enum {
    BASELINE_RANDOM,
    BASELINE_GREEDY,   /* captures when it can */
    BASELINE_LOOKAHEAD /* expectimax over the next three throws, scoring its share of the pieces */
} Baseline;

enum { LOOKAHEAD_THROWS = 3 };

Move baseline_choose(const RowsRules *rules, Baseline baseline, Choice choice, Random *random);

#endif
