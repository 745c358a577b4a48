/* One stroke of a finger, made by dragging the mouse, or with the arrows and Enter. */
#ifndef SIG_SCENES_BUILDER_FINGER_H
#define SIG_SCENES_BUILDER_FINGER_H

#include "editor/shaping.h"
#include "ui/ui.h"

/* In pixels. Starts as {0}. */
typedef struct {
    Point at;
    bool down;
    double begun_at;
    FingerLine line;
} Finger;

/* `touch` is that of the area. Returns true as the finger lifts, with the whole stroke in `line`. */
bool finger_run(Finger *finger, Ui *ui, Touch touch, Box area);
/* Starts the line afresh from where it ends. */
void finger_go_on(Finger *finger, const Ui *ui);
/* The stroke so far, and a ring where the finger is. */
void finger_draw(const Finger *finger, Canvas *canvas, Touch touch, float radius, Colour colour);
/* The way that an arrow key points, taking the key; {0} if there was none. */
Point finger_arrow_way(Ui *ui, Modifiers with);
/* The same as a step in pixels, which Shift makes fine. */
Point finger_key_step(Ui *ui);

#endif
