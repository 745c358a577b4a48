#include "ai/spiral/playouts.h"

#include "odds/outlook.h"
#include "odds/simulation.h"
#include "system/cancel.h"

/* On a slow track the limit on work comes first. */
enum { MOST_GAMES = 10000, MOST_WORK = 7000000, WORK_FOR_HELP = 1000000, HALVINGS = 10 };

static Chances play_out(const Policy *policy, const RaceState *state, int most_work,
                        const atomic_bool *cancel) {
    int seats = state->race.seats;
    Chances chances = {0};
    int games = 0;
    int64_t work = 0;

    do {
        Played played = simulation_play(&policy->known, policy, state, (uint64_t)games++);
        work += played.work;
        for (int seat = 0; seat < seats; seat++) {
            chances.of[seat] += played.ending == RACE_ON ? 1.0 / seats : played.winners >> seat & 1U;
        }
    } while (games < MOST_GAMES && work < most_work && !is_cancelled(cancel));
    for (int seat = 0; seat < seats; seat++) {
        chances.of[seat] /= games;
    }
    return chances;
}

Chances playouts_run(const Policy *policy, const Position *position, const atomic_bool *cancel) {
    const RaceState state = policy_view(policy, position);
    return play_out(policy, &state, MOST_WORK, cancel);
}

void playouts_measure_help(Policy *policy, int seats, const atomic_bool *cancel) {
    const RaceState start = simulation_start(&policy->known, seats);
    double chance = play_out(policy, &start, WORK_FOR_HELP, cancel).of[0];
    /* A few games cannot show that anything is certain. */
    chance = 0.01 + 0.98 * chance;
    float step = 0.25F;
    for (int i = 0; i < HALVINGS; i++) {
        policy->help += outlook_chances(policy, &start).win[0] < chance ? step : -step;
        step /= 2;
    }
    policy->knows_help = true;
}
