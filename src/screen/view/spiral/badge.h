/* An obstacle's rule at a glance: what it does first, and whom that befalls. */
#ifndef SIG_VIEW_SPIRAL_BADGE_H
#define SIG_VIEW_SPIRAL_BADGE_H

#include "ui/icons.h"
#include "view/sprites.h"

/* A crown for the leader, a tortoise for the last; none for the player whose turn it is. */
Icon badge_icon_of_whom(const Effect *effect);
/* In pixels. An obstacle that does nothing has none, and its width is 0. */
float badge_width(Ui *ui, const Course *course, int hole, float height);
void badge_draw(Ui *ui, Sprites *sprites, const Track *track, int hole, Point centre, float height);

#endif
