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
    TableRules rules;

    double wanted;
    double lost_share; /* in the latest measure */

} Tuner;

bool tune_is_near(double minutes, double wanted) {
    return fabs(minutes - wanted) <= fmax(0.5, 0.1 * wanted);
}

/* For ever, if it cannot be played. */
static double measure(Tuner *tuner, const Track *track) {
    Forecast forecast;
    Course raced = track->course;
    table_rules_apply(tuner->rules, &raced);
    forecast_run(&raced, &tuner->trial, &forecast);
    tuner->lost_share = forecast.lost_share;
    return forecast.solo.flaw == FLAW_NONE ? forecast.mean_minutes : INFINITY;
}

static bool ease_node(Effect *effect, void *unused) {
    (void)unused;
    if (effect->kind == DO_HOLD) {
        effect->times = (uint8_t)((effect->times + 1) / 2);
        effect->tries = effect->tries == 0 || effect->tries > EASY_TRIES ? EASY_TRIES : effect->tries;
    } else if ((effect->kind == DO_SKIP && effect->amount > 1) ||
               (effect->kind == DO_MOVE && effect->amount < -1)) {
        effect->amount /= 2;
    }
    return false;
}

/* Returns whether there was anything to ease. */
static bool ease(Obstacle *obstacle) {
    Effect before = effect_clone(&obstacle->effect);
    effect_find(&obstacle->effect, ease_node, NULL);
    bool eased = !effect_equal(&obstacle->effect, &before);
    effect_free(&before);
    return eased;
}

/* An obstacle is to blame when it takes a third of the time that is wanted. */
static bool ease_slow_obstacles(const Tuner *tuner, Course *course) {
    bool eased = false;
    Burden costs[MAX_HOLES + 1];
    Course raced = *course;
    table_rules_apply(tuner->rules, &raced);
    costs_of_obstacles(&raced, &tuner->trial, costs);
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

static bool scale_round(Effect *effect, void *ratio) {
    if (effect->kind == DO_IF && effect->amount > 0) {
        effect->amount = (int16_t)within(effect->amount * *(double *)ratio, 2, MAX_RACE_ROUNDS);
    }
    return false;
}

/* So what a later round brings comes as late in the race. */
static void scale(Track *track, int holes) {
    Course *course = &track->course;
    double ratio = (double)holes / course->holes;
    if (holes_scale(track, holes)) {
        course->rounds = course->rounds > 0 ? within(course->rounds * ratio, 2, MAX_RACE_ROUNDS) : 0;
        course_find(course, scale_round, &ratio);
    }
}

/* Time goes roughly with length, which gives each next guess; the bounds close in whether or not it does. */
static int best_length(Tuner *tuner, const Track *track, double *nearest) {
    int low = holes_tightest(&track->course);
    int high = holes_longest(&track->course);
    int best = track->course.holes;
    int holes = within(best * tuner->wanted / *nearest, low, high);
    for (int tried = 0; tried < MOST_LENGTHS && low <= high && !is_cancelled(tuner->trial.cancel); tried++) {
        Track *scaled = track_clone(track);
        scale(scaled, holes);
        bool fits = lies_well(scaled);
        double minutes = fits ? measure(tuner, scaled) : INFINITY;
        track_free(scaled);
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

/* Lifts count for less on a longer track, and luck evens out, so rounds in proportion are only a first guess.
 * Returns the minutes. */
static double keep_as_hard(Tuner *tuner, Track *track, double lost_share) {
    int low = within(0.7 * track->course.rounds, 2, MAX_RACE_ROUNDS);
    int high = within(1.4 * track->course.rounds, 2, MAX_RACE_ROUNDS);
    int best = track->course.rounds;
    double minutes = measure(tuner, track);
    double least = fabs(tuner->lost_share - lost_share);
    while (low <= high && !is_cancelled(tuner->trial.cancel)) {
        int rounds = track->course.rounds = (low + high) / 2;
        double these = measure(tuner, track);
        if (fabs(tuner->lost_share - lost_share) < least) {
            least = fabs(tuner->lost_share - lost_share);
            best = rounds;
            minutes = these;
        }
        bool too_hard = tuner->lost_share > lost_share;
        *(too_hard ? &low : &high) = too_hard ? rounds + 1 : rounds - 1;
    }
    track->course.rounds = best;
    return minutes;
}

double tune_length(Track *track, TableRules rules, int players, double minutes, const atomic_bool *cancel) {
    Tuner tuner = {{players, GAMES, BUDGET, 1, cancel, .lengths_only = true}, rules, minutes};
    double now = measure(&tuner, track);
    double lost_share = tuner.lost_share;

    for (int i = 0; i < MOST_EASINGS && now > 1.5 * minutes; i++) {
        Track *before = track_clone(track);
        double eased = ease_slow_obstacles(&tuner, &track->course) ? measure(&tuner, track) : now;
        if (!(eased < now)) {
            track_copy(track, before);
            i = MOST_EASINGS;
        }
        track_free(before);
        now = fmin(now, eased);
    }
    /* Setting the clock changes the length, which may take a second pass. */
    bool is_against_the_clock = track->course.goal == GOAL_TOGETHER && track->course.rounds > 0;
    for (int pass = 0; pass <= is_against_the_clock && !isinf(now) && !(pass > 0 && tune_is_near(now, minutes));
         pass++) {
        scale(track, best_length(&tuner, track, &now));
        now = is_against_the_clock ? keep_as_hard(&tuner, track, lost_share) : now;
    }
    return now;
}
