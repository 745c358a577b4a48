/* A box whose content scrolls, by the wheel, a drag, its bar, Page Up and Page Down, and to follow the focus.
 */
#ifndef SIG_UI_SCROLL_H
#define SIG_UI_SCROLL_H

#include "ui/ui.h"

/* The height of a column that has no end. */
enum { ENDLESS = 1000000 };
/* Taken from the width of content that overflows. */
enum { SCROLL_BAR_ROOM = 14 };

/* Start with {0}. */
typedef struct {
    float offset;
    float content; /* its height in the last pass */
    Box view;
    Box outer_clip;
    Box outer_reach;
    int first_spot;
    float grip;
} Scroll;

/* Returns a very tall box to cut the content from. Give what is left of it to scroll_end. */
Box scroll_begin(Ui *ui, Scroll *scroll, Box view);
void scroll_end(Ui *ui, const char *id, Scroll *scroll, Box rest);
/* Whether a box of the content is in view or near it, so that a long list can skip the others. */
bool scroll_is_near(const Scroll *scroll, Box box);

#endif
