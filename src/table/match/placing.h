/* Where to build on a growing track: how busy each hole is, and the computer's choice. Safe on any thread. */
#ifndef SIG_MATCH_PLACING_H
#define SIG_MATCH_PLACING_H

#include "match/growing.h"

/* By hole, the chance that a given player's thrown move ends there at least once in a race. */
typedef struct {
    float of[MAX_HOLES + 1];
} Traffic;

/* From a few hundred races on the track as the table knows it, hidden obstacles doing nothing. */
Traffic placing_traffic(const Track *track, int seats);

/* A build that is not objected to. It depends only on the match, so taking a turn back cannot change it. A
 * beginner places anywhere, and each level above is surer of the busy holes. */
Build placing_choose(const Match *match, Level level);

#endif
