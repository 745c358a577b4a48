#include "scenes/builder/editor.h"

#include "editor/tray.h"
#include "words/language.h"

static Course *course_of(const Editor *editor) {
    return &editor->draft.track->course;
}

static void note_change(Editor *editor) {
    editor->changed = true;
    editor->remark = NULL;
    if (editor->selected > course_of(editor)->holes) {
        editor_select(editor, 0);
    }
}

void editor_commit(Editor *editor, int gesture) {
    if (draft_commit(&editor->draft, gesture)) {
        note_change(editor);
    }
}

static void note_step(Editor *editor) {
    note_change(editor);
    editor_select(editor, editor_obstacle(editor) ? editor->selected : 0);
    editor->sound = SOUND_HOP;
}

void editor_undo(Editor *editor) {
    if (draft_undo(&editor->draft)) {
        note_step(editor);
    }
}

void editor_redo(Editor *editor) {
    if (draft_redo(&editor->draft)) {
        note_step(editor);
    }
}

void editor_refuse(Editor *editor, const char *why) {
    editor->remark = why;
    editor->sound = SOUND_REFUSE;
}

void editor_select(Editor *editor, int hole) {
    draft_end_gesture(&editor->draft);
    editor->selected = hole;
    editor_pick_tool(editor, TOOL_SELECT);
}

Obstacle *editor_obstacle(const Editor *editor) {
    Obstacle *obstacle = &course_of(editor)->obstacles[editor->selected];
    return obstacle->present && !editor->settled[editor->selected] ? obstacle : NULL;
}

void editor_pick_tool(Editor *editor, Tool tool) {
    editor->tool = tool;
    editor->remark = NULL;
}

void editor_take(Editor *editor, Look look) {
    editor_pick_tool(editor, TOOL_PLACE);
    editor->look = look;
}

void editor_aim(Editor *editor, Part part) {
    editor_pick_tool(editor, TOOL_AIM);
    editor->part = part;
}

const char *editor_objection(const Editor *editor, int hole) {
    if (editor->tool == TOOL_SELECT) {
        return NULL;
    }
    if (editor->tool == TOOL_AIM) {
        return hole == editor->selected ? _("An obstacle must lead to some other hole.") : NULL;
    }
    if (!course_may_have_obstacle(course_of(editor), hole)) {
        return _("The first hole and the last must stay empty.");
    }
    bool taken =
        editor->settled[hole] || (editor->tool == TOOL_STAMP && !edit_is_free(course_of(editor), hole));
    return taken ? _("That hole is taken. Choose an empty one.") : NULL;
}

static void set_down(Editor *editor, int hole) {
    Track *track = editor->draft.track;
    if (editor->tool == TOOL_PLACE) {
        track_clear_hole(track, editor_placed(editor));
        tray_place(track, hole, editor->look);
    } else if (editor->tool == TOOL_STAMP) {
        edit_copy(track, editor->selected, hole);
    } else {
        edit_move(track, editor->selected, hole);
    }
    Look look = track_look(track, hole);
    editor->sound = look == LOOK_TWIGS || look == LOOK_THORNS ? SOUND_TWIG : SOUND_STONE;
    editor->touched = hole;
}

bool editor_use(Editor *editor, int hole) {
    const char *objection = editor_objection(editor, hole);
    if (objection) {
        editor_refuse(editor, objection);
        return false;
    }
    bool replaces =
        editor->tool == TOOL_PLACE && (editor_placed(editor) || course_of(editor)->obstacles[hole].present);
    if (editor->tool == TOOL_AIM) {
        edit_aim(course_of(editor), editor->selected, editor->part, hole);
        editor->sound = SOUND_WHOOSH;
        hole = editor->selected;
    } else if (editor->tool != TOOL_SELECT) {
        set_down(editor, hole);
    }
    editor_commit(editor, NO_GESTURE);
    editor_select(editor, hole);
    if (replaces) {
        editor->remark = editor->in_turns ? _("One obstacle a turn: this one has replaced your other.")
                                          : _("It has replaced another obstacle. Undo brings that back.");
    }
    return true;
}

void editor_nudge(Editor *editor, int way) {
    const Course *course = course_of(editor);
    int to = editor->selected + way;
    while (course_may_have_obstacle(course, to) && course->obstacles[to].present) {
        to += way;
    }
    if (editor_obstacle(editor) && edit_is_free(course, to)) {
        editor_pick_tool(editor, TOOL_DRAG);
        editor_use(editor, to);
    }
}

void editor_remove(Editor *editor) {
    if (editor_obstacle(editor)) {
        track_clear_hole(editor->draft.track, editor->selected);
        editor->touched = editor->selected;
        editor->sound = SOUND_WHOOSH;
        editor_commit(editor, NO_GESTURE);
        editor_select(editor, 0);
    }
}

void editor_begin_turn(Editor *editor) {
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        editor->settled[hole] = course_of(editor)->obstacles[hole].present;
    }
    editor->in_turns = true;
    draft_forget_history(&editor->draft);
    editor_select(editor, 0);
}

int editor_placed(const Editor *editor) {
    for (int hole = 2; editor->in_turns && hole < course_of(editor)->holes; hole++) {
        if (course_of(editor)->obstacles[hole].present && !editor->settled[hole]) {
            return hole;
        }
    }
    return 0;
}
