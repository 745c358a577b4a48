/* The pad on which an obstacle's picture is drawn. */
#ifndef SIG_SCENES_BUILDER_PAD_H
#define SIG_SCENES_BUILDER_PAD_H

#include "app/app.h"
#include "scenes/builder/editor.h"

/* A dialog for the selected obstacle. It borrows the editor, and commits the picture as one step. */
Scene *pad_scene(App *app, Editor *editor);

#endif
