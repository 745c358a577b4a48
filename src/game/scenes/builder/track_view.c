#include "scenes/builder/track_view.h"

#include "scenes/builder/sticker_hand.h"
#include "view/steering.h"

void track_view_open(TrackView *view, Sprites *sprites) {
    view->sprites = sprites;
    view->cursor = 2;
    view->pointed = NO_HOLE;
}

/* The view must hold still while it is drawn on. A track is traced on a sheet of the usual span at least. */
static void keep_frame(TrackView *view, const Editor *editor) {
    const Scenery *scenery = &editor->draft.track->scenery;
    bool traces = sketch_has_tool(editor);
    if (!traces && !view->roomy && !sand_marks_have_tool(editor) && !(editor->sticker && view->frame.w > 0)) {
        view->frame = (Box){0};
    } else if (view->frame.w == 0 || traces != view->traces) {
        Box world = shape_world(&view->shape, true);
        Box sheet = box_around((Point){0, 0}, LAYOUT_SPAN, LAYOUT_SPAN);
        bool blank = editor->tool == TOOL_TRACE && scenery->painting.count + scenery->sticker_count == 0;
        view->frame = blank    ? sheet
                      : traces ? box_join(sheet, world)
                               : box_inset(world, -0.04F * world.w, -0.04F * world.h);
    }
    view->traces = traces;
}

static void lay_out(TrackView *view, const Editor *editor, Box pixels) {
    BoardPlan plan = shape_track_plan(editor->draft.track, pixels);
    plan.unveiled = true;
    plan.frame = view->frame;
    uint64_t before = view->shape.map_key;
    shape_lay_out(&view->shape, plan);
    view->frame = before == view->shape.map_key || view->traces ? view->frame : (Box){0};
    keep_frame(view, editor);
    if (!box_equal(plan.frame, view->frame)) {
        plan.frame = view->frame;
        shape_lay_out(&view->shape, plan);
    }
    view->pointed = view->pointed <= view->shape.map.count ? view->pointed : NO_HOLE;
}

void track_view_begin(TrackView *view, Ui *ui, const Editor *editor, Box area, Backdrop *backdrop) {
    lay_out(view, editor, ui_pixels(ui, area));
    backdrop_draw(backdrop, ui,
                  (SandPlan){&view->shape, .undug = editor->tool == TOOL_TRACE,
                             .lifted = sticker_lifted(editor, ui, view->drag == DRAG_STICKER)});
}

/* What the tray's tool carries, as a sticker's picture; 0 if there is no room for another drawing. */
static int picture_in_hand(Editor *editor) {
    Scenery *scenery = &editor->draft.track->scenery;
    int site = editor->item.invention;
    const Drawing *drawing = site ? &track_dressing(editor->inventions, site)->drawing : &(Drawing){0};
    if (drawing->count == 0) {
        return (int)(site ? track_look(editor->inventions, site) : editor->item.look);
    }
    for (int i = 0; i < scenery->picture_count; i++) {
        if (drawing_equal(&scenery->pictures[i], drawing)) {
            return PICTURE_OWN + i;
        }
    }
    return scenery_add_picture(scenery, drawing_copy(drawing));
}

static bool is_open_ground(const BoardShape *shape, Point pixel) {
    bool open = true;
    for (int hole = 1; hole <= shape->map.count; hole++) {
        open &= point_distance(pixel, shape->at[hole]) > 0.8F * shape->pitch;
    }
    return open;
}

static void drop_on_ground(const TrackView *view, Editor *editor, Point pixel) {
    Tool tool = editor->tool;
    bool sticks =
        tool == TOOL_STICKER || (tool == TOOL_PLACE && !editor->shared && is_open_ground(&view->shape, pixel));
    int picture = !sticks ? 0 : tool == TOOL_STICKER ? editor->picture : picture_in_hand(editor);
    if (!picture) {
        editor_refuse(editor, _("That missed the holes. Let it go right over one."));
    } else if (sticker_drop(editor, &view->shape, picture, pixel)) {
        editor_select(editor, 0);
        editor->sticker = editor->draft.track->scenery.sticker_count;
        editor_tell(editor, tool == TOOL_PLACE
                                ? _("On open ground it is a sticker. In a hole it would be an obstacle.")
                                : NULL);
    }
}

void track_view_drop(const TrackView *view, const Ui *ui, Editor *editor) {
    Tool tool = editor->tool;
    int hole = tool == TOOL_STICKER ? NO_HOLE : shape_hole_at(&view->shape, ui->pointer);
    if (hole != NO_HOLE) {
        editor_use(editor, hole);
    } else if (tool == TOOL_DRAG && box_has(view->bin, ui->pointer)) {
        editor_remove(editor);
    } else if (box_has(view->shape.camera.area, ui->pointer)) {
        drop_on_ground(view, editor, ui->pointer);
    }
    editor->tool = editor->tool == tool ? TOOL_SELECT : editor->tool;
}

