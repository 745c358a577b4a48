/* A brain's knowledge, lent for one search. Its table stays in memory until the loan ends. */
#ifndef SIG_AI_LOAN_H
#define SIG_AI_LOAN_H

#include "ai/brain.h"
#include "ai/search.h"

typedef struct SharedSolution SharedSolution;

typedef struct {
    Judge judge;
    SharedSolution *shared;
} Loan;

Loan brain_lend(Brain *brain, const RowsRules *rules, const atomic_bool *cancel);
void loan_end(Loan *loan);

#endif
