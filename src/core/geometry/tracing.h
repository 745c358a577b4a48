/* From a stroke of the hand to a line that a track can lie along. All in layout units. */
#ifndef SIG_GEOMETRY_TRACING_H
#define SIG_GEOMETRY_TRACING_H

#include "geometry/map.h"

enum { MOST_TRACED_POINTS = 900 };

typedef enum { TRACE_SOUND, TRACE_TOO_SHORT, TRACE_TANGLED, TRACE_CROWDED } TraceFlaw;

typedef struct {
    TraceFlaw flaw;
    Point at;    /* where the flaw is */
    bool mended; /* a kink or an overshoot was cut off, or the line was eased apart */
} TraceVerdict;

/* The smooth line of a traced layout, as evenly spaced points. A loop's last is its first. */
void tracing_curve(const TrackLayout *layout, Point out[], int wanted);
/* If a stroke comes back to where it began, trims its two ends in place so that they meet. The line has room
 * for one more point. Returns how many it now has, or 0 if it is no loop. */
int tracing_close(Point line[], int count);
/* Smooths a stroke, mends it where it can, and makes it the layout's line: a loop, if its last point is its
 * first. With a flaw the layout is unchanged. */
TraceVerdict tracing_take(TrackLayout *layout, const Point stroke[], int count, int holes);
/* Rounds, in place, any corner so sharp that the holes on its two sides would crowd each other, for then every
 * hole would be made small. The line has room for MOST_TRACED_POINTS. Returns how many it now has. */
int tracing_round_corners(Point line[], int count, int holes);
/* Judges a traced layout as it is. */
TraceVerdict tracing_check(const TrackLayout *layout, int holes);
RoadLine tracing_road(const Point stroke[], int count);

#endif
