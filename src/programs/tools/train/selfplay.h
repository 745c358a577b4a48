/* Temporal-difference learning from games that a network plays against itself. */
#ifndef SIG_TOOLS_TRAIN_SELFPLAY_H
#define SIG_TOOLS_TRAIN_SELFPLAY_H

#include "ai/network/weights.h"

/* Trains from random weights, the same way each time, and tells its progress on standard error. */
void selfplay_train(Network *network, NetworkKind kind, long throws);
/* The same against the casual level, starting from the network of NETWORK_MZAB. */
void selfplay_train_opponent_model(OpponentModel *opponent_model, const Network *fair, long throws);

#endif
