/* The cards of the whole track, one for each tab beside it. */
#ifndef SIG_SCENES_BUILDER_TRACK_CARDS_H
#define SIG_SCENES_BUILDER_TRACK_CARDS_H

#include "scenes/builder/screen.h"
#include "ui/layout.h"

/* Each is the body of a card, and its context is the BuilderScreen. */
Content look_card_run;
Content rules_card_run;
Content shape_card_run;

#endif
