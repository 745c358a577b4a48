/* Turns a relief into a picture of sand in the light of some hour. */
#ifndef SIG_VIEW_SUNLIGHT_H
#define SIG_VIEW_SUNLIGHT_H

#include "platform/image.h"
#include "track/scenery.h"
#include "ui/theme.h"
#include "view/relief.h"

void sunlight_paint(const Relief *relief, Hour hour, Ground ground, Image *image);
/* The colour of level sand: `light` runs from 0 in shadow to 1 in the open. */
Colour sunlight_sand(Hour hour, Ground ground, float light);
/* Any other colour, level and in the open. `glow` is that of a fire, from 0 to 1. */
Colour sunlight_on(Colour colour, Hour hour, float glow);

#endif
