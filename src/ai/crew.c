#include "ai/crew.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MAX_HELPERS = 63 };

typedef struct {
    CrewTask *task;
    void *context;
    int count;
    atomic_int next;
} Crew;

static void *work(void *argument) {
    Crew *crew = argument;
    for (int index = crew->next++; index < crew->count; index = crew->next++) {
        crew->task(crew->context, index);
    }
    return NULL;
}

void crew_run(int threads, int count, CrewTask *task, void *context) {
    Crew crew = {task, context, count, 0};
    pthread_t helpers[MAX_HELPERS];
    int started = 0;
    while (started < MAX_HELPERS && started + 1 < threads && started + 1 < count &&
           pthread_create(&helpers[started], NULL, work, &crew) == 0) {
        started++;
    }
    work(&crew);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}
