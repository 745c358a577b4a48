/* Times the figures that the builder's odds must meet. Each is the median processor time of several runs.
 */
#include <stdio.h>

#include "base/memory.h"
#include "editor/tray.h"
#include "odds/forecast.h"
#include "storage/shelf.h"
#include "track/table_rules.h"

enum { RUNS = 11 };

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* With no games, only the exact odds are worked out. */
static double median_milliseconds(const Course *course, int games) {
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        Forecast forecast;
        clock_t start = clock();
        if (games) {
            forecast_run(course, &(Trial){4, games, .budget = INT64_MAX, .seed = (uint64_t)run}, &forecast);
        } else {
            solo_odds(course, &forecast.solo);
        }
        times[run] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    qsort(times, RUNS, sizeof *times, compare_doubles);
    return times[RUNS / 2];
}

/* Every other obstacle is a far jump, which fills the chain's matrix: the slowest kind of course. */
static Track *tangled_track(void) {
    Track *track = track_new(MAX_HOLES);
    for (int i = 0; i < 100; i++) {
        int hole = 3 + 4 * i;
        tray_place(track, hole, i % 2 ? LOOK_BURROW : tray_look(i / 2 % TRAY_CLASSICS));
        if (i % 2) {
            track->course.obstacles[hole].effect.amount = 2 + 4 * (i * 37 % 100);
        }
    }
    return track;
}

/* As the builder does after an edit, for a full table. */
static double first_odds_milliseconds(const Course *course) {
    Forecast forecast;
    clock_t start = clock();
    forecast_run(course, &(Trial){MAX_RACERS, 20000, FIRST_ODDS_BUDGET, 1}, &forecast);
    forecast_try_other_tables(course, &forecast);
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* One run of each, at a Lively table. */
static void time_first_odds(Slot slots[], int count) {
    double longest = 0;
    const char *slowest = "";
    for (Slot *slot = slots; slot < slots + count; slot++) {
        Document document = shelf_load(SHELF_SHIPPED_TRACKS, slot, &(Report){0});
        if (document.track) {
            table_rules_apply(table_rules_of(PRESET_LIVELY), &document.track->course);
            double time = first_odds_milliseconds(&document.track->course);
            slowest = time > longest ? slot->name : slowest;
            longest = time > longest ? time : longest;
        }
        document_free(&document);
    }
    printf("first odds, slowest shipped track:        %7.2f ms (target 1000): %s\n", longest, slowest);
}

int main(void) {
    Slot *slots;
    Report report = {0};
    int shipped = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    Document first = shipped ? shelf_load(SHELF_SHIPPED_TRACKS, slots, &report) : (Document){0};
    if (!first.track) {
        fprintf(stderr, "The default track is missing. %s\n", report.error.text);
        free(slots);
        return EXIT_FAILURE;
    }
    Track *tangled = tangled_track();
    printf("exact odds, 400 holes, 100 obstacles:     %7.2f ms (target 16)\n",
           median_milliseconds(&tangled->course, 0));
    printf("20,000 four-player games, default track: %8.2f ms (target 200)\n",
           median_milliseconds(&first.track->course, 20000));
    track_free(tangled);
    time_first_odds(slots, shipped);
    free(slots);
    document_free(&first);
    return EXIT_SUCCESS;
}
