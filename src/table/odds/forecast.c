#include "odds/forecast.h"

#include "base/memory.h"
#include "odds/playable.h"
#include "system/cancel.h"

/* Only a part of the games is watched, because listing events is slow. */
enum { WATCHED_GAMES = 4000, WATCHED_THROWS = 100000 };
/* Weighing a choice takes about as long as so many throws, and is charged to the budget as such. */
enum { THROWS_A_CHOICE = 20 };

typedef struct {
    int winner; /* NO_SEAT for a draw */
    int throws;
    int choices;
} Outcome;

static Outcome play(const Rules *rules, const Policy *policy, Random *random) {
    const Course *course = &rules->course;
    RaceState state = {race_start(course, rules->seats)};
    Outcome outcome = {0};
    uint64_t bits = 0;
    while (state.end != TURN_WON && outcome.throws + outcome.choices < MAX_ACTIONS) {
        if (state.race.due == DUE_THROW || state.race.due == DUE_OUTCOME) {
            bits = outcome.throws % (64 / SPIRAL_STICKS) == 0 ? random_next(random) : bits >> SPIRAL_STICKS;
            int faces = sticks_fall(&SPLIT_STICKS, bits);
            race_state_apply(course, &state, (Action){ACTION_THROW, faces});
            outcome.throws++;
        } else {
            race_state_apply(course, &state, policy_choose(policy, course, &state, random));
            outcome.choices++;
        }
    }
    outcome.winner = race_winner(course, &state.race);
    return outcome;
}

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

static void play_games(const Rules *rules, const Policy *policy, const Trial *trial, Random *random,
                       Forecast *forecast) {
    int *lengths = memory_new((size_t)trial->games, sizeof *lengths);
    int64_t throws = 0;
    int64_t spent = 0;
    do {
        Outcome end = play(rules, policy, random);
        *(end.winner != NO_SEAT ? &forecast->win_share[end.winner] : &forecast->draw_share) += 1;
        lengths[forecast->games++] = end.throws;
        throws += end.throws;
        spent += end.throws + THROWS_A_CHOICE * end.choices;
    } while (forecast->games < trial->games && spent < trial->budget && !is_cancelled(trial->cancel));
    for (int seat = 0; seat < trial->players; seat++) {
        forecast->win_share[seat] /= forecast->games;
    }
    forecast->draw_share /= forecast->games;
    forecast->mean_throws = (double)throws / forecast->games;
    forecast->mean_minutes = forecast_minutes(forecast->mean_throws);
    forecast->drags = forecast->mean_minutes >= DRAGGING_MINUTES;
    sum_up_lengths(forecast, lengths);
    free(lengths);
}

/* The hole that wastes most, if that is at least a tenth of the game. */
static int find_culprit(const Course *course, const Liveliness *liveliness) {
    int worst = 1;
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        worst = liveliness->holes[hole].turns > liveliness->holes[worst].turns ? hole : worst;
    }
    return liveliness->holes[worst].turns * 10 >= liveliness->throws ? worst : 0;
}

static void add_concern(Forecast *forecast, const Course *course, ConcernKind kind, int hole, Item item) {
    if (forecast->concern_count < MAX_CONCERNS) {
        forecast->concerns[forecast->concern_count++] =
            (Concern){kind, hole, course_hole_name(course, hole), item};
    }
}

/* An obstacle that was seldom met says little, unless the course has none of what it asks for. */
static void check_prices(Forecast *forecast, const Course *course, int hole) {
    enum { ENOUGH_MEETINGS = 200 };
    const Obstacle *obstacle = &course->obstacles[hole];
    const HoleOdds *odds = &forecast->liveliness.holes[hole];
    bool well_known = odds->fires * (float)forecast->liveliness.games >= ENOUGH_MEETINGS;
    for (int i = 0; obstacle->effect.kind == DO_CHOOSE && i < obstacle->offer.count; i++) {
        const int *cost = obstacle->offer.options[i].cost;
        Item item = cost[ITEM_KEY] ? ITEM_KEY : cost[ITEM_CHARM] ? ITEM_CHARM : ITEM_WATER;
        if (cost[item] && !(odds->payable >> i & 1U) && (well_known || !course_gives(course, item))) {
            add_concern(forecast, course, CONCERN_UNPAYABLE, hole, item);
            return;
        }
    }
}

static void find_concerns(Forecast *forecast, const Course *course) {
    int last = course_hole_count(course);
    if (forecast->drags) {
        forecast->culprit = find_culprit(course, &forecast->liveliness);
        add_concern(forecast, course, CONCERN_DRAGS, forecast->culprit, ITEM_WATER);
    }
    for (int hole = 2; hole <= last; hole++) {
        check_prices(forecast, course, hole);
    }
    for (int hole = 2; hole <= last; hole++) {
        if (course->obstacles[hole].present && !(forecast->solo.landings[hole] > 0) &&
            !(forecast->liveliness.holes[hole].fires > 0)) {
            add_concern(forecast, course, CONCERN_NEVER_FIRES, hole, ITEM_WATER);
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
            liveliness_measure(&rules, policy, games, WATCHED_THROWS, &random, &forecast->liveliness);
            find_concerns(forecast, course);
        }
        policy_free(policy);
    }
    return !is_cancelled(trial->cancel);
}
