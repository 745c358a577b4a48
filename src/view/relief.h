/* The height of the sand, and the ways to shape it. Positions are in the picture's pixels; the relief itself
 * may be coarser. */
#ifndef SIG_VIEW_RELIEF_H
#define SIG_VIEW_RELIEF_H

#include <stdint.h>

#include "ui/box.h"

typedef struct {
    int width; /* cells */
    int height;
    float cell;     /* pixels to a cell */
    float unit;     /* pixels to one of a picture 1080 high */
    float *heights; /* in pixels */
    float *damp;    /* from 0 to 1: how much darker the sand is */
    float *near;    /* while a finger traces: how near it came, 1 on its line and 0 at twice its radius */
    Box traced;
} Relief;

/* Sand that a hand has smoothed: a rounded box, or the ellipse in it. */
typedef struct {
    Box box;
    bool round;
} Clearing;

Relief relief_new(int width, int height, float cell);
void relief_free(Relief *relief);

/* Dunes and wind ripples, which fade out toward the clearings. */
void relief_blow(Relief *relief, const Clearing clearings[], int count);
void relief_heap_mound(Relief *relief, Box foot, Point summit);
void relief_heap_bed(Relief *relief, Box bed, float edge);
void relief_dampen(Relief *relief, Box box, float edge, float damp);
/* A bowl with a crumbly rim. `squareness` runs from 0 for a round one to 1. */
void relief_dig(Relief *relief, Point centre, float radius, float depth, float squareness);

/* A finger's groove is traced in straight pieces, and pressed in when it is whole. */
void relief_trace(Relief *relief, Point from, Point to, float radius);
/* Keeps the groove out of a hole. */
void relief_lift_finger(Relief *relief, Point centre, float radius);
void relief_press(Relief *relief, float depth, float damp);
/* The same for the flat of a hand: a level floor as wide as the radius, with no crumbs. */
void relief_press_ledge(Relief *relief, float depth, float damp);

#endif
