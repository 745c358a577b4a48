/* A board of one of the Mzab's relatives, as its network sees it. */
#ifndef SIG_AI_FAMILY_FEATURES_H
#define SIG_AI_FAMILY_FEATURES_H

#include "ai/network/features.h"

void family_features(const RowsRules *rules, const RowsBoard *board, Side thrower, Features *features);

#endif
