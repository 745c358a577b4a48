#include "ai/spiral/playouts.h"

#include "odds/simulation.h"
#include "system/cancel.h"

/* On a slow track the limit on work comes first. */
enum { MOST_GAMES = 10000, MOST_WORK = 7000000 };

Chances playouts_run(const Policy *policy, const Position *position, const atomic_bool *cancel) {
    int seats = position->race.seats;
    Chances chances = {0};
    int games = 0;
    int64_t work = 0;
    const RaceState state = policy_view(policy, position);
    do {
        Played played = simulation_play(&policy->known, policy, &state, (uint64_t)games++);
        work += played.work;
        for (int seat = 0; seat < seats; seat++) {
            chances.of[seat] += played.ending == RACE_ON ? 1.0 / seats : played.winners >> seat & 1U;
        }
    } while (games < MOST_GAMES && work < MOST_WORK && !is_cancelled(cancel));
    for (int seat = 0; seat < seats; seat++) {
        chances.of[seat] /= games;
    }
    return chances;
}
