/* What lies ahead of a piece that races alone and chooses well, from every hole and with whatever it carries.
 * It is found by value iteration over the real rules. */
#ifndef SIG_ODDS_PROSPECTS_H
#define SIG_ODDS_PROSPECTS_H

#include "odds/grid.h"

typedef struct {
    float turns;  /* expected, until it is home or out */
    float square; /* the expected square of them */
    float out;    /* the chance that it never gets home */
} Prospect;

typedef struct Prospects Prospects;

/* For prospects_free. It borrows the course, whose rounds must not run out, and `race` says what is switched
 * off. The work is bounded for any course, playable or not: on the largest, it tells fewer loads apart, and
 * then stops short of the last digits. */
Prospects *prospects_new(const Course *course, const Race *race);
void prospects_free(Prospects *prospects);

/* Of a piece that hurries, with its turns to miss counted in. */
Prospect prospects_of(const Prospects *prospects, const Standpoint *standpoint);
/* Where nothing counts but a piece's hole and its water, keys and charms, those of a free piece are simply
 * looked up. */
typedef struct {
    const Prospect *values; /* NULL on any other course */
    int loads;
    int load_of[MAX_ITEMS + 1][MAX_ITEMS + 1][MAX_ITEMS + 1];
} ProspectTable;

ProspectTable prospects_table(const Prospects *prospects);

static inline Prospect prospect_delayed(Prospect prospect, float turns) {
    return (Prospect){prospect.turns + turns, prospect.square + turns * (2 * prospect.turns + turns),
                      prospect.out};
}

static inline Prospect prospect_in(const ProspectTable *table, const Racer *racer) {
    int load = table->load_of[racer->items[ITEM_WATER]][racer->items[ITEM_KEY]][racer->items[ITEM_CHARM]];
    return prospect_delayed(table->values[racer->hole * table->loads + load], racer->misses);
}

/* The turns that going out counts as: a whole race and more. */
float prospects_out_cost(const Prospects *prospects);
/* The steps to go, laps included. */
int prospects_to_go(const Prospects *prospects, const Racer *racer);

/* For GOAL_MOST: how much more of the prize a piece that thinks of nothing else can expect within so many
 * turns; and how much usually comes at once. */
float prospects_gain(const Prospects *prospects, const Standpoint *standpoint, float turns);
float prospects_usual_gain(const Prospects *prospects);

#endif
