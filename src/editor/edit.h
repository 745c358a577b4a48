/* Changes to a track. Each leaves one that can be saved and read back, though perhaps not played. */
#ifndef SIG_EDITOR_EDIT_H
#define SIG_EDITOR_EDIT_H

#include "rules/track.h"

/* The three places in an obstacle where an effect can stand. */
typedef enum { PART_EFFECT, PART_REWARD, PART_PENALTY } Part;

enum { PART_COUNT = PART_PENALTY + 1 };

Effect *edit_effect(Obstacle *obstacle, Part part);
/* Gives the part a new kind, with a sensible amount. A reward or a penalty cannot be a hold. */
void edit_set_kind(Course *course, int hole, Part part, EffectKind kind);
/* Makes a move or a goto end in `target`. Returns false for any other kind, and for the obstacle's own hole. */
bool edit_aim(Course *course, int hole, Part part, int target);
/* Adds or removes a good throw. Returns false rather than remove the only one. */
bool edit_toggle_throw(Hold *hold, int faces);
/* With no limit (0) there is no penalty either. */
void edit_set_tries(Hold *hold, int tries);

/* An obstacle already in `to` changes places with the moved one. Returns false if nothing could be done. */
bool edit_move(Track *track, int from, int to);
/* Returns false unless `to` is free. */
bool edit_copy(Track *track, int from, int to);
bool edit_is_free(const Course *course, int hole);
/* The first free hole after `hole`, going round to the top if need be; 0 if there is none. */
int edit_next_free(const Course *course, int hole);

/* The fewest holes that leave every obstacle, and the end of every goto, where it is. */
int edit_shortest(const Course *course);
/* Returns false, changing nothing, below edit_shortest. */
bool edit_resize(Track *track, int holes);
/* Shortens by drawing everything closer, in the same order. Returns false if the obstacles cannot all fit. */
bool edit_squeeze(Track *track, int holes);
/* Shortens by dropping what lies beyond the new end. A goto that led there leads to the last hole. */
void edit_cut(Track *track, int holes);

#endif
