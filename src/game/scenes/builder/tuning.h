/* The control that makes the track last so many minutes. */
#ifndef SIG_SCENES_BUILDER_TUNING_H
#define SIG_SCENES_BUILDER_TUNING_H

#include "scenes/builder/editor.h"
#include "scenes/builder/live_odds.h"
#include "ui/ui.h"

/* Cuts its rows off the box. */
void tuning_run(Ui *ui, Box *box, Editor *editor, LiveOdds *odds);

#endif
