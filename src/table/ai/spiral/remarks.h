/* What a choice in the race does, in plain words. They never give away a hidden obstacle. */
#ifndef SIG_AI_SPIRAL_REMARKS_H
#define SIG_AI_SPIRAL_REMARKS_H

#include "rules/game.h"
#include "words/phrase.h"

/* "rides 4 holes on, for 1 water". */
Phrase race_remark(const Rules *rules, const Position *position, Action action);
/* A sentence on what `better` has that `worse` lacks. */
const char *race_lesson(const Rules *rules, const Position *position, Action better, Action worse);

#endif
