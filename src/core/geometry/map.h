/* A board as holes and the lines between them, in layout units. Rows and each layout of a track are ways to
 * make one; the view's camera turns it into pixels. */
#ifndef SIG_GEOMETRY_MAP_H
#define SIG_GEOMETRY_MAP_H

#include "geometry/line.h"
#include "track/track.h"

/* In pitches. */
#define HOLE_RADIUS 0.39F
#define END_HOLE_SIZE 1.35F /* a track's first and last holes, beside the others */

enum { MAX_LINKS = MAX_HOLES + MAX_ROADS, MAX_MAP_POINTS = 4096, WAY_IN_POINTS = 48 };
enum { MAX_BRIDGES = 40, DECK_POINTS = 9 };

/* A line from the middle of one hole to the middle of the next. Its last point is the next link's first. */
typedef struct {
    int from;
    int to;
    int first; /* among the map's points */
    int count;
    bool side; /* it is part of a side road */
} Link;

typedef struct {
    float pitch; /* from one hole to the next, at the closest */
    int count;
    int holes[MAX_HOLES];
    Point at[MAX_HOLES + 1]; /* by hole */
    HoleName names[MAX_HOLES + 1];
    int last; /* a track's last hole; 0 in rows */
    int link_count;
    Link links[MAX_LINKS]; /* a track's main way comes first: link n leaves hole n + 1 */
    bool loop;             /* and then a link from its last hole to its first */
    int point_count;
    Point points[MAX_MAP_POINTS];
    int bridge_count;
    Point bridges[MAX_BRIDGES][DECK_POINTS]; /* evenly along the middle of each */

    Box ground;                  /* the bed or mound that the holes are dug in */
    Box bounds;                  /* with the camp */
    Point camp;                  /* where a track's pieces wait */
    float camp_radius;           /* 0 if there is no camp */
    Point way_in[WAY_IN_POINTS]; /* from the camp to hole 1 */
} BoardMap;

/* The rows are spread to suit an area that is `aspect` times as wide as it is high. */
void map_of_rows(BoardMap *map, int rows, int columns, float aspect);
/* That of four rows as they are. */
float map_rows_aspect(int columns);
void map_of_track(BoardMap *map, const Track *track);
/* Whether anyone ever waits outside. */
bool course_has_camp(const Course *course);

float map_hole_radius(const BoardMap *map, int hole);
/* How many links the main way has. */
int map_main_links(const BoardMap *map);
/* The link from one hole to the next, or NULL. */
const Link *map_link(const BoardMap *map, int from, int to);
/* The angle at which the track leaves a hole, or arrives in the last. */
float map_heading(const BoardMap *map, int hole);
/* The nearest hole that lies roughly at this angle from another, or that hole itself if there is none. */
int map_hole_toward(const BoardMap *map, int hole, float angle);

/* For the generators. The link's first point is that of hole `from`, and its last becomes that of `to`. */
void map_add_link(BoardMap *map, int from, int to, const Point line[], int count, bool side);

#endif
