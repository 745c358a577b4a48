/* The rules of rows. */
#include "scenes/guide/rules_page.h"

void rules_draw_rows(RulesPage *page, Ui *ui, Box *list) {
    RowsRules rules = page->rules.rows;
    if (rules.preset != ROWS_MZAB) {
        rules_draw_relative(page, ui, list);
        return;
    }
    rules_draw_section(
        page, ui, list,
        (Section){_("Pebbles against twigs"),
                  _("The side that captures every enemy piece wins. The pieces wait on the outer rows, "
                    "the thresholds, and fight in the inner rows, the houses."),
                  _("The sides take turns. In a team, the sticks pass from player to player."),
                  .diagram = {"a1 b1 c1 d1", "a4 b4 c4 d4"}});
    rules_draw_throws(page, ui, list,
                      (Section){_("The sticks"),
                                rules.extra_throw
                                    ? _("Throw six sticks and count the white faces. A stick on its edge is "
                                        "ḥāïf, and counts as white. After a sīg, move and then throw again.")
                                    : _("Throw six sticks and count the white faces. A stick on its edge is "
                                        "ḥāïf, and counts as white. A sīg earns no second throw."),
                                .house = !rules.extra_throw},
                      DUE_THROW);
    if (rules.entry == ENTRY_QUEUE) {
        rules_draw_section(
            page, ui, list,
            (Section){_("Entering"),
                      _("A waiting piece needs a sīg or a sitta. Only the foremost may enter, and it "
                        "goes straight to your first house. The others step up behind it."),
                      .ours = _("Our choice: a waiting piece steps up only into an empty hole."),
                      .diagram = {"b1 c1 d1", .arrows = "d1 d2"}});
    } else {
        rules_draw_section(
            page, ui, list,
            (Section){_("Entering"),
                      _("A waiting piece needs a sīg or a sitta for its first move, which is exactly "
                        "one hole. Any waiting piece may go. From then on it moves freely."),
                      .house = true, .diagram = {"b1 d1", .arrows = "b1 c1 d1 d2"}});
    }
    rules_draw_section(
        page, ui, list,
        (Section){_("Moving and capturing"),
                  _("A throw moves one piece by its whole value, along the marks in the sand. Land on an enemy "
                    "to capture it, even one that is still waiting."),
                  _("You may pass over any piece, but never land on your own. If you can move, you must."),
                  _("Our choice: one piece for each throw, the duty to move, never landing on your own side, "
                    "where the pieces wait, the order within a team, and all sizes."),
                  .diagram = {"b2", "c3 a3", "b2 c3"}});
    if (rules.end == END_CIRCUIT) {
        rules_draw_section(
            page, ui, list,
            (Section){_("The fork"),
                      _("At the end of your third row you choose: on into the enemy threshold, or "
                        "back into your first house. From the end of the enemy threshold a piece "
                        "returns to the start of its third row."),
                      .ours = _("Our choice, after the related game Tâb: the sources do not say what "
                                "happens at the end of the path."),
                      .diagram = {"c3", "a4", "c3 c4 c3 c2"}});
    } else {
        rules_draw_section(
            page, ui, list,
            (Section){_("The end of the path"),
                      _("The path ends with the enemy threshold, and a piece may not overrun it. The game is "
                        "drawn once one side stands wholly on the enemy threshold and no enemy is left on it."),
                      .ours = _("Our choice: the draw, and the ban on overrunning."), .house = true,
                      .diagram = {"a4 d4", "b2", "d4 b4"}});
    }
}
