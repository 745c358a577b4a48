/* A lone piece as a Markov chain, whose states and links are found by playing the real rules. */
#ifndef SIG_RULES_CHAIN_H
#define SIG_RULES_CHAIN_H

#include "rules/race.h"
#include "rules/random.h"

enum { STATE_HOME = -1, STATE_OUT = -2 };

/* A piece about to throw. It has no padding, so that it can be hashed and compared as bytes. */
typedef struct {
    int16_t hole;
    uint8_t held;
    uint8_t good;
    uint8_t failed;
    uint8_t items[ITEM_COUNT];
    EffectRef hold;
    HoleSet used_up;
} State;

/* One way that a throw can end, with all that it sets off. */
typedef struct {
    int next;    /* a state, STATE_HOME or STATE_OUT */
    int landing; /* of the thrown move, or HOLE_OUTSIDE if there was none */
    int turns;   /* none if it earns another throw; turns to miss are counted in */
    double chance;
} Link;

/* Start with `course` alone. The links of state n are those from first_links[n] to first_links[n + 1]. */
typedef struct {
    const Course *course;
    State *states;
    int *first_links;
    int count;
    int explored; /* the states before this one have their links */
    int room;
    int *slots; /* a hash table of twice `room` entries, each a state's number plus 1 */
    Link *links;
    int link_count;
    int link_room;
} Chain;

State chain_state_of(const Race *race, int seat);
/* The state's number; it is added if it is new. */
int chain_add(Chain *chain, const State *state);
/* Finds the links of the next state that has none. */
void chain_explore_next(Chain *chain);
/* Makes one throw by lot, and changes the state unless the link leads home or out. */
Link chain_sample(const Course *course, State *state, Random *random);
void chain_free(Chain *chain);

/* For a chain that is wholly explored and has no trap: the mean number of throws from each state in a run that
 * begins at state 0, and the chance to get home. False if that would take more than `budget` steps. */
bool chain_solve(const Chain *chain, int64_t budget, double visits[], double *finish_chance);

#endif
