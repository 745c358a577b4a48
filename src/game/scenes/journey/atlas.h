/* A picture of northern Africa and its seas. It has no borders. Safe on any thread. */
#ifndef SIG_SCENES_JOURNEY_ATLAS_H
#define SIG_SCENES_JOURNEY_ATLAS_H

#include <stdatomic.h>

#include "geometry/point.h"
#include "platform/image.h"

/* Its edges, in degrees. */
enum { ATLAS_WEST = -21, ATLAS_EAST = 54, ATLAS_SOUTH = -2, ATLAS_NORTH = 44 };

/* `scale` is in pixels to a degree. */
Image atlas_paint(float scale, const atomic_bool *cancel);

#endif
