/* Finds ways across a map that keep clear of its holes and cross its lines as seldom as they can. */
#ifndef SIG_GEOMETRY_ROUTER_H
#define SIG_GEOMETRY_ROUTER_H

#include "geometry/map.h"

enum { MAX_ROUTE = 512 };

typedef struct Router Router;

/* It borrows the map. Ways stay within `bounds`. `line_toll` is what crossing one of the map's lines costs, in
 * pitches of walking. */
Router *router_new(const BoardMap *map, Box bounds, float line_toll);
void router_free(Router *router);
void router_avoid_hole(Router *router, Point at, float radius);
void router_avoid_line(Router *router, const Point line[], int count, float toll);
/* 0 in the open, rising as a hole or a line comes near. */
float router_toll(const Router *router, Point at);
/* Writes a smooth way from one hole, or from the camp for HOLE_OUTSIDE, to another, and returns how many points
 * it has. */
int router_find(Router *router, int from, int to, Point route[MAX_ROUTE]);

#endif
