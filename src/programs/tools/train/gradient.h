/* Gradient descent on a network. */
#ifndef SIG_TOOLS_TRAIN_GRADIENT_H
#define SIG_TOOLS_TRAIN_GRADIENT_H

#include "ai/network/network.h"
#include "rules/random.h"

void gradient_randomise(Network *network, Random *random);
/* One step toward `target` on the cross-entropy loss. Returns the error before the step. */
float gradient_step(Network *network, const Features *features, float target, float rate);

#endif
