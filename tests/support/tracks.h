/* Random tracks that use every part, whether or not a game on them can end. */
#ifndef SIG_TESTS_TRACKS_H
#define SIG_TESTS_TRACKS_H

#include <stddef.h>

#include "rules/random.h"
#include "track/track.h"

/* With the parts of that version of the format. The caller frees it. */
Track *tracks_random(int version, Random *random);
/* Text of the kinds that give trouble. */
void tracks_random_text(Random *random, char *text, size_t size);

#endif
