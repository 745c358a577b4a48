/* A quick and sensible player of the race, for any track: it shortens its own way home, in expected turns, and
 * lengthens its rivals'. It does not know what a hidden obstacle is until that has been found. */
#ifndef SIG_ODDS_POLICY_H
#define SIG_ODDS_POLICY_H

#include "odds/prospects.h"
#include "odds/race_state.h"
#include "rules/random.h"

typedef struct {
    Course known;  /* as the players knew it when the policy was made */
    HoleSet found; /* at that moment */
    HoleSet off;
    Prospects *prospects;
} Policy;

/* For policy_free. `race` says what has been found and used up; NULL for the start. It takes under a
 * millisecond for a usual track, and then serves any number of games and threads. */
Policy *policy_new(const Course *course, const Race *race);
/* NULL is ignored. */
void policy_free(Policy *policy);

/* A choice must be due. A dare, and the rival to remove, are drawn by lot. */
Action policy_choose(const Policy *policy, const Course *course, const RaceState *state, Random *random);
/* The throw or the choice that is due, for playing whole games. */
Action policy_next_action(const Policy *policy, const Rules *rules, const Position *position, Random *random);

/* How good a settled state is for a seat. */
typedef float RaceScore(const Policy *policy, const RaceState *state, int seat);

/* The policy's own score: the seat's lead over its rivals, in turns. */
float policy_lead(const Policy *policy, const RaceState *state, int seat);
/* The mean score of a choice for the seat that makes it, once the rest of its throw is settled. */
float policy_rate(const Policy *policy, const Course *course, const RaceState *state, Action action,
                  RaceScore *score);

#endif
