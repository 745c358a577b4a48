/* Shares numbered tasks among threads. */
#ifndef SIG_SYSTEM_PARALLEL_H
#define SIG_SYSTEM_PARALLEL_H

typedef void ParallelTask(void *context, int index);

/* Runs the tasks from 0 to count - 1, in any order, and returns when all are done. The caller is one of the
 * `threads`, and does the work of any that cannot be started. */
void parallel_for(int threads, int count, ParallelTask *task, void *context);

/* Threads that sleep between short bursts of tasks. A new thread may wait milliseconds behind the one that made
 * it, but one that is woken starts on an idle core at once. */
typedef struct ThreadPool ThreadPool;

ThreadPool *thread_pool_new(void);
void thread_pool_free(ThreadPool *pool);
/* How many threads are worth waking for a burst: 1 for NULL. */
int thread_pool_threads(const ThreadPool *pool);
/* As parallel_for, and for one caller at a time. Threads are started as they are first needed. With NULL the
 * caller does it all. */
void thread_pool_run(ThreadPool *pool, int threads, int count, ParallelTask *task, void *context);

#endif
