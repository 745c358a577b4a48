#include "odds/forecast.h"

#include <math.h>

#include "base/memory.h"
#include "odds/never.h"
#include "odds/playable.h"
#include "odds/simulation.h"
#include "system/cancel.h"

/* Only a part of the games is watched, because listing events is slow. */
enum { WATCHED_GAMES = 4000, WATCHED_THROWS = 100000 };
/* Enough to tell a jam or a culprit, which are not subtle. */
enum { BLAMING_GAMES = 200, BLAMING_BUDGET = 1000000 };

/* Where it is choices that use up a budget, it stretches until the minutes can be trusted. */
enum { STRETCH = 4, FEWEST_GAMES = 20 };

static const double HOPELESS = 0.95;

double forecast_minutes(double throws) {
    return throws * SECONDS_A_THROW / 60;
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static double round_bar_width(double longest) {
    static const double WIDTHS[] = {0.25, 0.5, 1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 300, 600, 1200};
    int i = 0;
    while (i + 1 < COUNT_OF(WIDTHS) && WIDTHS[i] * LENGTH_BARS < longest) {
        i++;
    }
    return WIDTHS[i];
}

static void sum_up_lengths(Forecast *forecast, int *lengths) {
    int games = forecast->games;
    qsort(lengths, (size_t)games, sizeof *lengths, compare_ints);
    int tenth = games / 10;
    int fiftieth = games / 50;
    forecast->short_minutes = forecast_minutes(lengths[tenth]);
    forecast->long_minutes = forecast_minutes(lengths[games - 1 - tenth]);
    forecast->bar_minutes = round_bar_width(forecast_minutes(lengths[games - 1 - fiftieth]));
    for (int i = 0; i < games; i++) {
        int bar = (int)(forecast_minutes(lengths[i]) / forecast->bar_minutes);
        forecast->bars[bar < LENGTH_BARS ? bar : LENGTH_BARS - 1]++;
    }
}

/* Whether the mean of these lengths may still be out by more than a fiftieth. */
static bool is_vague(int games, double sum, double squares) {
    return games < FEWEST_GAMES || squares / (sum * sum) - 1.0 / games > 1.0 / (50 * 50);
}

static void play_games(const Rules *rules, const Policy *policy, const Trial *trial, Random *random,
                       Forecast *forecast) {
    int *lengths = memory_new((size_t)trial->games, sizeof *lengths);
    int64_t throws = 0;
    int64_t spent = 0;
    double squares = 0;
    bool affordable;

    const RaceState start = simulation_start(&rules->course, rules->seats);
    do {
        Played end = simulation_play(&rules->course, policy, &start, random_next(random));
        for (int seat = 0; seat < rules->seats; seat++) {
            forecast->win_share[seat] += end.winners >> seat & 1U;
        }
        forecast->draw_share += end.ending == RACE_ON;
        forecast->lost_share += end.ending == RACE_LOST;
        lengths[forecast->games++] = end.throws;
        throws += end.throws;
        spent += end.work;
        squares += (double)end.throws * end.throws;
        affordable =
            spent < trial->budget || (throws < trial->budget / STRETCH && spent / STRETCH < trial->budget &&
                                      is_vague(forecast->games, (double)throws, squares));

    } while (forecast->games < trial->games && affordable && !is_cancelled(trial->cancel));
    for (int seat = 0; seat < trial->players; seat++) {
        forecast->win_share[seat] /= forecast->games;
    }
    forecast->draw_share /= forecast->games;
    forecast->lost_share /= forecast->games;
    forecast->mean_throws = (double)throws / forecast->games;
    forecast->mean_minutes = forecast_minutes(forecast->mean_throws);
    forecast->drags = forecast->mean_minutes >= DRAGGING_MINUTES;
    sum_up_lengths(forecast, lengths);
    free(lengths);
}

/* The obstacle that adds most to the game, if that is at least a third of it. */
static int find_culprit(const Forecast *forecast, const Course *course, const Trial *trial) {
    Burden costs[MAX_HOLES + 1];
    costs_of_obstacles(course, trial, costs);
    int worst = 1;
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        worst = costs[hole].throws > costs[worst].throws ? hole : worst;
    }
    return 3 * costs[worst].throws >= forecast->mean_throws ? worst : 0;
}

/* The busiest open barrier, if shelters would take a third off the game; otherwise 0. */
static int find_jam(const Forecast *forecast, const Course *course, const Trial *trial) {
    const HoleOdds *holes = forecast->liveliness.holes;
    int busiest = 0;
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        busiest =
            course_has_open_barrier(course, hole) && holes[hole].fires > holes[busiest].fires ? hole : busiest;
    }
    return busiest && 3 * cost_of_open_barriers(course, trial).throws >= forecast->mean_throws ? busiest : 0;
}

/* They are kept in order of gravity, and the least grave is dropped for want of room. */
static void add_concern(Forecast *forecast, const Course *course, Concern concern) {
    concern.name = course_hole_name(course, concern.hole);
    int at = forecast->concern_count;
    forecast->concern_count += at < MAX_CONCERNS;
    for (; at > 0 && forecast->concerns[at - 1].kind > concern.kind; at--) {
        if (at < MAX_CONCERNS) {
            forecast->concerns[at] = forecast->concerns[at - 1];
        }
    }
    if (at < MAX_CONCERNS) {
        forecast->concerns[at] = concern;
    }
}

