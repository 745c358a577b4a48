/* What lies on a board besides the pieces: obstacles, their trails, hole numbers, and marks. All in pixels. */
#ifndef SIG_VIEW_BOARD_H
#define SIG_VIEW_BOARD_H

#include "ui/ui.h"
#include "view/figures.h"

/* Holes of a smaller radius, in interface units, do not all have room for their numbers. */
#define SMALL_HOLE 9.5F

/* An obstacle in the middle of acting; {0} for none. */
typedef struct {
    int hole;
    float progress;
} Stir;

/* A track before any race. It uses no text, so it is safe on any thread. */
void board_draw_track(Sprites *sprites, Canvas *canvas, const BoardShape *shape, const Track *track, Stir stir);
/* The spiral's numbers, or the rows' letters and digits. Either of `track` and `figures` may be NULL. */
void board_draw_numbers(Ui *ui, const BoardShape *shape, const Track *track, const Figures *figures);
/* The badges that give obstacles' rules, and their names if the track shows them. `figures` may be NULL. */
void board_draw_badges(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track,
                       const Figures *figures);
/* The trails of one obstacle, strongly, as when it is pointed at. */
void board_draw_trails(Canvas *canvas, const BoardShape *shape, const Track *track, int hole);
/* Shows an obstacle's name, rule and saying beside its hole. */
void board_explain(Ui *ui, const BoardShape *shape, const Track *track, int hole);
/* The same for one that is still hidden. */
void board_explain_veiled(Ui *ui, const BoardShape *shape, int hole);
/* Names the holes in sight "hole.h2", "hole.17" or "hole.12c", for tests. */
void board_name_holes(Ui *ui, const BoardShape *shape);
/* A number's colour, and the faint coat under it which keeps it legible in sun and shade. */
Colour board_ink(const Scenery *scenery);
Colour board_wash(const Scenery *scenery);

/* The curve that a thrown piece follows, for t from 0 to 1. */
Point board_arc(Point from, Point to, float t);
/* A ring round a hole, edged so that it shows in sun and shade. */
void board_mark(Canvas *canvas, const BoardShape *shape, int hole, Colour colour);
/* Where a move began and ended. One of no steps leaves none. */
void board_draw_trace(Canvas *canvas, const BoardShape *shape, const Event *move);
void board_draw_arrow(Canvas *canvas, const BoardShape *shape, int from, int to, Colour colour);
/* The way of a move, along the lines between its holes. */
void board_draw_route(Canvas *canvas, const BoardShape *shape, int from, Route route, Colour colour);

#endif
