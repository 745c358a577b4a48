/* What the computer knows: its networks, and exact tables for the rules in play. Safe on any thread.
 * Here and in the rest of ai/, `cancel` may be NULL, and work stops within a few milliseconds of its being set.
 */
#ifndef SIG_AI_ENGINE_H
#define SIG_AI_ENGINE_H

#include <stdatomic.h>

#include "ai/rows/bits.h"
#include "formats/report.h"

typedef struct Engine Engine;

/* Never fails. If the weights are missing or damaged, the report's error says so and the engine judges by
 * counting pieces. With a NULL or empty `cache_folder` it has no exact tables. */
Engine *engine_open(const char *assets_folder, const char *cache_folder, Report *report);
/* Every other call on the engine must have returned. NULL is ignored. */
void engine_close(Engine *engine);

/* Loads the exact table for these rules, or builds and caches it, which takes the calling thread a few
 * seconds. Other calls go on meanwhile and use it once it is ready. It replaces the table of any other rules.
 * Only the Mzab's game has tables.
 */
void engine_prepare(Engine *engine, const RowsRules *rules, const atomic_bool *cancel);
/* Whether the table for these rules would cover the board. */
bool engine_could_solve(const RowsRules *rules, const RowsBits *board);

#endif