void track_view_invite(Ui *ui) {
    if (ui->focus_shows) {
        ui_focus(ui, TRACK_VIEW_ID);
    }
}

Box track_view_flag(const TrackView *view, const Editor *editor, int part) {
    Obstacle *obstacle = editor_obstacle(editor);
    const Effect *effect = obstacle && part < edit_part_count(obstacle) ? edit_part(obstacle, part) : NULL;
    if (!effect || !edit_can_aim(*effect) ||
        !shape_shows(&view->shape, course_carry(editor_course(editor), editor->selected, effect))) {
        return (Box){0};
    }
    Point at = view->shape.at[course_carry(editor_course(editor), editor->selected, effect)];
    float size = most(0.95F * view->shape.radius, 0.03F * view->shape.plan.area.h);
    return (Box){at.x + 0.35F * view->shape.radius, at.y - 1.55F * size, size, 1.4F * size};
}

static void run_flags(const TrackView *view, Ui *ui, Editor *editor) {
    for (int part = 0; part < SPIRAL_THROWS; part++) {
        Box flag = track_view_flag(view, editor, part);
        bool aimed = editor->tool == TOOL_AIM && ui_is_held(ui, ID("builder.flag.%d", part));
        if (flag.w == 0 || (editor->tool != TOOL_SELECT && !aimed)) {
            continue;
        }
        Touch touch = ui_touch_pixels(ui, ID("builder.flag.%d", part), flag, REACH_MOUSE);
        ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
        if (touch.grabbed) {
            editor_aim(editor, part);
        } else if (touch.released && touch.dragged) {
            track_view_drop(view, ui, editor);
        }
    }
}

/* With Shift or Ctrl, an obstacle joins those selected, and one from the tray can be set down again and again.
 */
static void use(TrackView *view, const Ui *ui, Editor *editor, int hole) {
    bool more = (ui->input.with == WITH_SHIFT || ui->input.with == WITH_CTRL) && !editor->shared;
    Tool tool = editor->tool;
    if (tool == TOOL_ROAD) {
        sketch_choose_hole(&view->sketch, &view->shape, editor, hole);
    } else if (more && tool == TOOL_SELECT) {
        editor_toggle(editor, hole);
    } else if (editor_use(editor, hole) && more && tool == TOOL_PLACE) {
        editor_pick_tool(editor, tool);
    }
}

Box track_view_band(const Ui *ui) {
    Point from = ui->pressed_at;
    Point to = ui->pointer;
    return box_around(point_mix(from, to, 0.5F), fabsf(to.x - from.x), fabsf(to.y - from.y));
}

static void select_band(const TrackView *view, const Ui *ui, Editor *editor) {
    HoleFlags holes = {0};
    for (int i = 0; i < view->shape.map.count; i++) {
        holes.has[view->shape.map.holes[i]] =
            box_has(track_view_band(ui), view->shape.at[view->shape.map.holes[i]]);
    }
    editor_select_group(editor, &holes);
}

static Drag lift(Editor *editor, int hole) {
    if (!editor_is_selected(editor, hole)) {
        editor_select(editor, hole);
    }
    editor->selected = hole;
    editor_pick_tool(editor, TOOL_DRAG);
    return DRAG_OBSTACLES;
}

/* With no tool: an obstacle is lifted, an empty hole starts a side road, and the sand is panned or banded. */
static Drag begin_plain_drag(TrackView *view, const Ui *ui, Editor *editor, int hole) {
    bool pans = editor->shared || (camera_is_zoomed(&view->shape.camera) && !view->drag_shifted);
    bool plain = !view->drag_shifted;
    if (plain && view->bends && sketch_begin_bend(&view->sketch, &view->shape, editor, ui->pressed_at)) {
        editor_select(editor, 0);
        return DRAG_SKETCH;
    }
    if (hole != NO_HOLE && editor_course(editor)->obstacles[hole].present && !editor->settled.has[hole]) {
        return lift(editor, hole);
    }
    int sticker = plain && hole == NO_HOLE ? sticker_at(editor, &view->shape, ui->pressed_at) : 0;
    if (sticker) {
        editor_select(editor, 0);
        editor->sticker = sticker;
        return DRAG_STICKER;
    }
    if (plain && !pans && hole != NO_HOLE) {
        editor_select(editor, 0);
        sketch_begin_road(&view->sketch, &view->shape, hole);
        return DRAG_SKETCH;
    }
    return pans ? DRAG_PAN : DRAG_BAND;
}

