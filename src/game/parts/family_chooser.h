/* A dialog of the seven games of rows, each with its place, its minutes and what is special in it. */
#ifndef SIG_PARTS_FAMILY_CHOOSER_H
#define SIG_PARTS_FAMILY_CHOOSER_H

#include "app/question.h"

/* It pops itself, and gives `picked` a RowsPreset unless it is cancelled. */
Scene *family_chooser_scene(App *app, RowsPreset chosen, Picked *picked, void *context);

#endif
