/* An obstacle's picture, which is a sprite or its maker's drawing. A drawing is shown as a thing of painted
 * clay, under the same sun as the rest. Safe on any thread. */
#ifndef SIG_VIEW_DRAWING_H
#define SIG_VIEW_DRAWING_H

#include "view/sprites.h"

Colour paint_colour(Paint paint);
/* On the pad. */
float nib_radius(Nib nib);
/* Each with its shadow. The pad fills the pose. */
void drawing_draw(Sprites *sprites, Canvas *canvas, const Drawing *drawing, Pose pose);
/* Here a drawing is enlarged to fill the pose. */
void obstacle_draw(Sprites *sprites, Canvas *canvas, const Track *track, int hole, Pose pose);
/* As large as fits a box of pixels. */
void obstacle_place(Sprites *sprites, Canvas *canvas, const Track *track, int hole, Box box);
void dressing_place(Sprites *sprites, Canvas *canvas, const Dressing *dressing, Look look, Box box);

#endif
