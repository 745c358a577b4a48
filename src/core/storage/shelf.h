/* A folder of games or of tracks. Sig names the files itself, so a user's text is never a path. */
#ifndef SIG_STORAGE_SHELF_H
#define SIG_STORAGE_SHELF_H

#include <time.h>

#include "formats/document.h"
#include "system/folders.h"

typedef enum {
    SHELF_GAMES,
    SHELF_TRACKS,
    SHELF_SHIPPED_TRACKS,
    SHELF_DRAFTS, /* changes to the user's tracks that are not saved yet, each under its track's file name */
    SHELF_TRAY    /* the track that holds the user's own obstacles */
} Shelf;

enum { FILE_NAME_SIZE = 256 };

/* One file on a shelf, as it was when last listed, read or written here. {0} is a file yet to be made. */
typedef struct {
    char name[FILE_NAME_SIZE];
    uint64_t stamp; /* changes whenever the file does */
    struct timespec changed;
} Slot;

typedef enum {
    SAVE_FAILED,
    SAVE_DONE,
    SAVE_AS_COPY /* another program had changed the file, so that was left, and the slot now names a new one */
} Saved;

static inline Slot slot_named(const char *name) {
    Slot slot = {.stamp = 0};
    utf8_copy(slot.name, sizeof slot.name, name);
    return slot;
}

Path shelf_folder(Shelf shelf);
/* Lists without reading: the user's files newest first, shipped ones by file name. The caller frees *slots. */
int shelf_list(Shelf shelf, Slot **slots);
/* Reads slot->name and refreshes the slot. A file of the wrong kind for the shelf is a failure. */
Document shelf_load(Shelf shelf, Slot *slot, Report *report);
/* The slot of `path`, if that file lies on the shelf. */
bool shelf_find(Shelf shelf, const char *path, Slot *slot);

/* Atomic and synced; the folder is made if need be. */
Saved shelf_save_game(Slot *slot, const Record *record, Report *report);
Saved shelf_save_track(Slot *slot, const Track *track, Report *report);
Saved shelf_save_track_on(Shelf shelf, Slot *slot, const Track *track, Report *report);
/* Removes the file for good, unless another program has changed it. */
void shelf_discard(Shelf shelf, const Slot *slot);

/* Moves the file to the shelf's "deleted" folder, from which shelf_restore brings it back. */
bool shelf_delete(Shelf shelf, Slot *slot, Report *report);
bool shelf_restore(Shelf shelf, Slot *slot, Report *report);
/* Moves a file that cannot be read to the shelf's "damaged" folder, over no other. Returns where, or empty. */
Path shelf_set_aside(Shelf shelf, const Slot *slot);

#endif
