/* The steps that make a track's map. Each of the first three lays the main way and sets the pitch; `gap` is the
 * distance between one turn or row and the next, in pitches. */
#ifndef SIG_GEOMETRY_GENERATORS_H
#define SIG_GEOMETRY_GENERATORS_H

#include "geometry/map.h"

void lay_spiral(BoardMap *map, float gap, bool inward);
void lay_grid(BoardMap *map, const TrackLayout *layout, float gap);
void lay_traced(BoardMap *map, const TrackLayout *layout);

/* The gap that leaves room for the course's roads. */
float roads_gap(const Course *course);
/* The main way's holes may be nudged aside. */
void lay_roads(BoardMap *map, const Course *course, const TrackLayout *layout);
void pitch_camp(BoardMap *map);

#endif
