/* What the next throws of a side may bring, in any rows game. */
#ifndef SIG_AI_ROWS_DANGER_H
#define SIG_AI_ROWS_DANGER_H

#include "rules/rows.h"

enum { LONGEST_POOL = 4, MAX_POOLS = 64 };

/* What a player throws before moving: one value, or none, unless the game is pooled. */
typedef struct {
    Hand hand;
    bool again; /* the same player throws once it is played */
    float chance;
} Thrown;

typedef struct {
    int count;
    Thrown items[MAX_POOLS];
} Pools;

/* The chances of capturing anything, and whatever stands in each hole. */
typedef struct {
    float any;
    float at[ROWS_HOLES];
} Shots;

/* Single throws, as if the game were not pooled. */
Pools danger_throws(const RowsRules *rules);
/* A pool is cut short at `longest` values, which is at most LONGEST_POOL. */
Pools danger_pools(const RowsRules *rules, int longest);
/* A pool is counted as a run by one piece, which may spend several values in turn. */
Shots danger_shots(const RowsRules *rules, const Pools *pools, const RowsBoard *board, Side attacker);
/* The same over every pool that is at all likely. */
Shots danger_from(const RowsRules *rules, const RowsBoard *board, Side attacker);

#endif
