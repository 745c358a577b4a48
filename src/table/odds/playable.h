/* Whether games on a course come to an end. */
#ifndef SIG_ODDS_PLAYABLE_H
#define SIG_ODDS_PLAYABLE_H

#include "rules/solo.h"

/* As solo_odds. A course of a later version is also played by so many, always with the same throws, for what
 * only company brings about: the second player may find the only key gone, or players who choose well may
 * keep sending the leader back. Company may also be what lets them end. It can take a tenth of a second. */
void playable_check(const Course *course, int players, SoloOdds *odds);

#endif
