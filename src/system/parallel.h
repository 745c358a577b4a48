/* Shares numbered tasks among threads. */
#ifndef SIG_SYSTEM_PARALLEL_H
#define SIG_SYSTEM_PARALLEL_H

typedef void ParallelTask(void *context, int index);

/* Runs the tasks from 0 to count - 1, in any order, and returns when all are done. The caller is one of the
 * `threads`, and does the work of any that cannot be started. */
void parallel_for(int threads, int count, ParallelTask *task, void *context);

#endif
