/* How far each piece of a race had come at every moment, for its chart. */
#ifndef SIG_SCENES_REVIEW_RACE_LINES_H
#define SIG_SCENES_REVIEW_RACE_LINES_H

#include "scenes/review/timeline.h"

/* A piece on a side road is drawn at the hole of the main way that is as far along. */
typedef struct {
    float *holes[MAX_CAMPS]; /* by cursor; NULL for a camp that takes no part */
    int starts[MAX_CAMPS];   /* the cursor at which the hunter woke; 0 for a seat */
    int ends[MAX_CAMPS];     /* the cursor at which a seat left the race, or else the last */
    Marks knock_outs;
} RaceLines;

RaceLines race_lines_new(const Record *record);
/* {0} has nothing to free. */
void race_lines_free(RaceLines *lines);

#endif
