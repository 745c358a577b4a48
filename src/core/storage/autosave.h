/* A file that is saved again and again by the saver. Of the contents that wait their turn, only the latest is
 * written. */
#ifndef SIG_STORAGE_AUTOSAVE_H
#define SIG_STORAGE_AUTOSAVE_H

#include "storage/saver.h"
#include "storage/shelf.h"

typedef struct Autosave Autosave;
/* Runs on the saver's thread, with the slot as the write before left it. */
typedef Saved AutosaveWrite(const void *content, Slot *slot, Report *report);

typedef struct {
    Saved saved;
    Slot slot;
    Report report;
} SaveOutcome;

/* A file that is on no shelf can ignore its slot. */
Autosave *autosave_open(Saver *saver, Slot slot);
/* What is waiting is still written. NULL is ignored. */
void autosave_close(Autosave *autosave);

/* Takes `content`, which must be a copy that nothing else uses. */
void autosave_put(Autosave *autosave, AutosaveWrite *write, void *content, Release *release);
bool autosave_is_pending(const Autosave *autosave);
/* True once for each write that has ended, or for the last of several; a copy made by any of them is told. */
bool autosave_take_outcome(Autosave *autosave, SaveOutcome *outcome);

#endif
