/* Lines as lists of points. Where a function writes `out`, that is not the list that it reads. */
#ifndef SIG_GEOMETRY_LINE_H
#define SIG_GEOMETRY_LINE_H

#include "geometry/point.h"
#include "track/scenery.h"

static inline Point point_of(LinePoint point) {
    return (Point){point.x, point.y};
}

/* Rounded, and kept within the layout's limit. */
LinePoint line_point(Point point);

float line_length(const Point line[], int count);
Box line_bounds(const Point line[], int count);
/* The point that lies `share` of the way along, from 0 to 1. */
Point line_along(const Point line[], int count, float share);
/* The same, and quicker, for a line whose points are evenly spaced. */
Point line_at(const Point line[], int count, float share);
static inline float piece_distance(Point from, Point to, Point point) {
    Point run = point_minus(to, from);
    Point off = point_minus(point, from);
    float t = clamp((off.x * run.x + off.y * run.y) / most(run.x * run.x + run.y * run.y, 1e-9F), 0, 1);
    return point_distance(point, point_mix(from, to, t));
}

/* From a point to the nearest part of the line. */
float line_distance(const Point line[], int count, Point point);

/* Writes `wanted` points, two or more, evenly spaced from end to end. */
void line_resample(const Point line[], int count, Point out[], int wanted);
/* The same along a smooth curve that passes through every point. */
void line_curve(const Point line[], int count, Point out[], int wanted);
/* That curve for one stroke of a pen, in *pieces pieces of about `step`, for the caller to free(). */
Point *stroke_curve(const PenPoint points[], int count, float step, int *pieces);
/* Irons out a hand's tremble. The ends stay. */
void line_smooth(Point line[], int count, int rounds);
/* Drops, in place, the points that matter least, until `limit` are left and each of those bends the line by
 * more than `tolerance`. Returns how many. */
int line_simplify(Point line[], int count, float tolerance, int limit);
/* The same with no limit, and quick for a line of any length. */
int line_thin(Point line[], int count, float tolerance);
/* Both have `count` points. */
bool lines_cross(const Point a[], const Point b[], int count);
/* Told of two pieces that cross, those after points `first` and `second`. Returns whether to go on. */
typedef bool CrossingVisit(void *context, const Point line[], int first, int second);
void line_visit_crossings(const Point line[], int count, CrossingVisit *visit, void *context);
/* Whether there is such a pair, and the first. */
bool line_crosses_itself(const Point line[], int count, int *first, int *second);

#endif
