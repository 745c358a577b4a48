/* Sending a track out of Sig. */
#ifndef SIG_SCENES_SHARE_SHARE_H
#define SIG_SCENES_SHARE_SHARE_H

#include "app/app.h"

/* Puts it on the clipboard, and says so. */
void share_copy(App *app, const Track *track);
/* Opens the folder of a file that has been saved, or else gives its path; or says why it was not saved. */
void share_announce(App *app, const char *path, const Report *report);

#endif
