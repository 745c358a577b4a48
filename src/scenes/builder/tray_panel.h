/* The mat on which the ready obstacles lie. */
#ifndef SIG_SCENES_BUILDER_TRAY_PANEL_H
#define SIG_SCENES_BUILDER_TRAY_PANEL_H

#include "scenes/builder/track_view.h"

/* Two columns in an upright box, two rows in a flat one. */
void tray_panel_run(Ui *ui, Box box, Editor *editor, const TrackView *view);

#endif
