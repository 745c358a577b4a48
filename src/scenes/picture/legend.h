/* A track's rules and obstacles set out in words, in the gallery and on the printed picture. */
#ifndef SIG_SCENES_PICTURE_LEGEND_H
#define SIG_SCENES_PICTURE_LEGEND_H

#include "ui/ui.h"
#include "view/sprites.h"

/* Its holes, and its author if it names one. */
Phrase legend_byline(const Track *track);
/* How a race on it is won, house rules included. */
Phrase legend_rules(const Course *course);

/* Obstacles that are alike share the entry of the first. For the others, as for an empty hole, the height is 0
 * and nothing is drawn. */
bool legend_has_entry(const Track *track, int hole);
float legend_height(Ui *ui, float width, const Track *track, int hole);
void legend_draw(Ui *ui, Sprites *sprites, Box box, const Track *track, int hole);

#endif
