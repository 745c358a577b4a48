#include "storage/saver.h"

#include <pthread.h>

#include "base/memory.h"

typedef struct Queued {
    Request request; /* the saver's alone while it runs */
    const void *asker;
    int file;
    bool forgotten;
    struct Queued *next;
} Queued;

struct Saver {
    void (*wake)(void);
    pthread_t thread;
    bool threaded;
    int files;
    Queued *unsaved;

    pthread_mutex_t lock; /* over the rest */
    pthread_cond_t changed;
    Queued *waiting;
    Queued *running;
    Queued *done;
    bool closing;
};

static void append(Queued **list, Queued *queued) {
    while (*list) {
        list = &(*list)->next;
    }
    queued->next = NULL;
    *list = queued;
}

static Queued *take(Queued **link) {
    Queued *queued = *link;
    *link = queued->next;
    queued->next = NULL;
    return queued;
}

static void discard(Queued *queued) {
    Request *request = &queued->request;
    record_free(request->game);
    track_free(request->track);
    free(request->slots);
    if (request->release && request->parcel) {
        request->release(request->parcel);
    }
    free(queued);
}

/* The link to the last one for this file, or NULL. */
static Queued **find_file(Queued **list, int file) {
    Queued **found = NULL;
    for (; *list && file; list = &(*list)->next) {
        found = (*list)->file == file ? list : found;
    }
    return found;
}

/* The caller holds the lock, which is let go for the work itself. */
static void run_first(Saver *saver) {
    Queued *queued = saver->running = take(&saver->waiting);
    pthread_mutex_unlock(&saver->lock);
    if (queued->request.run) {
        queued->request.run(&queued->request);
    }
    pthread_mutex_lock(&saver->lock);
    Queued **later = find_file(&saver->waiting, queued->file);
    if (later) {
        (*later)->request.slot = queued->request.slot;
    }
    saver->running = NULL;
    append(&saver->done, queued);
    pthread_cond_broadcast(&saver->changed);
    if (saver->wake) {
        saver->wake();
    }
}

static void *serve(void *context) {
    Saver *saver = context;
    pthread_mutex_lock(&saver->lock);
    while (saver->waiting || !saver->closing) {
        if (saver->waiting) {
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
    while (saver->done || saver->unsaved) {
        discard(take(saver->done ? &saver->done : &saver->unsaved));
    }
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->lock);
    free(saver);
}

static void enqueue(Saver *saver, Queued *queued) {
    pthread_mutex_lock(&saver->lock);
    Queued **overtaken = find_file(&saver->waiting, queued->file);
    Queued **before = overtaken ? overtaken : find_file(&saver->done, queued->file);
    if (before) {
        queued->request.slot = (*before)->request.slot;
    }
    if (overtaken) {
        discard(take(overtaken));
        queued->next = *overtaken;
        *overtaken = queued;
    } else {
        append(&saver->waiting, queued);
    }
    pthread_cond_broadcast(&saver->changed);
    if (!saver->threaded) {
        run_first(saver);
    }
    pthread_mutex_unlock(&saver->lock);
}

void saver_send(Saver *saver, Request request) {
    Queued **failed = find_file(&saver->unsaved, request.file);
    if (failed) {
        discard(take(failed));
    }
    Queued *queued = memory_new(1, sizeof *queued);
    *queued = (Queued){request, request.asker, request.file};
    enqueue(saver, queued);
}

static bool has_later(Saver *saver, int file) {
    pthread_mutex_lock(&saver->lock);
    bool later =
        find_file(&saver->waiting, file) || find_file(&saver->running, file) || find_file(&saver->done, file);
    pthread_mutex_unlock(&saver->lock);
    return later;
}

static void follow(Saver *saver, Queued *queued) {
    Request *request = &queued->request;
    request->asker = queued->forgotten ? NULL : request->asker;
    if (request->then && (queued->file || !queued->forgotten)) {
        request->then(request);
    }
    if (queued->file && request->saved == SAVE_FAILED && !has_later(saver, queued->file)) {
        append(&saver->unsaved, queued);
    } else {
        discard(queued);
    }
}

/* What a `then` sends is left for the next call, even if it is done at once. */
bool saver_follow(Saver *saver) {
    int count = 0;
    pthread_mutex_lock(&saver->lock);
    for (const Queued *queued = saver->done; queued; queued = queued->next) {
        count++;
    }
    for (int i = 0; i < count && saver->done; i++) {
        Queued *queued = take(&saver->done);
        pthread_mutex_unlock(&saver->lock);
        follow(saver, queued);
        pthread_mutex_lock(&saver->lock);
    }
    pthread_mutex_unlock(&saver->lock);
    return count > 0;
}

void saver_forget(Saver *saver, const void *asker) {
    pthread_mutex_lock(&saver->lock);
    Queued *const lists[] = {saver->waiting, saver->running, saver->done, saver->unsaved};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (Queued *queued = lists[i]; queued; queued = queued->next) {
            queued->forgotten |= asker && queued->asker == asker;
        }
    }
    pthread_mutex_unlock(&saver->lock);
}

bool saver_is_busy(Saver *saver) {
    pthread_mutex_lock(&saver->lock);
    bool busy = saver->waiting || saver->running;
    pthread_mutex_unlock(&saver->lock);
    return busy;
}

bool saver_is_idle(Saver *saver) {
    pthread_mutex_lock(&saver->lock);
    bool idle = !saver->waiting && !saver->running && !saver->done;
    pthread_mutex_unlock(&saver->lock);
    return idle;
}

void saver_wait(Saver *saver) {
    pthread_mutex_lock(&saver->lock);
    while (saver->waiting || saver->running) {
        pthread_cond_wait(&saver->changed, &saver->lock);
    }
    pthread_mutex_unlock(&saver->lock);
}

void saver_finish(Saver *saver) {
    do {
        saver_wait(saver);
    } while (saver_follow(saver));
}

int saver_new_file(Saver *saver) {
    return ++saver->files;
}

bool saver_has_unsaved(const Saver *saver) {
    return saver->unsaved != NULL;
}

void saver_retry(Saver *saver) {
    while (saver->unsaved) {
        saver->unsaved->request.report = (Report){0};
        enqueue(saver, take(&saver->unsaved));
    }
}

void request_load(Request *request) {
    Document document = shelf_load(request->shelf, &request->slot, &request->report);
    request->game = document.game;
    request->track = document.track;
}

void request_list(Request *request) {
    request->count = shelf_list(request->shelf, &request->slots);
}

void request_save(Request *request) {
    request->saved = request->game ? shelf_save_game(&request->slot, request->game, &request->report)
                                   : shelf_save_track(&request->slot, request->track, &request->report);
}

void request_delete(Request *request) {
    request->saved = shelf_delete(request->shelf, &request->slot, &request->report) ? SAVE_DONE : SAVE_FAILED;
}

void request_restore(Request *request) {
    request->saved = shelf_restore(request->shelf, &request->slot, &request->report) ? SAVE_DONE : SAVE_FAILED;
}
