/* What can never happen on a course, as can be read from its rules without playing. It is cheap enough for the
 * drawing thread, and says nothing unless it is certain. */
#ifndef SIG_ODDS_NEVER_H
#define SIG_ODDS_NEVER_H

#include "track/track.h"
#include "words/phrase.h"

typedef enum {
    NEVER_NONE,
    NEVER_GIVEN,    /* nothing gives `item` */
    NEVER_SO_MANY,  /* more of `item` is asked for than can be carried */
    NEVER_SO_LATE,  /* the rounds run out first */
    NEVER_WORTH,    /* a throw's worth is changed only by a rule that follows the throw */
    NEVER_THROWN,   /* it goes by a throw that has not been made */
    NEVER_THEM,     /* nobody has been found */
    NEVER_PROWLS,   /* in a hunt */
    NEVER_REACHED,  /* the turn has ended before it */
    NEVER_RESTARTS, /* so a checkpoint does nothing */
    NEVER_ON,
    NEVER_DRAWN
} NeverKind;

typedef struct {
    NeverKind kind;
    Item item;
} Never;

/* Of one node, its children apart; of what sets a site off; and of what is needed to finish, and the prize. */
Never never_of_effect(const Course *course, EffectRef ref);
Never never_of_site(const Course *course, int site);
Never never_of_goal(const Course *course);
/* The site's own, or else the first in its tree. */
Never never_within(const Course *course, int site);

/* One sentence; empty for NEVER_NONE. */
Phrase never_words(const Track *track, Never never);

#endif
