/* How play would go on after each of two choices, with the same throws. */
#ifndef SIG_AI_VARIATION_H
#define SIG_AI_VARIATION_H

#include "ai/engine.h"
#include "rules/game.h"

enum { CHOICE_BETTER, CHOICE_WORSE, COMPARED };
enum { VARIATION_THROWS = 5, MAX_VARIATION = 6 * VARIATION_THROWS };

/* It begins with the choice, and stops short of uncovering anything that is hidden. */
typedef struct {
    int count;
    Action actions[MAX_VARIATION];
} Variation;

/* Each throw is the one that does most, by its chance and by the difference that it leaves, to make one choice
 * better than the other. Both sides move as the master would. */
void variation_find(Engine *engine, const Rules *rules, const Position *position,
                    const Action choices[COMPARED], const atomic_bool *cancel, Variation variations[COMPARED]);

#endif
