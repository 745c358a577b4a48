/* The rules of the Mzab's relatives: a section for each thing that a game's row of data says. */
#include "scenes/guide/rules_page.h"
#include "words/family_words.h"

static Section introduction(const RowsRules *rules, const char *place) {
    return (Section){
        words_rows_name(rules->preset), words_family(rules->preset).special,
        rules->end == END_REFUGE ? _("The side with more pieces left at the end wins.")
                                 : _("The side that captures every enemy piece wins."),
        place, .diagram = {"a1 b1 c1 d1", rows_game(rules)->rows == ROWS ? "a4 b4 c4 d4" : "a3 b3 c3 d3"}};
}

static Section sticks(const RowsGame *game) {
    return (Section){_("The sticks"),
                     game->pooled ? _("Count the white faces. After a throw that is marked with an arrow, "
                                      "throw again before you move. All that you have thrown is your hand.")
                                  : _("Count the white faces. After a throw that is marked with an arrow, move "
                                      "and then throw again."),
                     game->pooled ? _("Spend its values in any order, on one piece or several. Each is a move "
                                      "with its own landing. Those that cannot be used are lost.")
                                  : NULL};
}

static Section entering(const RowsGame *game) {
    return (Section){_("Entering"),
                     _("A piece waits, marked with an hourglass, until a throw of 1 moves it one hole. Any "
                       "waiting piece may go. From then on it moves freely."),
                     game->entry == ENTRY_FORCED ? _("A 1 must enter a waiting piece while it can.") : NULL,
                     .diagram = {"b1 d1", .arrows = "b1 c1 d1 d2"}};
}

static Section moving(const RowsGame *game) {
    const char *const PASSING[] = {
        [BLOCK_NONE] =
            game->stacks
                ? _("You may pass over any piece. If you can move, you must.")
                : _("You may pass over any piece, but never land on your own. If you can move, you must."),
        [BLOCK_FRIENDS] =
            _("You may pass enemies, but never pass or land on your own side. If you can move, you must."),
        [BLOCK_ENEMIES] =
            _("You may never pass an enemy, nor land on your own side. If you can move, you must.")};
    bool head_on = game->rows < ROWS;
    return (Section){_("Moving and capturing"),
                     head_on ? _("The sides run each row in opposite ways, each along the arrows of its own "
                                 "colour. Land on an enemy to capture it.")
                             : _("Each value moves one piece so many holes, along the marks in the sand. Land "
                                 "on an enemy to capture it."),
                     PASSING[game->block],
                     .diagram = head_on ? (Diagram){"d2", "a2", "d2 a2"} : (Diagram){"b2", "c3", "b2 c3"}};
}

static Section stacks(void) {
    return (Section){_("Stacks"),
                     _("Land on a friend that has entered, and they become a stack. It moves as one piece, and "
                       "is captured as one."),
                     _("A 1 may instead move just one piece off the stack."),
                     .diagram = {"d2 b2 b2", .arrows = "d2 b2"}};
}

static Section ending(const RowsGame *game) {
    if (game->end == END_REFUGE) {
        return (Section){
            _("The safe row, and the count"),
            _("The path ends in the far row, and may not be overrun. A piece there is safe, and wears a tick."),
            _("The survivors are counted once a side has wholly arrived, the sides have passed each other, or "
              "nobody can move. Equal numbers draw."),
            .diagram = {"a4 c3", "d1", "c3 d4"}};
    }
    if (game->end == END_TOUR) {
        return (Section){
            _("There and back"),
            _("From the end of the far row a piece comes back through the middle to its own row, and then sets "
              "out again without waiting. On the way home it wears a turning arrow."),
            .diagram = game->rows < ROWS ? (Diagram){"c3", .arrows = "c3 c2 b2 a1"}
                                         : (Diagram){"b4", .arrows = "b4 b3 c3 c2 b2 a1"}};
    }
    return (Section){_("The fork"),
                     _("At the end of your third row you choose: on into the enemy threshold, or "
                       "back into your first house. From the end of the enemy threshold a piece "
                       "returns to the start of its third row."),
                     _("A piece in the far row stays there until all its side has come."),
                     .diagram = {"c3", "a4", "c3 c4 c3 c2"}};
}

static void draw_sources(Ui *ui, Box *list, RowsPreset preset) {
    rules_draw_words(ui, list,
                     (Section){_("Sources, and what is ours"), words_family(preset).sources,
                               words_family(preset).ours,
                               _("Also ours, where the accounts are silent: drawing lots, the duty to move, "
                                 "losing values that cannot be used, not landing on a friend, the order within "
                                 "a team, and every width but the traditional ones.")});
}

void rules_draw_relative(RulesPage *page, Ui *ui, Box *list) {
    const RowsRules *rules = &page->rules.rows;
    const RowsGame *game = rows_game(rules);
    Phrase place = words_family_place(rules->preset);
    rules_draw_section(page, ui, list, introduction(rules, place.text));
    rules_draw_throws(page, ui, list, sticks(game), DUE_THROW);
    if (game->entry != ENTRY_FREE) {
        rules_draw_section(page, ui, list, entering(game));
    }
    rules_draw_section(page, ui, list, moving(game));
    if (game->stacks) {
        rules_draw_section(page, ui, list, stacks());
    }
    rules_draw_section(page, ui, list, ending(game));
    draw_sources(ui, list, rules->preset);
}
