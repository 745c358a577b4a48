/* The ready obstacles: one for each look, with a rule that suits it. Alone on a track, each leaves it playable.
 */
#ifndef SIG_EDITOR_TRAY_H
#define SIG_EDITOR_TRAY_H

#include "track/track.h"

/* The first TRAY_CLASSICS use only the rules of version 1. */
enum { TRAY_SIZE = FIRST_OUTDOOR_LOOK - 1, TRAY_CLASSICS = 14 };

/* In the order in which they are offered, from 0. */
Look tray_look(int index);
/* The obstacle as it would be in `hole`: where a burrow or a mirage leads depends on where it lies. Its
 * effect is for effect_free. */
Obstacle tray_obstacle(Look look, const Course *course, int hole);
/* Replaces whatever is in the hole. Returns false for the first and last holes, which must stay empty. */
bool tray_place(Track *track, int hole, Look look);

#endif
