/* How each level sees the rows game. The weaker ones are not the master with random moves mixed in: each has
 * the habits and the blind spots of a kind of person. */
#ifndef SIG_AI_ROWS_LEVELS_H
#define SIG_AI_ROWS_LEVELS_H

#include "ai/manner.h"
#include "ai/rows/choice.h"
#include "ai/rows/search.h"

/* How many throws the master looks ahead. */
int levels_master_depth(const RowsRules *rules);
/* Sets the worth of each move to the winning chance that the level sees in it. The master draws nothing from
 * `random`, which may then be NULL. */
void levels_rate(const Evaluator *evaluator, Level level, Choice *choice, Random *random);
/* The move that the level plays. */
Move levels_choose(const Evaluator *evaluator, Manner manner, Choice choice, Random *random);

#endif
