/* The house rules of each game, to choose, with every choice explained. */
#ifndef SIG_PARTS_HOUSE_RULES_H
#define SIG_PARTS_HOUSE_RULES_H

#include "rules/game.h"
#include "ui/layout.h"

/* Content for a card of any width. Each returns whether it changed them. */
bool house_rules_run_rows(Ui *ui, Box *column, RowsRules *rules);
bool house_rules_run_race(Ui *ui, Box *column, HouseRules *rules);

/* In a few words each, parted by dots. */
Phrase house_rules_rows_words(RowsRules rules);
Phrase house_rules_race_words(HouseRules rules);

#endif
