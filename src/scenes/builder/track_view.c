#include "scenes/builder/track_view.h"

#include <string.h>

bool track_view_is_off(const TrackView *view, Point pixel) {
    Box ground = view->shape.ground;
    Point centre = box_centre(ground);
    return hypotf((pixel.x - centre.x) / ground.w, (pixel.y - centre.y) / ground.h) > 0.54F;
}

void track_view_drop(const TrackView *view, const Ui *ui, Editor *editor) {
    int hole = shape_hole_at(&view->shape, ui->pointer);
    if (hole != NO_HOLE) {
        editor_use(editor, hole);
    } else if (editor->tool == TOOL_DRAG && track_view_is_off(view, ui->pointer)) {
        editor_remove(editor);
    }
    editor->tool = TOOL_SELECT;
}

void track_view_invite(Ui *ui) {
    if (ui->focus_shows) {
        ui_focus(ui, TRACK_VIEW_ID);
    }
}

Box track_view_flag(const TrackView *view, const Editor *editor, Part part) {
    Obstacle *obstacle = editor_obstacle(editor);
    const Effect *effect = obstacle ? edit_effect(obstacle, part) : NULL;
    if (!effect || (effect->kind != DO_GOTO && effect->kind != DO_MOVE)) {
        return (Box){0};
    }
    Point at = view->shape.at[course_carry(&editor->draft.track->course, editor->selected, *effect)];
    float size = most(0.95F * view->shape.radius, 0.03F * view->shape.ground.h);
    return (Box){at.x + 0.35F * view->shape.radius, at.y - 1.55F * size, size, 1.4F * size};
}

static void run_flags(const TrackView *view, Ui *ui, Editor *editor) {
    for (int part = 0; part < PART_COUNT; part++) {
        Box flag = track_view_flag(view, editor, (Part)part);
        bool aimed = editor->tool == TOOL_AIM && !strcmp(ui->held.text, ID("builder.flag.%d", part));
        if (flag.w == 0 || (editor->tool != TOOL_SELECT && !aimed)) {
            continue;
        }
        Touch touch = ui_touch_pixels(ui, ID("builder.flag.%d", part), flag, REACH_MOUSE);
        ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
        if (touch.grabbed) {
            editor_aim(editor, (Part)part);
        } else if (touch.released && touch.dragged) {
            track_view_drop(view, ui, editor);
        }
    }
}

/* With Shift the obstacle stays in the hand, to be set down again and again. */
static void use(const Ui *ui, Editor *editor, int hole) {
    Tool tool = editor->tool;
    bool keeps =
        ui->input.with == WITH_SHIFT && (tool == TOOL_PLACE || tool == TOOL_STAMP) && !editor->in_turns;
    if (editor_use(editor, hole) && keeps) {
        editor_pick_tool(editor, tool);
    }
}

static void follow_mouse(TrackView *view, Ui *ui, Editor *editor, Touch touch) {
    int hole = shape_hole_at(&view->shape, ui->pointer);
    if (touch.grabbed) {
        view->pressed = editor->tool == TOOL_SELECT ? hole : NO_HOLE;
    }
    if (touch.held && touch.dragged && view->pressed != NO_HOLE) {
        editor_select(editor, view->pressed);
        editor->tool = editor_obstacle(editor) ? TOOL_DRAG : TOOL_SELECT;
        view->pressed = NO_HOLE;
    }
    if (touch.released && editor->tool == TOOL_DRAG) {
        track_view_drop(view, ui, editor);
    } else if (touch.released && touch.hovered && hole != NO_HOLE) {
        use(ui, editor, hole);
    } else if (touch.released && touch.hovered) {
        editor_select(editor, editor->tool == TOOL_SELECT ? 0 : editor->selected);
    }
    bool carrying = editor->tool != TOOL_SELECT && !ui->inert && !ui->focus_shows;
    view->pointed = touch.hovered || carrying ? hole : NO_HOLE;
    ui->cursor = touch.hovered && hole != NO_HOLE ? CURSOR_HAND : ui->cursor;
}

/* The hole beside this one on the next ring: inward for -1, outward for 1. */
static int across(const BoardShape *shape, int hole, int way) {
    float turn = hole == 1 ? shape->turns[2] : shape->turns[hole] + 2 * PI * way;
    int nearest = 2;
    for (int other = 3; other <= shape->plan.length; other++) {
        nearest = fabsf(shape->turns[other] - turn) < fabsf(shape->turns[nearest] - turn) ? other : nearest;
    }
    return way < 0 && (hole == 1 || turn < shape->turns[2] - 0.5F) ? 1 : nearest;
}

static int next_obstacle(const Course *course, int hole, int way) {
    for (int other = hole + way; other > 1 && other < course->holes; other += way) {
        if (course->obstacles[other].present) {
            return other;
        }
    }
    return hole;
}

static int key_way(Ui *ui, SDL_Keycode back, SDL_Keycode on, Modifiers with) {
    return ui_key_repeating(ui, on, with) ? 1 : -ui_key_repeating(ui, back, with);
}

static int steered(const TrackView *view, Ui *ui, const Course *course) {
    int hole = view->cursor + key_way(ui, SDLK_LEFT, SDLK_RIGHT, WITH_NOTHING) +
               course->holes * key_way(ui, SDLK_HOME, SDLK_END, WITH_NOTHING);
    int ring = key_way(ui, SDLK_UP, SDLK_DOWN, WITH_NOTHING);
    int page = key_way(ui, SDLK_PAGEUP, SDLK_PAGEDOWN, WITH_NOTHING);
    return ring   ? across(&view->shape, hole, ring)
           : page ? next_obstacle(course, hole, page)
                  : clamp_int(hole, 1, course->holes);
}

static void follow_keys(TrackView *view, Ui *ui, Editor *editor, bool chosen) {
    int hole = steered(view, ui, &editor->draft.track->course);
    int nudge = key_way(ui, SDLK_LEFT, SDLK_RIGHT, WITH_SHIFT);
    if (nudge && editor->tool == TOOL_SELECT) {
        editor_nudge(editor, nudge);
        hole = editor->selected ? editor->selected : hole;
    } else if (chosen && editor->tool == TOOL_SELECT) {
        editor_select(editor, hole);
        ui_focus(ui, editor_obstacle(editor) ? "builder.look" : "builder.tray.0");
    } else if (chosen || ui_key(ui, SDLK_RETURN, WITH_SHIFT)) {
        use(ui, editor, hole);
        hole = editor->tool == TOOL_SELECT ? editor->selected : hole;
    } else if (hole != view->cursor && editor->tool == TOOL_SELECT) {
        editor_select(editor, hole);
    }
    view->cursor = view->pointed = hole;
}

void track_view_run(TrackView *view, Ui *ui, Editor *editor) {
    Touch touch = ui_touch_pixels(ui, TRACK_VIEW_ID, view->shape.plan.area, REACH_BOTH);
    board_name_holes(ui, &view->shape);
    if (editor->tool == TOOL_SELECT && editor->selected) {
        view->cursor = editor->selected;
    }
    view->cursor = clamp_int(view->cursor, 1, view->shape.plan.length);
    if (touch.focused) {
        follow_keys(view, ui, editor, touch.clicked);
    } else {
        follow_mouse(view, ui, editor, touch);
    }
    run_flags(view, ui, editor);
}
