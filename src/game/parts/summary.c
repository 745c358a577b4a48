#include "parts/summary.h"

#include "words/language.h"

Phrase summary_names(const Record *record, int camp) {
    Phrase names = {""};
    for (int seat = 0; seat < record->rules.seats; seat++) {
        if (camp == NO_CAMP || game_camp_of(&record->rules, seat) == camp) {
            /* TRANSLATORS: what stands between the names in a list. */
            phrase_append(&names, _(", "), phrase_isolate(record_name(record, seat).text).text);
        }
    }
    return names;
}

Phrase summary_title(const Record *record) {
    return *record->title ? phrase_isolate(record->title) : summary_names(record, NO_CAMP);
}

Phrase summary_outcome(const Record *record) {
    int winners = 0;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        winners += record_has_won(record, seat);
    }
    if (winners > 1) {
        return phrase("%s",
                      record->position.winner == SIDE_PEBBLES ? _("The pebbles win") : _("The twigs win"));
    }
    return winners ? phrase(_("%s wins"), summary_names(record, record->position.winner).text)
                   : phrase("%s", _("A draw"));
}
