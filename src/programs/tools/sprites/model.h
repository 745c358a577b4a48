/* A model is a mesh so fine that its points carry the texture. It is built about two units wide. */
#ifndef SIG_TOOLS_SPRITES_MODEL_H
#define SIG_TOOLS_SPRITES_MODEL_H

#include "tools/sprites/noise.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Vec at;
    Vec colour;
    double gloss; /* From 0, chalk, to 1, glaze. */
    double fade;  /* From 0, solid, to 1, absent. It shows the ground, not the model's far side. */
    Vec glow;     /* Light of its own. */
    Vec normal;   /* Worked out by the model. */
} Point;

typedef struct {
    int corners[3];
} Triangle;

typedef struct {
    Vec colour;
    double alpha;
} Paint;

typedef struct {
    Point *points;
    Triangle *triangles;
    int point_count, triangle_count;
    /* Unlit paint over the picture, for flame and dust; may be NULL. The picture is 2 high, about 0. */
    Paint (*veil)(Vec at);
    bool failed; /* Memory ran out, and part of the model is missing. */
} Model;

/* The point of a shape at u and v, each from 0 to 1. */
typedef Point Surface(const void *shape, double u, double v);

/* A zeroed Model is empty. */
void model_free(Model *model);
void model_add(Model *model, Surface *surface, const void *shape, int columns, int rows);
/* These two move the points from `first` on. */
void model_place(Model *model, int first, double size, double angle, Vec offset);
/* Leans the top towards the top of the picture, to show the front. */
void model_tilt(Model *model, int first, double angle);
/* Centres the model and scales it to touch a circle. */
void model_fit(Model *model, double radius);

Paint paint_over(Paint below, Vec colour, double alpha);

#endif
