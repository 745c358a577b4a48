/* The marks that the Mzab's relatives need: which way each side runs, and how each piece stands. */
#ifndef SIG_VIEW_ROWS_MARKINGS_H
#define SIG_VIEW_ROWS_MARKINGS_H

#include "view/figures.h"

/* Whether it is a board of rows on which the sides run opposite ways. */
bool markings_meet_head_on(const BoardShape *shape);
/* Only on such a board. On any other the marks in the sand serve both sides. */
void markings_draw_directions(Canvas *canvas, const BoardShape *shape);
void markings_draw_badges(Ui *ui, const Figure *figure, Pose pose);
/* A sentence on what a piece's badge means, or NULL if it has none. */
const char *markings_explain(const Figure *figure);

#endif
