/* The things that lie on a track: obstacles and their trails, the camp's mat, and the stones round the last
 * hole. */
#ifndef SIG_VIEW_SPIRAL_OBSTACLES_H
#define SIG_VIEW_SPIRAL_OBSTACLES_H

#include "view/board.h"

typedef enum { SIGHT_NONE, SIGHT_VEILED, SIGHT_SHOWN } Sight;

/* What the table sees in a hole. `figures` is NULL before a race, here and below. */
Sight obstacle_sight(const BoardShape *shape, const Track *track, const Figures *figures, int hole);
void obstacles_draw(Sprites *sprites, Canvas *canvas, const BoardShape *shape, const Track *track,
                    const Figures *figures, Stir stir);
void obstacles_draw_trails(Canvas *canvas, const BoardShape *shape, const Course *course, int hole,
                           bool strongly);
void pennant_draw(Canvas *canvas, Point foot, float size, bool leftward, Colour colour);

#endif
