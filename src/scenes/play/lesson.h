/* A lesson is a short real game whose every action is scripted. The learner, in seat 1, makes their own. */
#ifndef SIG_SCENES_PLAY_LESSON_H
#define SIG_SCENES_PLAY_LESSON_H

#include "record/record.h"

/* The lesson's game, with the script as its actions and the cursor at the start. For record_free. */
Record *lesson_record(GameKind kind);
/* What the teacher says at a cursor, translated. */
const char *lesson_words(GameKind kind, int cursor);

#endif
