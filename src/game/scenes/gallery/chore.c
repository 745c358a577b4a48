#include "scenes/gallery/chore.h"

#include "base/memory.h"
#include "storage/sharing.h"
#include "system/directory.h"

static bool receive(TrackChore *chore) {
    Receipt receipt = sharing_receive(chore->track, &chore->shelf, &chore->slot, &chore->report);
    chore->known = receipt == RECEIPT_KNOWN;
    return receipt != RECEIPT_FAILED;
}

static bool carry_out(TrackChore *chore) {
    switch (chore->kind) {
    case TRACK_SAVE: return shelf_save_track(&chore->slot, chore->track, &chore->report) != SAVE_FAILED;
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
