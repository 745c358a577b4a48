/* The cards of the whole track, one for each tab beside it. */
#ifndef SIG_SCENES_BUILDER_TRACK_CARDS_H
#define SIG_SCENES_BUILDER_TRACK_CARDS_H

#include "scenes/builder/screen.h"
#include "ui/layout.h"

/* Each is the body of a card, and its context is the BuilderScreen. */
Content look_card_run;
Content paint_card_run;
Content sticker_card_run;
Content sticker_card_foot;
Content rules_card_run;
Content shape_card_run;

/* Their small pictures: the line of a ready shape, and dunes under the sky of an hour. */
void shape_card_draw_kind(Ui *ui, Box box, LayoutKind kind, Colour colour);
void look_card_draw_hour(Ui *ui, Box box, Hour hour, Ground ground);

#endif
