/* The height of the sand, and the ways to shape it. Positions are in the picture's pixels; the relief itself
 * may be coarser. */
#ifndef SIG_VIEW_RELIEF_H
#define SIG_VIEW_RELIEF_H

#include <stdint.h>

#include "geometry/point.h"
#include "system/parallel.h"

/* A picture may be a magnified part of a window's sand: its pixel p shows the window's origin + p / zoom. */
typedef struct {
    Point origin;
    float zoom;
    Point window; /* its size */
} Lens;

/* The colour of painted ground on a level afternoon, and how much of the sand it hides. */
typedef struct {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t cover;
} Dye;

/* A dye is lit as the sand under it lies, or as if that were level, or it shines by itself; or between these.
 */
enum { SHEEN_NONE = 0, SHEEN_LEVEL = 127, SHEEN_GLOWING = 254 };

typedef struct {
    int width; /* cells */
    int height;
    float cell; /* pixels to a cell */
    float unit; /* pixels to one of a window 1080 high */
    Lens lens;
    float *heights; /* in pixels */
    float *damp;    /* from 0 to 1: how much darker the sand is */
    float *near;    /* while a finger traces: how near it came, 1 on its line and 0 at twice its radius */
    float *open;    /* for every few cells: the pixels to the nearest sand that a hand has smoothed */
    float *glow;    /* of fires, from 0 to 1; NULL until one is lit */
    Box traced;
    /* Both NULL on bare sand. The first takes the place of `near`, once nothing more is traced. */
    Dye *dyes;
    uint8_t *sheen;
    ThreadPool *helpers; /* borrowed; NULL to work on one core */
} Relief;

/* Something that varies slowly, at the corners of coarse squares. */
typedef struct {
    Point corner; /* in pixels */
    float step;
    int width;
    int height;
    float *values;
} Field;

typedef struct {
    Point centre;
    float radius;
    float depth;
    float squareness; /* from 0 for a round one to 1 */
    int seed;         /* for its wobble */
} Bowl;

Relief relief_new(int width, int height, float cell, Lens lens);
void relief_free(Relief *relief);

/* Each smooths some sand with the hand. The field is the distance inside that sand, in pixels. */
void relief_calm_box(Relief *relief, Box box);
void relief_calm_spot(Relief *relief, Point at);
void relief_calm_cell(Relief *relief, int x, int y);
void relief_calm_field(Relief *relief, const Field *inside);
/* Adds dunes, and wind ripples that fade out toward the smoothed sand. */
void relief_blow(Relief *relief);

typedef void BandTask(void *context, int top, int bottom);
/* Shares its rows among the helpers, in bands that have no cell of `open` in common. */
void relief_share(const Relief *relief, BandTask *task, void *context);
/* The field is of heights, and 0 near its edges. */
void relief_heap(Relief *relief, const Field *heights);
void relief_allow_glow(Relief *relief);
void relief_light_fire(Relief *relief, Point centre, float reach, float strength);
void relief_heap_bed(Relief *relief, Box bed, float edge);
void relief_dampen(Relief *relief, Box box, float edge, float damp);
/* It gets a crumbly rim. */
void relief_dig(Relief *relief, Bowl bowl);

/* A finger's groove is traced in straight pieces, and pressed in when it is whole. */
void relief_trace(Relief *relief, Point from, Point to, float radius);
void relief_trace_curve(Relief *relief, const Point handles[4], float radius);
/* Keeps the groove out of a hole. */
void relief_lift_finger(Relief *relief, Point centre, float radius);
void relief_press(Relief *relief, float depth, float damp);
/* The same for the flat of a hand: a level floor as wide as the radius, with no crumbs. */
void relief_press_ledge(Relief *relief, float depth, float damp);

#endif
