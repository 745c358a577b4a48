#include "ai/match.h"

#include <math.h>

#include "ai/analyst.h"
#include "ai/rows/baselines.h"
#include "ai/rows/levels.h"
#include "rules/memory.h"
#include "system/parallel.h"

const Keywords CONTESTANT_KEYWORDS =
    KEYWORDS("random", "greedy", "lookahead", "beginner", "casual", "strong", "master");

static Manner manner_of(Contestant contestant) {
    return (Manner){(Level)(LEVEL_BEGINNER + contestant - CONTESTANT_BEGINNER), STYLE_PLAIN};
}

Move contestant_choose(const Evaluator *evaluator, Contestant contestant, Choice choice, Random *random) {
    if (contestant >= CONTESTANT_BEGINNER) {
        return levels_choose(evaluator, manner_of(contestant), choice, random);
    }
    return baseline_choose(&evaluator->rules, (Baseline)(BASELINE_RANDOM + contestant - CONTESTANT_RANDOM),
                           choice, random);
}

static Action choose(const Match *match, Analyst *racer, const Position *position, Random *random) {
    Contestant contestant = match->contestants[position->seat];
    if (!match->course) {
        return action_move(
            contestant_choose(match->evaluator, contestant, choice_at(racer->rules, position), random));
    }
    if (contestant >= CONTESTANT_BEGINNER) {
        return racer->table->choose(racer, position, manner_of(contestant), random);
    }
    Action legal[MAX_LEGAL];
    return legal[random_below(random, game_legal(racer->rules, position, legal))];
}

Position match_play_game(const Match *match, int number, MatchWatcher *watcher, void *context) {
    Rules *rules = memory_new(1, sizeof *rules);
    rules->kind = match->course ? GAME_SPIRAL : GAME_ROWS;
    rules->seats = SIDES;
    rules->first = number % SIDES;
    rules->sides[1] = SIDE_TWIGS;
    if (match->course) {
        rules->course = *match->course;
    } else {
        rules->rows = match->evaluator->rules;
    }
    Analyst racer = {&RACE_ANALYST, .rules = rules};
    Random noise = random_seeded(random_mix(match->seed) + (uint64_t)number);
    uint64_t seed = random_next(&noise);
    Sticks sticks = game_sticks(rules);
    Position position = game_start(rules);
    while (!game_is_over(&position)) {
        Action action = position.status == STATUS_THROW
                            ? action_throw(sticks_nth(&sticks, seed, position.throws))
                            : choose(match, &racer, &position, &noise);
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
