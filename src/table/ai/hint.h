/* Advice for a person: what each choice is worth, and why. A draw counts as half a win. */
#ifndef SIG_AI_HINT_H
#define SIG_AI_HINT_H

#include "ai/engine.h"
#include "ai/reason.h"
#include "record/record.h"

typedef struct {
    Action action;
    double win; /* for the camp that chooses, from 0 to 1 */
} RatedAction;

typedef struct {
    double win;                     /* for the camp to act, or the last to have acted once the game is over */
    bool exact;                     /* the chances are solved values, not estimates */
    int count;                      /* 0 unless there is a choice; action_throw(0) stands for using no thing */
    RatedAction choices[MAX_LEGAL]; /* best first */
} Hint;

/* Keeps the list best first, and equals in the order that they came. */
void hint_add(Hint *hint, Action action, double win);

/* Rates any position of either game as `level` sees it; LEVEL_MASTER gives the best advice. Returns false,
 * with nothing of use in `hint`, if it was cancelled. */
bool hint_rate(Engine *engine, const Rules *rules, const Position *position, Level level,
               const atomic_bool *cancel, Hint *hint);

/* Whether an exact table could cover the position; and the making of it, as engine_prepare. */
bool hint_could_be_exact(const Rules *rules, const Position *position);
void hint_prepare(Engine *engine, const Rules *rules, const atomic_bool *cancel);

/* The rest is cheap enough for the drawing thread. */

/* Whether a choice is due that thought can help with. A dare is not one, nor which rival to remove. */
bool hint_can_help(const Rules *rules, const Position *position);
/* A few translated words on a legal choice: "captures a twig, throws again". */
Phrase hint_words(const Rules *rules, const Position *position, Action action);
Reason hint_reason(const Rules *rules, const Position *position, Action better, Action worse);

#endif
