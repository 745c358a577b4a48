/* What a choice in the race does, in plain words. They never give away a hidden obstacle. */
#ifndef SIG_AI_SPIRAL_REMARKS_H
#define SIG_AI_SPIRAL_REMARKS_H

#include "ai/reason.h"
#include "rules/game.h"
#include "words/phrase.h"

/* "rides 4 holes on, for 1 water". */
Phrase race_remark(const Rules *rules, const Position *position, Action action);
/* What `better` has that `worse` lacks. */
Reason race_reason(const Rules *rules, const Position *position, Action better, Action worse);

#endif
