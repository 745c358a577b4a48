/* A picture of the sand with a board made in it. Safe on any thread. */
#ifndef SIG_VIEW_SAND_H
#define SIG_VIEW_SAND_H

#include <stdatomic.h>

#include "view/lettering.h"
#include "view/relief.h"
#include "view/shape.h"

#define DOODLE_FINGER 7.5F /* its radius, in layout units */

/* In pixels. Any part may be left empty; the pointers are borrowed for the call. */
typedef struct {
    const BoardShape *shape;
    Box ring;                   /* where the sticks fall */
    Box title;                  /* the game's name, written with a finger */
    const Lettering *lettering; /* the board's writing; a backdrop makes its own */
    Lens lens;
    bool undug; /* the board gives only its light and its marks in the sand */
} SandPlan;

typedef enum { SAND_ROUGH, SAND_SKETCH, SAND_FINISHED } SandQuality;

/* Fills the image. A sketch is soft, but ready within a frame; a rough one is for a window in motion. `cancel`
 * may be NULL. */
void sand_paint(Image *image, const SandPlan *plan, SandQuality quality, const atomic_bool *cancel);

#endif
