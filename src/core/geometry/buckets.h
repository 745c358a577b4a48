/* Sorts points into squares, so that those near a point are found without trying them all. */
#ifndef SIG_GEOMETRY_BUCKETS_H
#define SIG_GEOMETRY_BUCKETS_H

#include "geometry/point.h"

typedef void PairVisit(void *context, int a, int b);

/* Visits, once and with a < b, each pair of points that lie within `reach`. The visit may move them. */
void buckets_visit_pairs(const Point points[], int count, float reach, PairVisit *visit, void *context);

#endif
