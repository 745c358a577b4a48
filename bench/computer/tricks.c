/* What the tricks do to a race of four sensible players on The Old Dune, by the Lively rules. */
#include <stdio.h>

#include "base/memory.h"
#include "odds/forecast.h"
#include "odds/policy.h"
#include "setup.h"

enum { GAMES = 20000, SEATS = 4, LONGEST_GAME = 2000, SECONDS_A_CHOICE = 2 };

/* The games won by the leader at halfway, which can mean either of two moments. */
typedef struct {
    double by_holes;  /* when the first piece has come half the way */
    double by_throws; /* when half of the game's throws have been made */
} Kept;

static double share_of(SeatSet winners, SeatSet leaders) {
    return winners & leaders ? 1.0 / __builtin_popcount(leaders) : 0;
}

static void play_for_lead(const Rules *rules, const Policy *policy, Random *random, Kept *kept) {
    const Course *course = &rules->course;
    SeatSet leaders[LONGEST_GAME];
    SeatSet first_across = 0;
    Position position = game_start(rules);
    while (!game_is_over(&position) && position.throws < LONGEST_GAME) {
        if (position.status == STATUS_THROW) {
            SeatSet leading = leaders[position.throws] =
                race_whom(course, &position.race, 0, &(Effect){.who = WHO_LEADER});
            bool is_across = 2 * position.race.racers[__builtin_ctz(leading)].hole >= course->holes;
            first_across = !first_across && is_across ? leading : first_across;
        }
        game_apply(rules, &position, policy_next_action(policy, rules, &position, random), NULL);
    }
    kept->by_holes += share_of(race_winners(course, &position.race), first_across);
    kept->by_throws += share_of(race_winners(course, &position.race), leaders[position.throws / 2]);
}

static void measure(const char *name, const Rules *rules) {
    Forecast *forecast = memory_new(1, sizeof *forecast);
    forecast_run(&rules->course, &(Trial){SEATS, GAMES, INT64_MAX, 1}, forecast);
    Policy *policy = policy_new(&rules->course, NULL);
    Random random = random_seeded(1);
    Kept kept = {0};
    for (int game = 0; game < GAMES; game++) {
        play_for_lead(rules, policy, &random, &kept);
    }
    double choices = SEATS * forecast->liveliness.choices;
    printf("%s tricks\n  Throws that gain nothing: %.1f%%\n", name, 100 * forecast->liveliness.idle_share);
    printf("  The leader at half the track wins %.1f%%, and at half the throws %.1f%%\n",
           100 * kept.by_holes / GAMES, 100 * kept.by_throws / GAMES);
    printf("  %.1f throws of %d seconds and %.1f choices of %d: %.2f minutes\n", forecast->mean_throws,
           SECONDS_A_THROW, choices, SECONDS_A_CHOICE,
           forecast->mean_minutes + choices * SECONDS_A_CHOICE / 60);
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