static Drag begin_drag(TrackView *view, const Ui *ui, Editor *editor) {
    int hole = shape_hole_at(&view->shape, ui->pressed_at);
    if (sketch_has_tool(editor)) {
        editor->remark = NULL;
        sketch_begin_trace(&view->sketch, &view->shape, ui->pressed_at);
        return DRAG_SKETCH;
    }
    if (editor->tool == TOOL_ROAD && hole != NO_HOLE) {
        sketch_begin_road(&view->sketch, &view->shape, hole);
        return DRAG_SKETCH;
    }
    if (editor->tool == TOOL_SELECT) {
        return begin_plain_drag(view, ui, editor, hole);
    }
    return camera_is_zoomed(&view->shape.camera) ? DRAG_PAN : DRAG_NONE;
}

/* The first click of a double click has done what was meant, and may have left another tool in hand. */
static void click(TrackView *view, const Ui *ui, Editor *editor, int hole) {
    if (ui->press_repeats) {
        return;
    }
    if (editor->tool == TOOL_TRACE) {
        sketch_begin_trace(&view->sketch, &view->shape, ui->pointer);
        sketch_finish(&view->sketch, &view->shape, editor, NO_HOLE);
    } else if (editor->tool == TOOL_EXTEND) {
        editor_select(editor, 0);
    } else if (hole != NO_HOLE) {
        use(view, ui, editor, hole);
    } else if (editor->tool == TOOL_PLACE) {
        drop_on_ground(view, editor, ui->pointer);
    } else {
        editor_select(editor, editor->tool == TOOL_SELECT ? 0 : editor->selected);
        editor->sticker = editor->selected ? 0 : sticker_at(editor, &view->shape, ui->pointer);
    }
}

/* A hand that slips within one hole has only clicked it. */
static void let_go(TrackView *view, Ui *ui, Editor *editor, bool over_track) {
    int hole = shape_hole_at(&view->shape, ui->pointer);
    bool slipped = view->sketch.kind == SKETCH_ROAD && hole == view->sketch.from;
    switch (slipped ? DRAG_NONE : view->drag) {
    case DRAG_OBSTACLES: track_view_drop(view, ui, editor); break;
    case DRAG_BAND: select_band(view, ui, editor); break;
    case DRAG_SKETCH: sketch_finish(&view->sketch, &view->shape, editor, hole); break;
    case DRAG_STICKER:
    case DRAG_PAN: break;
    case DRAG_NONE:
        if (over_track) {
            click(view, ui, editor, hole);
        }
        break;
    }
}

static void follow_mouse(TrackView *view, Ui *ui, Editor *editor, Touch touch) {
    view->drag_shifted = touch.grabbed ? ui->input.with == WITH_SHIFT : view->drag_shifted;
    if (touch.held && touch.dragged && view->drag == DRAG_NONE) {
        view->drag = begin_drag(view, ui, editor);
    }
    if (view->drag == DRAG_SKETCH) {
        sketch_follow(&view->sketch, ui->pointer);
    }
    if (touch.released) {
        let_go(view, ui, editor, touch.hovered);
    }
    view->drag = touch.held ? view->drag : DRAG_NONE;
    view->sketch.kind = view->drag == DRAG_SKETCH ? view->sketch.kind : SKETCH_NONE;
    bool picks = !sketch_has_tool(editor) && view->drag != DRAG_STICKER && view->drag != DRAG_BAND &&
                 view->drag != DRAG_PAN && view->sketch.kind != SKETCH_BEND;
    int hole = picks ? shape_hole_at(&view->shape, ui->pointer) : NO_HOLE;
    bool carrying = editor->tool != TOOL_SELECT && !ui->inert && !ui->focus_shows;
    view->pointed = touch.hovered || carrying ? hole : NO_HOLE;
    if (touch.hovered &&
        (hole != NO_HOLE || sketch_has_tool(editor) || sticker_at(editor, &view->shape, ui->pointer))) {
        ui->cursor = CURSOR_HAND;
    }
}

static int next_obstacle(const Course *course, int hole, int way) {
    for (int other = hole + way; other > 1 && other <= MAX_HOLES; other += way) {
        if (course->obstacles[other].present) {
            return other;
        }
    }
    return hole;
}

static int key_way(Ui *ui, SDL_Keycode back, SDL_Keycode on, Modifiers with) {
    return ui_key_repeating(ui, on, with) ? 1 : -ui_key_repeating(ui, back, with);
}

