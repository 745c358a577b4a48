#include "editor/draft_store.h"

#include "base/memory.h"
#include "words/language.h"

typedef enum { WRITE_TRACK, WRITE_DRAFT, DROP_DRAFT } WriteKind;

typedef struct {
    WriteKind kind;
    bool saves;
    Slot draft_slot;
} Write;

/* One that has been deleted is no cause for alarm, but one that cannot be read is. */
static Track *load_if_there(Shelf shelf, Slot *slot, Report *report) {
    bool there = *slot->name && shelf_find(shelf, path_join(shelf_folder(shelf).text, slot->name).text, slot);
    return there ? shelf_load(shelf, slot, report).track : NULL;
}

void draft_files_read(Request *request) {
    DraftFiles *files = request->parcel;
    Report trouble = {0};
    if (!files->track) {
        files->track = load_if_there(SHELF_TRACKS, &files->slot, &files->report);
        files->slot = files->track ? files->slot : (Slot){0};
    }
    files->left_slot = slot_named(files->slot.name);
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
    track_free(files->track);
    track_free(files->left);
    free(files);
}

DraftStore draft_store_open(Saver *saver, Draft *draft, const DraftFiles *files) {
    DraftStore store = {saver, files->slot, files->left ? files->left_slot : slot_named(files->slot.name)};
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
    saver_forget(store->saver, store);
    free(store->saved_text);
    *store = (DraftStore){store->saver};
}

static void discard(Request *request) {
    shelf_discard(SHELF_TRACKS, &request->slot);
}

void draft_store_discard(DraftStore *store) {
    saver_send(store->saver, (Request){discard, .slot = store->slot});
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
static void write_draft(Request *request) {
    Write *write = request->parcel;
    request->saved = shelf_save_track_on(SHELF_DRAFTS, &write->draft_slot, request->track, &request->report);
    if (request->saved == SAVE_AS_COPY) {
        Slot own = {0};
        bool moved = shelf_save_track(&own, request->track, &request->report) != SAVE_FAILED;
        shelf_discard(SHELF_DRAFTS, &write->draft_slot);
        request->slot = moved ? own : request->slot;
        write->draft_slot = slot_named(request->slot.name);
        request->saved = moved ? SAVE_AS_COPY : SAVE_FAILED;
    }
}

static void run_write(Request *request) {
    Write *write = request->parcel;
    if (write->kind == WRITE_DRAFT) {
        write_draft(request);
        return;
    }
    request->saved = write->kind == WRITE_TRACK
                         ? shelf_save_track(&request->slot, request->track, &request->report)
                         : SAVE_DONE;
    if (request->saved != SAVE_FAILED) {
        shelf_discard(SHELF_DRAFTS, &write->draft_slot);
        write->draft_slot = slot_named(request->slot.name);
    }
}

static void finish_write(Request *request) {
    DraftStore *store = request->asker;
    const Write *write = request->parcel;
    StoreNews *news = &store->news;
    store->writing = false;
    store->has_news = true;
    bool written = request->saved != SAVE_FAILED;
    store->slot = request->slot;
    store->draft_slot = write->draft_slot;
    store->failed = !written && !store->behind;
    store->behind |= !written;
    news->report = request->report;
    news->written = written;
    news->saved |= written && write->saves;
    news->copied |= request->saved == SAVE_AS_COPY;
    if (written && (write->saves || request->saved == SAVE_AS_COPY)) {
        free(store->saved_text);
        store->saved_text = write->saves ? document_track_text(request->track) : NULL;
    }
}

static void start_write(DraftStore *store, const Draft *draft) {
    WriteKind kind = store->save_wanted || !store->saved_text ? WRITE_TRACK
                     : draft_store_is_saved(store, draft)     ? DROP_DRAFT
                                                              : WRITE_DRAFT;
    Write write = {kind, store->save_wanted, store->draft_slot};
    store->behind = store->save_wanted = false;
    store->writing = true;
    saver_send(store->saver, (Request){run_write, finish_write, store, .slot = store->slot,
                                       .track = track_clone(draft->track),
                                       .parcel = memory_copy(&write, sizeof write), free});
}

bool draft_store_poll(DraftStore *store, const Draft *draft, StoreNews *news) {
    bool finished = store->has_news;
    if (finished) {
        *news = (StoreNews){store->news.report, store->news.written, news->saved || store->news.saved,
                            news->copied || store->news.copied};
        store->news = (StoreNews){0};
        store->has_news = false;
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
        saver_finish(store->saver);
        draft_store_poll(store, draft, news);
    }
    return !store->behind;
}
