/* The mat on which the ready obstacles lie. */
#ifndef SIG_SCENES_BUILDER_TRAY_MAT_H
#define SIG_SCENES_BUILDER_TRAY_MAT_H

#include "scenes/builder/mound.h"

/* Two columns in an upright box, two rows in a flat one. */
void tray_mat_run(Ui *ui, Box box, Workbench *bench, const Mound *mound);

#endif
