/* The states of a lone piece and the ways between them, found by playing the real rules. The exact odds
 * (solo.h) and the computer's prospects are both read from such a chain. */
#ifndef SIG_RULES_CHAIN_H
#define SIG_RULES_CHAIN_H

#include "rules/race_state.h"

/* A piece that does `win` is home, and one whose rounds run out is out. */
enum { STATE_HOME = -1, STATE_OUT = -2, NO_STATE = -3 };

/* Where nothing can happen before a throw, every state is STAGE_THROWING. */
typedef SMALL_ENUM{
    STAGE_THROWING, STAGE_WAITING, /* for its turn to begin */
    STAGE_THROWING_TWICE,          /* it has earned another throw already */
    STAGE_STARTING                 /* the game's first turn, in which a thing may be used */
} Stage;

/* It has no padding, so that it can be hashed and compared as bytes. */
typedef struct {
    Racer racer;
    Stage stage;
    uint8_t round;  /* past any that matters, an earlier one that is like it; 0 if none does */
    int32_t hunter; /* NO_HOLE while it sleeps */
    uint32_t drawn[MAX_DECKS];
    HoleSet off;
} State;

/* A fork among the ways that a state can go on, or the end of one of them. */
typedef struct {
    int next;        /* a state, STATE_HOME or STATE_OUT; for a fork, the first of its links */
    float chance;    /* of coming this far from the state, if every choice is made by lot */
    int16_t ways;    /* 0 unless it is a fork */
    int16_t turns;   /* none if another throw is owed; turns to miss are counted in */
    int16_t landing; /* of the thrown move, or HOLE_OUTSIDE if there was none */
    int8_t gain;     /* of the course's prize */
    bool is_choice;
} Arc;

typedef struct Chain Chain;
/* Makes a link lead to the state, or to whatever stands for it. */
typedef void ChainArrival(Chain *chain, int link, const State *state);

/* The links of state n are those from first_links[n] to first_links[n + 1], and the first leads to the rest. */
struct Chain {
    const Course *course;
    ChainArrival *arrive;
    void *context;   /* for `arrive` */
    int width;       /* as for race_state_branch, from each state */
    bool is_partial; /* some ways were drawn by lot for want of width */
    bool is_staged;
    int cycle;      /* the rounds after which everything comes round again; 0 if no round matters */
    int last_round; /* that is like no later one */
    Race start;
    Random random;
    State *states;
    int *first_links;
    int count;
    int explored; /* the states before this one have their links */
    int room;
    int *slots; /* a hash table of twice `room` entries, each a state's number plus 1 */
    Arc *links;
    int link_count;
    int link_room;
};

/* An empty one that tells every state apart, for chain_free. */
Chain chain_new(const Course *course);
void chain_free(Chain *chain);
State chain_state_of(const Chain *chain, const Race *race, int seat, Stage stage);
/* The state's number: it is added if it is new; or else NO_STATE. */
int chain_add(Chain *chain, const State *state);
int chain_find(const Chain *chain, const State *state);
/* Makes a link a fork of so many copies of itself, and returns the first. */
int chain_fork(Chain *chain, int link, int ways);
/* Finds the links of the next state that has none. */
void chain_explore_next(Chain *chain);
/* For a chain that is used for nothing else: goes one way by lot, and changes the state unless that leads home
 * or out. */
Arc chain_sample(Chain *chain, State *state);

/* For a chain that is wholly explored and has no trap: the mean number of visits to each state in a run that
 * begins at state 0, and the chance to get home. False if that would take more than `budget` steps. */
bool chain_solve(const Chain *chain, int64_t budget, double visits[], double *finish_chance);

#endif
