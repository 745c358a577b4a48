/* The track being built, what is in the builder's hand, and the moves of that hand. The mouse and the keyboard
 * both come through here. */
#ifndef SIG_SCENES_BUILDER_EDITOR_H
#define SIG_SCENES_BUILDER_EDITOR_H

#include "editor/draft.h"
#include "editor/edit.h"
#include "platform/audio.h"

typedef enum {
    TOOL_SELECT,
    TOOL_PLACE, /* an obstacle from the tray */
    TOOL_STAMP, /* a copy of the selected one */
    TOOL_DRAG,  /* the selected one itself, being dragged */
    TOOL_AIM    /* the end of one of its trails */
} Tool;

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
    Tool tool;
    Look look;    /* TOOL_PLACE */
    Part part;    /* TOOL_AIM */
    int selected; /* a hole, which may be empty, or 0 */

    /* When building together, each turn adds one obstacle, and those of earlier turns stay as they are. */
    bool in_turns;
    bool settled[MAX_HOLES + 1];

    const char *remark; /* why the last thing tried was not done, or what it cost; or NULL */

    /* News for the scene, which clears it. */
    bool changed;
    Sound sound;
    int touched; /* the hole where something was just set down or taken away */
} Editor;

/* Call it after changing the draft's track directly. */
void editor_commit(Editor *editor, int gesture);
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
void editor_refuse(Editor *editor, const char *why);

/* Also empties the hand. */
void editor_select(Editor *editor, int hole);
/* The selected obstacle if it may be changed, or NULL. */
Obstacle *editor_obstacle(const Editor *editor);
void editor_pick_tool(Editor *editor, Tool tool);
void editor_take(Editor *editor, Look look);
void editor_aim(Editor *editor, Part part);

/* Why what is in the hand cannot go to this hole, or NULL if it can. */
const char *editor_objection(const Editor *editor, int hole);
/* Sets down what is in the hand; an empty hand selects the hole. Returns false if that was refused. */
bool editor_use(Editor *editor, int hole);
/* Moves the selected obstacle to the next free hole that way, -1 or 1. */
void editor_nudge(Editor *editor, int way);
void editor_remove(Editor *editor);

/* Settles every obstacle that is on the track. */
void editor_begin_turn(Editor *editor);
/* The hole of the obstacle placed in this turn, or 0. */
int editor_placed(const Editor *editor);

#endif
