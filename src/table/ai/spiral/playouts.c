#include "ai/spiral/playouts.h"

#include "system/cancel.h"

/* On a slow track the limit on actions comes first. */
enum { MOST_GAMES = 10000, MOST_ACTIONS = 3000000 };

/* Returns how many actions it took. */
static int play_out(const Policy *policy, RaceState *state, Random random) {
    int actions = 0;
    for (; state->end != TURN_FINAL && actions < MAX_ACTIONS; actions++) {
        bool throws = due_is_throw(state->race.due);
        race_state_apply(&policy->known, state,
                         throws ? action_throw(sticks_fall(&SPLIT_STICKS, random_next(&random)))
                                : policy_choose(policy, &policy->known, state, &random));
    }
    return actions;
}

Chances playouts_run(const Policy *policy, const Position *position, const atomic_bool *cancel) {
    int seats = position->race.seats;
    Chances chances = {0};
    int games = 0;
    int actions = 0;
    do {
        RaceState state = race_state_of(position);
        actions += play_out(policy, &state, random_seeded((uint64_t)games++));
        int winner = race_winner(&policy->known, &state.race);
        for (int seat = 0; seat < seats; seat++) {
            chances.of[seat] += winner == NO_SEAT ? 1.0 / seats : winner == seat;
        }
    } while (games < MOST_GAMES && actions < MOST_ACTIONS && !is_cancelled(cancel));
    for (int seat = 0; seat < seats; seat++) {
        chances.of[seat] /= games;
    }
    return chances;
}
