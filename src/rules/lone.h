/* One piece alone on a course, as a Markov chain: its exact odds, and so whether the course is playable. */
#ifndef SIG_RULES_LONE_H
#define SIG_RULES_LONE_H

#include "rules/course.h"

enum { MAX_MEAN_TURNS = 5000 };

/* A hole lost costs about this many turns: a throw moves 26/16 holes on average. */
#define TURNS_A_HOLE (16.0 / 26.0)

typedef enum {
    FLAW_NONE,
    FLAW_NO_WAY_DOWN, /* the last hole cannot be reached from outside */
    FLAW_TRAP,        /* from some hole a piece can neither finish nor go out */
    FLAW_ENDLESS      /* more than MAX_MEAN_TURNS */
} Flaw;

/* The figures are 0 when the flaw is one of the first two. */
typedef struct {
    Flaw flaw;
    int furthest; /* for the first two flaws, the furthest hole that the trapped piece can land on */
    double finish_chance;
    double mean_turns;
    double landings[MAX_HOLES + 1]; /* by hole, how often a thrown move ends there in a run, on average */
    int costliest; /* the obstacle that costs most turns, or 0: the one to blame for a slow course */
} LoneOdds;

void lone_odds(const Course *course, LoneOdds *odds);

#endif
