/* What a move in any rows game does, and why one is better than another, in plain words. */
#ifndef SIG_AI_ROWS_REMARKS_H
#define SIG_AI_ROWS_REMARKS_H

#include "rules/game.h"
#include "words/phrase.h"

/* Whether the move steps on to the enemy's threshold. */
bool rows_move_raids(const RowsRules *rules, Side side, Move move);
/* "captures a twig, with a 1 in 4 risk of losing a piece". */
Phrase rows_remark(const Rules *rules, const Position *position, Action action);

#endif
