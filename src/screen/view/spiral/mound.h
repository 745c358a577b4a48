/* The mound that a track is dug in. It is heaped to follow whatever line the track takes. */
#ifndef SIG_VIEW_SPIRAL_MOUND_H
#define SIG_VIEW_SPIRAL_MOUND_H

#include "view/relief.h"
#include "view/shape.h"

void mound_sculpt(Relief *relief, const BoardShape *shape);

#endif
