/* The track being built, what is selected on it, the tool in use, and what each tool does. The mouse and the
 * keyboard both come through here. */
#ifndef SIG_SCENES_BUILDER_EDITOR_H
#define SIG_SCENES_BUILDER_EDITOR_H

#include "editor/draft.h"
#include "editor/edit.h"
#include "platform/audio.h"

typedef enum {
    TOOL_SELECT,
    TOOL_PLACE,  /* an obstacle from the tray */
    TOOL_STAMP,  /* copies of the selected one */
    TOOL_DRAG,   /* the selected ones themselves */
    TOOL_AIM,    /* the end of one of its trails */
    TOOL_ROAD,   /* a side road, from the selected hole if there is one */
    TOOL_TRACE,  /* a new line for the whole track */
    TOOL_EXTEND, /* more of its line, from either end */
    TOOL_DOODLE, /* from here on, they are for the open ground */
    TOOL_RUB,    /* doodles out */
    TOOL_PAINT,
    TOOL_STICKER
} Tool;

/* Edits that come in a run and are undone together. */
typedef enum {
    GESTURE_LENGTH = NO_GESTURE + 1,
    GESTURE_TITLE,
    GESTURE_AUTHOR,
    GESTURE_NAME,
    GESTURE_SAY,
    GESTURE_HELD_BUTTON,
    GESTURE_BEND,
    GESTURE_WRITING,
    GESTURE_STORY,
    GESTURE_STICKER,
    GESTURE_LABEL
} Gesture;

typedef struct {
    Look look;
    int invention; /* its hole among the inventions, or 0 for the look's ready obstacle */
} TrayItem;

typedef struct {
    Draft draft;
    Track *inventions; /* owned */
    Tool tool;
    TrayItem item;   /* TOOL_PLACE */
    int part;        /* TOOL_AIM */
    int selected;    /* a hole, which may be empty, or 0 */
    HoleFlags group; /* the selected obstacles, when there are several; `selected` is one of them */
    int group_size;
    PenPoint brush;       /* TOOL_PAINT, whose filling nib is the pot */
    int picture;          /* TOOL_STICKER */
    int sticker;          /* the selected one, counted from 1; or 0 */
    int16_t sticker_size; /* of the one last sized; or 0 */

    /* When building together, each turn adds one obstacle, and those of earlier turns stay as they are. */
    bool shared;
    HoleFlags settled;

    const char *remark; /* why the last thing tried was not done, or what came of it; or NULL */
    bool refused;

    /* News for the scene, which clears it. */
    bool changed;
    Sound sound;
    int touched; /* the hole where something was just set down or taken away */
} Editor;

Course *editor_course(const Editor *editor);
/* Call it after changing the draft's track directly. */
void editor_commit(Editor *editor, int gesture);
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
/* Makes the track that of a file's text, as a step that can be undone. */
void editor_restore(Editor *editor, const char *text);
void editor_refuse(Editor *editor, const char *why);
void editor_tell(Editor *editor, const char *remark);

/* These also put the tool down. */
void editor_select(Editor *editor, int hole);
void editor_select_group(Editor *editor, const HoleFlags *holes);
/* Adds an obstacle to those selected, or takes it from them. */
void editor_toggle(Editor *editor, int hole);
bool editor_is_selected(const Editor *editor, int hole);
/* The one selected obstacle if it may be changed, or NULL. */
Obstacle *editor_obstacle(const Editor *editor);

void editor_pick_tool(Editor *editor, Tool tool);
void editor_take(Editor *editor, TrayItem item);
/* Sets a blank obstacle in the selected hole if that is empty, or else where there is most room, and selects
 * it. */
bool editor_invent(Editor *editor);
void editor_aim(Editor *editor, int part);
/* Why the tool cannot be used on this hole, or NULL if it can. */
const char *editor_objection(const Editor *editor, int hole);
/* Selects the hole, or sets an obstacle or the end of a trail there. Returns false if that was refused. */
bool editor_use(Editor *editor, int hole);
/* Moves what is selected to the next free holes that way, -1 or 1. */
void editor_nudge(Editor *editor, int way);
void editor_remove(Editor *editor);

/* These work on the selected hole. */
void editor_insert_hole(Editor *editor);
void editor_remove_hole(Editor *editor);
/* The road that it lies on or that leaves it, or NO_ROAD. */
int editor_road(const Editor *editor);

/* Settles every obstacle that is on the track. */
void editor_begin_turn(Editor *editor);
/* The hole of the obstacle placed in this turn, or 0. */
int editor_placed(const Editor *editor);

#endif