/* Left and Right go through the holes in order, those of the side roads after the last. */
static int steered(const TrackView *view, Ui *ui, const Course *course) {
    int hole = view->cursor + key_way(ui, SDLK_LEFT, SDLK_RIGHT, WITH_NOTHING);
    int end = key_way(ui, SDLK_HOME, SDLK_END, WITH_NOTHING);
    int ring = key_way(ui, SDLK_UP, SDLK_DOWN, WITH_NOTHING);
    int page = key_way(ui, SDLK_PAGEUP, SDLK_PAGEDOWN, WITH_NOTHING);
    if (end) {
        return end < 0 ? 1 : course->holes;
    }
    return ring   ? shape_hole_toward(&view->shape, hole, ring * PI / 2)
           : page ? next_obstacle(course, hole, page)
                  : clamp_int(hole, 1, course_hole_count(course));
}

/* Selects every obstacle from the selected hole to the next obstacle that way, and returns that one's hole. */
static int extend_selection(Editor *editor, int hole, int way) {
    int next = next_obstacle(editor_course(editor), hole, way);
    if (!editor_is_selected(editor, next)) {
        editor_toggle(editor, next);
    }
    editor->selected = editor->group_size ? next : editor->selected;
    return next;
}

static void follow_keys(TrackView *view, Ui *ui, Editor *editor, bool chosen) {
    bool selecting = editor->tool == TOOL_SELECT;
    int hole = steered(view, ui, editor_course(editor));
    int nudge = key_way(ui, SDLK_LEFT, SDLK_RIGHT, WITH_SHIFT);
    int extend = key_way(ui, SDLK_PAGEUP, SDLK_PAGEDOWN, WITH_SHIFT);
    if (nudge && selecting) {
        editor_nudge(editor, nudge);
        hole = editor->selected ? editor->selected : hole;
    } else if (extend && selecting && !editor->shared) {
        hole = extend_selection(editor, hole, extend);
    } else if (chosen && selecting) {
        editor_select(editor, hole);
        view->wants_tray = !editor_obstacle(editor);
        ui_focus(ui, "builder.look");
    } else if (chosen || ui_key(ui, SDLK_RETURN, WITH_SHIFT)) {
        use(view, ui, editor, hole);
        hole = editor->tool == TOOL_SELECT && editor->selected ? editor->selected : hole;
    } else if (hole != view->cursor && selecting) {
        editor_select(editor, hole);
    }
    if (selecting && !editor->shared) {
        sketch_bend_by_keys(&view->sketch, ui, &view->shape, editor, hole);
    }
    if (hole != view->cursor) {
        camera_show_hole(&view->shape, hole);
    }
    view->sketch.kind = SKETCH_NONE;
    view->cursor = view->pointed = hole;
}

void track_view_run(TrackView *view, Ui *ui, Editor *editor, const Forecast *forecast) {
    Touch touch = ui_touch_pixels(ui, TRACK_VIEW_ID, view->shape.plan.area, REACH_BOTH);
    bool carries_sticker = view->drag == DRAG_STICKER;
    board_name_holes(ui, &view->shape);
    if (view->finger.down && !sand_marks_have_tool(editor)) { /* the brush was put down in mid-stroke */
        view->finger.down = false;
        editor_commit(editor, NO_GESTURE);
    }
    if (editor->tool == TOOL_SELECT && editor->selected) {
        view->cursor = editor->selected;
    }
    view->cursor = clamp_int(view->cursor, 1, course_hole_count(editor_course(editor)));
    if (sand_marks_have_tool(editor)) {
        view->pointed = NO_HOLE;
        sand_marks_run(&view->finger, ui, touch, editor, &view->shape);
    } else if (touch.focused && sketch_has_tool(editor)) {
        view->pointed = NO_HOLE;
        sketch_trace_by_keys(&view->sketch, ui, &view->shape, editor, touch.clicked);
    } else if (touch.focused) {
        follow_keys(view, ui, editor, touch.clicked);
    } else {
        follow_mouse(view, ui, editor, touch);
    }
    run_flags(view, ui, editor);
    if (editor->tool == TOOL_TRACE) {
        camera_aim(&view->shape.camera, camera_whole_framing(&view->shape.camera));
        sketch_draw(&view->sketch, ui, &view->shape, editor);
        return;
    }
    if (editor->changed || view->finger.down) {
        lay_out(view, editor, view->shape.plan.area);
    }
    if (sand_marks_have_tool(editor)) {
        sand_marks_draw(&view->finger, ui, touch, editor, &view->shape);
    }
    track_view_draw(view, ui, editor, forecast);
    if (view->moves_writing && editor->tool == TOOL_SELECT) {
        sand_writings_run(ui, editor, &view->shape);
    }
    if (editor->sticker) {
        sticker_run(ui, editor, &view->shape, view->sprites,
                    carries_sticker || view->drag == DRAG_STICKER ? touch : (Touch){0});
    }
    if (view->drag != DRAG_SKETCH && !view->finger.down) {
        camera_steer(&view->shape, ui, view->drag == DRAG_PAN ? touch : (Touch){0}, view->still);
    }
}
