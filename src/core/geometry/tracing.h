/* From a stroke of the hand to a line that a track can lie along. All in layout units. */
#ifndef SIG_GEOMETRY_TRACING_H
#define SIG_GEOMETRY_TRACING_H

#include "geometry/map.h"

enum { MOST_TRACED_POINTS = 900 };

typedef enum { TRACE_SOUND, TRACE_TOO_SHORT, TRACE_CROSSES, TRACE_CROWDED } TraceFlaw;

typedef struct {
    TraceFlaw flaw;
    Point at;    /* where the flaw is */
    bool mended; /* a loop or an overshoot was cut off, or the line was eased apart */
} TraceVerdict;

/* Smooths a stroke, mends it where it can, and makes it the layout's line. With a flaw the layout is unchanged.
 */
TraceVerdict tracing_take(TrackLayout *layout, const Point stroke[], int count, int holes);
/* Rounds, in place, any corner so sharp that the holes on its two sides would crowd each other, for then every
 * hole would be made small. The line has room for MOST_TRACED_POINTS. Returns how many it now has. */
int tracing_round_corners(Point line[], int count, int holes);
/* Judges a traced layout as it is. */
TraceVerdict tracing_check(const TrackLayout *layout, int holes);
RoadLine tracing_road(const Point stroke[], int count);

#endif
