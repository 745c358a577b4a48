/* The track being built, what is in the builder's hand, and the moves of that hand. The mouse and the keyboard
 * both come through here. */
#ifndef SIG_SCENES_BUILDER_WORKBENCH_H
#define SIG_SCENES_BUILDER_WORKBENCH_H

#include "editor/draft.h"
#include "editor/edit.h"
#include "platform/audio.h"

typedef enum {
    GRIP_EMPTY,
    GRIP_READY,  /* an obstacle from the tray */
    GRIP_COPY,   /* a copy of the selected one */
    GRIP_LIFTED, /* the selected one itself, being dragged */
    GRIP_AIMING  /* the end of one of its trails */
} Grip;

/* Edits that come in a run and are undone together. */
typedef enum {
    GESTURE_LENGTH = NO_GESTURE + 1,
    GESTURE_TITLE,
    GESTURE_AUTHOR,
    GESTURE_NAME,
    GESTURE_SAY
} Gesture;

typedef struct {
    Draft draft;
    Grip grip;
    Look look;    /* GRIP_READY */
    Part part;    /* GRIP_AIMING */
    int selected; /* a hole, which may be empty, or 0 */

    /* When building together, each turn adds one obstacle, and those of earlier turns stay as they are. */
    bool in_turns;
    bool settled[MAX_HOLES + 1];

    const char *remark; /* why the last thing tried was not done, or what it cost; or NULL */

    /* News for the scene, which clears it. */
    bool changed;
    Sound sound;
    int touched; /* the hole where something was just set down or taken away */
} Workbench;

/* Call it after changing the draft's track directly. */
void workbench_commit(Workbench *bench, int gesture);
void workbench_undo(Workbench *bench);
void workbench_redo(Workbench *bench);
void workbench_refuse(Workbench *bench, const char *why);

/* Also empties the hand. */
void workbench_select(Workbench *bench, int hole);
/* The selected obstacle if it may be changed, or NULL. */
Obstacle *workbench_obstacle(const Workbench *bench);
void workbench_grip(Workbench *bench, Grip grip);
void workbench_take(Workbench *bench, Look look);
void workbench_aim(Workbench *bench, Part part);

/* Why what is in the hand cannot go to this hole, or NULL if it can. */
const char *workbench_objection(const Workbench *bench, int hole);
/* Sets down what is in the hand; an empty hand selects the hole. Returns false if that was refused. */
bool workbench_use(Workbench *bench, int hole);
/* Moves the selected obstacle to the next free hole that way, -1 or 1. */
void workbench_nudge(Workbench *bench, int way);
void workbench_remove(Workbench *bench);

/* Settles every obstacle that is on the track. */
void workbench_begin_turn(Workbench *bench);
/* The hole of the obstacle placed in this turn, or 0. */
int workbench_placed(const Workbench *bench);

#endif
