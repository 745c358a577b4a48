#include "ai/contest.h"

#include <math.h>

#include "ai/analyst.h"
#include "ai/family/players.h"
#include "ai/rows/levels.h"
#include "base/memory.h"
#include "odds/policy.h"
#include "system/parallel.h"

const Keywords CONTESTANT_KEYWORDS =
    KEYWORDS("random", "greedy", "lookahead", "beginner", "casual", "strong", "master");

static Manner manner_of(Contestant contestant) {
    return (Manner){(Level)(LEVEL_BEGINNER + contestant - CONTESTANT_BEGINNER), STYLE_PLAIN};
}

static Baseline baseline_of(Contestant contestant) {
    return (Baseline)(BASELINE_RANDOM + contestant - CONTESTANT_RANDOM);
}

Move contestant_choose(const Evaluator *evaluator, Contestant contestant, Choice choice, Random *random) {
    if (contestant >= CONTESTANT_BEGINNER) {
        return levels_choose(evaluator, manner_of(contestant), choice, random);
    }
    return baseline_choose(&evaluator->rules, baseline_of(contestant), choice, random);
}

static RowsMove choose_in_relative(const Evaluator *evaluator, Contestant contestant, HandPlay play,
                                   Random *random) {
    return contestant >= CONTESTANT_BEGINNER
               ? family_choose(evaluator, manner_of(contestant), play, random)
               : family_baseline_choose(&evaluator->rules, baseline_of(contestant), play, random);
}

static Action choose(const Contest *contest, Analyst *racer, const Position *position, Random *random) {
    Contestant contestant = contest->contestants[position->seat];
    if (!contest->course && racer->rules->rows.preset != ROWS_MZAB) {
        return rows_action(
            choose_in_relative(contest->evaluator, contestant, hand_play_at(racer->rules, position), random));
    }
    if (!contest->course) {
        return action_move(
            contestant_choose(contest->evaluator, contestant, choice_at(racer->rules, position), random));
    }
    if (contestant >= CONTESTANT_BEGINNER) {
        return racer->table->choose(racer, position, manner_of(contestant), random);
    }
    RaceState state = race_state_of(position);
    Action action = race_state_by_lot(contest->course, &state, NEXT_CHOICE, random);
    return action_equal(action, action_use(NO_THING)) ? action_throw(0) : action;
}

Position contest_play_game(const Contest *contest, int number, ContestWatcher *watcher, void *context) {
    Rules *rules = memory_new(1, sizeof *rules);
    rules->kind = contest->course ? GAME_SPIRAL : GAME_ROWS;
    rules->seats = SIDES;
    rules->first = number % SIDES;
    rules->sides[1] = SIDE_TWIGS;
    if (contest->course) {
        rules->course = *contest->course;
    } else {
        rules->rows = contest->evaluator->rules;
    }
    Analyst racer = {&RACE_ANALYST, .rules = rules};
    Random noise = random_seeded(random_mix(contest->seed) + (uint64_t)number);
    uint64_t seed = random_next(&noise);
    Sticks sticks = game_sticks(rules);
    Position position = game_start(rules);
    while (!game_is_over(&position)) {
        Action usable[MAX_THINGS];
        Action action = game_due(rules, &position) == DUE_CARD ? game_next_card(rules, &position, seed)
                        : position.status == STATUS_CHOOSE || game_usable(rules, &position, usable) > 0
                            ? choose(contest, &racer, &position, &noise)
                            : action_throw(0);
        action =
            action.kind == ACTION_THROW ? action_throw(sticks_nth(&sticks, seed, position.throws)) : action;
        if (watcher) {
            watcher(context, rules, &position, action);
        }
        game_apply(rules, &position, action, NULL);
    }
    analyst_close(&racer);
    free(rules);
    return position;
}

typedef struct {
    const Contest *contest;
    int first;
    atomic_int wins[SIDES];
    atomic_int lost;
} Round;

static void play_one(void *context, int index) {
    Round *round = context;
    Position end = contest_play_game(round->contest, round->first + index, NULL, NULL);
    const Course *course = round->contest->course;
    if (end.status == STATUS_WON && (!course || race_winners(course, &end.race) == 1U << end.winner)) {
        round->wins[end.winner]++;
    }
    round->lost += end.status == STATUS_LOST;
}

void contest_play(const Contest *contest, int count, int threads, ContestScore *score) {
    Round round = {contest, .first = contest_games(score)};
    parallel_for(threads, count, play_one, &round);
    score->wins[SIDE_PEBBLES] += round.wins[SIDE_PEBBLES];
    score->wins[SIDE_TWIGS] += round.wins[SIDE_TWIGS];
    score->lost += round.lost;
    score->draws += count - round.wins[SIDE_PEBBLES] - round.wins[SIDE_TWIGS];
}

int contest_games(const ContestScore *score) {
    return score->wins[SIDE_PEBBLES] + score->wins[SIDE_TWIGS] + score->draws;
}

double contest_share(const ContestScore *score) {
    return (score->wins[SIDE_PEBBLES] + score->draws / 2.0) / contest_games(score);
}

/* Agresti and Coull's interval, widened by half a game: imagined wins and losses make it hold for few games. */
Interval contest_interval(const ContestScore *score) {
    static const double Z_95 = 1.96;
    double games = contest_games(score) + Z_95 * Z_95;
    double wins = score->wins[0] + Z_95 * Z_95 / 2;
    double centre = (wins + score->draws / 2.0) / games;
    double variance = (wins + score->draws / 4.0) / games - centre * centre;
    double reach = Z_95 * sqrt(variance / games) + 0.5 / games;
    return (Interval){fmax(0, centre - reach), fmin(1, centre + reach)};
}

double contest_margin(const ContestScore *score) {
    Interval interval = contest_interval(score);
    return fmax(contest_share(score) - interval.low, interval.high - contest_share(score));
}
