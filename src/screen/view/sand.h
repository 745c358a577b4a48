/* A picture of the sand with a board made in it. Safe on any thread. */
#ifndef SIG_VIEW_SAND_H
#define SIG_VIEW_SAND_H

#include <stdatomic.h>

#include "geometry/ground.h"
#include "view/lettering.h"
#include "view/relief.h"
#include "view/shape.h"
#include "view/sprites.h"

enum { MAX_MOUNDS = 3 };

/* In pixels. Any part may be left empty; the pointers are borrowed for the call. */
typedef struct {
    const BoardShape *shape;
    Box ring;                   /* where the sticks fall */
    Box title;                  /* the game's name, written with a finger */
    const Lettering *lettering; /* the board's writing; a backdrop makes its own */
    Lens lens;
    bool undug;             /* the board gives only its scenery */
    Sprites *sprites;       /* for its stickers; a backdrop has its own */
    int lifted;             /* a sticker to leave out, counted from 1 */
    Box mounds[MAX_MOUNDS]; /* of a podium */
    Hour hour;              /* where there is no board */
    ThreadPool *helpers;    /* for a picture that a frame is waiting for */
} SandPlan;

typedef enum { SAND_SKETCH, SAND_FINISHED } SandQuality;

/* Fills the image. A sketch is soft, but ready within a frame. `cancel` may be NULL. */
void sand_paint(Image *image, const SandPlan *plan, SandQuality quality, const atomic_bool *cancel);

#endif
