/* The ready inventions, which teach the language by example. Each brings the things, decks and rules that it
 * needs, and is then an ordinary part of the track. */
#ifndef SIG_EDITOR_IDEAS_H
#define SIG_EDITOR_IDEAS_H

#include "track/track.h"

enum { IDEA_COUNT = 32, NO_IDEA = -1 };

typedef enum {
    REACH_HOLE,    /* one obstacle, and perhaps a thing or a deck: no rule, and the goal is left alone */
    REACH_STRETCH, /* a few obstacles in a row from the hole, and perhaps a rule for them */
    REACH_TRACK    /* a rule or a goal, with any obstacles spread along the track */
} IdeaReach;

typedef struct {
    const char *key;  /* for files; it never changes */
    const char *name; /* for words_of_track */
    const char *note; /* one sentence, for gettext */
    Look look;
    IdeaReach reach;
    bool is_trap; /* whoever lands on it is the worse for it */
} Idea;

/* In the order in which they are offered, from 0. */
const Idea *idea_at(int idea);
int idea_find(const char *key);
/* Whether the track has the free holes, and room for the parts that it lacks. It is quick. */
bool idea_fits(const Track *track, int idea);
/* It begins in `hole` if that is free, and otherwise, or for 0, in one that is. A thing, deck or rule of the
 * same name that the track has is shared. Returns the site that says most about it; or 0, changing nothing, if
 * it does not fit; or IDEA_NO_SITE for one that only changes how the race ends. */
enum { IDEA_NO_SITE = -1 };
int idea_add(Track *track, int idea, int hole);

#endif
