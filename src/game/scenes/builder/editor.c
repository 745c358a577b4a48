#include "scenes/builder/editor.h"

#include "base/memory.h"
#include "editor/holes.h"
#include "editor/tray.h"
#include "words/language.h"

Course *editor_course(const Editor *editor) {
    return &editor->draft.track->course;
}

static void note_change(Editor *editor) {
    editor->changed = true;
    editor->remark = NULL;
    if (editor->selected > course_hole_count(editor_course(editor))) {
        editor_select(editor, 0);
    }
}

void editor_commit(Editor *editor, int gesture) {
    if (!draft_commit(&editor->draft, gesture)) {
        return;
    }
    note_change(editor);
    if (draft_take_back_excess(&editor->draft)) {
        editor_select(editor, 0);
        editor_refuse(editor, _("The track would be too large to keep. Take some drawings away first."));
    }
}

static void note_step(Editor *editor) {
    const Track *track = editor->draft.track;
    Tool tool = editor->tool;
    note_change(editor);
    editor_select(editor, editor_obstacle(editor) ? editor->selected : 0);
    /* A slip of the hand is undone without putting the tool down. */
    if (tool == TOOL_EXTEND) {
        editor->tool = track->layout.kind == LAYOUT_TRACED && !track->layout.loop ? tool : TOOL_TRACE;
    } else if (tool >= TOOL_DOODLE &&
               (tool != TOOL_STICKER || editor->picture < PICTURE_OWN + track->scenery.picture_count)) {
        editor->tool = tool;
    }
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

void editor_restore(Editor *editor, const char *text) {
    if (draft_restore(&editor->draft, text)) {
        note_step(editor);
    }
}

void editor_tell(Editor *editor, const char *remark) {
    editor->remark = remark;
    editor->refused = false;
}

void editor_refuse(Editor *editor, const char *why) {
    editor->remark = why;
    editor->refused = true;
    editor->sound = SOUND_REFUSE;
}

void editor_select(Editor *editor, int hole) {
    draft_end_gesture(&editor->draft);
    editor->selected = hole;
    editor->group_size = 0;
    editor_pick_tool(editor, TOOL_SELECT);
}

void editor_select_group(Editor *editor, const HoleFlags *holes) {
    HoleFlags group = {0};
    int size = 0;
    int first = 0;
    for (int hole = course_hole_count(editor_course(editor)); hole > 1; hole--) {
        group.has[hole] = holes->has[hole] && editor_course(editor)->obstacles[hole].present;
        size += group.has[hole];
        first = group.has[hole] ? hole : first;
    }
    editor_select(editor, first);
    editor->group = group;
    editor->group_size = size > 1 && !editor->shared ? size : 0;
}

static HoleFlags selection(const Editor *editor) {
    HoleFlags holes = editor->group_size ? editor->group : (HoleFlags){0};
    holes.has[editor->selected] |= editor_obstacle(editor) != NULL;
    return holes;
}

void editor_toggle(Editor *editor, int hole) {
    HoleFlags holes = selection(editor);
    holes.has[hole] = !holes.has[hole];
    editor_select_group(editor, &holes);
}

bool editor_is_selected(const Editor *editor, int hole) {
    return editor->group_size ? editor->group.has[hole] : hole == editor->selected;
}

Obstacle *editor_obstacle(const Editor *editor) {
    Obstacle *obstacle = &editor_course(editor)->obstacles[editor->selected];
    return obstacle->present && !editor->settled.has[editor->selected] && !editor->group_size ? obstacle : NULL;
}

void editor_pick_tool(Editor *editor, Tool tool) {
    editor->tool = tool;
    editor->sticker = 0;
    editor->remark = NULL;
}

void editor_take(Editor *editor, TrayItem item) {
    editor_pick_tool(editor, TOOL_PLACE);
    editor->item = item;
}

void editor_aim(Editor *editor, int part) {
    editor_pick_tool(editor, TOOL_AIM);
    editor->part = part;
}

const char *editor_objection(const Editor *editor, int hole) {
    const Course *course = editor_course(editor);
    switch (editor->tool) {
    case TOOL_SELECT:
    case TOOL_DOODLE:
    case TOOL_RUB:
    case TOOL_PAINT:
    case TOOL_STICKER:
    case TOOL_EXTEND:
    case TOOL_TRACE: return NULL;
    case TOOL_AIM: return hole == editor->selected ? _("An obstacle must lead to some other hole.") : NULL;
    case TOOL_ROAD: return hole > course->holes ? _("A side road starts and ends on the main way.") : NULL;
    case TOOL_PLACE:
    case TOOL_STAMP:
    case TOOL_DRAG: break;
    }
    if (!course_may_have_obstacle(course, hole)) {
        return _("The first hole and the last must stay empty.");
    }
    bool taken = editor->settled.has[hole] || (editor->tool == TOOL_STAMP && !edit_is_free(course, hole));
    return taken ? _("That hole is taken. Choose an empty one.") : NULL;
}

static void note_set_down(Editor *editor, int hole) {
    Look look = track_look(editor->draft.track, hole);
    editor->sound = look == LOOK_TWIGS || look == LOOK_THORNS ? SOUND_TWIG : SOUND_STONE;
    editor->touched = hole;
    editor_commit(editor, NO_GESTURE);
}

static void place(Editor *editor, int hole) {
    Track *track = editor->draft.track;
    bool replaces = editor_placed(editor) || track->course.obstacles[hole].present;
    int earlier = editor_placed(editor);
    if (!editor->item.invention) {
        tray_place(track, hole, editor->item.look);
    } else if (!edit_transplant(track, hole, editor->inventions, editor->item.invention)) {
        editor_refuse(editor, _("This track has no room for the things or cards that it needs."));
        return;
    }
    track_clear_hole(track, earlier == hole ? 0 : earlier);
    note_set_down(editor, hole);
    editor_select(editor, hole);
    if (track->course.obstacles[hole].effect.kind == DO_GOTO) {
        editor_aim(editor, 0);
    } else if (replaces) {
        editor_tell(editor, editor->shared ? _("One obstacle a turn: this one has replaced your other.")
                                           : _("It has replaced another obstacle. Undo brings that back."));
    }
}

bool editor_invent(Editor *editor) {
    Track *track = editor->draft.track;
    int hole = edit_is_free(&track->course, editor->selected) ? editor->selected
               : editor_placed(editor)                        ? editor_placed(editor)
                                                              : edit_roomiest(&track->course);
    if (!hole) {
        editor_refuse(editor, _("Every hole is taken. Make the track longer first."));
        return false;
    }
    track_clear_hole(track, editor_placed(editor));
    track_set_obstacle(track, hole, &(Obstacle){.present = true});
    note_set_down(editor, hole);
    editor_select(editor, hole);
    return true;
}

static bool shift_group(Editor *editor, int by) {
    if (!edit_shift(editor->draft.track, &editor->group, by)) {
        return false;
    }
    editor->selected = course_slide(editor_course(editor), editor->selected, by);
    note_set_down(editor, editor->selected);
    return true;
}

static void drop(Editor *editor, int hole) {
    editor_pick_tool(editor, TOOL_SELECT);
    if (hole == editor->selected) {
        return;
    }
    if (!editor->group_size) {
        edit_move(editor->draft.track, editor->selected, hole);
        note_set_down(editor, hole);
        editor_select(editor, hole);
    } else if (!shift_group(editor, edit_distance(editor_course(editor), editor->selected, hole))) {
        editor_refuse(editor, _("There is no room for them all there."));
    }
}

bool editor_use(Editor *editor, int hole) {
    const char *objection = editor_objection(editor, hole);
    if (objection) {
        editor_refuse(editor, objection);
        return false;
    }
    switch (editor->tool) {
    case TOOL_SELECT: editor_select(editor, hole); break;
    case TOOL_PLACE: place(editor, hole); break;
    case TOOL_DRAG: drop(editor, hole); break;
    case TOOL_STAMP:
        edit_copy(editor->draft.track, editor->selected, hole);
        note_set_down(editor, hole);
        break;
    case TOOL_AIM:
        edit_aim(editor_course(editor), editor->selected, editor->part, hole);
        editor->sound = SOUND_WHOOSH;
        editor_commit(editor, NO_GESTURE);
        editor_pick_tool(editor, TOOL_SELECT);
        break;
    case TOOL_ROAD:
    case TOOL_DOODLE:
    case TOOL_RUB:
    case TOOL_PAINT:
    case TOOL_STICKER:
    case TOOL_EXTEND:
    case TOOL_TRACE: break; /* they draw: see sketch.h and sand_marks.h */
    }
    return true;
}

void editor_nudge(Editor *editor, int way) {
    const Course *course = editor_course(editor);
    for (int by = way; editor->selected && abs(by) < course->holes; by += way) {
        int to = course_slide(course, editor->selected, by);
        if (!course_may_have_obstacle(course, to) || (editor->group_size && shift_group(editor, by))) {
            return;
        }
        if (editor_obstacle(editor) && edit_is_free(course, to)) {
            drop(editor, to);
            return;
        }
    }
}

void editor_remove(Editor *editor) {
    HoleFlags holes = selection(editor);
    if (editor->sticker) {
        scenery_remove_sticker(&editor->draft.track->scenery, editor->sticker - 1);
    } else if (!holes.has[editor->selected]) {
        return;
    }
    for (int hole = 2; hole <= MAX_HOLES; hole++) {
        if (holes.has[hole]) {
            track_clear_hole(editor->draft.track, hole);
        }
    }
    editor->touched = editor->selected;
    editor->sound = SOUND_WHOOSH;
    editor_commit(editor, NO_GESTURE);
    editor_select(editor, 0);
}

void editor_insert_hole(Editor *editor) {
    int hole = holes_insert(editor->draft.track, editor->selected);
    if (!hole) {
        editor_refuse(editor, _("A track has at most 400 holes, and a side road 26."));
        return;
    }
    editor->sound = SOUND_HOP;
    editor->touched = hole;
    editor_commit(editor, NO_GESTURE);
    editor_select(editor, hole);
}

static const char *why_hole_stays(const Course *course, int hole) {
    if (!course_may_have_obstacle(course, hole)) {
        return _("The first hole and the last must stay.");
    }
    return hole <= course->holes && course->holes == MIN_HOLES ? _("A track has at least 5 holes.")
                                                               : _("A side road needs this hole.");
}

void editor_remove_hole(Editor *editor) {
    const Course *course = editor_course(editor);
    int hole = editor->selected;
    int before = hole > 1 ? course_slide(course, hole, -1) : 1;
    if (!holes_remove(editor->draft.track, hole)) {
        editor_refuse(editor, why_hole_stays(course, hole));
        return;
    }
    editor->sound = SOUND_WHOOSH;
    editor_commit(editor, NO_GESTURE);
    editor_select(editor, course->obstacles[before].present ? 0 : before);
}

int editor_road(const Editor *editor) {
    int road = course_road_of(editor_course(editor), editor->selected);
    return road != NO_ROAD ? road : course_road_from(editor_course(editor), editor->selected);
}

void editor_begin_turn(Editor *editor) {
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        editor->settled.has[hole] = editor_course(editor)->obstacles[hole].present;
    }
    draft_forget_history(&editor->draft);
    editor_select(editor, 0);
}

int editor_placed(const Editor *editor) {
    for (int hole = 2; editor->shared && hole <= MAX_HOLES; hole++) {
        if (editor_course(editor)->obstacles[hole].present && !editor->settled.has[hole]) {
            return hole;
        }
    }
    return 0;
}
