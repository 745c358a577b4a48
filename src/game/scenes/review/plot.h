/* What both charts are made of: a game runs along the line, and a value runs up. */
#ifndef SIG_SCENES_REVIEW_PLOT_H
#define SIG_SCENES_REVIEW_PLOT_H

#include "scenes/review/timeline.h"
#include "ui/widgets.h"

enum { AXIS_HEIGHT = 20, AXIS_TEXT = 14 };

typedef struct {
    Box box;
    const Timeline *timeline;
    float top; /* the value at the upper edge; the lower is 0 */
} Plot;

Point plot_point(const Plot *plot, int cursor, float value);
/* The cursor nearest to a place along the line. */
int plot_cursor_at(const Plot *plot, float x);
/* A round step that cuts `span` into at most `parts`. */
int plot_step(int span, float parts);

/* The ground, with the throws counted in AXIS_HEIGHT under it. */
void plot_draw_ground(const Plot *plot, Ui *ui);
/* A line across at a value, with a label before it. */
void plot_draw_level(const Plot *plot, Ui *ui, float value, const char *label);
/* `values` runs by cursor, from `first` to `last`. Where they crowd, their highs and lows are kept. */
void plot_draw_line(const Plot *plot, Ui *ui, const float values[], int first, int last, float thickness,
                    Colour colour);
/* Where they crowd, only the gravest are drawn. */
void plot_draw_marks(const Plot *plot, Ui *ui, const Marks *marks);
/* Draws the needle at `cursor`, and returns where the mouse puts it. A click on a mark goes to that mark. */
int plot_run_needle(const Plot *plot, Ui *ui, const Marks *marks, int cursor);

/* Each kind has a shape of its own as well as a colour. */
void mark_draw(Ui *ui, MarkKind kind, Point centre, float size);
/* Cuts a mark and a few words off the end of *row. */
void mark_draw_key(Ui *ui, Box *row, MarkKind kind, const char *words);
/* The same for the three grades of weak move. */
void mark_draw_grades(Ui *ui, Box *row);

#endif
