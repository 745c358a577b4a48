/* A spiral track as its maker sees it: the course, with names, looks and words to the table. */
#ifndef SIG_RULES_TRACK_H
#define SIG_RULES_TRACK_H

#include "rules/course.h"
#include "rules/look.h"
#include "rules/scenery.h"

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

/* Flat, so that assignment copies it, but at over 2 MB too large for the stack. */
typedef struct {
    char name[NAME_SIZE];
    char author[NAME_SIZE];
    Course course;
    Dressing dressings[MAX_HOLES + 1]; /* by hole */
    TrackLayout layout;
    Scenery scenery;
} Track;

/* The caller frees these with free(). */
Track *track_new(int holes);
Track *track_clone(const Track *track);

/* The chosen look, or else one that suits what the obstacle does. */
Look track_look(const Track *track, int hole);
void track_clear_hole(Track *track, int hole);

#endif
