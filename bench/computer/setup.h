/* What the benchmarks of the computer share. Each ends the program with a message if it cannot go on. */
#ifndef SIG_BENCH_COMPUTER_SETUP_H
#define SIG_BENCH_COMPUTER_SETUP_H

#include "ai/contest.h"
#include "ai/evaluator_ref.h"
#include "formats/document.h"

/* With the shipped weights. `cache_folder` may be NULL. */
Engine *setup_engine(const char *cache_folder);
/* For solution_free. */
Solution *setup_solution(const RowsRules *rules, int total);
/* For document_free: a track; and The Old Dune, by the Lively rules. */
Document setup_track(const char *folder, const char *file);
Document setup_dune(void);

void measure_calibration(void);
void measure_goals(void);
void measure_loss(void);
void measure_race(void);
void measure_speed(void);
void measure_strategy(void);
void measure_tricks(void);

#endif
