/* A dab of a paint as it looks on the ground, for choosing it. */
#ifndef SIG_VIEW_SWATCH_H
#define SIG_VIEW_SWATCH_H

#include "view/drawing.h"

/* As large as fits a box of pixels. */
void swatch_draw(Sprites *sprites, Canvas *canvas, Paint paint, Box box);
/* Makes them all ahead of need, on any thread. */
void swatch_preload(Sprites *sprites);

#endif
