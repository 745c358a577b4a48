/* The little that there is to judge in the spiral, where the only choice is which rival to remove. */
#ifndef SIG_AI_RACE_H
#define SIG_AI_RACE_H

#include "ai/effort.h"
#include "rules/game.h"

typedef struct {
    double win[MAX_RACERS]; /* by seat; a draw is shared among all */
    int games;              /* that were played out */
} RaceChances;

/* Plays the race out many times, always with the same throws, so that two positions can be compared. */
RaceChances race_chances(const Rules *rules, const Position *position, const atomic_bool *cancel);

#endif
