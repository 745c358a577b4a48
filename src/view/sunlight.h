/* Turns a relief into a picture of sand in the late afternoon sun. */
#ifndef SIG_VIEW_SUNLIGHT_H
#define SIG_VIEW_SUNLIGHT_H

#include "platform/image.h"
#include "view/relief.h"

void sunlight_paint(const Relief *relief, Image *image);

#endif
