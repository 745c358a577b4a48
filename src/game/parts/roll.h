/* The listed people, as names to click. */
#ifndef SIG_PARTS_ROLL_H
#define SIG_PARTS_ROLL_H

#include "app/app.h"

/* Content: all but those at `without`, under `heading` if there are any. Both may be NULL. Returns the index of
 * the one clicked, or NOBODY. */
int roll_run(App *app, Ui *ui, Box *column, const char *heading, const Table *without);
/* Lists whoever is new at the table, and says so if there is no room. */
void roll_welcome(App *app, const Table *table, bool has_pieces);

#endif
