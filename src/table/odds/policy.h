/* A quick and sensible player of the race, for any track and goal: it follows each choice to the end of the
 * throw, and takes the best outlook. It does not know what a hidden obstacle or a secret option does. */
#ifndef SIG_ODDS_POLICY_H
#define SIG_ODDS_POLICY_H

#include "odds/prospects.h"
#include "rules/game.h"

typedef struct Policy {
    Course known;  /* as the players knew it when the policy was made */
    Course lonely; /* as the prospects are worked out on it */
    Prospects *prospects;
    ProspectTable table;
    float out_cost;
    float hazard; /* in each turn, of being put out by one rival */

    float worth[ITEM_COUNT]; /* in turns: what one is good for in company, and a lone piece does not see */
    Cost wanted;             /* what is needed to finish, and no lone piece is known to come by */
    bool wants;
    float pace; /* turns a step */
    /* Where all play together: the share of a lone piece's turns that the others save it, if that was measured.
     */
    float help;
    bool knows_help;
} Policy;

/* For policy_free. `race` says what has been found and switched; NULL for the start. It takes under a
 * millisecond for a usual track, and then serves any number of games and threads. */
Policy *policy_new(const Course *course, const Race *race);
/* NULL is ignored. */
void policy_free(Policy *policy);

static inline RaceState race_state_of(const Position *position) {
    TurnEnd end = game_is_over(position)            ? TURN_FINAL
                  : position->race.due == DUE_THROW ? TURN_READY
                                                    : TURN_WAITS;
    return (RaceState){position->race, position->seat, end};
}

/* The position as the players see it, for playing on `known`: they cannot tell whether a mound is switched off.
 */
RaceState policy_view(const Policy *policy, const Position *position);

/* How good a settled state is for a seat. */
typedef float RaceScore(const Policy *policy, const RaceState *state, int seat);

/* Someone who makes choices. */
typedef struct {
    const Policy *policy;
    RaceScore *score;
    Random *random;
    int64_t work; /* the actions that it has tried */
} Chooser;

/* The mean score of a choice for the seat that makes it, once the rest of its throw is settled. */
float policy_rate(Chooser *chooser, const Course *course, const RaceState *state, Action action);
/* Whether the race has gone on so long that whoever chooses now tries something else, by lot. */
bool policy_loses_patience(const RaceState *state, Random *random);
/* Whatever comes next on the true course: by lot, unless thought can help. */
Action policy_choose(Chooser *chooser, const Course *course, const RaceState *state, Next next);
/* The same for game_apply, for playing whole games. */
Action policy_next_action(const Policy *policy, const Rules *rules, const Position *position, Random *random);

#endif
