/* Plays whole growing tracks between computers, and prints what the mode is tuned by. */
#include <stdio.h>

#include "base/memory.h"
#include "evening/placing.h"
#include "formats/setup_file.h"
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

/* Returns the number of throws. */
static int race(Series *series, Random *random) {
    Record *record = series_new_game(series);
    Policy *policy = policy_new(&record->rules.course, NULL);
    while (!game_is_over(&record->position)) {
        record_apply(record, policy_next_action(policy, &record->rules, &record->position, random), NULL);
    }
    int throws = record->position.throws;
    series_end_round(series, record, NULL);
    policy_free(policy);
    record_free(record);
    return throws;
}

static int leader(const Series *series) {
    int order[MAX_SEATS] = {0};
    series_order(series, order);
    return order[0];
}

/* The last race is run many times, and counts as open if another player wins a tenth of them. */
static void weigh_last_round(const Series *series, Random *random, Totals *totals) {
    Series *copy = memory_new(1, sizeof *copy);
    int upsets = 0;
    for (int i = 0; i < RERUNS; i++) {
        *copy = *series;
        race(copy, random);
        upsets += series_points(copy, leader(copy)) > series_points(copy, leader(series));
    }
    totals->open_endings += 10 * upsets >= RERUNS;
    totals->overturned += (double)upsets / RERUNS;
    free(copy);
}

static void play(Series *series, const Level levels[2], Random *random, Totals *totals) {
    while (series_is_under_way(series)) {
        while (!growing_is_built(series)) {
            int seat = growing_builder(series, series->build_count);
            growing_build(series, placing_choose(series, levels[seat > 0]));
            totals->minutes += SECONDS_A_BUILD / 60.0;
        }
        if (series_is_last_round(series)) {
            weigh_last_round(series, random, totals);
        }
        totals->minutes += race(series, random) * SECONDS_A_THROW / 60.0;
    }
    totals->holes += series->track.course.holes;
    totals->first_seat_wins += leader(series) == 0;
    for (int seat = 0; seat < series->table.seats; seat++) {
        totals->points += series_points(series, seat);
        for (int round = 0; round < series->rounds; round++) {
            totals->catches += series->evening.rounds[round].shares[seat].catches;
        }
    }
}

static void measure(const char *title, int seats, const Level levels[2], int matches) {
    Track *track = growing_first_track(PRESET_LIVELY);
    Table table = setup_default_table();
    Random random = random_seeded(1);
    Totals totals = {0};
    table.seats = seats;
    for (int i = 0; i < matches; i++) {
        Series *series = series_new(SERIES_GROWING, USUAL_SERIES_ROUNDS, &table, random_next(&random));
        track_copy(&series->track, track);
        play(series, levels, &random, &totals);
        free(series);
    }
    printf("%s, %d players: %.1f minutes, %.0f holes at the end, %.0f%% of points from obstacles, seat 1 wins "
           "%.1f%%, last round open in %.0f%% and changes the winner in %.0f%%\n",
           title, seats, totals.minutes / matches, totals.holes / matches, 100 * totals.catches / totals.points,
           100 * totals.first_seat_wins / matches, 100 * totals.open_endings / matches,
           100 * totals.overturned / matches);
    free(track);
}

int main(int argc, char **argv) {
    int matches = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 400;
    if (matches < 1) {
        fputs("Usage: bench_growing [MATCHES]\n", stderr);
        return 2;
    }
    measure("All with care", 4, (Level[]){LEVEL_MASTER, LEVEL_MASTER}, matches);
    measure("All at random", 4, (Level[]){LEVEL_BEGINNER, LEVEL_BEGINNER}, matches);
    measure("Seat 1 with care, the rest at random", 4, (Level[]){LEVEL_MASTER, LEVEL_BEGINNER}, matches);
    measure("Seat 1 with care, the other at random", 2, (Level[]){LEVEL_MASTER, LEVEL_BEGINNER}, matches);
    return 0;
}
