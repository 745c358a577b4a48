/* The gallery of tracks: its state, and what can be done to the selected track. */
#ifndef SIG_SCENES_GALLERY_GALLERY_H
#define SIG_SCENES_GALLERY_GALLERY_H

#include "scenes/gallery/library.h"
#include "scenes/scenes.h"
#include "ui/scroll.h"

enum { MAX_DELETED = 32 };

typedef struct {
    Scene scene;
    GalleryUse use;
    Library library;
    Picking *picking; /* its opener's, or NULL */
    double listed_at;
    bool listing; /* a look for files put there from outside */
    Scroll grid;
    bool reveal; /* the selected track is to be scrolled into view */

    int selected;   /* an exhibit, or -1 if there are none */
    int reading;    /* requests still out; until there are none, the rest are of the one selected before */
    Slot slot;      /* its file as it was read */
    Track *track;   /* NULL if it is broken */
    Phrase trouble; /* why it is broken, or else warnings */
    Phrase rules;   /* that it would be raced by */
    Scroll details;

    Slot deleted[MAX_DELETED]; /* the latest last */
    int deleted_count;
} Gallery;

typedef void GalleryAct(Gallery *gallery);

void gallery_select(Gallery *gallery, int index);
/* Does one of the things below, as soon as the selected track has been read. */
void gallery_do(Gallery *gallery, GalleryAct *act);
/* A request that lists the shelves into its parcel, a Library, and seeks this file, whose name may be empty. */
Request gallery_listing(Gallery *gallery, RequestStep *then, Shelf shelf, Slot slot);
/* Shows the shelves as that found them, and selects its file if that is there. */
RequestStep gallery_show;
bool gallery_is_own(const Gallery *gallery);
/* Why the selected track cannot be played; empty if it can. */
const char *gallery_flaw(const Gallery *gallery);
bool gallery_can_play(const Gallery *gallery);

/* Each does nothing if the selected track does not allow it. */
void gallery_play(Gallery *gallery);
void gallery_edit(Gallery *gallery);
void gallery_duplicate(Gallery *gallery);
void gallery_rename(Gallery *gallery);
void gallery_delete(Gallery *gallery);
void gallery_restore(Gallery *gallery);
void gallery_copy(Gallery *gallery);
void gallery_share(Gallery *gallery);
void gallery_paste(Gallery *gallery);
void gallery_open_folder(Gallery *gallery);
void gallery_print(Gallery *gallery);

void gallery_run_grid(Gallery *gallery, Ui *ui, Box box);

#endif
