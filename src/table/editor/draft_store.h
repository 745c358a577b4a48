/* Keeps a draft on disk, through the saver's thread. A track that has never been saved is written straight
 * among the user's tracks. Once it has been, its changes go to a file apart until it is saved again. */
#ifndef SIG_EDITOR_DRAFT_STORE_H
#define SIG_EDITOR_DRAFT_STORE_H

#include "editor/draft.h"
#include "storage/saver.h"
#include "storage/shelf.h"

/* What a write came to. Start with {0}. */
typedef struct {
    Report report;
    bool written;
    bool saved;  /* as draft_store_save asked */
    bool copied; /* the track was changed elsewhere, so this one now has a file of its own */
} StoreNews;

/* It must not move once it has been polled. */
typedef struct {
    Saver *saver;     /* borrowed */
    Slot slot;        /* among the tracks */
    Slot draft_slot;  /* of the same name, among the drafts */
    char *saved_text; /* the track as it was last saved; NULL if it never was */
    bool behind;      /* there is a change that no write has set out with */
    bool save_wanted;
    bool failed; /* so it is not tried again until the next change */
    bool writing;
    bool has_news;
    StoreNews news;
} DraftStore;

/* A track to edit, and any changes to it that were left from before. Start with the first two fields. */
typedef struct {
    Track *track; /* NULL for the one in the slot */
    Slot slot;
    Track *left;
    Slot left_slot;
    Report report;
} DraftFiles;

/* A request whose parcel they are, and their release. A track that cannot be had stays NULL, and damaged
 * changes are set aside. */
RequestStep draft_files_read;
void draft_files_free(void *data);

/* `draft` holds the track of `files`, whose slot may be a file yet to be made. What was left becomes its first
 * step. */
DraftStore draft_store_open(Saver *saver, Draft *draft, const DraftFiles *files);
void draft_store_close(DraftStore *store);
/* Closes it, and removes the track for good. */
void draft_store_discard(DraftStore *store);

void draft_store_touch(DraftStore *store);
void draft_store_save(DraftStore *store);
/* Gives the news of a finished write, and starts the next if one is due. Returns whether there is news. */
bool draft_store_poll(DraftStore *store, const Draft *draft, StoreNews *news);
/* Whether nothing is being written, or is still to be. */
bool draft_store_is_idle(const DraftStore *store);
/* Waits for the disk, trying a failed write again. Returns whether all is on it. */
bool draft_store_flush(DraftStore *store, const Draft *draft, StoreNews *news);

/* Whether the draft is the track as it was last saved; and whether it differs from one. */
bool draft_store_is_saved(const DraftStore *store, const Draft *draft);
bool draft_store_has_changes(const DraftStore *store, const Draft *draft);

#endif
