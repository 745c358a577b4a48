/* An evaluator with a counted reference to the engine's table, which stays in memory until it is released. */
#ifndef SIG_AI_EVALUATOR_REF_H
#define SIG_AI_EVALUATOR_REF_H

#include "ai/engine.h"
#include "ai/rows/search.h"

typedef struct SharedSolution SharedSolution;

typedef struct {
    Evaluator evaluator;
    SharedSolution *shared;
} EvaluatorRef;

EvaluatorRef engine_acquire_evaluator(Engine *engine, const RowsRules *rules, const atomic_bool *cancel);
void evaluator_release(EvaluatorRef *ref);

#endif
