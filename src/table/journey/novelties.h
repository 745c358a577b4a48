/* The rules that a traveller meets, so that a stage can name those that are new. */
#ifndef SIG_JOURNEY_NOVELTIES_H
#define SIG_JOURNEY_NOVELTIES_H

#include "rules/game.h"

typedef enum {
    NEW_RACE,
    NEW_OBSTACLES,
    NEW_WATER,
    NEW_SWAP,
    NEW_TRICKS,
    NEW_ROADS,
    NEW_KEYS,
    NEW_CHARMS,
    NEW_HIDDEN,
    NEW_HUNTER,
    NEW_ENTERING,
    NEW_KNOCK_OUT,
    NEW_DUEL,
    NEW_CAPTURE,
    NEW_QUEUE,
    NEW_AGAIN,
    NEW_FORK,
    NEW_TEAM,
    NEW_THREE_ROWS,
    NEW_TOUR,
    NEW_STEP_ENTRY,
    NEW_POOL,
    NEW_FORCED_ENTRY,
    NEW_HELD,
    NEW_STACKS,
    NEW_ENEMIES_BLOCK,
    NEW_FRIENDS_BLOCK,
    NEW_FREE_ENTRY,
    NEW_REFUGE,
    NEW_STICKS
} Novelty;

enum { NOVELTY_COUNT = NEW_STICKS + 1 };

/* A bit for each. */
typedef uint32_t Novelties;

/* Those that are in force. */
Novelties novelties_of(const Rules *rules);
/* One translated sentence. */
const char *novelty_words(Novelty novelty);

#endif
