/* The card of the whole track's odds. */
#ifndef SIG_SCENES_BUILDER_ODDS_CARD_H
#define SIG_SCENES_BUILDER_ODDS_CARD_H

#include "scenes/builder/live_odds.h"
#include "scenes/builder/track_view.h"
#include "ui/icons.h"
#include "ui/scroll.h"

enum { ODDS_STRIP_HEIGHT = 42 };

void odds_card_run(Ui *ui, Box box, Scroll *scroll, Editor *editor, LiveOdds *odds, TrackView *view);
/* The length of a game alone. With an arrow it is a button to the other odds, and returns whether it was
 * clicked. */
bool odds_strip_run(Ui *ui, Box box, const LiveOdds *odds, Icon arrow);

#endif
