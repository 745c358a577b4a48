#include "parts/study_board.h"
#include "scenes/play/race/race.h"
#include "words/course_words.h"
#include "words/effect_words.h"

enum { PILL_OVERHANG = 13 };

Race race_shown(const Play *play) {
    const Show *show = &play->show;
    Race race = show_is_running(show) ? play->before.race : play->record->position.race;
    for (int i = 0; show_is_running(show) && i < show->current; i++) {
        race_follow(&play->record->rules.course, &race, &show->events.items[i]);
    }
    return race;
}

static bool by_hand(const Play *play) {
    return play->scene.app->settings.real_sticks;
}

/* The things to use lie over the table of throws, unless that is needed for real sticks. */
static bool run_choice_list(Play *play, Ui *ui, const Layout *layout) {
    return race_run_choice_list(play, ui, layout) ||
           (!by_hand(play) && race_run_pouch(play, ui, layout->throws));
}

static void run_overlay(Play *play, Ui *ui, const Layout *layout) {
    if (by_hand(play)) {
        race_run_pouch(play, ui, box_inset(layout->ring, 0, -PILL_OVERHANG));
    }
    race_run_quest(play, ui, layout->quest);
    race_run_card(play, ui, layout);
}

static Phrase throw_prompt(const Play *play) {
    const Record *record = play->record;
    const Course *course = &record->rules.course;
    const Racer *racer = &record->position.race.racers[record->position.seat];
    if (race_pouch_is_open(play) && !racer->held) {
        return phrase("%s", _("Use a thing that you carry, or throw."));
    }
    if (racer->held && !course_node(course, racer->hold)->until) {
        return phrase("%s", _("You are stuck. Throw, to use up a try."));
    }
    if (racer->held) {
        /* TRANSLATORS: the good throws, such as "two dark faces". */
        return phrase(_("Throw %s to get free."), words_faces(course_node(course, racer->hold)->until).text);
    }
    return phrase("%s", racer->hole == course->holes  ? _("The duel! Throw four light faces to remove a rival.")
                        : racer->hole == HOLE_OUTSIDE ? _("Throw three dark faces to enter.")
                                                      : "");
}

static const char *move_prompt(const Play *play) {
    const Record *record = play->record;
    return record->position.race.racers[record->position.seat].items[ITEM_WATER] > 0
               ? _("Click a marked hole. Each water buys one more step.")
               : _("The track forks: click a marked hole.");
}

static Phrase prompt(const Play *play) {
    const Record *record = play->record;
    const Race *race = &record->position.race;
    switch (game_due(&record->rules, &record->position)) {
    case DUE_THROW: return throw_prompt(play);
    case DUE_OUTCOME: return phrase("%s", _("Throw again, to see what befalls you."));
    case DUE_WORTH: return phrase("%s", _("Throw again, to change what your throw is worth."));
    case DUE_DUEL:
    case DUE_REPLY: return phrase("%s", _("A duel! Throw: more steps win."));
    case DUE_HUNTER: return phrase("%s", _("Throw for the hunter!"));
    case DUE_MOVE: return phrase("%s", move_prompt(play));
    case DUE_OPTION:
        return phrase("%s", race_waiting(&record->rules.course, race)->by_table
                                ? _("A dare! The others say how it went.")
                            : race_waiting(&record->rules.course, race)->secret
                                ? _("Choose on the card. What follows is secret.")
                                : _("Choose on the card."));
    case DUE_TRICK: return phrase("%s", _("A blank is a trick! Click a gold ring or tag."));
    case DUE_TARGET: return phrase("%s", _("Click the rival that it befalls."));
    case DUE_RIVAL: return phrase("%s", _("Click the rival to remove."));
    default: break;
    }
    return (Phrase){""};
}

static Phrase goal(const Record *record) {
    return words_track_rule(record->track, RULE_GOAL);
}

static const char *opening(const Rules *rules) {
    return !rules->course.free_entry ? _("Three dark faces let a piece in.")
           : rules->course.tricks    ? _("Everyone starts in hole 1. A throw of no steps earns a trick.")
           : rules->course.rest      ? _("Everyone starts in hole 1. A throw of no steps earns water.")
                                     : _("Everyone starts in hole 1.");
}

static Phrase advice(const Record *record, Action best, const char *why) {
    Phrase what = best.kind == ACTION_MOVE
                      ? phrase(_("hole %s"), game_hole_name(&record->rules, best.move.to).text)
                  : record->position.race.due == DUE_OPTION ? phrase(_("option %d"), best.option + 1)
                                                            : choice_name(record, best);
    phrase_append(&what, ": ", why);
    /* TRANSLATORS: a choice such as "hole 12", perhaps with a few words on why. */
    return phrase(_("Best is %s. The figures are winning chances."), what.text);
}

static bool has_things(const Rules *rules) {
    return rules->course.thing_count > 0;
}

static bool has_hints(const Rules *rules) {
    return course_version(&rules->course) > 1;
}

const GameParts RACE_PARTS = {race_run_hand, run_overlay, run_choice_list, race_draw_standing,
                              prompt,        goal,        opening,         advice,
                              has_hints,     race_hear,   race_has_quest,  .has_long_standing = has_things};
