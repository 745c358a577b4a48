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

Played simulation_play(const Course *course, const Policy *policy, const RaceState *from, uint64_t seed) {
    Random lots = random_seeded(seed);
    Falls falls[MAX_RACERS];
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        falls[seat] = (Falls){{random_next(&lots)}};
    }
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
