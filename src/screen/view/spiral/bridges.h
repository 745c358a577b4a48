/* The plank bridges by which a track crosses itself. */
#ifndef SIG_VIEW_SPIRAL_BRIDGES_H
#define SIG_VIEW_SPIRAL_BRIDGES_H

#include "view/shape.h"

void bridges_draw(Canvas *canvas, const BoardShape *shape);

#endif
