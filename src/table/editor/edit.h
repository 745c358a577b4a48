/* Changes to a track's obstacles. Each leaves one that can be saved and read back, though perhaps not played.
 */
#ifndef SIG_EDITOR_EDIT_H
#define SIG_EDITOR_EDIT_H

#include "track/track.h"

/* Some of a track's holes. */
typedef struct {
    bool has[MAX_HOLES + 1];
} HoleFlags;

/* A `part` is an obstacle's effect or, if that has children, one of those. */
int edit_part_count(const Obstacle *obstacle);
Effect *edit_part(Obstacle *obstacle, int part);
/* Whether the effect carries pieces to one hole that can be pointed at. */
bool edit_can_aim(Effect effect);
/* Makes such an effect end in `target`. Returns false for any other, and for the obstacle's own hole. */
bool edit_aim(Course *course, int hole, int part, int target);

/* An obstacle already in `to` changes places with the moved one. Returns false if nothing could be done. */
bool edit_move(Track *track, int from, int to);
/* Moves the obstacles of a set some holes on or back, and the set with them. Returns false, changing nothing,
 * unless each comes to a hole of its own. */
bool edit_shift(Track *track, HoleFlags *set, int by);
/* The copy leads where the original does. Returns false unless `to` is free. */
bool edit_copy(Track *track, int from, int to);
/* Replaces what is in `hole` by an obstacle of another track, whose jumps keep their length. It brings the
 * things and decks that it names, and changes nothing unless there is room for them. */
bool edit_transplant(Track *track, int hole, const Track *source, int from);
bool edit_is_free(const Course *course, int hole);
/* The first free hole after `hole`, going round to the top if need be; 0 if there is none. */
int edit_next_free(const Course *course, int hole);
/* The free hole that is furthest from any obstacle and from both ends; 0 if there is none. */
int edit_roomiest(const Course *course);
/* The slide, in holes, that ends in `to`; 0 if none does. */
int edit_distance(const Course *course, int from, int to);

#endif
