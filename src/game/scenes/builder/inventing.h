/* The ways into inventing. Each dialog borrows the screen, and commits what it changes. */
#ifndef SIG_SCENES_BUILDER_INVENTING_H
#define SIG_SCENES_BUILDER_INVENTING_H

#include "editor/kin.h"
#include "scenes/builder/screen.h"

/* The sheet of a site's sentences. `with`, which may be NULL, has other sites to show under it. A `fresh` site
 * has just been made. */
Scene *sheet_scene(BuilderScreen *screen, int site, const SiteFlags *with, bool fresh);
/* The ready inventions. */
Scene *ideas_scene(BuilderScreen *screen);
/* The pictures for an obstacle, a thing or the hunter. */
Scene *looks_scene(BuilderScreen *screen, int site);

/* Makes a blank obstacle, in the selected hole if that is empty, and opens its sheet. */
void screen_invent(BuilderScreen *screen);
/* A site's picture; and the same as a button, if it can be changed. */
void site_picture(const BuilderScreen *screen, Ui *ui, Box box, int site);
bool portrait_run(const BuilderScreen *screen, Ui *ui, const char *id, Box box, int site);

#endif
