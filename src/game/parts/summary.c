#include "parts/summary.h"

#include "words/effect_words.h"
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

static Phrase race_outcome(const Record *record) {
    Phrase names = {""};
    int winners = 0;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        winners += record_has_won(record, seat);
        phrase_append(&names, _(", "), record_has_won(record, seat) ? summary_names(record, seat).text : "");
    }
    return record->rules.course.goal == GOAL_TOGETHER ? phrase("%s", _("Everyone wins!"))
           /* TRANSLATORS: a list of names. */
           : winners > 1 ? phrase(_("A shared win: %s"), names.text)
                         : phrase(_("%s wins"), names.text);
}

Phrase summary_outcome(const Record *record) {
    int winners = 0;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        winners += record_has_won(record, seat);
    }
    if (winners == 0) {
        return phrase("%s", record->position.status == STATUS_LOST ? _("The desert wins") : _("A draw"));
    }
    if (record->track) {
        return race_outcome(record);
    }
    return winners > 1 ? phrase("%s", record->position.winner == SIDE_PEBBLES ? _("The pebbles win")
                                                                              : _("The twigs win"))
                       : phrase(_("%s wins"), summary_names(record, record->position.winner).text);
}

Phrase summary_reason(const Record *record) {
    const Course *course = &record->rules.course;
    const Race *race = &record->position.race;
    int winner = record->position.winner;
    int away = 0;
    for (int seat = 0; seat < race->seats && record->position.status == STATUS_LOST; seat++) {
        if (race->racers[seat].hole == HOLE_OUT) {
            return phrase(_("%s is out of the game."), summary_names(record, seat).text);
        }
        away += race->racers[seat].hole != course->holes;
    }
    if (away > 0) {
        return phrase(ngettext("Time ran out, with %d piece still on its way.",
                               "Time ran out, with %d pieces still on their way.", (unsigned long)away),
                      away);
    }
    if (record->track && course->goal == GOAL_MOST && record->position.status == STATUS_WON &&
        !race->champion) {
        return phrase(
            _("with %s"),
            words_items(record->track, course->prize, race->racers[winner].items[course->prize]).text);
    }
    return (Phrase){""};
}
