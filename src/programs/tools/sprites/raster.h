/* What of a model is nearest, looking along parallel rays: the eye's picture, or a light's shadow map. */
#ifndef SIG_TOOLS_SPRITES_RASTER_H
#define SIG_TOOLS_SPRITES_RASTER_H

#include "tools/sprites/model.h"

typedef struct {
    float nearness;
    int triangle; /* -1 where there is none. */
} Sample;

typedef struct {
    int width, height;
    double zoom; /* Samples to a unit of length. */
    Vec right, down, toward;
    Sample *samples;
} Raster;

/* Looks at the model from the direction `toward`. The caller frees `samples`, NULL if memory ran out. */
Raster raster_draw(const Model *model, Vec toward, int width, int height, double zoom);
/* Whether nothing lies between the point and the raster's viewpoint. */
bool raster_sees(const Raster *raster, Vec at);
/* The model's point at a sample that has a triangle, with its normal on the side that is seen. */
Point raster_point(const Raster *raster, const Model *model, int x, int y);

#endif
