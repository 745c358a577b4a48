/* Gradient descent on a network. */
#ifndef SIG_TOOLS_TRAIN_LEARN_H
#define SIG_TOOLS_TRAIN_LEARN_H

#include "ai/network.h"
#include "rules/random.h"

void learn_randomise(Network *network, Random *random);
/* One step toward `target` on the cross-entropy loss. Returns the error before the step. */
float learn_step(Network *network, const Features *features, float target, float rate);

#endif
