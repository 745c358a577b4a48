/* The computer players. They are given a position and nothing else, so they cannot see a throw to come. */
#ifndef SIG_AI_PLAYER_H
#define SIG_AI_PLAYER_H

#include "ai/engine.h"
#include "ai/manner.h"

/* The status must be STATUS_CHOOSE, in either game. `noise` decides ties and the weaker levels' slips: give a
 * fresh number each time. The action is legal even when the search was cancelled. It may also be asked before
 * a throw at which a thing is usable, and then returns a use, or any throw for none. */
Action player_choose(Engine *engine, const Rules *rules, const Position *position, Manner manner,
                     uint64_t noise, const atomic_bool *cancel);

/* Whether a camp of computers takes a draw, as it does when its chances are no better than even. */
bool player_accepts_draw(Engine *engine, const Rules *rules, const Position *position, int camp,
                         const atomic_bool *cancel);

#endif
