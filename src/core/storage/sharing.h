/* Tracks that go to friends and come from them. Safe on any thread. */
#ifndef SIG_STORAGE_SHARING_H
#define SIG_STORAGE_SHARING_H

#include "storage/shelf.h"

/* The track's name as a file's, in letters, digits and spaces that every system allows. */
Phrase sharing_file_name(const Track *track, const char *extension);
/* These never replace a file: a name that is taken gets a number. Each returns an empty path on failure. The
 * first two make an empty file for a picture or a PDF to replace. The third writes the track to the outbox,
 * unless the very same is there. */
Path sharing_reserve_picture(const Track *track, const char *extension, Report *report);
Path sharing_reserve_named(const char *name, Report *report);
Path sharing_export(const Track *track, Report *report);

typedef enum { RECEIPT_FAILED, RECEIPT_NEW, RECEIPT_KNOWN } Receipt;

/* The file, yet to be made, in which a track from elsewhere is kept. */
Slot sharing_new_slot(const Track *track);
/* Shelves a track, unless the very same is there already. Either way `shelf` and `slot` then say where. */
Receipt sharing_receive(const Track *track, Shelf *shelf, Slot *slot, Report *report);
/* Whether a track on the user's shelf, by `author`, came from someone other than the user, who signs `user`. */
bool sharing_was_received(const Slot *slot, const char *author, const char *user);

#endif
