/* The bed of sand that rows are dug in. */
#ifndef SIG_VIEW_ROWS_BED_H
#define SIG_VIEW_ROWS_BED_H

#include "view/relief.h"
#include "view/shape.h"

void bed_sculpt(Relief *relief, const BoardShape *shape);

#endif
