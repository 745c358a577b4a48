/* Layout by cutting strips off a box. "Start" is the left unless the language mirrors. */
#ifndef SIG_UI_BOX_H
#define SIG_UI_BOX_H

#include "geometry/point.h"

/* Each returns the strip, and takes it and then `gap` off *box. */
Box cut_top(Box *box, float size, float gap);
Box cut_bottom(Box *box, float size, float gap);
Box cut_start(Box *box, float size, float gap);
Box cut_end(Box *box, float size, float gap);
/* One of `count` equal parts. */
Box box_column(Box box, int index, int count, float gap);
Box box_row(Box box, int index, int count, float gap);

#endif
