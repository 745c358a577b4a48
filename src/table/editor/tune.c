#include "editor/tune.h"

#include <math.h>

#include "base/memory.h"
#include "editor/holes.h"
#include "geometry/tracing.h"
#include "odds/forecast.h"
#include "system/cancel.h"

enum { GAMES = 2000, BUDGET = 400000, MOST_LENGTHS = 10, MOST_EASINGS = 4, EASY_TRIES = 3 };

typedef struct {
    Trial trial;
    double wanted;
} Tuner;

bool tune_is_near(double minutes, double wanted) {
    return fabs(minutes - wanted) <= fmax(0.5, 0.1 * wanted);
}

/* For ever, if it cannot be played. */
static double measure(Tuner *tuner, const Track *track) {
    Forecast forecast;
    forecast_run(&track->course, &tuner->trial, &forecast);
    return forecast.solo.flaw == FLAW_NONE ? forecast.mean_minutes : INFINITY;
}

/* Returns whether there was anything to ease. */
static bool ease(Obstacle *obstacle) {
    const Obstacle before = *obstacle;
    Hold *hold = &obstacle->hold;
    if (obstacle->effect.kind == DO_HOLD) {
        hold->times = (hold->times + 1) / 2;
        hold->tries = hold->tries == 0 || hold->tries > EASY_TRIES ? EASY_TRIES : hold->tries;
    }
    Effect effects[MAX_SIMPLE_EFFECTS];
    for (int i = obstacle_effects(obstacle, effects) - 1; i >= 0; i--) {
        bool halves = (effects[i].kind == DO_SKIP && effects[i].amount > 1) ||
                      (effects[i].kind == DO_MOVE && effects[i].amount < -1);
        obstacle_effect_at(obstacle, i)->amount /= halves ? 2 : 1;
    }
    return !obstacle_equal(obstacle, &before);
}

/* An obstacle is to blame when it takes a third of the time that is wanted. */
static bool ease_slow_obstacles(const Tuner *tuner, Course *course) {
    bool eased = false;
    Cost costs[MAX_HOLES + 1];
    costs_of_obstacles(course, &tuner->trial, costs);
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        if (3 * forecast_minutes(costs[hole].throws) > tuner->wanted) {
            eased |= ease(&course->obstacles[hole]);
        }
    }
    return eased;
}

static bool lies_well(const Track *track) {
    return track->layout.kind != LAYOUT_TRACED ||
           tracing_check(&track->layout, track->course.holes).flaw == TRACE_SOUND;
}

static int within(double holes, int low, int high) {
    return (int)lround(fmin(fmax(holes, low), high));
}

/* Time goes roughly with length, which gives each next guess; the bounds close in whether or not it does. */
static int best_length(Tuner *tuner, const Track *track, double *nearest) {
    int low = holes_tightest(&track->course);
    int high = holes_longest(&track->course);
    int best = track->course.holes;
    int holes = within(best * tuner->wanted / *nearest, low, high);
    for (int tried = 0; tried < MOST_LENGTHS && low <= high && !is_cancelled(tuner->trial.cancel); tried++) {
        Track *scaled = track_clone(track);
        holes_scale(scaled, holes);
        bool fits = lies_well(scaled);
        double minutes = fits ? measure(tuner, scaled) : INFINITY;
        free(scaled);
        if (fabs(minutes - tuner->wanted) < fabs(*nearest - tuner->wanted)) {
            *nearest = minutes;
            best = holes;
        }
        bool too_short = isinf(minutes) ? holes < best : minutes < tuner->wanted;
        *(too_short ? &low : &high) = too_short ? holes + 1 : holes - 1;
        holes = within(isinf(minutes) ? (holes + best) / 2.0 : holes * tuner->wanted / minutes, low, high);
    }
    return best;
}

double tune_length(Track *track, int players, double minutes, const atomic_bool *cancel) {
    Tuner tuner = {{players, GAMES, BUDGET, 1, cancel, .lengths_only = true}, minutes};
    double now = measure(&tuner, track);
    for (int i = 0; i < MOST_EASINGS && now > 1.5 * minutes; i++) {
        Course before = track->course;
        double eased = ease_slow_obstacles(&tuner, &track->course) ? measure(&tuner, track) : now;
        if (!(eased < now)) {
            track->course = before;
            break;
        }
        now = eased;
    }
    if (!isinf(now)) {
        holes_scale(track, best_length(&tuner, track, &now));
    }
    return now;
}
