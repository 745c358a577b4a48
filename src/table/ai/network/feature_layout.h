/* Which number stands for which fact, among the features. */
#ifndef SIG_AI_NETWORK_FEATURE_LAYOUT_H
#define SIG_AI_NETWORK_FEATURE_LAYOUT_H

#include "ai/network/features.h"

/* A hole is known by its distance to the end of its row, or failing that from the start, or else as "the
 * middle". */
enum { NEAR_END = 8, NEAR_START = 6, SLOTS = NEAR_END + NEAR_START + 1 };
enum { CHASE_STEPS = 12, LONGEST_THROW = 6, DOOR_HOLES = 7, FEW = 3, SEVERAL = 8, MANY = 12, WIDEST_LEAD = 10 };
/* Sets of the throws that move. */
enum { SHOT_1 = 1, SHOT_2 = 2, SHOT_4 = 4, SHOT_6 = 8, SHOT_SETS = 16 };

/* Where each group of one side's features begins. */
enum {
    AT_PLACE = 0,
    AT_WAITING_PLACE = AT_PLACE + ROWS * SLOTS,
    AT_CHASE = AT_WAITING_PLACE + SLOTS,
    AT_RAID = AT_CHASE + CHASE_STEPS * FEW,
    AT_DOOR = AT_RAID + CHASE_STEPS * FEW,
    AT_SHOTS = AT_DOOR + DOOR_HOLES,
    AT_BLOCKED = AT_SHOTS + SHOT_SETS,
    AT_EXPOSED = AT_BLOCKED + LONGEST_THROW * FEW,
    AT_COVERED = AT_EXPOSED + FEW,
    AT_PIECES = AT_COVERED + FEW,
    AT_WAITING = AT_PIECES + MANY,
    AT_HOUSED = AT_WAITING + SEVERAL,
    AT_RAIDERS = AT_HOUSED + SEVERAL,
    SIDE_FEATURES = AT_RAIDERS + SEVERAL
};

enum {
    AT_LEAD = SIDES * SIDE_FEATURES,
    AT_COLUMNS = AT_LEAD + 2 * WIDEST_LEAD + 1,
    AT_STEP_ENTRY = AT_COLUMNS + MAX_COLUMNS - MIN_COLUMNS + 1,
    AT_NO_EXTRA_THROW,
    FEATURES_USED
};

#endif
