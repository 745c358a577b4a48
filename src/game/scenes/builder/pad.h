/* The pad on which pictures are drawn. Each dialog borrows the editor, and commits its picture as one step. */
#ifndef SIG_SCENES_BUILDER_PAD_H
#define SIG_SCENES_BUILDER_PAD_H

#include "app/app.h"
#include "scenes/builder/editor.h"

/* For an obstacle, a thing or the hunter. */
Scene *pad_scene(App *app, Editor *editor, int site);
/* For one of the scenery's own pictures, or with 0 a new one. It ends in hand, or is removed if it is blank. */
Scene *pad_sticker_scene(App *app, Editor *editor, int picture);
const char *paint_name(Paint paint);

#endif
