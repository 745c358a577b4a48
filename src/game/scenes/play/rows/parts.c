#include "scenes/play/rows/rows.h"

/* A move is a piece and a hole, which only the board can show. */
static bool run_choice_list(Play *play, Ui *ui, const Layout *layout) {
    (void)play, (void)ui, (void)layout;
    return false;
}

static void draw_standing(const Play *play, Ui *ui, Box *row, int camp) {
    int count = figures_of_camp(&play->show.figures, camp);
    Phrase text = phrase(ngettext("%d piece", "%d pieces", (unsigned long)count), count);
    text_label(ui, cut_end(row, text_width(ui, text.text, TYPE_NOTE) + 1, GAP), text.text, TYPE_NOTE);
}

static Phrase prompt(const Play *play) {
    Choices choices;
    int ends = 0;
    choices.count = play_choices(play, choices.items);
    for (int i = 0; i < choices.count; i++) {
        ends += choices.items[i].move.from == play->selected;
    }
    return phrase("%s", choices.count == 0 ? ""
                        : ends > 1         ? _("The path forks: click either end.")
                        : ends             ? _("Click the hole where it lands.")
                                           : _("Click a marked piece, or drag it."));
}

static Phrase goal(const Record *record) {
    (void)record;
    return phrase("%s", _("The side that captures every enemy piece wins."));
}

static const char *opening(const Rules *rules) {
    (void)rules;
    return _("To bring a piece in, throw a sīg (three white faces) or a sitta (all six alike).");
}

static Phrase advice(const Record *record, Action best, const char *why) {
    /* TRANSLATORS: two holes, then a few words such as "captures a twig". */
    return phrase(_("Best chance to win: %1$s to %2$s, which %3$s."),
                  game_hole_name(&record->rules, best.move.from).text,
                  game_hole_name(&record->rules, best.move.to).text, why);
}

static bool has_hints(const Rules *rules) {
    return rules->rows.pieces > 1 || rules->rows.end == END_CIRCUIT;
}

const GameParts ROWS_PARTS = {rows_run_hand, rows_draw_advice, run_choice_list, draw_standing, prompt,
                              goal,          opening,          advice,          has_hints};
