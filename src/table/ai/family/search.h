/* Winning chances in the Mzab's relatives. A draw counts as half a win. */
#ifndef SIG_AI_FAMILY_SEARCH_H
#define SIG_AI_FAMILY_SEARCH_H

#include "ai/rows/danger.h"
#include "ai/rows/hand_play.h"
#include "ai/rows/search.h"

enum { MAX_BEAM = 6 };

/* The chance of the side about to throw, by the network alone. */
float family_glance(const Evaluator *evaluator, const RowsBoard *board, Side thrower);
/* Plays the hand out as looks best, trying `beam` lines side by side, and returns the side's chance at a
 * glance. The game may be over. */
float family_play_hand(const Evaluator *evaluator, HandPlay *play, int beam);
/* The side's chance once its hand is played, looking through `depth` more of the pools. The game may be over.
 */
float family_after_hand(const Evaluator *evaluator, const Pools *pools, const HandPlay *play, int depth);
/* The chance of a side that has yet to add one of the pools to its hand. `depth` counts that one. */
float family_before_pool(const Evaluator *evaluator, const Pools *pools, const HandPlay *play, int depth);

#endif
