/* Fills a solution by value iteration. A capture cannot be undone, so it goes layer by layer, fewest pieces
 * first.
 */
#ifndef SIG_AI_SOLVER_SOLVER_H
#define SIG_AI_SOLVER_SOLVER_H

#include "ai/solver/solution.h"
#include "system/cancel.h"

typedef struct {
    int threads; /* the values do not depend on it */
    const atomic_bool *cancel;
    void (*progress)(double done, void *context); /* from 0 to 1, on the calling thread; may be NULL */
    void *context;
} SolverOptions;

/* The most memory that solving takes, the solution included. It answers at once for any size. */
double solver_bytes(const RowsRules *rules, int total);
/* Returns how many positions it valued, or 0 if it was cancelled or ran out of memory. A position and its twin
 * with the sides exchanged count as one. */
uint64_t solver_solve(Solution *solution, const SolverOptions *options);

#endif
