/* The user's hand on a board's camera. Play, review and the builder share it. */
#ifndef SIG_VIEW_STEERING_H
#define SIG_VIEW_STEERING_H

#include "ui/ui.h"
#include "view/shape.h"

/* The wheel, a pinch, Z and X zoom; Ctrl with an arrow pans, and C shows the whole board. `pan` is the touch on
 * the board if dragging should pan it, and otherwise {0}. It draws its buttons, so call it after drawing the
 * board. With `still` the view jumps. */
void camera_steer(BoardShape *shape, Ui *ui, Touch pan, bool still);
/* Keeps these holes in sight, coming closer if they are too small to read; with none it shows the whole board.
 * It acts only when they change, so it does not fight the hand. */
void camera_follow(BoardShape *shape, const Ui *ui, const int holes[], int count);
/* Pans a zoomed view to a hole, as for a keyboard's cursor. */
void camera_show_hole(BoardShape *shape, int hole);

#endif
