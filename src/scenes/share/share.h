/* Sending a track out of Sig. */
#ifndef SIG_SCENES_SHARE_SHARE_H
#define SIG_SCENES_SHARE_SHARE_H

#include "app/app.h"

/* Puts it on the clipboard, and says so. */
void share_copy(App *app, const Track *track);
/* Says where a file has been saved and opens its folder, or else says why it could not be. */
void share_announce(App *app, const char *path, const Report *report);

#endif
