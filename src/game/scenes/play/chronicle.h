/* The latest events of a game, kept as events so that they are worded in whatever language is chosen. */
#ifndef SIG_SCENES_PLAY_CHRONICLE_H
#define SIG_SCENES_PLAY_CHRONICLE_H

#include "record/record.h"

enum { CHRONICLE_LENGTH = 64 };

typedef struct {
    int count;
    Event events[CHRONICLE_LENGTH]; /* oldest first */
} Chronicle;

void chronicle_add(Chronicle *chronicle, const Event *event);
/* Replays the record up to its cursor. */
void chronicle_rebuild(Chronicle *chronicle, const Record *record);
/* The event of a kind since the last throw, or NULL. A throw that an obstacle asked for goes with the one
 * before. */
const Event *chronicle_find(const Chronicle *chronicle, EventKind kind);
/* NULL before the first. */
const Event *chronicle_last_throw(const Chronicle *chronicle);
/* What came of the last throw, in a sentence or two. */
Phrase chronicle_latest(const Chronicle *chronicle, const Record *record);
/* Words the throw that ends before index *end, with all that came of it, and moves *end back to its start. */
Phrase chronicle_previous(const Chronicle *chronicle, const Record *record, int *end);

#endif
