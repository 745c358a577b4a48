/* A spiral track as its maker sees it: the course, with names, looks and words to the table. */
#ifndef SIG_TRACK_TRACK_H
#define SIG_TRACK_TRACK_H

#include "rules/course.h"
#include "track/look.h"
#include "track/scenery.h"

/* Limits are in characters; the sizes leave room for any of them in UTF-8. */
enum { MAX_NAME = 80, MAX_SAY = 400, NAME_SIZE = 4 * MAX_NAME + 1, SAY_SIZE = 4 * MAX_SAY + 1 };

/* Of an obstacle; a thing and the hunter have only its look, name and drawing, and a rule or a deck its name.
 * What an effect says, an option's label and a card's words are in the effect's own node. */
typedef struct {
    Look look;
    char name[NAME_SIZE]; /* empty for the name of its look */
    char say[SAY_SIZE];
    Drawing drawing;       /* shown in place of the look */
    char maker[NAME_SIZE]; /* who placed it on a growing track; empty for a guest */
    int mark;              /* the piece that they raced with, counted from 1; 0 for none */
} Dressing;

/* It owns what it points to, and what its parts point to. Never assign one: use track_copy. */
typedef struct {
    char name[NAME_SIZE];
    char author[NAME_SIZE];
    Course course;
    TrackLayout layout;
    Scenery scenery;
    Dressing *dressings[SITE_COUNT]; /* NULL for a bare site */
} Track;

/* For track_free, which takes NULL too. */
Track *track_new(int holes);
Track *track_clone(const Track *track);
void track_free(Track *track);
/* The same, for whatever holds a track as void *. */
void track_release(void *track);
/* `to` is a track already, or all zero. */
void track_copy(Track *to, const Track *from);
/* Frees all that is in it, and leaves it all zero. */
void track_empty(Track *track);

/* A site's dressing, all zero until it is changed; the same, to change it; and a copy of another put on it. */
const Dressing *track_dressing(const Track *track, int site);
Dressing *track_dress(Track *track, int site);
void track_set_dressing(Track *track, int site, const Dressing *dressing);

/* The chosen look of a site; or else, for an obstacle or a thing, one that suits it. */
Look track_look(const Track *track, int site);
/* Puts a copy of the obstacle in the hole, and leaves the dressing. */
void track_set_obstacle(Track *track, int hole, const Obstacle *obstacle);
void track_clear_hole(Track *track, int hole);
/* These add a bare one, and return its site, or 0 if there is no room. A deck has two blank cards. */
int track_add_thing(Track *track);
int track_add_deck(Track *track);
int track_add_rule(Track *track, When when);
/* Removes a thing, a deck or a rule. Later ones move up, and the effects and prices that named it go too. */
void track_remove(Track *track, int site);
/* Removes each `switch` whose obstacle has gone, which no file may have. */
void track_prune(Track *track);
/* The first track format that can hold it. */
int track_version(const Track *track);

#endif
