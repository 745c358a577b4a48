/* A track's inventions with their pictures, in the gallery. Hidden ones stay hidden. */
#ifndef SIG_SCENES_PICTURE_LEGEND_H
#define SIG_SCENES_PICTURE_LEGEND_H

#include "ui/ui.h"
#include "view/sprites.h"
#include "words/legend_words.h"

/* For a site that legend_next has given. */
float legend_height(Ui *ui, float width, const Track *track, int site);
void legend_draw(Ui *ui, Sprites *sprites, Box box, const Track *track, int site);

#endif
