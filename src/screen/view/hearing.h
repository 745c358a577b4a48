/* Where on the board a sound is heard from: -1 at its left edge, and 1 at its right. */
#ifndef SIG_VIEW_HEARING_H
#define SIG_VIEW_HEARING_H

#include "view/show.h"

/* The middle, for what is not a hole. */
float hearing_of_hole(const BoardShape *shape, int hole);
/* For the cue that the show has just given. */
float hearing_of_cue(const Show *show, const BoardShape *shape);

#endif
