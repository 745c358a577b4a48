/* Lines that mix plain words with chips to click, and wrap. */
#ifndef SIG_SCENES_BUILDER_SHEET_PROSE_H
#define SIG_SCENES_BUILDER_SHEET_PROSE_H

#include "ui/layout.h"

enum { PROSE_LINE = 38, CHIP_HEIGHT = 32, PROSE_SPACE = 7 };

typedef struct {
    Ui *ui;
    Box box;
    Type type;
    Point at;     /* from the corner of the box */
    float height; /* of the present line */
    bool spaced;  /* what comes next is parted from what came last */
} Prose;

typedef struct {
    const char *text;
    Colour colour; /* of its face; 0 for paper */
    Icon icon;
    float picture; /* the room that it leaves for one, before the text */
    bool faint;    /* only outlined, as a blank that is still to fill */
    bool selected;
} Chip;

typedef struct {
    bool clicked;
    Box box;
    Box picture;
} Placed;

Prose prose_begin(Ui *ui, Box box, float size);
float prose_height(const Prose *prose);
/* Goes on to the next line, unless so much more fits on this one. */
void prose_make_room(Prose *prose, float width);
Box prose_take(Prose *prose, float width);
/* Spaces at either end part it from its neighbours. */
void prose_text(Prose *prose, const char *text, Colour colour);
/* One that is too long for a line wraps inside itself. */
Placed prose_chip(Prose *prose, const char *id, Chip chip);

#endif
