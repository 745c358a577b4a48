/* How each level sees a choice in the race. The weaker ones have a child's habits and blind spots. */
#ifndef SIG_AI_SPIRAL_LEVELS_H
#define SIG_AI_SPIRAL_LEVELS_H

#include "ai/manner.h"
#include "ai/spiral/chances.h"

typedef struct {
    RaceState state;
    int count;
    Action actions[MAX_LEGAL]; /* as race_state_options has them */
    float win[MAX_LEGAL];      /* the chooser's chance after each, as the level sees it */
    float worth[MAX_LEGAL];    /* what it chooses by */
} RaceChoice;

/* A choice must be due, or a thing usable, and the policy must know what the players do. The master draws
 * nothing from `random`. */
void race_rate(RaceSearch *search, const Rules *rules, const Position *position, Manner manner, Random *random,
               RaceChoice *choice);
Action race_choose(RaceSearch *search, const Rules *rules, const Position *position, Manner manner,
                   Random *random);

#endif
