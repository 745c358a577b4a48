/* The words and figures on a track: hole numbers, obstacles' badges and their names. */
#ifndef SIG_VIEW_SPIRAL_LABELS_H
#define SIG_VIEW_SPIRAL_LABELS_H

#include "view/figures.h"

/* `figures` may be NULL in both, and so may `track` in the first. */
void labels_draw_numbers(Ui *ui, const BoardShape *shape, const Track *track, const Figures *figures);
/* The number of one hole that an obstacle covers, if there is room for it. */
void labels_draw_tag(Ui *ui, const BoardShape *shape, int hole);
void labels_draw_badges(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track,
                        const Figures *figures);
/* The badge of one hole's obstacle, where labels_draw_badges last put it. */
void labels_draw_badge(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track, int hole);

#endif
