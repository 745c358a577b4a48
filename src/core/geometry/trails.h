/* The trails that show where obstacles carry a piece. A short slide runs beside the track, and anything else
 * finds a way between the holes; so none passes over a hole that is not its own. */
#ifndef SIG_GEOMETRY_TRAILS_H
#define SIG_GEOMETRY_TRAILS_H

#include "geometry/map.h"

/* Of an obstacle that can carry a piece to more holes, the first ones are shown. */
enum { MAX_TRAIL_ENDS = SPIRAL_THROWS };
enum { MAX_TRAILS = 200, TRAIL_POINTS = 40 };

/* Its points are evenly spaced, from the middle of one hole to the middle of the other. */
typedef struct {
    int from;
    int to;
    Point points[TRAIL_POINTS];
} Trail;

typedef struct {
    int count;
    Trail items[MAX_TRAILS];
} Trails;

/* Lists the other holes that the obstacle in a hole can carry a piece to. Returns how many. */
int trail_ends(const Course *course, int hole, int ends[MAX_TRAIL_ENDS]);
/* False if it hangs on a throw or a choice. Such trails show only when they are asked for. */
bool trail_is_certain(const Obstacle *obstacle);
void trails_lay(Trails *trails, const BoardMap *map, const Course *course);
/* NULL if there is none. */
const Trail *trails_find(const Trails *trails, int from, int to);

#endif
