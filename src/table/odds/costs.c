#include "odds/costs.h"

#include "base/memory.h"
#include "odds/simulation.h"
#include "system/cancel.h"

/* However long they are, since one game says too little. */
enum { FEWEST_GAMES = 3 };

/* The lengths of the games on the course as it is. */
typedef struct {
    Trial trial;
    int *lengths;
} Baseline;

static bool goes_on(const Trial *trial, int games, int64_t work) {
    return games < trial->games && (games < FEWEST_GAMES || work < trial->budget) &&
           !is_cancelled(trial->cancel);
}

static Played play(const Course *course, const Policy *policy, const Trial *trial, int game) {
    RaceState start = simulation_start(course, trial->players);
    return simulation_play(course, policy, &start, random_mix(trial->seed) + (uint64_t)game);
}

static Baseline baseline_of(const Course *course, const Trial *trial, int comparisons) {
    Baseline baseline = {*trial, memory_new((size_t)trial->games, sizeof(int))};
    baseline.trial.budget /= comparisons + 1;
    Policy *policy = policy_new(course, NULL);
    int games = 0;
    for (int64_t work = 0; goes_on(&baseline.trial, games, work); games++) {
        Played played = play(course, policy, trial, games);
        baseline.lengths[games] = played.throws;
        work += played.work;
    }
    policy_free(policy);
    baseline.trial.games = games;
    /* Room for the games to be longer without. */
    baseline.trial.budget *= 2;
    return baseline;
}

static Burden cost_against(const Baseline *baseline, const Course *without) {
    Policy *policy = policy_new(without, NULL);
    int games = 0;
    int64_t difference = 0;
    bool is_needed = false;
    for (int64_t work = 0; goes_on(&baseline->trial, games, work) && !is_needed; games++) {
        Played played = play(without, policy, &baseline->trial, games);
        difference += baseline->lengths[games] - played.throws;
        work += played.work;
        is_needed = played.ending == RACE_ON && played.throws > 2 * baseline->lengths[games];
    }
    policy_free(policy);
    return (Burden){games ? (float)difference / (float)games : 0, is_needed};
}

void costs_of_obstacles(const Course *course, const Trial *trial, Burden costs[MAX_HOLES + 1]) {
    memset(costs, 0, (MAX_HOLES + 1) * sizeof *costs);
    if (course_obstacle_count(course) == 0) {
        return;
    }
    Baseline baseline = baseline_of(course, trial, course_obstacle_count(course));
    for (int hole = course_hole_count(course); hole > 1 && !is_cancelled(trial->cancel); hole--) {
        if (course->obstacles[hole].present) {
            Course without = *course;
            without.obstacles[hole] = (Obstacle){0};
            costs[hole] = cost_against(&baseline, &without);
        }
    }
    free(baseline.lengths);
}

Burden cost_of_open_barriers(const Course *course, const Trial *trial) {
    Baseline baseline = baseline_of(course, trial, 1);
    Course sheltered = *course;
    course_shelter_barriers(&sheltered);
    Burden cost = cost_against(&baseline, &sheltered);
    free(baseline.lengths);
    return cost;
}
