/* What only rows can be asked of a position. */
#ifndef SIG_RULES_ROWS_GAME_H
#define SIG_RULES_ROWS_GAME_H

#include "rules/game.h"

/* The whole of a legal move or split. */
RowsMove rows_move_of(const Rules *rules, const Position *position, Action action);

#endif
