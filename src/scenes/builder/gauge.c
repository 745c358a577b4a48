#include "scenes/builder/gauge.h"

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

void gauge_measure(Gauge *gauge, const Course *course) {
    job_drop(&gauge->running);
    lone_odds(course, &gauge->forecast.lone);
    if (!gauge_is_playable(gauge)) {
        gauge->forecast = (Forecast){.lone = gauge->forecast.lone};
        return;
    }
    Measuring *measuring = memory_new(1, sizeof *measuring);
    measuring->course = *course;
    measuring->players = gauge->players;
    gauge->running = job_start(gauge->jobs, measure, measuring, free);
}

void gauge_poll(Gauge *gauge) {
    const Measuring *measured = job_result(gauge->running);
    if (measured) {
        gauge->forecast = measured->forecast;
        job_drop(&gauge->running);
    }
}

bool gauge_is_playable(const Gauge *gauge) {
    return gauge->forecast.lone.flaw == FLAW_NONE;
}

void gauge_free(Gauge *gauge) {
    job_drop(&gauge->running);
}
