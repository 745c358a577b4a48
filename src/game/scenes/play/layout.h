/* Where the parts of the play scene go. A wide board gets a tray under it, and a round one columns beside it.
 */
#ifndef SIG_SCENES_PLAY_LAYOUT_H
#define SIG_SCENES_PLAY_LAYOUT_H

#include "rules/game.h"
#include "ui/box.h"

typedef struct {
    Box board;
    Box quest; /* over the board, or empty */
    Box banner;
    Box tools;
    int tool_columns;
    Box volley; /* for a button that is only sometimes there */
    bool volley_in_banner;
    Box ring;
    Box throws;
    Box camps; /* with the log under them, as far as there is room */
} Layout;

/* `wordy` leaves room in the banner for a lesson. */
Layout layout_play(Box area, const Rules *rules, bool wordy);
/* Cuts that strip off the board. */
void layout_add_quest(Layout *layout);

#endif
