#include "storage/saver.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/memory.h"

struct Errand {
    Errand *next;
    ErrandRun *run;
    Release *release;
    void *data;
    atomic_bool done;
    atomic_int holders;
};

struct Saver {
    void (*wake)(void);
    pthread_t thread;
    bool threaded;
    pthread_mutex_t lock; /* over the rest */
    pthread_cond_t changed;
    Errand *first; /* it stays in the queue while it runs */
    bool closing;
};

static void let_go(Errand *errand) {
    if (--errand->holders > 0) {
        return;
    }
    if (errand->release) {
        errand->release(errand->data);
    }
    free(errand);
}

/* The caller holds the lock, which is let go for the work itself. */
static void run_first(Saver *saver) {
    Errand *errand = saver->first;
    pthread_mutex_unlock(&saver->lock);
    errand->run(errand->data);
    errand->done = true;
    pthread_mutex_lock(&saver->lock);
    saver->first = errand->next;
    let_go(errand);
    pthread_cond_broadcast(&saver->changed);
    if (saver->wake) {
        saver->wake();
    }
}

static void *serve(void *context) {
    Saver *saver = context;
    pthread_mutex_lock(&saver->lock);
    while (saver->first || !saver->closing) {
        if (saver->first) {
            run_first(saver);
        } else {
            pthread_cond_wait(&saver->changed, &saver->lock);
        }
    }
    pthread_mutex_unlock(&saver->lock);
    return NULL;
}

Saver *saver_new(void (*wake)(void)) {
    Saver *saver = memory_new(1, sizeof *saver);
    saver->wake = wake;
    pthread_mutex_init(&saver->lock, NULL);
    pthread_cond_init(&saver->changed, NULL);
    saver->threaded = pthread_create(&saver->thread, NULL, serve, saver) == 0;
    return saver;
}

void saver_free(Saver *saver) {
    pthread_mutex_lock(&saver->lock);
    saver->closing = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
    if (saver->threaded) {
        pthread_join(saver->thread, NULL);
    }
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->lock);
    free(saver);
}

bool saver_is_busy(Saver *saver) {
    pthread_mutex_lock(&saver->lock);
    bool busy = saver->first != NULL;
    pthread_mutex_unlock(&saver->lock);
    return busy;
}

void saver_wait(Saver *saver) {
    pthread_mutex_lock(&saver->lock);
    while (saver->first) {
        pthread_cond_wait(&saver->changed, &saver->lock);
    }
    pthread_mutex_unlock(&saver->lock);
}

Errand *errand_start(Saver *saver, ErrandRun *run, void *data, Release *release) {
    Errand *errand = memory_new(1, sizeof *errand);
    *errand = (Errand){.run = run, .release = release, .data = data, .holders = 2};
    pthread_mutex_lock(&saver->lock);
    Errand **end = &saver->first;
    while (*end) {
        end = &(*end)->next;
    }
    *end = errand;
    pthread_cond_broadcast(&saver->changed);
    if (!saver->threaded) {
        run_first(saver);
    }
    pthread_mutex_unlock(&saver->lock);
    return errand;
}

void *errand_result(const Errand *errand) {
    return errand && errand->done ? errand->data : NULL;
}

void errand_wait(Saver *saver, const Errand *errand) {
    pthread_mutex_lock(&saver->lock);
    while (!errand->done) {
        pthread_cond_wait(&saver->changed, &saver->lock);
    }
    pthread_mutex_unlock(&saver->lock);
}

void errand_drop(Errand **errand) {
    if (*errand) {
        let_go(*errand);
    }
    *errand = NULL;
}
