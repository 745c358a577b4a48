/* The ready obstacles: one for each look, with a rule that suits it. */
#ifndef SIG_EDITOR_TRAY_H
#define SIG_EDITOR_TRAY_H

#include "rules/track.h"

enum { TRAY_SIZE = LOOK_FIRE };

/* In the order in which they are offered, from 0. */
Look tray_look(int index);
/* The obstacle as it would be in `hole`: where a burrow or a mirage leads depends on where it lies. */
Obstacle tray_obstacle(Look look, const Course *course, int hole);
/* Replaces whatever is in the hole. Returns false for the first and last holes, which must stay empty. */
bool tray_place(Track *track, int hole, Look look);

#endif
