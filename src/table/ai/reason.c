#include "ai/reason.h"

#include <math.h>

#include "words/language.h"

Phrase reason_words(Reason reason) {
    int better = (int)lround(100 * reason.better);
    int worse = (int)lround(100 * reason.worse);
    switch (reason.kind) {
    case REASON_DEEPER: break;
    case REASON_WINS: return phrase("%s", _("The better move wins the game."));
    case REASON_CAPTURES: return phrase("%s", _("The better move captures, and the other does not."));
    case REASON_CAPTURES_MORE: return phrase("%s", _("The better move leads to more captures in this turn."));
    case REASON_ACTIVE_VICTIM:
        return phrase("%s",
                      _("The better move captures a piece that is in play, and not one that still waits."));
    case REASON_SAFER:
        return phrase(_("The better move is safer: the risk of a capture is %1$d%%, not %2$d%%."), better,
                      worse);
    case REASON_GUARDED:
        return phrase(_("The better move keeps your pieces guarded: the risk of a capture with none in return "
                        "is %1$d%%, not %2$d%%."),
                      better, worse);
    case REASON_THREATENS:
        return phrase(_("The better move threatens more: your chance to capture next is %1$d%%, not %2$d%%."),
                      better, worse);
    case REASON_BETTER_HOLE: return phrase("%s", _("What waits in a hole matters more than how far it is."));
    case REASON_KEEPS_WATER:
        return phrase("%s", _("Water is best kept for reaching a good hole, or passing a bad one."));
    }
    return phrase("%s", _("The reason lies deeper than the next throw."));
}
