/* Soft things seen from the front, modelled as lumps that melt into each other and are then painted. */
#ifndef SIG_TOOLS_SPRITES_CLAY_H
#define SIG_TOOLS_SPRITES_CLAY_H

#include "tools/sprites/shapes.h"

typedef struct {
    double x, y, radius;
} Disc;

/* All that lies between two discs. */
typedef struct {
    Disc from, to;
    int colour;
    double z;     /* Of its edge. */
    double depth; /* How far it swells; 1 is round. */
} Lump;

typedef struct {
    Disc from, to;
    int colour;
    double blur;
    double dent;
} Daub;

/* Each list ends at the first entry of radius 0, and later daubs cover earlier ones. */
typedef struct {
    const Lump *lumps;
    const Daub *daubs;
    double fur; /* From 0, smooth, to about 1. */
    double gloss;
    bool mirrored; /* Only the right half is given. */
} Clay;

void clay_add(Model *model, const Clay *clay);
/* The point of its surface at x and y. */
Vec clay_at(const Clay *clay, double x, double y);
/* A glossy eye set in the surface, and its twin if the clay is mirrored. */
void clay_add_eye(Model *model, const Clay *clay, Disc eye, int iris);

#endif
