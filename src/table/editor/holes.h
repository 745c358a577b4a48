/* Changes to a track's holes and side roads. Obstacles, roads and the ends of jumps keep to their holes, whose
 * numbers may change. Whatever returns false or 0 has changed nothing. */
#ifndef SIG_EDITOR_HOLES_H
#define SIG_EDITOR_HOLES_H

#include "track/track.h"

/* With these two, the ends of slides keep to their holes too. */
/* Adds an empty hole after `hole`, on the same way; before it, if it is the last. Returns the new one. */
int holes_insert(Track *track, int hole);
/* Takes a hole away with its obstacle. Jumps to it lead to the next; a road that it would spoil prevents it. */
bool holes_remove(Track *track, int hole);

/* The limits of the main way: while everything stays where it is; when drawn closer; and beside the roads. */
int holes_shortest(const Course *course);
int holes_tightest(const Course *course);
int holes_longest(const Course *course);
/* Adds or drops empty holes at the end. */
bool holes_resize(Track *track, int holes);
/* Draws everything closer or further apart, in the same order. */
bool holes_scale(Track *track, int holes);
/* Shortens by dropping what lies beyond the new end. A jump or a road that led there leads to the last hole. */
void holes_cut(Track *track, int holes);

typedef enum {
    ROAD_FITS,
    ROAD_OFF_MAIN_WAY,
    ROAD_BACKWARD,
    ROAD_FORK_TAKEN,
    ROAD_TOO_SHORT,
    ROAD_TOO_LONG
} RoadFault;

RoadFault road_fault(const Course *course, Road road);
/* Its index is then course_road_from(road.from). */
bool road_add(Track *track, Road road);
/* With the obstacles on it. Jumps there lead to where it joined the main way. */
void road_remove(Track *track, int road);
/* Adds or drops holes at its end. */
bool road_resize(Track *track, int road, int holes);

#endif
