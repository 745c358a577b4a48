#include "scenes/builder/live_odds.h"

#include "base/memory.h"
#include "odds/playable.h"

/* The games and the seed of `sig-cli analyse`, within a budget of about a third of a second. */
enum { GAMES = 20000, BUDGET = 5000000 };

typedef struct {
    Course course;
    int players;
    Forecast forecast;
} Measuring;

static void check(void *data, const atomic_bool *cancel) {
    (void)cancel;
    Measuring *measuring = data;
    playable_check(&measuring->course, measuring->players, &measuring->forecast.solo);
}

static void measure(void *data, const atomic_bool *cancel) {
    Measuring *measuring = data;
    forecast_run(&measuring->course, &(Trial){measuring->players, GAMES, BUDGET, 1, cancel},
                 &measuring->forecast);
}

static Measuring *measuring_new(const Course *course, int players) {
    Measuring *measuring = memory_new(1, sizeof *measuring);
    measuring->course = *course;
    measuring->players = players;
    return measuring;
}

void live_odds_measure(LiveOdds *odds, const Course *course) {
    job_drop(&odds->checking);
    job_drop(&odds->running);
    odds->forecast.concern_count = 0;
    odds->checking = job_start(odds->jobs, check, measuring_new(course, odds->players), free);
}

static void take_check(LiveOdds *odds, const Measuring *checked) {
    if (checked->forecast.solo.flaw == FLAW_NONE) {
        odds->forecast.solo = checked->forecast.solo;
        odds->running = job_start(odds->jobs, measure, measuring_new(&checked->course, checked->players), free);
    } else {
        odds->forecast = checked->forecast;
    }
}

void live_odds_poll(LiveOdds *odds) {
    const Measuring *checked = job_result(odds->checking);
    if (checked) {
        take_check(odds, checked);
        job_drop(&odds->checking);
    }
    const Measuring *measured = job_result(odds->running);
    if (measured) {
        odds->forecast = measured->forecast;
        job_drop(&odds->running);
    }
}

bool live_odds_are_stale(const LiveOdds *odds) {
    return odds->checking || odds->running;
}

bool live_odds_is_playable(const LiveOdds *odds) {
    return odds->forecast.solo.flaw == FLAW_NONE;
}

void live_odds_free(LiveOdds *odds) {
    job_drop(&odds->tuning);
    job_drop(&odds->checking);
    job_drop(&odds->running);
}
