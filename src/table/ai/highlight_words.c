#include "ai/highlights.h"
#include "words/effect_words.h"
#include "words/language.h"

static Phrase obstacle_name(const Record *record, int site) {
    return phrase_isolate(words_site_name(record->track, site).text);
}

Phrase highlight_words(const Record *record, Moment moment) {
    Phrase own = phrase_isolate(record_name(record, moment.seat).text);
    Phrase rival =
        phrase_isolate(record_name(record, moment.other == NO_SEAT ? moment.seat : moment.other).text);
    const char *name = own.text;
    const char *other = rival.text;
    int n = moment.amount;
    unsigned long many = (unsigned long)n;
    switch (moment.kind) {
    case MOMENT_COMEBACK:
        return phrase(ngettext("%1$s comes from %2$d hole behind to win.",
                               "%1$s comes from %2$d holes behind to win.", many),
                      name, n);
    case MOMENT_CLOSE_FINISH:
        return phrase(ngettext("%1$s ends only %2$d step short.", "%1$s ends only %2$d steps short.", many),
                      other, n);
    case MOMENT_KNOCK_OUT:
        return phrase(_("%1$s knocks %2$s out in hole %3$s."), name, other,
                      game_hole_name(&record->rules, moment.hole).text);
    case MOMENT_CAUGHT:
        return phrase(_("The hunter catches %1$s in hole %2$s."), other,
                      game_hole_name(&record->rules, moment.hole).text);
    case MOMENT_TRAPPED:
        /* TRANSLATORS: this and the like begin with the name of an obstacle. */
        return phrase(_("%1$s: the end of the road for %2$s."), obstacle_name(record, moment.hole).text, name);
    case MOMENT_SENT_BACK:
        return phrase(ngettext("%1$s sends %2$s back %3$d hole.", "%1$s sends %2$s back %3$d holes.", many),
                      name, other, n);
    case MOMENT_SWAP:
        return phrase(ngettext("%1$s changes places with %2$s, and gains %3$d hole.",
                               "%1$s changes places with %2$s, and gains %3$d holes.", many),
                      name, other, n);
    case MOMENT_LEAP:
        return phrase(ngettext("%1$s: %2$s leaps %3$d hole ahead.", "%1$s: %2$s leaps %3$d holes ahead.", many),
                      obstacle_name(record, moment.hole).text, name, n);
    case MOMENT_FALL:
        return phrase(ngettext("%1$s: %2$s falls %3$d hole back.", "%1$s: %2$s falls %3$d holes back.", many),
                      obstacle_name(record, moment.hole).text, name, n);
    case MOMENT_STUCK:
        return phrase(
            ngettext("%1$s: %2$s is stuck for %3$d throw.", "%1$s: %2$s is stuck for %3$d throws.", many),
            obstacle_name(record, moment.hole).text, name, n);
    case MOMENT_FOUND:
        return phrase(_("%1$s: %2$s finds it under the sand."), obstacle_name(record, moment.hole).text, name);
    case MOMENT_CHARM:
        return phrase(_("A charm saves %1$s in hole %2$s."), name,
                      game_hole_name(&record->rules, moment.hole).text);
    case MOMENT_RALLY:
        return phrase(ngettext("%1$s comes from %2$d piece behind to win.",
                               "%1$s comes from %2$d pieces behind to win.", many),
                      name, n);
    case MOMENT_SPREE:
        return phrase(ngettext("%1$s captures %2$d piece in a single turn.",
                               "%1$s captures %2$d pieces in a single turn.", many),
                      name, n);
    case MOMENT_TURNING:
        return phrase(_("%1$s takes the lead for good with a capture on %2$s."), name,
                      game_hole_name(&record->rules, moment.hole).text);
    case MOMENT_THROW_STREAK: break;
    }
    return phrase(ngettext("%1$s throws %2$d time in a row.", "%1$s throws %2$d times in a row.", many), name,
                  n);
}
