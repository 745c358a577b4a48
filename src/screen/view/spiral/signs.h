/* What the play has left on a track, or will bring to it: players' traps and checkpoints, the obstacles that
 * are away for now, and the hunter asleep. All in pixels. */
#ifndef SIG_VIEW_SPIRAL_SIGNS_H
#define SIG_VIEW_SPIRAL_SIGNS_H

#include "view/figures.h"

/* Whether the hole has an obstacle that is not there now, but may be later. */
bool signs_is_away(const Figures *figures, int hole);
void signs_draw(Ui *ui, Sprites *sprites, const BoardShape *shape, const Figures *figures);
/* What they say of a hole, a line each; empty if there is none. */
Phrase signs_words(const Figures *figures, int hole);
/* An arrow from each switch to what it works, for those that begin or end in this hole. */
void signs_draw_links(Canvas *canvas, const BoardShape *shape, const Figures *figures, int hole);

#endif
