#include "editor/draft_store.h"

#include "rules/memory.h"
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

static void resume(DraftStore *store, Draft *draft, Report *report) {
    Report trouble = {0};
    if (!shelf_find(SHELF_DRAFTS, path_join(shelf_folder(SHELF_DRAFTS).text, store->slot.name).text,
                    &store->draft_slot)) {
        return;
    }
    Track *left = shelf_load(SHELF_DRAFTS, &store->draft_slot, &trouble).track;
    if (left) {
        track_copy(draft->track, left);
        draft_commit(draft, NO_GESTURE);
        free(left);
        return;
    }
    report_error(report, trouble.trouble, trouble.error.text);
    if (trouble.trouble == TROUBLE_CONTENT) {
        shelf_set_aside(SHELF_DRAFTS, &store->draft_slot);
    }
}

DraftStore draft_store_open(Saver *saver, Draft *draft, Slot slot, Report *report) {
    DraftStore store = {saver, slot, draft_slot_of(&slot)};
    if (slot.stamp) {
        store.saved_text = document_track_text(draft->track);
        resume(&store, draft, report);
    }
    return store;
}

void draft_store_close(DraftStore *store) {
    errand_drop(&store->writing);
    free(store->saved_text);
    *store = (DraftStore){store->saver};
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

bool draft_store_flush(DraftStore *store, const Draft *draft, StoreNews *news) {
    store->failed = false;
    draft_store_poll(store, draft, news);
    while (store->writing) {
        saver_wait(store->saver);
        draft_store_poll(store, draft, news);
    }
    return !store->behind;
}
