/* The frames that scenes are set in. */
#ifndef SIG_APP_PAGE_H
#define SIG_APP_PAGE_H

#include "app/app.h"
#include "ui/layout.h"

enum { PAGE_HEADER = 40 };

/* The screen within its margins. */
Box page_area(const Ui *ui);
/* Draws a Back button ("back") and a title in *header, and cuts them off it. True for Back or Escape, so call
 * it after whatever else listens for Escape. */
bool page_header(Ui *ui, Box *header, const char *title);
/* The same over a track's sand, which may be dark. With an ink of 0 the title is on a slip of paper. */
bool page_header_inked(Ui *ui, Box *header, const char *title, Colour ink);
/* Bare sand with a header, whose Back pops the scene. Returns the rest, at most `width` wide unless that is 0.
 */
Box page_begin(App *app, Ui *ui, const char *title, float width);

/* A page that is one card, whose contents are given the scene. */
void page_run(Scene *scene, Ui *ui, const char *title, Card card);

/* Dims the screen and shows a card in the middle of it, whose contents are given the scene. */
void dialog_run(Scene *scene, Ui *ui, Card card);
/* A foot for a dialog that is only read: a Close button, which Escape and a click beside it also press. */
Content dialog_close_foot;
/* True for Escape, or a click beside the sheet. */
bool dialog_dismissed(Ui *ui);

#endif
