/* From a stroke of the hand to a line that a track can lie along. All in layout units. */
#ifndef SIG_GEOMETRY_TRACING_H
#define SIG_GEOMETRY_TRACING_H

#include "geometry/map.h"

typedef enum { TRACE_SOUND, TRACE_TOO_SHORT, TRACE_CROSSES, TRACE_CROWDED } TraceFlaw;

typedef struct {
    TraceFlaw flaw;
    Point at;    /* where the flaw is */
    bool mended; /* a loop or an overshoot was cut off, or the line was eased apart */
} TraceVerdict;

/* Smooths a stroke, mends it where it can, and makes it the layout's line. With a flaw the layout is unchanged.
 */
TraceVerdict tracing_take(TrackLayout *layout, const Point stroke[], int count, int holes);
/* Judges a traced layout as it is. */
TraceVerdict tracing_check(const TrackLayout *layout, int holes);
RoadLine tracing_road(const Point stroke[], int count);

#endif
