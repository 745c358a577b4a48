/* Making a track last as long as its maker wants. */
#ifndef SIG_EDITOR_TUNE_H
#define SIG_EDITOR_TUNE_H

#include <stdatomic.h>

#include "track/table_rules.h"
#include "track/track.h"

/* Lengthens or shortens a playable track, keeping its obstacles in their order, and eases any that alone makes
 * it too slow. A limit on rounds is kept about as tight. Returns the minutes that a game then lasts at that
 * table, which are the nearest that could be found. It takes a second or two, and is safe on any thread.
 * `cancel` may be NULL. */
double tune_length(Track *track, TableRules rules, int players, double minutes, const atomic_bool *cancel);
/* Whether that is as good as what was asked for. */
bool tune_is_near(double minutes, double wanted);

#endif
