/* The parts of an analyst's table that every rows game shares. */
#ifndef SIG_AI_ROWS_ANALYST_H
#define SIG_AI_ROWS_ANALYST_H

#include "ai/analyst.h"

void rows_analyst_open(Analyst *analyst, Engine *engine);
void rows_analyst_close(Analyst *analyst);
bool rows_takes_skill(const Rules *rules, const Position *position);
void rows_prepare(Engine *engine, const Rules *rules, const atomic_bool *cancel);
int rows_standing(const Rules *rules, const Position *position, int camp);

#endif
