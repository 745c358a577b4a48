/* Adding strokes to a picture, to the doodles in the sand or to the painted ground, and rubbing them out. */
#ifndef SIG_EDITOR_PEN_H
#define SIG_EDITOR_PEN_H

#include "geometry/line.h"

/* The strokes that a pen works on. */
typedef struct {
    Drawing *drawing;
    int limit;
    Box bounds;      /* points are kept inside it */
    float tolerance; /* a bend smaller than this is a tremble */
} Strokes;

Strokes strokes_of_drawing(Drawing *drawing);
Strokes strokes_of_doodles(Scenery *scenery);
Strokes strokes_of_painting(Scenery *scenery, Nib nib);

/* Smooths and simplifies a stroke, and adds it in the pen's paint and nib. False if there is no room. */
bool pen_add(Strokes strokes, const Point stroke[], int count, PenPoint pen);
/* Removes each stroke that a rubber passes within `reach` of. Returns whether there was one. */
bool pen_rub(Drawing *drawing, const Point rubbed[], int count, float reach);

#endif
