/* The paint pot. What it fills is kept as an outline, so that it stays as it is whatever is changed later. */
#ifndef SIG_EDITOR_FLOOD_H
#define SIG_EDITOR_FLOOD_H

#include "geometry/ground.h"

/* Pours paint at a place. It runs as far as other ground, a doodle or the track. False if there is no room. */
bool flood_ground(Scenery *scenery, const BoardMap *map, Point at, Paint paint);

#endif
