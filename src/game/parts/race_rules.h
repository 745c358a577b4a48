/* The table's choice of rules for a race, on screen. */
#ifndef SIG_PARTS_RACE_RULES_H
#define SIG_PARTS_RACE_RULES_H

#include "app/question.h"

/* Content: Traditional and Lively, named "id.0" and "id.1", with `shown` marked. A click makes it the table's
 * choice, and returns true. */
bool race_rules_run(App *app, Ui *ui, const char *id, Box *column, Preset shown);
/* "Lively", or the house rules in a few words each. */
Phrase race_rules_words(HouseRules rules);
/* Calls `go_on` once the table has chosen, asking it first if it never has. */
void race_rules_settle(App *app, Confirmed *go_on, void *context);

/* So many places along the shipped tracks from the chosen one, which that becomes. */
void race_step_track(App *app, int step);

#endif
