/* What the list of games asks of the disk. The saver does it, and then lists the folder again. */
#ifndef SIG_SCENES_SAVED_GAMES_CHORE_H
#define SIG_SCENES_SAVED_GAMES_CHORE_H

#include "storage/saver.h"
#include "storage/shelf.h"

typedef enum {
    CHORE_LIST,
    CHORE_RESUME, /* these three read the game afresh, since another window may have changed it */
    CHORE_REVIEW,
    CHORE_ASK_NAME,
    CHORE_RENAME,
    CHORE_DELETE,
    CHORE_RESTORE
} ChoreKind;

typedef struct {
    ChoreKind kind;
    Slot slot;
    Phrase title; /* the new one, or that of the game to delete */

    /* What came of it. Whoever takes the record or the slots leaves NULL. */
    bool done;
    Report report;
    Record *record;
    Slot *slots;
    int count;
} Chore;

/* The errand's result is a Chore. */
Errand *chore_start(Saver *saver, ChoreKind kind, Slot slot, const char *title);

#endif
