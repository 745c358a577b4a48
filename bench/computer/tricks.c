/* What the tricks do to a race of four sensible players on The Old Dune, by the Lively rules. */
#include <stdio.h>

#include "base/memory.h"
#include "odds/forecast.h"
#include "odds/policy.h"
#include "setup.h"

enum { GAMES = 20000, SEATS = 4, LONGEST_GAME = 2000 };

/* The winner's share of the lead when half the throws had been made. */
static double play_for_lead(const Rules *rules, const Policy *policy, Random *random) {
    SeatSet leaders[LONGEST_GAME];
    Position position = game_start(rules);
    while (!game_is_over(&position) && position.throws < LONGEST_GAME) {
        leaders[position.throws] = race_whom(&rules->course, &position.race, 0, &(Effect){.who = WHO_LEADER});
        game_apply(rules, &position, policy_next_action(policy, rules, &position, random), NULL);
    }
    SeatSet halfway = leaders[position.throws / 2];
    return race_winners(&rules->course, &position.race) & halfway ? 1.0 / __builtin_popcount(halfway) : 0;
}

static void measure(const char *name, const Rules *rules) {
    Forecast *forecast = memory_new(1, sizeof *forecast);
    forecast_run(&rules->course, &(Trial){SEATS, GAMES, INT64_MAX, 1}, forecast);
    Policy *policy = policy_new(&rules->course, NULL);
    Random random = random_seeded(1);
    double kept = 0;
    for (int game = 0; game < GAMES; game++) {
        kept += play_for_lead(rules, policy, &random);
    }
    printf(
        "%-8s idle throws %4.1f%%, the leader at halfway wins %4.1f%%, %5.1f throws and %4.1f choices a game\n",
        name, 100 * forecast->liveliness.idle_share, 100 * kept / GAMES, forecast->mean_throws,
        SEATS * forecast->liveliness.choices);
    policy_free(policy);
    free(forecast);
}

void measure_tricks(void) {
    Document dune = setup_dune();
    Rules *rules = memory_new(1, sizeof *rules);
    *rules = (Rules){GAME_SPIRAL, SEATS, .course = dune.track->course};
    rules->course.tricks = true;
    measure("With", rules);
    rules->course.tricks = false;
    measure("Without", rules);
    free(rules);
    document_free(&dune);
}