/* An obstacle that was seldom met says little, unless the course has none of what it asks for. */
static void check_prices(Forecast *forecast, const Course *course, int hole) {
    enum { ENOUGH_MEETINGS = 200 };
    const Effect *choice = &course->obstacles[hole].effect;
    const HoleOdds *odds = &forecast->liveliness.holes[hole];
    bool well_known = odds->fires * (float)forecast->liveliness.games >= ENOUGH_MEETINGS;
    for (int i = 0; choice->kind == DO_CHOOSE && i < choice->count; i++) {
        for (int item = course_item_count(course) - 1; item >= 0; item--) {
            if (choice->children[i].cost.of[item] > odds->richest.of[item] &&
                (well_known || !course_gives(course, (Item)item))) {
                add_concern(forecast, course, (Concern){CONCERN_UNPAYABLE, hole, .item = (Item)item});
                return;
            }
        }
    }
}

static void find_concerns(Forecast *forecast, const Course *course, const Trial *trial) {
    const Trial blaming = {trial->players, BLAMING_GAMES, BLAMING_BUDGET, trial->seed, trial->cancel};
    int last = course_hole_count(course);
    int jam = find_jam(forecast, course, &blaming);
    if (jam) {
        add_concern(forecast, course, (Concern){CONCERN_JAMS, jam});
    }
    if (forecast->drags) {
        forecast->culprit = find_culprit(forecast, course, &blaming);
        add_concern(forecast, course, (Concern){CONCERN_DRAGS, forecast->culprit});
    }
    if (course->goal == GOAL_TOGETHER && forecast->lost_share > HOPELESS) {
        add_concern(forecast, course, (Concern){CONCERN_HOPELESS});
    }
    for (int hole = 2; hole <= last; hole++) {
        check_prices(forecast, course, hole);
    }
    for (int hole = 2; hole <= last; hole++) {
        const Obstacle *obstacle = &course->obstacles[hole];
        if (!obstacle->present || forecast->liveliness.holes[hole].fires > 0) {
            continue;
        }
        if (never_of_site(course, hole).kind != NEVER_NONE) {
            add_concern(forecast, course, (Concern){CONCERN_NEVER_THERE, hole});
        } else if (obstacle->when == WHEN_LAND && !(forecast->solo.landings[hole] > 0)) {
            add_concern(forecast, course, (Concern){CONCERN_NEVER_FIRES, hole});
        }
    }
}

/* A standstill that shelters would end is a jam. */
static void check_standstill(Forecast *forecast, const Course *course) {
    if (course_has_open_barrier(course, forecast->solo.blamed)) {
        Course sheltered = *course;
        SoloOdds odds;
        course_shelter_barriers(&sheltered);
        playable_check(&sheltered, forecast->players, &odds);
        if (odds.flaw == FLAW_NONE) {
            add_concern(forecast, course, (Concern){CONCERN_JAMS, forecast->solo.blamed});
        }
    }
}

bool forecast_run(const Course *course, const Trial *trial, Forecast *forecast) {
    *forecast = (Forecast){.players = trial->players};
    playable_check(course, trial->players, &forecast->solo);
    if (forecast->solo.flaw == FLAW_NONE && !is_cancelled(trial->cancel)) {
        const Rules rules = {.kind = GAME_SPIRAL, .seats = trial->players, .course = *course};
        Policy *policy = policy_new(course, NULL);
        Random random = random_seeded(trial->seed);
        play_games(&rules, policy, trial, &random, forecast);
        if (!trial->lengths_only && !is_cancelled(trial->cancel)) {
            int games = trial->games < WATCHED_GAMES ? trial->games : WATCHED_GAMES;
            liveliness_measure(&rules, policy, games, WATCHED_THROWS, trial->budget / 3, &random,
                               &forecast->liveliness);
            find_concerns(forecast, course, trial);
        }
        policy_free(policy);
    } else if (forecast->solo.flaw == FLAW_STANDSTILL && !trial->lengths_only) {
        check_standstill(forecast, course);
    }
    return !is_cancelled(trial->cancel);
}

void forecast_add_costs(const Course *course, const Trial *trial, Forecast *forecast) {
    costs_of_obstacles(course, trial, forecast->costs);
    forecast->has_costs = true;
    /* The games compared are not those of the forecast, and by chance may be longer. */
    for (Burden *cost = forecast->costs; cost <= forecast->costs + MAX_HOLES; cost++) {
        cost->throws = fminf(cost->throws, (float)forecast->mean_throws);
    }
}

void forecast_try_other_tables(const Course *course, Forecast *forecast) {
    for (int players = MIN_SEATS; players <= MAX_RACERS; players += 2) {
        SoloOdds odds = {0};
        if (players != forecast->players) {
            playable_check(course, players, &odds);
        }
        if (odds.flaw != FLAW_NONE) {
            add_concern(forecast, course, (Concern){CONCERN_STANDSTILL, odds.blamed, .players = players});
            return;
        }
    }
}
