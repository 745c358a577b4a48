/* Temporal-difference learning from games that a network plays against itself. */
#ifndef SIG_TOOLS_TRAIN_SELFPLAY_H
#define SIG_TOOLS_TRAIN_SELFPLAY_H

#include "ai/weights.h"

/* Trains from random weights, the same way each time, and tells its progress on standard error. */
void selfplay_train(Network *network, School school, long throws);
/* The same against the casual level, starting from the network of SCHOOL_MZAB. */
void selfplay_train_guile(Guile *guile, const Network *fair, long throws);

#endif
