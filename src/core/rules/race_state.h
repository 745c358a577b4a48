/* A race as a search sees it: who acts, and what can happen next. It trusts its actions to be legal, which
 * makes it about twice as quick as game_apply. */
#ifndef SIG_RULES_RACE_STATE_H
#define SIG_RULES_RACE_STATE_H

#include <stddef.h>

#include "rules/race_play.h"
#include "rules/random.h"

typedef struct {
    Race race;
    int seat;
    TurnEnd end; /* of the last action */
} RaceState;

/* With the first three the state is settled: nothing of the last throw is left to happen. */
typedef enum {
    NEXT_NOTHING,
    NEXT_TURN,    /* the sticks are to be passed */
    NEXT_THROW,   /* for the seat's own piece, or the hunter */
    NEXT_OUTCOME, /* a throw that an effect asks for */
    NEXT_LOT,     /* a choice that no thought can help: a card, a dare, a secret, or a rival in the last hole */
    NEXT_CHOICE
} Next;

/* As the option of a use: nothing is used before this throw. */
enum { NO_THING = -1 };

Next race_state_next_slowly(const Course *course, const RaceState *state);

static inline Next race_state_next(const Course *course, const RaceState *state) {
    if (state->end == TURN_OVER) {
        return NEXT_TURN;
    }
    return state->end == TURN_READY && course->thing_count == 0 ? NEXT_THROW
                                                                : race_state_next_slowly(course, state);
}

static inline bool next_is_settled(Next next) {
    return next <= NEXT_THROW;
}

static inline bool next_is_throw(Next next) {
    return next == NEXT_THROW || next == NEXT_OUTCOME;
}

static inline void race_state_apply(const Course *course, RaceState *state, Action action) {
    if (action.kind == ACTION_USE && action.option == NO_THING) {
        state->race.turn.opened = true;
    } else {
        state->end = race_act(course, &state->race, state->seat, action, NULL);
    }
}

/* Begins the next turn, if this one is over. */
static inline void race_state_go_on(const Course *course, RaceState *state) {
    if (state->end == TURN_OVER) {
        state->end = race_pass_sticks(course, &state->race, &state->seat, NULL);
    }
}

/* Lists the throws or the choices that can come next. */
int race_state_options(const Course *course, const RaceState *state, Next next, Action options[MAX_HOLES]);
/* The same for a search that has room for only `width` more ways, which is then shared among them. With no room
 * for two, one is drawn by lot. So a list of forty throws is never followed to all its ends. */
int race_state_branch(const Course *course, const RaceState *state, Next next, int *width, Random *random,
                      Action options[MAX_HOLES]);
Action race_state_by_lot(const Course *course, const RaceState *state, Next next, Random *random);

/* The chance of one of `count` such options, if it is left to chance. */
static inline float race_option_chance(Action option, int count) {
    return option.kind == ACTION_THROW && count > 1
               ? (float)SPLIT_STICKS.throws[option.faces].ways / (float)SPLIT_STICKS.falls
               : 1 / (float)count;
}

#endif
