#include "system/parallel.h"

#include <pthread.h>
#include <stdbool.h>

#include "base/memory.h"
#include "system/machine.h"

enum { MAX_HELPERS = 63, MOST_FOR_A_BURST = 8 };

struct ThreadPool {
    pthread_mutex_t lock;
    pthread_cond_t has_tasks;
    pthread_cond_t is_done;
    pthread_t helpers[MAX_HELPERS];
    int cores;
    int started;
    bool closing;
    ParallelTask *task;
    void *context;
    int count;
    int taken;
    int done;
};

/* With the lock held, which it lets go during each task. */
static void take_tasks(ThreadPool *pool) {
    while (pool->taken < pool->count) {
        int index = pool->taken++;
        pthread_mutex_unlock(&pool->lock);
        pool->task(pool->context, index);
        pthread_mutex_lock(&pool->lock);
        pool->done++;
    }
}

static void *help(void *argument) {
    ThreadPool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    for (take_tasks(pool); !pool->closing; take_tasks(pool)) {
        pthread_cond_signal(&pool->is_done);
        pthread_cond_wait(&pool->has_tasks, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

ThreadPool *thread_pool_new(void) {
    ThreadPool *pool = memory_new(1, sizeof *pool);
    pool->cores = machine_cores();
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_tasks, NULL);
    pthread_cond_init(&pool->is_done, NULL);
    return pool;
}

void thread_pool_free(ThreadPool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->has_tasks);
    pthread_mutex_unlock(&pool->lock);
    while (pool->started > 0) {
        pthread_join(pool->helpers[--pool->started], NULL);
    }
    pthread_cond_destroy(&pool->has_tasks);
    pthread_cond_destroy(&pool->is_done);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

int thread_pool_threads(const ThreadPool *pool) {
    return !pool ? 1 : pool->cores < MOST_FOR_A_BURST ? pool->cores : MOST_FOR_A_BURST;
}

void thread_pool_run(ThreadPool *pool, int threads, int count, ParallelTask *task, void *context) {
    if (!pool) {
        for (int index = 0; index < count; index++) {
            task(context, index);
        }
        return;
    }
    while (pool->started + 1 < threads && pool->started < MAX_HELPERS &&
           pthread_create(&pool->helpers[pool->started], NULL, help, pool) == 0) {
        pool->started++;
    }
    pthread_mutex_lock(&pool->lock);
    pool->task = task;
    pool->context = context;
    pool->count = count;
    pool->taken = pool->done = 0;
    for (int woken = 1; woken < threads; woken++) {
        pthread_cond_signal(&pool->has_tasks);
    }
    take_tasks(pool);
    while (pool->done < count) {
        pthread_cond_wait(&pool->is_done, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

void parallel_for(int threads, int count, ParallelTask *task, void *context) {
    ThreadPool *pool = thread_pool_new();
    thread_pool_run(pool, threads < count ? threads : count, count, task, context);
    thread_pool_free(pool);
}
