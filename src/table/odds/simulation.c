#include "odds/simulation.h"

/* Weighing a choice takes about as long as so many throws. */
enum { THROWS_A_CHOICE = 20 };

typedef struct {
    Random random;
    uint64_t bits; /* falls not yet used, under a leading 1 */
} Falls;

static int throw_from(Falls *falls) {
    if (falls->bits <= 1) {
        falls->bits = random_next(&falls->random) >> SPIRAL_STICKS | UINT64_C(1) << (64 - SPIRAL_STICKS);
    }
    int faces = sticks_fall(&SPLIT_STICKS, falls->bits);
    falls->bits >>= SPIRAL_STICKS;
    return faces;
}

Played simulation_play(const Course *course, const Policy *policy, int players, uint64_t seed) {
    Random lots = random_seeded(seed);
    Falls falls[MAX_RACERS];
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        falls[seat] = (Falls){{random_next(&lots)}};
    }
    RaceState state = {race_start(course, players)};
    Played played = {0};
    while (state.end != TURN_FINAL && played.throws + played.choices < MAX_ACTIONS) {
        if (due_is_throw(state.race.due)) {
            race_state_apply(course, &state, (Action){ACTION_THROW, throw_from(&falls[state.seat])});
            played.throws++;
        } else {
            race_state_apply(course, &state, policy_choose(policy, course, &state, &lots));
            played.choices++;
        }
    }
    played.ended = state.end == TURN_FINAL;
    played.winner = race_winner(course, &state.race);
    return played;
}

int64_t simulation_work(Played played) {
    return played.throws + (int64_t)THROWS_A_CHOICE * played.choices;
}
