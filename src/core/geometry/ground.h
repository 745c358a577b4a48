/* Which paint lies where: the strokes on the ground, laid on a grid of cells. */
#ifndef SIG_GEOMETRY_GROUND_H
#define SIG_GEOMETRY_GROUND_H

#include "geometry/map.h"

#define DOODLE_FINGER 7.5F /* its radius, in layout units */

/* In layout units. */
typedef struct {
    Point corner; /* the middle of the first cell */
    float step;
    int width;
    int height;
    uint8_t *cells; /* each a Paint; for free() */
} GroundMap;

/* What to put in the cells of a shape: in all of them, or only in those that hold `only`. */
typedef struct {
    uint8_t paint;
    int only;
} Coat;

enum { OVER_ALL = -1 };

float brush_radius(Nib nib);

/* Bare sand. */
GroundMap ground_new(Box box, float step);
void ground_paint(GroundMap *ground, const Drawing *painting);
void ground_lay_line(GroundMap *ground, const Point line[], int count, float radius, Coat coat);
/* Along every way of a track, and round its holes and its camp. The radii are in pitches. */
void ground_lay_track(GroundMap *ground, const BoardMap *map, float way, float hole, Coat coat);
/* Sweeps the paint off a track, so that it can be read: the sea leaves it a beach. */
void ground_clear_track(GroundMap *ground, const BoardMap *map);

#endif
