/* The head of a dialog at the end of a game: the winning piece rises in a sunburst, beside a title. */
#ifndef SIG_PARTS_CROWN_H
#define SIG_PARTS_CROWN_H

#include "app/app.h"

/* Start with {0}. */
typedef struct {
    double began_at;
} Crown;

/* While it rises it takes Space, so that a hurried press from the last throw does not start the next game. */
void crown_run(Crown *crown, App *app, Ui *ui, Box *column, const Record *record, const char *title,
               const char *note);

#endif
