/* Changes to how a track lies on the sand: tracing it, bending it and drawing side roads. In layout units. */
#ifndef SIG_EDITOR_SHAPING_H
#define SIG_EDITOR_SHAPING_H

#include "editor/holes.h"
#include "geometry/tracing.h"

enum { MAX_FINGER_POINTS = 1200 };

/* A line as a finger draws it. Start with {0}. */
typedef struct {
    int count;
    Point points[MAX_FINGER_POINTS];
} FingerLine;

/* The main way or a side road, held at one point. */
typedef struct {
    int road;     /* NO_ROAD for the main way */
    int held;     /* among the line's points, which are evenly spaced */
    float stride; /* from one hole to the next */
    bool loop;
    FingerLine line;
} Bend;

/* A line that is full is thinned, so that it can go on for ever. */
void finger_add(FingerLine *line, Point point);

/* For any kind but LAYOUT_TRACED. */
void shaping_set_kind(Track *track, LayoutKind kind);
/* The usual number of holes, or fewer if the line is too short to show so many at a readable size. */
int shaping_holes_along(const Course *course, const FingerLine *line);
/* The line of a traced layout, with a stroke joined on at whichever end is nearer. */
FingerLine shaping_join(const TrackLayout *layout, FingerLine stroke);
/* Lays so many holes of the main way along the line, which is a loop if it comes back to its start. If its
 * turns are too close for so few, the track gets more, and that counts as mending. With a flaw nothing changes.
 */
TraceVerdict shaping_trace(Track *track, const FingerLine *line, int holes);
/* The road between two holes, in either order, with as many holes as lie well along the line; a line of fewer
 * than two points is the straight one. */
Road shaping_plan_road(const Course *course, const BoardMap *map, int from, int to, const FingerLine *line);
RoadFault shaping_add_road(Track *track, const BoardMap *map, int from, int to, const FingerLine *line);

/* Takes hold of the way that is nearest to a point. Returns false if none is within a hole's reach. */
bool bend_grab(Bend *bend, const Course *course, const BoardMap *map, Point at);
/* The line when its held point is pulled so far. The further that is, the more of the line follows. */
void bend_pull(const Bend *bend, Point pull, FingerLine *pulled);
/* With a flaw nothing changes. */
TraceVerdict bend_apply(Track *track, const Bend *bend, Point pull);

#endif
