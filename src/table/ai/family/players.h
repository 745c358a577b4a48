/* How each level, and each plain player, chooses in the Mzab's relatives. */
#ifndef SIG_AI_FAMILY_PLAYERS_H
#define SIG_AI_FAMILY_PLAYERS_H

#include "ai/family/search.h"
#include "ai/manner.h"
#include "ai/rows/baselines.h"

/* The moves of a hand, and what somebody thinks each is worth. */
typedef struct {
    HandPlay play;
    int count;
    RowsMove moves[MAX_HAND_MOVES];
    float worth[MAX_HAND_MOVES];
} Options;

/* Every move starts with no worth. */
static inline Options options_of(const RowsRules *rules, HandPlay play) {
    Options options = {.play = play};
    options.count = hand_play_moves(rules, &play, options.moves);
    return options;
}

/* The pools that the master expects, and through how many of them in turn it looks. */
Pools family_master_pools(const RowsRules *rules);
int family_master_depth(const RowsRules *rules);
/* Sets the worth of each move to the winning chance that the level sees in it. */
void family_rate(const Evaluator *evaluator, Level level, Options *options, Random *random);
/* The hand must have a move. */
RowsMove family_choose(const Evaluator *evaluator, Manner manner, HandPlay play, Random *random);
RowsMove family_baseline_choose(const RowsRules *rules, Baseline baseline, HandPlay play, Random *random);

#endif
