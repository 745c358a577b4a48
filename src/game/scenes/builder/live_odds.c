#include "scenes/builder/live_odds.h"

#include "base/memory.h"

typedef enum { STEP_ROUGH, STEP_SHARP, STEP_ROUGH_COSTS, STEP_SHARP_COSTS } Step;

/* The games and the seed are those of `sig-cli analyse`. A million throws take about a twentieth of a second.
 */
enum { GAMES = 20000, COSTING_GAMES = 4000 };
static const int64_t BUDGETS[] = {[STEP_ROUGH] = FIRST_ODDS_BUDGET, 5000000, 3000000, 30000000};

typedef struct {
    Course course;
    Step step;
    Forecast forecast;
} Measuring;

static void measure(void *data, const atomic_bool *cancel) {
    Measuring *measuring = data;
    Forecast *forecast = &measuring->forecast;
    Trial trial = {forecast->players, GAMES, BUDGETS[measuring->step], 1, cancel};
    if (measuring->step >= STEP_ROUGH_COSTS) {
        trial.games = COSTING_GAMES;
        forecast_add_costs(&measuring->course, &trial, forecast);
    } else if (forecast_run(&measuring->course, &trial, forecast) && forecast->solo.flaw == FLAW_NONE) {
        forecast_try_other_tables(&measuring->course, forecast);
    }
}

static void start(LiveOdds *odds, const Course *course, Step step) {
    Measuring *measuring = memory_new(1, sizeof *measuring);
    *measuring = (Measuring){.step = step, odds->forecast};
    course_copy(&measuring->course, course);
    table_rules_apply(odds->rules, &measuring->course);
    measuring->forecast.players = odds->players;
    job_drop(&odds->measuring);
    odds->measuring = job_start(odds->jobs, measure, measuring, course_release);
}

void live_odds_measure(LiveOdds *odds, const Course *course) {
    odds->forecast.concern_count = 0;
    odds->is_stale = true;
    start(odds, course, STEP_ROUGH);
}

void live_odds_poll(LiveOdds *odds) {
    const Measuring *measured = job_result(odds->measuring);
    if (!measured) {
        return;
    }
    odds->forecast = measured->forecast;
    odds->is_stale = false;
    if (live_odds_is_playable(odds) && measured->step < STEP_SHARP_COSTS) {
        start(odds, &measured->course, measured->step + 1);
    } else {
        job_drop(&odds->measuring);
    }
}

bool live_odds_are_stale(const LiveOdds *odds) {
    return odds->is_stale;
}

bool live_odds_is_playable(const LiveOdds *odds) {
    return odds->forecast.solo.flaw == FLAW_NONE;
}

void live_odds_free(LiveOdds *odds) {
    job_drop(&odds->tuning);
    job_drop(&odds->measuring);
}
