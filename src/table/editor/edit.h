/* Changes to a track's obstacles. Each leaves one that can be saved and read back, though perhaps not played.
 */
#ifndef SIG_EDITOR_EDIT_H
#define SIG_EDITOR_EDIT_H

#include "track/track.h"

/* A `part` is an obstacle's effect or, if that has children, one of those. */
enum { PART_REWARD, PART_PENALTY };

/* Some of a track's holes. */
typedef struct {
    bool has[MAX_HOLES + 1];
} HoleFlags;

int edit_part_count(const Obstacle *obstacle);
Effect *edit_part(Obstacle *obstacle, int part);
bool edit_is_simple(EffectKind kind);
bool edit_may_befall(EffectKind kind, Who who);
/* Gives the obstacle a new kind of effect, with sensible terms. */
void edit_set_kind(Track *track, int hole, EffectKind kind);
/* The same for one part, which can only be a simple effect. */
void edit_set_part_kind(Course *course, int hole, int part, EffectKind kind);
/* Whether the effect carries pieces to one hole that can be pointed at. */
bool edit_can_aim(Effect effect);
/* Makes such an effect end in `target`. Returns false for any other, and for the obstacle's own hole. */
bool edit_aim(Course *course, int hole, int part, int target);
/* Adds or removes a good throw. Returns false rather than remove the only one. */
bool edit_toggle_throw(Effect *hold, int faces);
/* With no limit (0) there is no penalty either. */
void edit_set_tries(Effect *hold, int tries);
/* These do nothing at the limits of a choice's options. */
void edit_add_option(Track *track, int hole);
void edit_remove_option(Track *track, int hole, int option);

/* An obstacle already in `to` changes places with the moved one. Returns false if nothing could be done. */
bool edit_move(Track *track, int from, int to);
/* Moves the obstacles of a set some holes on or back, and the set with them. Returns false, changing nothing,
 * unless each comes to a hole of its own. */
bool edit_shift(Track *track, HoleFlags *set, int by);
/* The copy leads where the original does. Returns false unless `to` is free. */
bool edit_copy(Track *track, int from, int to);
/* Replaces what is in `hole` by an obstacle of another track, whose jumps keep their length. */
bool edit_transplant(Track *track, int hole, const Track *source, int from);
bool edit_is_free(const Course *course, int hole);
/* The first free hole after `hole`, going round to the top if need be; 0 if there is none. */
int edit_next_free(const Course *course, int hole);
/* The slide, in holes, that ends in `to`; 0 if none does. */
int edit_distance(const Course *course, int from, int to);

#endif
