#include "scenes/builder/live_odds.h"

#include "rules/memory.h"

/* The games and the seed of `sig-cli analyse`, within a budget of about a third of a second. */
enum { GAMES = 20000, BUDGET = 7000000 };

typedef struct {
    Course course;
    int players;
    Forecast forecast;
} Measuring;

static void measure(void *data, const atomic_bool *cancel) {
    Measuring *measuring = data;
    forecast_run(&measuring->course, &(Trial){measuring->players, GAMES, BUDGET, 1, cancel},
                 &measuring->forecast);
}

void live_odds_measure(LiveOdds *odds, const Course *course) {
    job_drop(&odds->running);
    lone_odds(course, &odds->forecast.lone);
    if (!live_odds_is_playable(odds)) {
        odds->forecast = (Forecast){.lone = odds->forecast.lone};
        return;
    }
    Measuring *measuring = memory_new(1, sizeof *measuring);
    measuring->course = *course;
    measuring->players = odds->players;
    odds->running = job_start(odds->jobs, measure, measuring, free);
}

void live_odds_poll(LiveOdds *odds) {
    const Measuring *measured = job_result(odds->running);
    if (measured) {
        odds->forecast = measured->forecast;
        job_drop(&odds->running);
    }
}

bool live_odds_is_playable(const LiveOdds *odds) {
    return odds->forecast.lone.flaw == FLAW_NONE;
}

void live_odds_free(LiveOdds *odds) {
    job_drop(&odds->running);
}
