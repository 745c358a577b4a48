/* One piece alone on a course, making each choice by lot: its odds, and so whether the course is playable. */
#ifndef SIG_RULES_SOLO_H
#define SIG_RULES_SOLO_H

#include "rules/race.h"

enum { MAX_MEAN_TURNS = 5000 };

typedef enum {
    FLAW_NONE,
    FLAW_NO_WAY_DOWN, /* the last hole cannot be reached from the start */
    FLAW_TRAP,        /* from some hole a piece can neither finish nor go out */
    FLAW_ENDLESS,     /* more than MAX_MEAN_TURNS */
    FLAW_NEEDS_UNMET, /* a piece goes round for ever without what it needs to finish */
    FLAW_STANDSTILL   /* only in company does a game not end: see odds/playable.h */
} Flaw;

/* The figures are 0 when the flaw is that it cannot finish. A course whose rounds run out has no flaw. */
typedef struct {
    Flaw flaw;
    int blamed; /* the furthest hole that the trapped piece can land on; if endless, the costliest; or 0 */
    HoleName blamed_name;
    bool exact; /* always for version 1; otherwise unless it has so many states that they were sampled */
    double finish_chance;
    double mean_turns;
    double landings[MAX_HOLES + 1]; /* by hole, how often a thrown move ends there in a run, on average */
} SoloOdds;

void solo_odds(const Course *course, SoloOdds *odds);
void solo_blame(SoloOdds *odds, const Course *course, Flaw flaw, int hole);
/* If this seat's piece, left alone, could neither finish nor go out: the furthest hole that it can land on.
 * Otherwise NO_HOLE. */
int solo_trap(const Course *course, const Race *race, int seat);
/* About how many turns a step lost takes to win back. */
double solo_turns_a_step(const Course *course);

#endif
