/* What each ready invention is made of. */
#ifndef SIG_EDITOR_RECIPES_H
#define SIG_EDITOR_RECIPES_H

#include "editor/ideas.h"

enum { MOST_SPOTS = 3 };

/* In every effect of a recipe, ITEM_THING is its own thing and a `draw` is from its own deck. A `goto` has a
 * distance, a `switch` counts the recipe's obstacles from 0, and a range is measured from the first of them. */
typedef struct {
    Obstacle obstacle;
    int count;        /* of this kind; 0 ends the list */
    int gap;          /* in a stretch, the holes from the one before */
    const char *name; /* these two are the idea's unless they are given */
    Look look;
    const char *say;
} Spot;

typedef struct {
    Idea idea;
    Spot spots[MOST_SPOTS];
    const char *thing_name;
    Look thing_look;
    Thing thing;
    Effect deck;     /* it has the idea's name, and so has the rule */
    CourseRule rule; /* none if it has no effect */
    Effect catch;    /* the hunter's */
    void (*set_ending)(Course *course, Item thing);
} Recipe;

extern const Recipe RECIPES[IDEA_COUNT];

#endif
