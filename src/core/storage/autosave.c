#include "storage/autosave.h"

#include <pthread.h>

#include "base/memory.h"

typedef struct {
    AutosaveWrite *write; /* NULL for none */
    void *data;
    Release *release;
} Content;

struct Autosave {
    Saver *saver;
    Errand *writing;      /* the latest */
    Slot slot;            /* the saver's alone */
    pthread_mutex_t lock; /* over the rest */
    Content waiting;
    SaveOutcome outcome;
    bool untold;
};

Autosave *autosave_open(Saver *saver, Slot slot) {
    Autosave *autosave = memory_new(1, sizeof *autosave);
    autosave->saver = saver;
    autosave->slot = slot;
    pthread_mutex_init(&autosave->lock, NULL);
    return autosave;
}

static void free_autosave(void *data) {
    Autosave *autosave = data;
    pthread_mutex_destroy(&autosave->lock);
    free(autosave);
}

void autosave_close(Autosave *autosave) {
    if (autosave) {
        errand_drop(&autosave->writing);
        Errand *last = errand_start(autosave->saver, free_autosave, autosave, NULL);
        errand_drop(&last);
    }
}

static Content exchange(Autosave *autosave, Content content) {
    pthread_mutex_lock(&autosave->lock);
    Content old = autosave->waiting;
    autosave->waiting = content;
    pthread_mutex_unlock(&autosave->lock);
    return old;
}

static void release_content(Content content) {
    if (content.release) {
        content.release(content.data);
    }
}

static void write_waiting(void *data) {
    Autosave *autosave = data;
    Content content = exchange(autosave, (Content){0});
    Report report = {0};
    Saved saved = content.write(content.data, &autosave->slot, &report);
    release_content(content);
    pthread_mutex_lock(&autosave->lock);
    bool copied = autosave->untold && autosave->outcome.saved == SAVE_AS_COPY && saved == SAVE_DONE;
    autosave->outcome = (SaveOutcome){copied ? SAVE_AS_COPY : saved, autosave->slot, report};
    autosave->untold = true;
    pthread_mutex_unlock(&autosave->lock);
}

void autosave_put(Autosave *autosave, AutosaveWrite *write, void *content, Release *release) {
    Content overtaken = exchange(autosave, (Content){write, content, release});
    if (overtaken.write) {
        release_content(overtaken);
    } else {
        errand_drop(&autosave->writing);
        autosave->writing = errand_start(autosave->saver, write_waiting, autosave, NULL);
    }
}

bool autosave_is_pending(const Autosave *autosave) {
    return autosave->writing && !errand_result(autosave->writing);
}

bool autosave_take_outcome(Autosave *autosave, SaveOutcome *outcome) {
    pthread_mutex_lock(&autosave->lock);
    bool untold = autosave->untold;
    if (untold) {
        *outcome = autosave->outcome;
    }
    autosave->untold = false;
    pthread_mutex_unlock(&autosave->lock);
    return untold;
}
