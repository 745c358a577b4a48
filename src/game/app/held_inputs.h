/* What the player does while the stage waits for the disk, kept to be handed on afterwards. */
#ifndef SIG_APP_HELD_INPUTS_H
#define SIG_APP_HELD_INPUTS_H

#include <stdbool.h>

#include "platform/input.h"

enum { MAX_HELD_INPUTS = 64, HELD_TEXT_SIZE = 64 };

typedef struct {
    Input input;
    char text[HELD_TEXT_SIZE];
    int scene; /* the stage's count of changes when it came */
} HeldInput;

typedef struct {
    int count;
    HeldInput items[MAX_HELD_INPUTS]; /* oldest first */
} HeldInputs;

/* False for what need not wait: anything but a click, a key or typed text. */
bool held_inputs_add(HeldInputs *held, Input input, int scene);
/* Takes the oldest. False if that was a click on a scene which has since gone, and so on nothing that is there.
 */
bool held_inputs_take(HeldInputs *held, int scene, HeldInput *taken);

#endif
