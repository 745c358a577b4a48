/* The part of a position that a search of the race needs. It trusts its actions to be legal, which makes it
 * about twice as quick as game_apply. */
#ifndef SIG_ODDS_RACE_STATE_H
#define SIG_ODDS_RACE_STATE_H

#include <stddef.h>

#include "rules/game.h"

typedef struct {
    Race race;
    int seat;
    TurnEnd end; /* of the last action */
} RaceState;

static inline RaceState race_state_of(const Position *position) {
    return (RaceState){position->race, position->seat, game_is_over(position) ? TURN_FINAL : TURN_OVER};
}

static inline void race_state_apply(const Course *course, RaceState *state, Action action) {
    state->end = race_act(course, &state->race, state->seat, action, NULL);
    if (state->end == TURN_OVER && race_pass_sticks(course, &state->race, &state->seat, NULL) == TURN_FINAL) {
        state->end = TURN_FINAL;
    }
}

static inline RaceState race_state_after(const Course *course, const RaceState *state, Action action) {
    RaceState after = *state;
    race_state_apply(course, &after, action);
    return after;
}

/* Whether a turn is about to begin, or the race is over: nothing of the last throw is left to settle. */
static inline bool race_state_is_settled(const RaceState *state) {
    return state->end == TURN_FINAL || state->race.due == DUE_THROW;
}

/* Lists what can happen next in a state that is not settled: the throws that an obstacle asks for, or the
 * choices. */
static inline int race_state_options(const Course *course, const RaceState *state, Action options[MAX_LEGAL]) {
    if (!due_is_throw(state->race.due)) {
        return race_legal(course, &state->race, state->seat, options);
    }
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        options[faces] = action_throw(faces);
    }
    return SPIRAL_THROWS;
}

/* Whether nothing can be gained by thought: the sticks decide, or the table judges a dare, or the choice is
 * among rivals in the last hole, who differ only in their seats. */
static inline bool race_state_is_chance(const Course *course, const RaceState *state) {
    Due due = state->race.due;
    return due_is_throw(due) || due == DUE_CARD || due == DUE_RIVAL ||
           (due == DUE_OPTION && race_waiting(course, &state->race)->by_table);
}

/* The chance of one of the `count` options of such a state. */
static inline float race_option_chance(Action option, int count) {
    return option.kind == ACTION_THROW
               ? (float)SPLIT_STICKS.throws[option.faces].ways / (float)SPLIT_STICKS.falls
               : 1 / (float)count;
}

#endif
