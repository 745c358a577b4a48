/* Three plain players to measure the others by. Each breaks ties at random. */
#ifndef SIG_AI_YARDSTICKS_H
#define SIG_AI_YARDSTICKS_H

#include "ai/choice.h"

typedef enum {
    YARDSTICK_RANDOM,
    YARDSTICK_GREEDY,   /* kills when it can */
    YARDSTICK_LOOKAHEAD /* expectimax over the next three throws, scoring its share of the pieces */
} Yardstick;

RowsMove yardstick_choose(const RowsRules *rules, Yardstick yardstick, Choice choice, Random *random);

#endif
