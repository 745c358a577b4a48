/* Self-play in the Mzab's relatives. */
#ifndef SIG_TOOLS_TRAIN_FAMILY_H
#define SIG_TOOLS_TRAIN_FAMILY_H

#include "tools/train/learner.h"

/* A step is a whole hand. */
int family_play_game(Learner *learner);

#endif
