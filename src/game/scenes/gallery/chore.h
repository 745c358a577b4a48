/* What the gallery asks of the disk. The saver does it, and then lists the shelves again. */
#ifndef SIG_SCENES_GALLERY_CHORE_H
#define SIG_SCENES_GALLERY_CHORE_H

#include "scenes/gallery/library.h"

typedef struct Gallery Gallery;

typedef enum {
    TRACK_LIST,
    TRACK_SAVE,
    TRACK_RENAME, /* saves it, and gives its name to its draft too */
    TRACK_RECEIVE,
    TRACK_DELETE,
    TRACK_RESTORE,
    TRACK_MAKE_FOLDER
} TrackChoreKind;

typedef struct {
    TrackChoreKind kind;
    Shelf shelf; /* with the slot, the file that it is about, and afterwards where that is */
    Slot slot;
    Track *track; /* owned; to save or receive */
    Gallery *gallery;

    /* What came of it. */
    bool done;
    bool known; /* the track that was received was there already */
    Report report;
    Library listed;
} TrackChore;

/* An errand, and its release. */
void track_chore_run(void *data);
void track_chore_free(void *data);

#endif
