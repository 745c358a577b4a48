#include "system/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MAX_HELPERS = 63 };

typedef struct {
    ParallelTask *task;
    void *context;
    int count;
    atomic_int next;
} TaskQueue;

static void *work(void *argument) {
    TaskQueue *queue = argument;
    for (int index = queue->next++; index < queue->count; index = queue->next++) {
        queue->task(queue->context, index);
    }
    return NULL;
}

void parallel_for(int threads, int count, ParallelTask *task, void *context) {
    TaskQueue queue = {task, context, count, 0};
    pthread_t helpers[MAX_HELPERS];
    int started = 0;
    while (started < MAX_HELPERS && started + 1 < threads && started + 1 < count &&
           pthread_create(&helpers[started], NULL, work, &queue) == 0) {
        started++;
    }
    work(&queue);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}
