/* The words and figures on a track: hole numbers, obstacles' badges and their names. */
#ifndef SIG_VIEW_SPIRAL_LABELS_H
#define SIG_VIEW_SPIRAL_LABELS_H

#include "view/figures.h"

/* `figures` may be NULL in both, and so may `track` in the first. */
void labels_draw_numbers(Ui *ui, const BoardShape *shape, const Track *track, const Figures *figures);
void labels_draw_badges(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track,
                        const Figures *figures);

#endif
