/* Where a traced line crosses itself. No hole lies there, and the later part goes over on a bridge. */
#ifndef SIG_GEOMETRY_CROSSINGS_H
#define SIG_GEOMETRY_CROSSINGS_H

#include "geometry/map.h"

typedef struct {
    Point at;
    float under; /* both as lengths along the line */
    float over;
    float slant; /* the angle between the two parts, up to a right one */
} Crossing;

typedef struct {
    int count;
    bool too_many;
    Crossing items[MAX_BRIDGES];
} Crossings;

/* The line's points are evenly spaced. It may end where it began. */
Crossings crossings_of(const Point line[], int count);
/* How far from it the holes on its two parts are a stride apart. */
float crossing_reach(const Crossing *crossing, float stride);
/* Spreads holes along a line of some length, clear of its crossings and as far apart as that allows. A loop
 * keeps a stretch from its last hole to its first. Returns the stride from one hole to the next. */
float crossings_place_holes(const Crossings *crossings, float length, bool loop, int holes, float places[]);

#endif
