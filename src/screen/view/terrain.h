/* Painted ground: sea, grass, lava, snow and coloured sand, as dyes and heights for the sun to light. */
#ifndef SIG_VIEW_TERRAIN_H
#define SIG_VIEW_TERRAIN_H

#include "view/sand.h"

/* After all that is traced, and before the wind. The track and the sticks' ring are left bare. */
void terrain_lay(Relief *relief, const SandPlan *plan);
/* One flat colour that stands for a paint until it has been laid and lit. */
Colour wet_colour(const Scenery *scenery, Paint paint);

#endif
