/* The cards for what is selected on the track. Each fills the top of `box`. */
#ifndef SIG_SCENES_BUILDER_SELECTION_CARDS_H
#define SIG_SCENES_BUILDER_SELECTION_CARDS_H

#include "scenes/builder/screen.h"

/* Its rule as a sentence, and the way to its sheet. */
void obstacle_card_run(BuilderScreen *screen, Ui *ui, Box box);
/* For an empty hole: adding and removing holes, and its side road. */
void hole_card_run(BuilderScreen *screen, Ui *ui, Box box);
/* For several obstacles. */
void group_card_run(BuilderScreen *screen, Ui *ui, Box box);

/* The parts that they share. A card's title is followed by these buttons, and then by Close. Returns the one
 * clicked, or -1. */
int card_title_run(Editor *editor, Ui *ui, Box row, const char *title, const RowButton buttons[], int count);
/* For the side road that the selected hole lies on or starts, if there is one. */
void road_controls_run(Editor *editor, Ui *ui, Box *column);

#endif
