#include "words/rows_words.h"

#include "words/game_voice.h"
#include "words/language.h"

const char *words_rows_name(RowsPreset preset) {
    static const char *const NAMES[ROWS_PRESETS] = {
        N_("Sig of the Mzab"), N_("Sig of Western Sahara"), N_("Tâb"),          N_("Deleb"),
        N_("Issiren"),         N_("Sig of El Oued"),        N_("Sig of Djelfa")};
    return _(NAMES[preset]);
}

Phrase words_hand(const Hand *hand) {
    enum { MOST_LISTED = 3 };
    Phrase list = {""};
    for (int steps = 1; steps <= MAX_VALUE; steps++) {
        int count = hand->of[steps];
        for (int i = 0; i < (count > MOST_LISTED ? 1 : count); i++) {
            phrase_append(&list, ", ",
                          (count > MOST_LISTED ? phrase("%d ×%d", steps, count) : phrase("%d", steps)).text);
        }
    }
    /* TRANSLATORS: the values thrown and not yet spent, such as "1, 1, 4". */
    return phrase(_("In hand: %s."), phrase_isolate(list.text).text);
}

Phrase words_no_house_rule(const char *option, const char *preset) {
    return phrase(_("“%1$s” does not go with the preset “%2$s”: only the Mzab’s game has house rules."), option,
                  preset);
}

static Phrase rows_throw(const RowsRules *rules, const char *name, int faces) {
    if (rules->preset != ROWS_MZAB) {
        /* TRANSLATORS: a player, and the value of a throw in steps. */
        return phrase(_("%1$s throws %2$d."), name, rows_game(rules)->sticks->throws[faces].steps);
    }
    switch (faces) {
    case 1: return phrase(_("%s throws one white face: ḥānes!"), name);
    case 2: return phrase(_("%s throws an ʿūd: two steps."), name);
    case 3: return phrase(_("%s throws a sīg!"), name);
    case 4: return phrase(_("%s throws an arbaʿa: four steps."), name);
    case 5: return phrase(_("%s throws a tlāta."), name);
    default: return phrase(_("%s throws a sitta!"), name);
    }
}

static Phrase won(const Cast *cast, const Event *event) {
    if (cast->rules->seats == SIDES) {
        int seat = game_camp_of(cast->rules, 0) == event->camp ? 0 : 1;
        return phrase(_("%s wins!"), phrase_isolate(cast->names[seat]).text);
    }
    return phrase("%s", event->camp == SIDE_PEBBLES ? _("The pebbles win!") : _("The twigs win!"));
}

static Phrase moved(const Cast *cast, const Event *event, const char *name) {
    HoleName to = game_hole_name(cast->rules, event->to);
    if (event->kind == EVENT_ENTERED) {
        /* TRANSLATORS: a player, and a hole such as h2. */
        return phrase(_("%1$s enters a piece on %2$s."), name, to.text);
    }
    if (event->pieces > 1) {
        return phrase(_("%1$s moves the stack on %2$s to %3$s."), name,
                      game_hole_name(cast->rules, event->from).text, to.text);
    }
    /* TRANSLATORS: "Amina moves h2 to f2." */
    return phrase(_("%1$s moves %2$s to %3$s."), name, game_hole_name(cast->rules, event->from).text, to.text);
}

static Phrase captured(const Cast *cast, const Event *event, const char *name) {
    HoleName to = game_hole_name(cast->rules, event->to);
    if (event->pieces > 1) {
        return phrase(_("%1$s captures the stack of %2$d on %3$s!"), name, event->pieces, to.text);
    }
    return event->other == SIDE_PEBBLES ? phrase(_("%1$s captures the pebble on %2$s!"), name, to.text)
                                        : phrase(_("%1$s captures the twig on %2$s!"), name, to.text);
}

static Phrase rows_event(const Cast *cast, const Event *event) {
    Phrase name = phrase_isolate(cast->names[event->seat]);
    EventKind kind = event->kind;
    if (kind == EVENT_ENTERED || kind == EVENT_MOVED) {
        return moved(cast, event, name.text);
    }
    if (kind == EVENT_THREW && event->pooling) {
        /* TRANSLATORS: a further throw, after "Amina throws 4." */
        return phrase(_("Then %d."), game_plain_sticks(cast->rules)->throws[event->count].steps);
    }
    if (kind == EVENT_THREW) {
        return rows_throw(&cast->rules->rows, name.text, event->count);
    }
    if (kind == EVENT_AGAIN) {
        return phrase(cast->rules->rows.preset == ROWS_MZAB ? _("The sīg earns %s another throw.")
                                                            : _("That earns %s another throw."),
                      name.text);
    }
    if (kind == EVENT_RESIGNED) {
        return phrase(_("%s gives up."), name.text);
    }
    if (kind == EVENT_KILLED) {
        return captured(cast, event, name.text);
    }
    return kind == EVENT_WON ? won(cast, event) : (Phrase){""};
}

const GameVoice ROWS_VOICE = {rows_event,
                              N_("Move a piece before throwing again."),
                              N_("Six sticks show from 0 to 6 white faces."),
                              N_("That piece belongs to the other side."),
                              N_("A piece needs a sīg or a sitta to enter."),
                              N_("That piece would run past the end of the path."),
                              N_("No move: a piece needs a sīg (three white) or a sitta to enter."),
                              N_("No move: a piece may not run past the end of the path.")};
