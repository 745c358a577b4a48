/* Writing in any script as a finger would trace it: the type is thinned down to the lines of its letters. */
#ifndef SIG_VIEW_LETTERING_H
#define SIG_VIEW_LETTERING_H

#include "track/scenery.h"
#include "ui/stroke.h"

/* In layout units. */
typedef struct {
    int count;
    Segment pieces[];
} Lettering;

/* For refcount_drop. It uses fonts, so it is for the drawing thread alone. */
Lettering *lettering_new(Fonts *fonts, const Scenery *scenery);
/* The room that a writing is fitted into. It is the same whatever fonts there are. */
Box writing_box(const Writing *writing);

#endif
