#include "scenes/play/rows/rows.h"
#include "words/family_words.h"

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
    bool splits = false;
    bool several = hand_size(&play->record->position.hand) > 1;
    choices.count = play_choices(play, choices.items);
    for (int i = 0; i < choices.count; i++) {
        ends += choices.items[i].move.from == play->selected;
        splits |= choices.items[i].move.from == play->selected && choices.items[i].kind == ACTION_SPLIT;
    }
    return phrase("%s", choices.count == 0     ? ""
                        : splits               ? _("Move the whole stack, or just one.")
                        : ends > 1 && !several ? _("The path forks: click either end.")
                        : ends                 ? _("Click the hole where it lands.")
                        : several              ? _("Spend your throws in any order.")
                                               : _("Click a marked piece, or drag it."));
}

static Phrase goal(const Record *record) {
    return phrase("%s", record->rules.rows.end == END_REFUGE
                            ? _("The side with more pieces left at the end wins.")
                            : _("The side that captures every enemy piece wins."));
}

static const char *opening(const Rules *rules) {
    return rules->rows.preset != ROWS_MZAB
               ? words_family(rules->rows.preset).special
               : _("To bring a piece in, throw a sīg (three white faces) or a sitta (all six alike).");
}

static Phrase advice(const Record *record, Action best, const char *why) {
    /* TRANSLATORS: two holes, then a few words such as "captures a twig". */
    return phrase(best.kind == ACTION_SPLIT ? _("Best chance to win: just one from %1$s to %2$s, which %3$s.")
                                            : _("Best chance to win: %1$s to %2$s, which %3$s."),
                  game_hole_name(&record->rules, best.move.from).text,
                  game_hole_name(&record->rules, best.move.to).text, why);
}

static bool has_hints(const Rules *rules) {
    return rules->rows.pieces > 1 || rules->rows.end == END_CIRCUIT || rows_game(&rules->rows)->pooled;
}

const GameParts ROWS_PARTS = {
    rows_run_hand, rows_draw_advice, run_choice_list, draw_standing, prompt,
    goal,          opening,          advice,          has_hints,     .draw_pool = rows_draw_pool};
