/* What a move in rows does, and why one is better than another, in plain words. Nothing here searches. */
#ifndef SIG_AI_ROWS_REMARKS_H
#define SIG_AI_ROWS_REMARKS_H

#include "ai/rows/choice.h"
#include "words/phrase.h"

/* The chance that the enemy's next throw can capture the piece of `side` in `hole`. */
double rows_danger(const RowsRules *rules, const RowsBoard *board, Side side, int hole);
/* Whether the move steps on to the enemy's threshold. */
bool rows_move_raids(const RowsRules *rules, Side side, Move move);
/* "captures a twig, with a 1 in 4 risk of losing a piece". */
Phrase rows_remark(const RowsRules *rules, const Choice *choice, Move move);
/* A sentence on what `better` has that `worse` lacks. */
const char *rows_lesson(const RowsRules *rules, const Choice *choice, Move better, Move worse);

#endif
