/* The latest events of a game, kept as events so that they are worded in whatever language is chosen. */
#ifndef SIG_SCENES_PLAY_CHRONICLE_H
#define SIG_SCENES_PLAY_CHRONICLE_H

#include "record/record.h"

enum { CHRONICLE_LENGTH = 96 };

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
/* The seat that made a throw, which in a duel is not always the one whose turn it is. */
int chronicle_thrower(const Event *threw);
/* An entry is a throw, the use of a thing, or what befalls a player as a turn begins, with all that came of it.
 * This is the last, in a sentence or two; and its first event, or NULL if there is none. */
Phrase chronicle_latest(const Chronicle *chronicle, const Record *record);
const Event *chronicle_latest_event(const Chronicle *chronicle);
/* Words the entry that ends before index *end, and moves *end back to its start. */
Phrase chronicle_previous(const Chronicle *chronicle, const Record *record, int *end);

#endif
