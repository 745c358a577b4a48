#include "ai/match.h"

#include <math.h>

#include "ai/rows/baselines.h"
#include "ai/rows/levels.h"
#include "system/parallel.h"

const Keywords CONTESTANT_KEYWORDS =
    KEYWORDS("random", "greedy", "lookahead", "beginner", "casual", "strong", "master");

RowsMove contestant_choose(const Evaluator *evaluator, Contestant contestant, Choice choice, Random *random) {
    if (contestant >= CONTESTANT_BEGINNER) {
        return levels_choose(evaluator, (Level)(LEVEL_BEGINNER + contestant - CONTESTANT_BEGINNER), choice,
                             random);
    }
    return baseline_choose(&evaluator->rules, (Baseline)(BASELINE_RANDOM + contestant - CONTESTANT_RANDOM),
                           choice, random);
}

Position match_play_game(const Match *match, int number, MatchWatcher *watcher, void *context) {
    const Rules rules = {
        GAME_ROWS, SIDES, number % SIDES, {SIDE_PEBBLES, SIDE_TWIGS}, .rows = match->evaluator->rules};
    Random noise = random_seeded(random_mix(match->seed) + (uint64_t)number);
    uint64_t sticks = random_next(&noise);
    Position position = game_start(&rules);
    while (!game_is_over(&position)) {
        Action action = position.status == STATUS_THROW
                            ? action_throw(sticks_throw(GAME_ROWS, sticks, position.throws))
                            : action_move(contestant_choose(match->evaluator, match->contestants[position.seat],
                                                            choice_at(&rules, &position), &noise));
        if (watcher) {
            watcher(context, &rules, &position, action);
        }
        game_apply(&rules, &position, action, NULL);
    }
    return position;
}

typedef struct {
    const Match *match;
    int first;
    atomic_int wins[SIDES];
} Round;

static void play_one(void *context, int index) {
    Round *round = context;
    Position end = match_play_game(round->match, round->first + index, NULL, NULL);
    if (end.status == STATUS_WON) {
        round->wins[end.winner]++;
    }
}

void match_play(const Match *match, int count, int threads, MatchScore *score) {
    Round round = {match, .first = match_games(score)};
    parallel_for(threads, count, play_one, &round);
    score->wins[SIDE_PEBBLES] += round.wins[SIDE_PEBBLES];
    score->wins[SIDE_TWIGS] += round.wins[SIDE_TWIGS];
    score->draws += count - round.wins[SIDE_PEBBLES] - round.wins[SIDE_TWIGS];
}

int match_games(const MatchScore *score) {
    return score->wins[SIDE_PEBBLES] + score->wins[SIDE_TWIGS] + score->draws;
}

double match_share(const MatchScore *score) {
    return (score->wins[SIDE_PEBBLES] + score->draws / 2.0) / match_games(score);
}

/* Agresti and Coull's interval, widened by half a game: imagined wins and losses make it hold for few games. */
Interval match_interval(const MatchScore *score) {
    static const double Z_95 = 1.96;
    double games = match_games(score) + Z_95 * Z_95;
    double wins = score->wins[0] + Z_95 * Z_95 / 2;
    double centre = (wins + score->draws / 2.0) / games;
    double variance = (wins + score->draws / 4.0) / games - centre * centre;
    double reach = Z_95 * sqrt(variance / games) + 0.5 / games;
    return (Interval){fmax(0, centre - reach), fmin(1, centre + reach)};
}

double match_margin(const MatchScore *score) {
    Interval interval = match_interval(score);
    return fmax(match_share(score) - interval.low, interval.high - match_share(score));
}
