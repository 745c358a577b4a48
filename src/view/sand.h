/* A picture of the sand with a board made in it. Safe on any thread. */
#ifndef SIG_VIEW_SAND_H
#define SIG_VIEW_SAND_H

#include <stdatomic.h>

#include "platform/image.h"
#include "view/shape.h"

/* In pixels. Any part may be left empty. */
typedef struct {
    BoardPlan board;
    Box ring;  /* where the sticks fall */
    Box title; /* the game's name, written with a finger */
} SandPlan;

typedef enum { SAND_ROUGH, SAND_SKETCH, SAND_FINISHED } SandQuality;

/* Fills the image. A sketch is soft, but ready within a frame; a rough one is for a window in motion. `cancel`
 * may be NULL. */
void sand_paint(Image *image, const SandPlan *plan, SandQuality quality, const atomic_bool *cancel);

#endif
