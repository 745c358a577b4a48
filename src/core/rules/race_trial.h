/* A race's one way round game_apply, for the builder's trials. */
#ifndef SIG_RULES_RACE_TRIAL_H
#define SIG_RULES_RACE_TRIAL_H

#include "rules/game.h"

/* Sets off one effect of the course, as if a throw of the seat to act had led to it. */
void race_fire(const Rules *rules, Position *position, EffectRef effect, Events *events);

#endif
