/* Plays whole growing tracks between computers, and prints what the mode is tuned by. */
#include <stdio.h>

#include "base/memory.h"
#include "formats/setup_file.h"
#include "ledger/ledger.h"
#include "match/placing.h"
#include "odds/forecast.h"
#include "odds/policy.h"

enum { SECONDS_A_BUILD = 15, RERUNS = 40 };

typedef struct {
    double minutes;
    double holes;
    double points;
    double catches;
    double first_seat_wins;
    double open_endings; /* someone else could still win */
    double overturned;   /* the share of last rounds that changed the leader */
} Totals;

/* Returns the number of throws, and adds the points from obstacles to *catches. */
static int race(Match *match, Random *random, double *catches) {
    Record *record = match_new_game(match);
    Policy *policy = policy_new(&record->rules.course, NULL);
    while (!game_is_over(&record->position)) {
        record_apply(record, policy_next_action(policy, &record->rules, &record->position, random), NULL);
    }
    int throws = record->position.throws;
    Outcome outcome = outcome_of(record);
    for (int seat = 0; seat < outcome.count; seat++) {
        match->points[seat] += share_points(&outcome.shares[seat]);
        *catches += outcome.shares[seat].catches;
    }
    match_advance(match, record);
    policy_free(policy);
    record_free(record);
    return throws;
}

static int leader(const Match *match) {
    int order[MAX_SEATS] = {0};
    match_order(match, order);
    return order[0];
}

/* The last race is run many times, and counts as open if another player wins a tenth of them. */
static void weigh_last_round(const Match *match, Random *random, Totals *totals) {

    int upsets = 0;
    for (int i = 0; i < RERUNS; i++) {
        Match *copy = match_clone(match);
        race(copy, random, &(double){0});
        upsets += copy->points[leader(copy)] > copy->points[leader(match)];
        match_free(copy);
    }
    totals->open_endings += 10 * upsets >= RERUNS;
    totals->overturned += (double)upsets / RERUNS;
}

/* Each returns the present builder's turn. */
typedef Build Builder(const Match *match, Random *random);

static Build with_care(const Match *match, Random *random) {
    (void)random;
    return placing_choose(match, LEVEL_MASTER);
}

/* The trap of the hand, in the first hole that takes it from this one on. */
static Build trap_from(const Match *match, int first) {
    Track *track = growing_track(match);
    Build hand[HAND_SIZE];
    int choices = track->course.holes - 2;
    int tries = 0;
    hand_deal(match, track, false, hand);
    do {
        hand[0].hole = 2 + (first - 2 + tries++) % choices;
    } while (tries <= choices && growing_objection(match, track, hand[0]) != OBJECTION_NONE);
    track_free(track);
    return tries <= choices ? hand[0] : (Build){BUILD_PASS};
}

static Build trap_early(const Match *match, Random *random) {
    (void)random;
    return trap_from(match, 2);
}

static Build trap_at_random(const Match *match, Random *random) {
    Track *track = growing_track(match);
    int hole = 0;
    for (int tries = 0; tries < MAX_HOLES && (hole == 0 || track->course.obstacles[hole].present); tries++) {
        hole = 2 + random_below(random, track->course.holes - 2);
    }
    track_free(track);
    return trap_from(match, hole);
}

static void play(Match *match, Builder *const builders[2], Random *random, Totals *totals) {
    while (match_is_under_way(match)) {
        while (!growing_is_built(match)) {
            int seat = growing_builder(match, match->build_count);
            growing_build(match, builders[seat > 0](match, random));
            totals->minutes += SECONDS_A_BUILD / 60.0;
        }
        if (match_is_last_round(match)) {
            weigh_last_round(match, random, totals);
        }
        totals->minutes += race(match, random, &totals->catches) * SECONDS_A_THROW / 60.0;
    }
    totals->holes += match->track->course.holes;
    totals->first_seat_wins += leader(match) == 0;
    for (int seat = 0; seat < match->table.seats; seat++) {
        totals->points += match->points[seat];
    }
}

static void measure(const char *title, int seats, Builder *const builders[2], int matches) {

    Table table = setup_default_table();
    Random random = random_seeded(1);
    Totals totals = {0};
    table.seats = seats;
    for (int i = 0; i < matches; i++) {
        Match *match = match_new(MATCH_GROWING, USUAL_MATCH_ROUNDS, &table, table_rules_of(PRESET_LIVELY),
                                 random_next(&random));

        play(match, builders, &random, &totals);
        match_free(match);
    }
    printf("%s, %d players: %.1f minutes, %.0f holes at the end, %.0f%% of points from obstacles, seat 1 wins "
           "%.1f%%, last round open in %.0f%% and changes the winner in %.0f%%\n",
           title, seats, totals.minutes / matches, totals.holes / matches, 100 * totals.catches / totals.points,
           100 * totals.first_seat_wins / matches, 100 * totals.open_endings / matches,
           100 * totals.overturned / matches);
}

int main(int argc, char **argv) {
    int matches = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 400;
    if (matches < 1) {
        fputs("Usage: bench_growing [MATCHES]\n", stderr);
        return 2;
    }
    measure("Seat 1 traps the earliest hole, the rest at random", 4, (Builder *[]){trap_early, trap_at_random},
            matches);
    measure("All trap at random", 4, (Builder *[]){trap_at_random, trap_at_random}, matches);
    measure("Seat 1 with care, the rest at random", 4, (Builder *[]){with_care, trap_at_random}, matches);
    measure("All with care", 4, (Builder *[]){with_care, with_care}, matches);
    return 0;
}
