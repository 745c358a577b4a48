/* The dares of a growing track. None asks anyone to move about, or to know anything. */
#ifndef SIG_MATCH_DARES_H
#define SIG_MATCH_DARES_H

#include "track/track.h"

/* Makes the mask in this hole draw from the deck of dares, which the track gains if it lacks it. With no room
 * for a deck it keeps its one dare. */
void dares_give_deck(Track *track, int hole);

#endif
