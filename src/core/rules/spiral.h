/* The race down the spiral: what a throw or a choice does to the pieces. */
#ifndef SIG_RULES_SPIRAL_H
#define SIG_RULES_SPIRAL_H

#include "rules/race.h"

/* TURN_WAITS is for whatever race_due now says. */
typedef enum { TURN_OVER, TURN_AGAIN, TURN_WAITS, TURN_WON } TurnEnd;

/* `events` may be NULL in all of these, and `faces` is the last throw. */
TurnEnd spiral_throw(const Course *course, Race *race, int seat, int faces, Events *events);
/* Lists the choices that are due. */
int spiral_legal(const Course *course, const Race *race, int seat, int faces, Action legal[MAX_HOLES]);
/* For one of those. */
TurnEnd spiral_choose(const Course *course, Race *race, int seat, int faces, Action action, Events *events);
/* The next seat to throw; the turns missed on the way are used up. */
int spiral_pass_sticks(Race *race, int seat, Events *events);

#endif
