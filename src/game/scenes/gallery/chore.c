#include "scenes/gallery/chore.h"

#include "base/memory.h"
#include "storage/sharing.h"
#include "system/directory.h"

static bool receive(TrackChore *chore) {
    Receipt receipt = sharing_receive(chore->track, &chore->shelf, &chore->slot, &chore->report);
    chore->known = receipt == RECEIPT_KNOWN;
    return receipt != RECEIPT_FAILED;
}

/* A draft that cannot be read is left for the builder to set aside. */
static bool rename_draft(TrackChore *chore) {
    Slot slot = chore->slot;
    Track *draft = shelf_load(SHELF_DRAFTS, &slot, &(Report){0}).track;
    bool renamed = true;
    if (draft) {
        memcpy(draft->name, chore->track->name, sizeof draft->name);
        renamed = shelf_save_track_on(SHELF_DRAFTS, &slot, draft, &chore->report) != SAVE_FAILED;
    }
    free(draft);
    return renamed;
}

static bool save(TrackChore *chore) {
    return shelf_save_track(&chore->slot, chore->track, &chore->report) != SAVE_FAILED;
}

static bool carry_out(TrackChore *chore) {
    switch (chore->kind) {
    case TRACK_SAVE: return save(chore);
    case TRACK_RENAME: return rename_draft(chore) && save(chore);
    case TRACK_RECEIVE: return receive(chore);
    case TRACK_DELETE: return shelf_delete(SHELF_TRACKS, &chore->slot, &chore->report);
    case TRACK_RESTORE: return shelf_restore(SHELF_TRACKS, &chore->slot, &chore->report);
    case TRACK_MAKE_FOLDER: return directory_make(shelf_folder(SHELF_TRACKS).text) == FILE_OK;
    case TRACK_LIST: break;
    }
    return true;
}

void track_chore_run(void *data) {
    TrackChore *chore = data;
    chore->done = carry_out(chore);
    library_list(&chore->listed);
}

void track_chore_free(void *data) {
    TrackChore *chore = data;
    free(chore->track);
    library_free(&chore->listed);
    free(chore);
}
