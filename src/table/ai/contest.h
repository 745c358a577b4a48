/* Games between two computer players. */
#ifndef SIG_AI_CONTEST_H
#define SIG_AI_CONTEST_H

#include "ai/rows/choice.h"
#include "ai/rows/search.h"
#include "formats/keywords.h"

typedef enum {
    CONTESTANT_RANDOM,
    CONTESTANT_GREEDY,
    CONTESTANT_LOOKAHEAD,
    CONTESTANT_BEGINNER,
    CONTESTANT_CASUAL,
    CONTESTANT_STRONG,
    CONTESTANT_MASTER
} Contestant;

enum { CONTESTANT_COUNT = CONTESTANT_MASTER + 1 };

typedef struct {
    const Evaluator *evaluator;    /* for rows */
    Contestant contestants[SIDES]; /* the first starts the first game, and then they take turns to */
    uint64_t seed;
    const Course *course; /* for a race instead, which greedy and lookahead cannot play; or NULL */
} Contest;

typedef struct {
    int wins[SIDES];
    int draws; /* games that both won, or neither */
    int lost;  /* those of them that both lost */
} ContestScore;

typedef struct {
    double low;
    double high;
} Interval;

/* Is shown each action before it is applied. */
typedef void ContestWatcher(void *context, const Rules *rules, const Position *position, Action action);

extern const Keywords CONTESTANT_KEYWORDS;

Move contestant_choose(const Evaluator *evaluator, Contestant contestant, Choice choice, Random *random);

/* Plays the game of this number, from 0, and returns how it ended. `watcher` may be NULL. */
Position contest_play_game(const Contest *contest, int number, ContestWatcher *watcher, void *context);
/* Adds `count` games to the score, from the one after those that it has. The result does not depend on
 * `threads`. */
void contest_play(const Contest *contest, int count, int threads, ContestScore *score);

int contest_games(const ContestScore *score);
/* The first contestant's share of the points, a draw being half of one. */
double contest_share(const ContestScore *score);
/* Where its true share lies, at 95% confidence, and how far the further end of that is from contest_share. */
Interval contest_interval(const ContestScore *score);
double contest_margin(const ContestScore *score);

#endif
