#include "editor/draft_store.h"

#include "base/memory.h"
#include "words/language.h"

typedef enum { WRITE_TRACK, WRITE_DRAFT, DROP_DRAFT } WriteKind;

typedef struct {
    WriteKind kind;
    bool saves;
    Track *track;
    Slot slot;
    Slot draft_slot;
    Saved outcome;
    Report report;
} Write;

static Slot draft_slot_of(const Slot *slot) {
    Slot draft_slot = {0};
    memcpy(draft_slot.name, slot->name, sizeof draft_slot.name);
    return draft_slot;
}

/* One that has been deleted is no cause for alarm, but one that cannot be read is. */
static Track *load_if_there(Shelf shelf, Slot *slot, Report *report) {
    bool there = *slot->name && shelf_find(shelf, path_join(shelf_folder(shelf).text, slot->name).text, slot);
    return there ? shelf_load(shelf, slot, report).track : NULL;
}

void draft_files_read(void *data) {
    DraftFiles *files = data;
    Report trouble = {0};
    if (!files->track) {
        files->track = load_if_there(SHELF_TRACKS, &files->slot, &files->report);
        files->slot = files->track ? files->slot : (Slot){0};
    }
    files->left_slot = draft_slot_of(&files->slot);
    files->left = files->slot.stamp ? load_if_there(SHELF_DRAFTS, &files->left_slot, &trouble) : NULL;
    if (trouble.trouble != TROUBLE_NONE) {
        report_error(&files->report, trouble.trouble, trouble.error.text);
    }
    if (trouble.trouble == TROUBLE_CONTENT) {
        shelf_set_aside(SHELF_DRAFTS, &files->left_slot);
    }
}

void draft_files_free(void *data) {
    DraftFiles *files = data;
    free(files->track);
    free(files->left);
    free(files);
}

DraftStore draft_store_open(Saver *saver, Draft *draft, const DraftFiles *files) {
    DraftStore store = {saver, files->slot, files->left ? files->left_slot : draft_slot_of(&files->slot)};
    if (files->slot.stamp) {
        store.saved_text = document_track_text(draft->track);
    }
    if (files->left) {
        track_copy(draft->track, files->left);
        draft_commit(draft, NO_GESTURE);
    }
    return store;
}

void draft_store_close(DraftStore *store) {
    errand_drop(&store->writing);
    free(store->saved_text);
    *store = (DraftStore){store->saver};
}

static void discard(void *slot) {
    shelf_discard(SHELF_TRACKS, slot);
}

void draft_store_discard(DraftStore *store) {
    Errand *errand = errand_start(store->saver, discard, memory_copy(&store->slot, sizeof store->slot), free);
    errand_drop(&errand);
    draft_store_close(store);
}

void draft_store_touch(DraftStore *store) {
    store->behind = true;
    store->failed = false;
}

void draft_store_save(DraftStore *store) {
    draft_store_touch(store);
    store->save_wanted = true;
}

bool draft_store_is_saved(const DraftStore *store, const Draft *draft) {
    return store->saved_text && strcmp(store->saved_text, draft_text(draft)) == 0;
}

bool draft_store_has_changes(const DraftStore *store, const Draft *draft) {
    return store->saved_text && !draft_store_is_saved(store, draft);
}

/* When another copy of Sig has a draft of the same track, this one becomes a track of its own. */
static void write_draft(Write *write) {
    write->outcome = shelf_save_track_on(SHELF_DRAFTS, &write->draft_slot, write->track, &write->report);
    if (write->outcome == SAVE_AS_COPY) {
        Slot own = {0};
        bool moved = shelf_save_track(&own, write->track, &write->report) != SAVE_FAILED;
        shelf_discard(SHELF_DRAFTS, &write->draft_slot);
        write->slot = moved ? own : write->slot;
        write->draft_slot = draft_slot_of(&write->slot);
        write->outcome = moved ? SAVE_AS_COPY : SAVE_FAILED;
    }
}

static void run_write(void *data) {
    Write *write = data;
    if (write->kind == WRITE_DRAFT) {
        write_draft(write);
        return;
    }
    write->outcome =
        write->kind == WRITE_TRACK ? shelf_save_track(&write->slot, write->track, &write->report) : SAVE_DONE;
    if (write->outcome != SAVE_FAILED) {
        shelf_discard(SHELF_DRAFTS, &write->draft_slot);
        write->draft_slot = draft_slot_of(&write->slot);
    }
}

static void free_write(void *data) {
    free(((Write *)data)->track);
    free(data);
}

static void start_write(DraftStore *store, const Draft *draft) {
    Write *write = memory_new(1, sizeof *write);
    write->kind = store->save_wanted || !store->saved_text ? WRITE_TRACK
                  : draft_store_is_saved(store, draft)     ? DROP_DRAFT
                                                           : WRITE_DRAFT;
    write->saves = store->save_wanted;
    write->track = track_clone(draft->track);
    write->slot = store->slot;
    write->draft_slot = store->draft_slot;
    store->behind = store->save_wanted = false;
    store->writing = errand_start(store->saver, run_write, write, free_write);
}

static void finish_write(DraftStore *store, const Write *write, StoreNews *news) {
    bool written = write->outcome != SAVE_FAILED;
    store->slot = write->slot;
    store->draft_slot = write->draft_slot;
    store->failed = !written && !store->behind;
    store->behind |= !written;
    news->report = write->report;
    news->written = written;
    news->saved |= written && write->saves;
    news->copied |= write->outcome == SAVE_AS_COPY;
    if (written && (write->saves || write->outcome == SAVE_AS_COPY)) {
        free(store->saved_text);
        store->saved_text = write->saves ? document_track_text(write->track) : NULL;
    }
}

bool draft_store_poll(DraftStore *store, const Draft *draft, StoreNews *news) {
    const Write *write = errand_result(store->writing);
    bool finished = write != NULL;
    if (finished) {
        finish_write(store, write, news);
        errand_drop(&store->writing);
    }
    if (store->behind && !store->failed && !store->writing) {
        start_write(store, draft);
    }
    return finished;
}

bool draft_store_is_idle(const DraftStore *store) {
    return !store->behind && !store->writing;
}

bool draft_store_flush(DraftStore *store, const Draft *draft, StoreNews *news) {
    store->failed = false;
    draft_store_poll(store, draft, news);
    while (store->writing) {
        saver_wait(store->saver);
        draft_store_poll(store, draft, news);
    }
    return !store->behind;
}
