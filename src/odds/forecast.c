#include "odds/forecast.h"

#include "rules/memory.h"
#include "rules/random.h"

/* Throws are watched for a culprit only in a few games, because listing events is slow. */
enum { WATCHED_THROWS = 300000, THROWS_TO_ENTER = 4 };

static Action next_action(const Rules *rules, const Position *position, Random *random) {
    if (position->status == STATUS_THROW) {
        return action_throw(sticks_faces(GAME_SPIRAL, random_next(random)));
    }
    Action legal[MAX_LEGAL];
    return legal[random_below(random, game_legal(rules, position, legal))];
}

/* Charges each hole with the throws that it wastes, or that it takes to win back the ground lost there. */
static void charge(const Events *events, double waste[MAX_HOLES + 1]) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        switch (event->kind) {
        case EVENT_STUCK:
        case EVENT_STRUGGLED: waste[event->to] += 1; break;
        case EVENT_CARRIED: waste[event->from] += (event->from - event->to) * TURNS_A_HOLE; break;
        case EVENT_RESTARTED: waste[event->from] += THROWS_TO_ENTER + event->from * TURNS_A_HOLE; break;
        case EVENT_BUMPED: waste[event->to] += THROWS_TO_ENTER + event->to * TURNS_A_HOLE; break;
        default: break;
        }
    }
}

static Position play(const Rules *rules, Random *random, double *waste) {
    Events events;
    Position position = game_start(rules);
    while (!game_is_over(&position)) {
        game_apply(rules, &position, next_action(rules, &position, random), waste ? &events : NULL);
        if (waste) {
            charge(&events, waste);
        }
    }
    return position;
}

/* The hole that wastes most, if that is at least a tenth of the game. */
static int find_culprit(const Rules *rules, Random *random) {
    double waste[MAX_HOLES + 1] = {0};
    int throws = 0;
    while (throws < WATCHED_THROWS) {
        throws += play(rules, random, waste).throws;
    }
    int worst = 0;
    for (int hole = 1; hole < rules->course.holes; hole++) {
        worst = waste[hole] > waste[worst] ? hole : worst;
    }
    return waste[worst] * 10 >= throws ? worst : 0;
}

static double minutes_of(double throws) {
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
    forecast->short_minutes = minutes_of(lengths[tenth]);
    forecast->long_minutes = minutes_of(lengths[games - 1 - tenth]);
    forecast->bar_minutes = round_bar_width(minutes_of(lengths[games - 1 - fiftieth]));
    for (int i = 0; i < games; i++) {
        int bar = (int)(minutes_of(lengths[i]) / forecast->bar_minutes);
        forecast->bars[bar < LENGTH_BARS ? bar : LENGTH_BARS - 1]++;
    }
}

static bool is_cancelled(const Trial *trial) {
    return trial->cancel && atomic_load(trial->cancel);
}

static void play_games(const Rules *rules, const Trial *trial, Random *random, Forecast *forecast) {
    int *lengths = memory_new((size_t)trial->games, sizeof *lengths);
    int64_t throws = 0;
    do {
        Position end = play(rules, random, NULL);
        *(end.status == STATUS_WON ? &forecast->win_share[end.winner] : &forecast->draw_share) += 1;
        lengths[forecast->games++] = end.throws;
        throws += end.throws;
    } while (forecast->games < trial->games && throws < trial->budget && !is_cancelled(trial));
    for (int seat = 0; seat < trial->players; seat++) {
        forecast->win_share[seat] /= forecast->games;
    }
    forecast->draw_share /= forecast->games;
    forecast->mean_throws = (double)throws / forecast->games;
    forecast->mean_minutes = minutes_of(forecast->mean_throws);
    sum_up_lengths(forecast, lengths);
    free(lengths);
}

bool forecast_run(const Course *course, const Trial *trial, Forecast *forecast) {
    *forecast = (Forecast){.players = trial->players};
    lone_odds(course, &forecast->lone);
    if (forecast->lone.flaw == FLAW_NONE) {
        const Rules rules = {.kind = GAME_SPIRAL, .seats = trial->players, .course = *course};
        Random random = random_seeded(trial->seed);
        play_games(&rules, trial, &random, forecast);
        forecast->drags = forecast->mean_minutes >= DRAGGING_MINUTES;
        forecast->culprit = forecast->drags ? find_culprit(&rules, &random) : 0;
    }
    return !is_cancelled(trial);
}
