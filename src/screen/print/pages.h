/* The parts of a printout. */
#ifndef SIG_PRINT_PAGES_H
#define SIG_PRINT_PAGES_H

#include "print/pen.h"
#include "print/printout.h"

/* The marks on the board, which the key explains. */
typedef enum {
    MARK_WAY,
    MARK_ROAD,
    MARK_TRAIL,
    MARK_END,
    MARK_BARRIER,
    MARK_SHELTER,
    MARK_ONCE,
    MARK_JOIN
} Mark;

enum { MARK_COUNT = MARK_JOIN + 1 };

/* One of the three kinds of line. */
Ink mark_ink(Mark mark);
/* One of the others: on a hole of this radius, or where two sheets meet. */
void print_mark(Pen *pen, Mark mark, Point centre, float radius);
/* The mound over a hidden obstacle. */
void print_mound(Pen *pen, Point centre, float radius);

const char *printout_title(const Printout *printout);
/* Gives the page that is about to be drawn its size. */
void page_start(Pen *pen, Box sheet);
void pages_of_rules(Pen *pen, const Printout *printout);
/* None, unless the track has cards, things of its own or rounds to count. */
void pages_to_cut_out(Pen *pen, const Printout *printout);
void pages_of_board(Pen *pen, const Printout *printout);
/* `seen` is in millimetres on the whole board, which must be a track. */
void draw_scenery(Pen *pen, const Printout *printout, Box seen);
void draw_bridges(Pen *pen, const Printout *printout);
/* How the sheets lie, fitted into a box. */
void draw_assembly(Pen *pen, const Printout *printout, Box box);

#endif
