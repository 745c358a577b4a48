/* Tracks and obstacles made by lot. */
#ifndef SIG_EDITOR_SURPRISE_H
#define SIG_EDITOR_SURPRISE_H

#include "rules/random.h"
#include "track/track.h"

/* Replaces all but the author with a named track that is playable and does not drag. */
void surprise_track(Track *track, Random *random);
/* Adds one obstacle that leaves a playable track playable. Returns its hole, or 0 if none could be added. */
int surprise_obstacle(Track *track, Random *random);

#endif
