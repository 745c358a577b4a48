/* Threads that sleep between short bursts of tasks. A new thread, as in parallel.h, may wait milliseconds
 * behind the one that made it, but one that is woken starts on an idle core at once. */
#ifndef SIG_SYSTEM_POOL_H
#define SIG_SYSTEM_POOL_H

#include "system/parallel.h"

typedef struct Pool Pool;

Pool *pool_new(void);
void pool_free(Pool *pool);
/* As parallel_for, and for one caller at a time. Threads are started as they are first needed. */
void pool_run(Pool *pool, int threads, int count, ParallelTask *task, void *context);

#endif
