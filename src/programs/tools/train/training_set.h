/* The games that each network practises on. */
#ifndef SIG_TOOLS_TRAIN_TRAINING_SET_H
#define SIG_TOOLS_TRAIN_TRAINING_SET_H

#include "ai/network/weights.h"
#include "rules/random.h"

enum { OPPONENT_MODEL_THROWS = 12000000, FAMILY_HANDS = 3000000 };

/* How many throws, or in a relative hands, of self-play a network of this kind gets. */
long training_throws(NetworkKind kind);
RowsRules training_rules(NetworkKind kind, Random *random);
/* Mostly the opening position; sometimes an uneven or a scattered one, which good play would seldom reach. */
RowsBits training_board(const RowsRules *rules, Random *random);

#endif
