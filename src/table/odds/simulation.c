#include "odds/simulation.h"

#include "odds/outlook.h"

/* Trying out a choice takes about as long as so many throws. A game is given up after a second or two of that.
 */
enum { THROWS_A_TRY = 6, MOST_TRIES = 3000000 };

typedef struct {
    Random random;
    uint64_t bits; /* falls not yet used, under a leading 1 */
} Falls;

static inline int throw_from(Falls *falls) {
    if (falls->bits <= 1) {
        falls->bits = random_next(&falls->random) >> SPIRAL_STICKS | UINT64_C(1) << (64 - SPIRAL_STICKS);
    }
    int faces = sticks_fall(&(const Sticks){.falls = 1 << SPIRAL_STICKS}, falls->bits);
    falls->bits >>= SPIRAL_STICKS;
    return faces;
}

RaceState simulation_start(const Course *course, int players) {
    return (RaceState){race_start(course, players), .end = TURN_READY};
}

/* In turn, and last to those who are out, so that it makes no difference which of two level rivals is. */
static void deal_falls(const RaceState *state, Random *lots, Falls falls[MAX_RACERS]) {
    Random runs[MAX_RACERS];
    for (int i = 0; i < MAX_RACERS; i++) {
        runs[i] = (Random){random_next(lots)};
    }
    const Random *run = runs;
    for (int is_out = 0; is_out < 2; is_out++) {
        for (int n = 0; n < state->race.seats; n++) {
            int seat = race_in_turn(&state->race, state->seat, n);
            if ((state->race.racers[seat].hole == HOLE_OUT) == is_out) {
                falls[seat] = (Falls){*run++};
            }
        }
    }
}

Played simulation_play(const Course *course, const Policy *policy, const RaceState *from, uint64_t seed) {
    Random lots = random_seeded(seed);
    Falls falls[MAX_RACERS];
    deal_falls(from, &lots, falls);
    Chooser chooser = {policy, outlook_lead, &lots};
    RaceState state = *from;
    Played played = {0};
    race_state_go_on(course, &state);
    for (int actions = 0; state.end != TURN_FINAL && actions < MAX_ACTIONS && chooser.work < MOST_TRIES;
         actions++) {
        Next next = race_state_next(course, &state);
        played.throws += next_is_throw(next);
        if (next == NEXT_THROW) {
            state.end = race_throw(course, &state.race, state.seat, throw_from(&falls[state.seat]), NULL);
        } else {
            race_state_apply(course, &state,
                             next == NEXT_OUTCOME ? action_throw(throw_from(&falls[state.seat]))
                                                  : policy_choose(&chooser, course, &state, next));
        }
        race_state_go_on(course, &state);
    }
    played.ending = state.race.ending;
    played.winners = race_winners(course, &state.race);
    played.work = played.throws + THROWS_A_TRY * chooser.work;
    return played;
}
