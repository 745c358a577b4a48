/* The computer players. They are given a position and nothing else, so they cannot see a throw to come. */
#ifndef SIG_AI_PLAYER_H
#define SIG_AI_PLAYER_H

#include "ai/brain.h"
#include "record/record.h"

/* The status must be STATUS_CHOOSE, in either game. `whim` decides ties and the weaker levels' slips: give a
 * fresh number each time. The action is legal even when the search was cancelled. */
Action player_choose(Brain *brain, const Rules *rules, const Position *position, Level level, uint64_t whim,
                     const atomic_bool *cancel);

#endif
