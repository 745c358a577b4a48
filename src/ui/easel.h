/* Collects a frame's strokes, and paints only the tiles where they differ from those of the frame before.
 * A picture is known by its address, so it must not be painted on once it has been shown. */
#ifndef SIG_UI_EASEL_H
#define SIG_UI_EASEL_H

#include "ui/stroke.h"

typedef struct Easel Easel;

Easel *easel_new(void);
void easel_free(Easel *easel);
/* The easel holds the stroke's image or mask, so its owner may free it at any time. */
void easel_add(Easel *easel, const Stroke *stroke);
/* Ends the frame, and returns the box round what it painted. Unless `afresh`, the target must be as the last
 * call left it. */
Box easel_paint(Easel *easel, const Image *target, bool afresh);

#endif
