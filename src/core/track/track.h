/* A spiral track as its maker sees it: the course, with names, looks and words to the table. */
#ifndef SIG_TRACK_TRACK_H
#define SIG_TRACK_TRACK_H

#include "rules/course.h"
#include "track/look.h"
#include "track/scenery.h"

/* Limits are in characters; the sizes leave room for any of them in UTF-8. */
enum { MAX_NAME = 80, MAX_SAY = 400, NAME_SIZE = 4 * MAX_NAME + 1, SAY_SIZE = 4 * MAX_SAY + 1 };

typedef struct {
    Look look;
    char name[NAME_SIZE]; /* empty for the name of its look */
    char say[SAY_SIZE];
    char labels[MAX_OFFERED][NAME_SIZE]; /* of a choice's options; empty for what the option does */
    Drawing drawing;                     /* shown in place of the look */
    char maker[NAME_SIZE];               /* who placed it on a growing track; empty for a guest */
    int mark;                            /* the piece that they raced with, counted from 1; 0 for none */
} Dressing;

/* Flat, but at over 2 MB too large for the stack. Nearly all of that is room for dressings, which is touched
 * only as it is used: track_copy is much quicker than assignment. */
typedef struct {
    char name[NAME_SIZE];
    char author[NAME_SIZE];
    Course course;
    TrackLayout layout;
    Scenery scenery;
    uint16_t worn[MAX_HOLES + 1]; /* by hole, a place in the wardrobe counted from 1; 0 for none */
    uint16_t wardrobe_count;
    Dressing wardrobe[MAX_HOLES + 1];
} Track;

/* The caller frees these with free(). */
Track *track_new(int holes);
Track *track_clone(const Track *track);
void track_copy(Track *to, const Track *from);

/* A hole's dressing, all zero until it is changed; and the same, to change it. */
const Dressing *track_dressing(const Track *track, int hole);
Dressing *track_dress(Track *track, int hole);

/* The chosen look, or else one that suits what the obstacle does. */
Look track_look(const Track *track, int hole);
void track_clear_hole(Track *track, int hole);

#endif
