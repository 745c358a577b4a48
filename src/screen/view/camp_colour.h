/* The one colour by which a player is known, in every banner, chart and list. */
#ifndef SIG_VIEW_CAMP_COLOUR_H
#define SIG_VIEW_CAMP_COLOUR_H

#include "record/record.h"
#include "ui/theme.h"

/* All are dark enough to bear BRIGHT_PAPER and GOLD text. */
Colour token_colour(Token token);
Colour side_colour(Side side);
Colour camp_colour(const Record *record, int camp);

#endif
