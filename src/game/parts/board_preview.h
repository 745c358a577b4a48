/* A game's board as it stands, in the sand of the whole window, only to look at. */
#ifndef SIG_PARTS_BOARD_PREVIEW_H
#define SIG_PARTS_BOARD_PREVIEW_H

#include "app/app.h"
#include "view/shape.h"

/* `shape` starts as {0}, and is kept from pass to pass. */
void board_preview_draw(BoardShape *shape, App *app, Ui *ui, const Record *record, Box area);

#endif
