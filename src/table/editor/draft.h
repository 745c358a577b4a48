/* A track being built, with undo and redo. Change `track` freely, then commit. */
#ifndef SIG_EDITOR_DRAFT_H
#define SIG_EDITOR_DRAFT_H

#include <stddef.h>

#include "track/track.h"

/* The oldest steps are forgotten beyond this. An ordinary track takes some 2 KB a step. */
enum { DRAFT_HISTORY_BYTES = 16 << 20, NO_GESTURE = 0 };
enum { MAX_DRAWN_POINTS = 120000 }; /* in all of a track's pictures, which keeps an edit within a frame */

typedef struct {
    Track *track; /* owned; it stays at this address */
    char **steps; /* each is the text of a track file */
    size_t bytes;
    int count;
    int cursor;
    int fork; /* the step at which another track begins, or 0 */
    int gesture;

    int revision; /* counts every change, undoing and redoing included */
} Draft;

/* The track is copied. */
Draft draft_open(const Track *track);
void draft_close(Draft *draft);

/* Records what has changed, and returns whether anything has. Commits in a row with the same `gesture`, such as
 * the letters typed into one field, make a single step. */
bool draft_commit(Draft *draft, int gesture);
/* Forgets the last step if it made the file larger, and the track's pictures are beyond MAX_DRAWN_POINTS. */
bool draft_take_back_excess(Draft *draft);
/* The track as the text of its file. */
const char *draft_text(const Draft *draft);
/* Makes the track that of such a text, and commits. */
bool draft_restore(Draft *draft, const char *text);
void draft_end_gesture(Draft *draft);
/* Leaves nothing to undo or redo. */
void draft_forget_history(Draft *draft);
/* Makes the last step the fork. What came before an earlier fork is forgotten. */
void draft_fork(Draft *draft);

bool draft_can_undo(const Draft *draft);
bool draft_can_redo(const Draft *draft);
/* These return whether there was a step to take. */
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

#endif
