/* Setting stickers down, and moving, sizing and flipping the one that is selected. */
#ifndef SIG_SCENES_BUILDER_STICKER_HAND_H
#define SIG_SCENES_BUILDER_STICKER_HAND_H

#include "scenes/builder/editor.h"
#include "ui/ui.h"
#include "view/shape.h"
#include "view/sprites.h"

#define STICKER_ID "builder.sticker"

/* The topmost under a pixel, counted from 1; or 0. */
int sticker_at(const Editor *editor, const BoardShape *shape, Point pixel);
/* Sets a picture down as the last one was sized, or refuses with the reason. */
bool sticker_drop(Editor *editor, const BoardShape *shape, int picture, Point pixel);
/* The one that is being dragged or sized, counted from 1; or 0. `dragging` is the id of a drag that began on
 * it. */
int sticker_lifted(const Editor *editor, const Ui *ui, bool dragging);
/* The selected sticker's frame, handle and buttons. `touch` is that of a drag that began on it unselected. */
void sticker_run(Ui *ui, Editor *editor, const BoardShape *shape, Sprites *sprites, Touch touch);
/* The picture that the tool carries. */
void sticker_draw_carried(Ui *ui, const Editor *editor, const BoardShape *shape, Sprites *sprites, Point pixel);

#endif
