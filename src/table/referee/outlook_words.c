/* How a choice would end, said to the one who is choosing. */
#include "referee/outlook.h"
#include "words/effect_words.h"
#include "words/language.h"

static Phrase hit(const Cast *cast, const Event *event) {
    Phrase victim = phrase_isolate(cast->names[event->other]);
    if (event->kind == EVENT_KILLED) {
        return phrase(_("Knock %s out!"), victim.text);
    }
    return event->from == HOLE_OUTSIDE ? phrase(_("Send %s back outside."), victim.text)
                                       /* TRANSLATORS: a rival, and a hole such as 12 or 12c. */
                                       : phrase(_("Hit %1$s, who falls to %2$s."), victim.text,
                                                game_hole_name(cast->rules, event->from).text);
}

static Phrase own_fate(const Cast *cast, const Event *event) {
    HoleName hole = game_hole_name(cast->rules, event->to > HOLE_OUTSIDE ? event->to : 1);
    bool some = event->count > 0;
    switch (event->kind) {
    case EVENT_MOVED:
    case EVENT_MET:
    case EVENT_PAID: return (Phrase){""};
    case EVENT_KILLED:
    case EVENT_BUMPED:
    case EVENT_DISPLACED: return hit(cast, event);
    case EVENT_SWAPPED:
        return phrase(_("Swap with %1$s: you go to %2$s."), phrase_isolate(cast->names[event->other]).text,
                      hole.text);
    case EVENT_CARRIED:
        return event->from == event->to ? (Phrase){""}
               : event->count >= 0      ? phrase(_("Go on to %s."), hole.text)
                                        : phrase(_("Go back to %s."), hole.text);
    case EVENT_RESTARTED:
        return event->to == HOLE_OUTSIDE ? phrase("%s", _("Go back outside."))
                                         : phrase(_("Go back to %s."), hole.text);
    case EVENT_OUT: return phrase("%s", _("You are out!"));
    case EVENT_HELD: return phrase("%s", _("You are stuck there."));
    case EVENT_AGAIN: return phrase("%s", _("Throw again."));
    case EVENT_DELAYED: return phrase(ngettext("Miss %d turn.", "Miss %d turns.", event->count), event->count);
    case EVENT_RESTED:
    case EVENT_GAINED:
        /* TRANSLATORS: things, such as "2 water". */
        return some ? phrase(_("Take %s."), words_items(cast->track, event->item, event->count).text)
                    : words_event(cast, event);
    case EVENT_LOST:
        /* TRANSLATORS: things, such as "2 water". */
        return some ? phrase(_("Lose %s."), words_items(cast->track, event->item, event->count).text)
                    : words_event(cast, event);
    default: return words_event(cast, event);
    }
}

static const char *what_is_due(const Outlook *outlook) {
    switch (outlook->due) {
    case DUE_OUTCOME:
    case DUE_WORTH: return _("The sticks decide.");
    case DUE_MOVE: return _("Choose a hole.");
    case DUE_OPTION: return outlook->dare ? _("A dare!") : _("You get a choice.");
    case DUE_TARGET: return _("You pick a rival.");
    case DUE_CARD: return _("Draw a card.");
    default: return "";
    }
}

static const char *last_words(const Course *course, const Outlook *outlook, const Position *now) {
    switch (outlook->horizon) {
    case HORIZON_DUE: return what_is_due(outlook);
    case HORIZON_BURIED: return _("Something is buried here.");
    case HORIZON_SECRET: return _("What it does is a secret.");
    case HORIZON_FAR: return "…";
    case HORIZON_END: break;
    }
    bool arrives =
        outlook->after.racers[now->seat].hole == course->holes && race_is_racing(course, &now->race, now->seat);
    return outlook->wins ? _("You win!") : arrives ? _("The last hole!") : "";
}

Phrase outlook_words(const Record *record, const Outlook *outlook) {
    Cast cast = record_cast(record);
    int seat = record->position.seat;
    Phrase words = {""};
    for (const Event *event = outlook->events; event < outlook->events + outlook->count; event++) {
        phrase_append(&words, " ", (event->camp == seat ? own_fate : words_event)(&cast, event).text);
    }
    phrase_append(&words, " ", last_words(&record->rules.course, outlook, &record->position));
    return words;
}
