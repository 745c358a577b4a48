/* What games on a course are like to sit through, and what each hole has to do with it, from their events. */
#ifndef SIG_ODDS_LIVELINESS_H
#define SIG_ODDS_LIVELINESS_H

#include "rules/game.h"
#include "rules/random.h"

typedef struct Policy Policy;

/* Each is a mean over games. */
typedef struct {
    float arrivals; /* of one piece, thrown or carried */
    float fires;    /* its obstacle, for the whole table */
    Cost richest;   /* the most of each item that anyone had there */
} HoleOdds;

typedef struct {
    int games;
    double throws;     /* in a game */
    double idle_share; /* of throws: nothing moves, nothing is gained, and no hold is loosened */
    double out_share;  /* of the players' time, spent out with nothing to do */
    double early_out;  /* the chance that someone is out with half the game still to play */
    double choices;    /* for each player in a game, among two or more */
    HoleOdds holes[MAX_HOLES + 1];
} Liveliness;

/* Plays up to so many games, beginning none after so many throws, or after trying out so many choices. */
void liveliness_measure(const Rules *rules, const Policy *policy, int games, int most_throws,
                        int64_t most_tries, Random *random, Liveliness *liveliness);

#endif
