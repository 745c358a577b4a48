#include "rules/race_state.h"

Next race_state_next_slowly(const Course *course, const RaceState *state) {
    const Race *race = &state->race;
    Action usable[MAX_THINGS];
    if (state->end == TURN_FINAL) {
        return NEXT_NOTHING;
    }
    if (race->due == DUE_THROW) {
        return race_usable(course, race, state->seat, usable) > 0 ? NEXT_CHOICE : NEXT_THROW;
    }
    if (race->due == DUE_OPTION) {
        const Effect *choice = race_waiting(course, race);
        return choice->by_table || choice->secret ? NEXT_LOT : NEXT_CHOICE;
    }
    if (race->due == DUE_CARD || race->due == DUE_RIVAL) {
        return NEXT_LOT;
    }
    return due_is_throw(race->due) ? NEXT_OUTCOME : NEXT_CHOICE;
}

int race_state_options(const Course *course, const RaceState *state, Next next, Action options[MAX_HOLES]) {
    if (next_is_throw(next)) {
        for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
            options[faces] = (Action){ACTION_THROW, faces};
        }
        return SPIRAL_THROWS;
    }
    if (state->race.due != DUE_THROW) {
        return race_legal(course, &state->race, state->seat, options);
    }
    options[0] = action_use(NO_THING);
    return 1 + race_usable(course, &state->race, state->seat, options + 1);
}

Action race_state_by_lot(const Course *course, const RaceState *state, Next next, Random *random) {
    if (next_is_throw(next)) {
        return (Action){ACTION_THROW, sticks_fall(&SPLIT_STICKS, random_next(random))};
    }
    Action options[MAX_HOLES];
    return options[random_below(random, race_state_options(course, state, next, options))];
}

int race_state_branch(const Course *course, const RaceState *state, Next next, int *width, Random *random,
                      Action options[MAX_HOLES]) {
    if (*width < 2) {
        options[0] = race_state_by_lot(course, state, next, random);
        return 1;
    }
    int count = race_state_options(course, state, next, options);
    *width /= count;
    return count;
}
