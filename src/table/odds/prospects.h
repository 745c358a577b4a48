/* What lies ahead of a piece that races alone and chooses well, from every hole and with whatever it carries.
 * It is found by value iteration over the real rules. */
#ifndef SIG_ODDS_PROSPECTS_H
#define SIG_ODDS_PROSPECTS_H

#include "rules/race.h"

typedef struct {
    float turns;  /* expected, until it is home or out */
    float square; /* the expected square of them */
    float out;    /* the chance that it never gets home */
} Prospect;

typedef struct Prospects Prospects;

/* For prospects_free. `sprung` says what is used up. The work is bounded for any course, playable or not: on
 * the largest, it gives up telling one key or charm from several, and then stops short of the last digits. */
Prospects *prospects_new(const Course *course, const HoleSet *sprung);
void prospects_free(Prospects *prospects);

/* Of a piece that is about to begin a turn, with its turns to miss counted in. */
Prospect prospects_of(const Prospects *prospects, const Racer *racer);
/* The same as one number of turns, in which going out counts as a whole race and more. */
float prospects_cost(const Prospects *prospects, const Racer *racer);
int prospects_to_go(const Prospects *prospects, int hole);

#endif
