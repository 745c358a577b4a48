/* A track's obstacles with their pictures, in the gallery and on the picture. Hidden ones stay hidden. */
#ifndef SIG_SCENES_PICTURE_LEGEND_H
#define SIG_SCENES_PICTURE_LEGEND_H

#include "ui/ui.h"
#include "view/sprites.h"
#include "words/legend_words.h"

/* For a hole with no entry the height is 0, and nothing is drawn. */
float legend_height(Ui *ui, float width, const Track *track, int hole);
void legend_draw(Ui *ui, Sprites *sprites, Box box, const Track *track, int hole);

#endif
