/* Short lessons in playing rows well. Each is a few set positions with one best move. */
#ifndef SIG_SCENES_LESSONS_DRILLS_H
#define SIG_SCENES_LESSONS_DRILLS_H

#include "app/app.h"

typedef enum { TOPIC_DISTANCES, TOPIC_RAIDING, TOPIC_FORK, TOPIC_ENTERING } Topic;

enum { TOPIC_COUNT = TOPIC_ENTERING + 1, DRILLS_A_TOPIC = 2, DRILL_COUNT = TOPIC_COUNT * DRILLS_A_TOPIC };

/* The pebbles have thrown. Holes are named as on the board, and a piece on its own threshold waits. */
typedef struct {
    const char *pebbles;
    const char *twigs;
    int faces;
    const char *answer; /* as in a file; a test holds it against the master */
    const char *question;
    const char *moral;
} Drill;

const Drill *drill_at(int number);
/* For record_free. */
Record *drill_record(const Drill *drill);
/* A dialog that offers the topics. */
Scene *drills_scene(App *app);

#endif
