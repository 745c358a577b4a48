/* A board on which nothing moves, as a preview or a picture shows it. */
#ifndef SIG_VIEW_STILL_H
#define SIG_VIEW_STILL_H

#include "view/board.h"

/* All that lies on the sand. Either of `track` and `game` may be NULL. */
void still_draw(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track, const Record *game,
                bool numbered);

#endif
