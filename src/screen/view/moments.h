/* What flares up round the pieces for an event: dust, sparks, things gained and spent, and the great moments.
 */
#ifndef SIG_VIEW_MOMENTS_H
#define SIG_VIEW_MOMENTS_H

#include "view/figures.h"

/* How far through its event a hidden obstacle comes out, and the instant that reduced motion shows as a still.
 */
#define FOUND_AT 0.3F
#define STILL_AT 0.45F

typedef struct {
    Ui *ui;
    Sprites *sprites;
    const BoardShape *shape;
    const Figures *figures; /* as the event leaves them */
    const Event *event;     /* or NULL, for nothing */
    float t;                /* from 0 to 1 */
} Moment;

/* Under the pieces, and over them. */
void moment_draw_under(Moment moment);
void moment_draw_over(Moment moment);
/* The ring scratched round the last hole while it is fought for. */
void moment_draw_arena(Canvas *canvas, const BoardShape *shape);

#endif
