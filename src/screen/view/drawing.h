/* An obstacle's picture, which is a sprite or its maker's drawing. A drawing is shown as a thing of painted
 * clay, under the same sun as the rest. Safe on any thread. */
#ifndef SIG_VIEW_DRAWING_H
#define SIG_VIEW_DRAWING_H

#include "view/sprites.h"

/* A picture is this much wider than what it shows, to hold thick strokes at the edge and the shadow. */
#define DRAWING_ROOM 1.25F

enum { LARGEST_DRAWING = 576 }; /* pixels each way */

Colour paint_colour(Paint paint);
/* On the pad. */
float nib_radius(Nib nib);
uint64_t drawing_key(uint64_t kind, const Drawing *drawing);
/* The square of the pad that holds it. */
Box drawing_used(const Drawing *drawing);
/* A picture of the square `shown`, for image_free. */
Image drawing_model(const Drawing *drawing, Box shown, int side);
/* Each with its shadow. A drawing is enlarged to fill the pose. */
void drawing_draw(Sprites *sprites, Canvas *canvas, const Drawing *drawing, Pose pose);
void obstacle_draw(Sprites *sprites, Canvas *canvas, const Track *track, int hole, Pose pose);
/* As large as fits a box of pixels. */
void obstacle_place(Sprites *sprites, Canvas *canvas, const Track *track, int hole, Box box);
void dressing_place(Sprites *sprites, Canvas *canvas, const Dressing *dressing, Look look, Box box);

#endif
