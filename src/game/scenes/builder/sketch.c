#include "scenes/builder/sketch.h"

#include "scenes/builder/finger.h"
#include "ui/widgets.h"
#include "view/board.h"

#define KEY_STRIDE 50.0F /* layout units */
#define KEY_PULL 0.3F    /* pitches */

bool sketch_has_tool(const Editor *editor) {
    return editor->tool == TOOL_TRACE || editor->tool == TOOL_EXTEND;
}

static void begin(Sketch *sketch, SketchKind kind, Camera camera, Point place) {
    sketch->kind = kind;
    sketch->camera = camera;
    sketch->refusal = NULL;
    sketch->line.count = 0;
    finger_add(&sketch->line, place);
}

void sketch_begin_trace(Sketch *sketch, const BoardShape *shape, Point pixel) {
    begin(sketch, SKETCH_TRACE, shape->camera, shape_unit(shape, pixel));
}

void sketch_begin_road(Sketch *sketch, const BoardShape *shape, int hole) {
    begin(sketch, SKETCH_ROAD, shape->camera, shape->map.at[hole]);
    sketch->from = hole;
}

bool sketch_begin_bend(Sketch *sketch, const BoardShape *shape, const Editor *editor, Point pixel) {
    if (!bend_grab(&sketch->bend, editor_course(editor), &shape->map, shape_unit(shape, pixel))) {
        return false;
    }
    begin(sketch, SKETCH_BEND, shape->camera, shape_unit(shape, pixel));
    sketch->finger = sketch->line.points[0];
    return true;
}

static void pull_to(Sketch *sketch, Point place) {
    sketch->pull = point_minus(place, sketch->finger);
    bend_pull(&sketch->bend, sketch->pull, &sketch->line);
}

void sketch_follow(Sketch *sketch, Point pixel) {
    Box area = sketch->camera.area;
    pixel = (Point){clamp(pixel.x, area.x, area.x + area.w), clamp(pixel.y, area.y, area.y + area.h)};
    if (sketch->kind == SKETCH_BEND) {
        pull_to(sketch, camera_place(&sketch->camera, pixel));
    } else {
        finger_add(&sketch->line, camera_place(&sketch->camera, pixel));
    }
}

static void refuse(Sketch *sketch, Editor *editor, const char *why, Point flaw) {
    editor_refuse(editor, why);
    sketch->refusal = why;
    sketch->flaw = flaw;
}

static const char *flaw_words(TraceFlaw flaw) {
    switch (flaw) {
    case TRACE_TOO_SHORT: return _("That line is too short. Hold the button down and draw a long one.");
    case TRACE_TANGLED: return _("The line crosses itself too often. A track has at most 40 bridges.");
    case TRACE_CROWDED: return _("The line comes too close to itself for the holes to fit.");
    case TRACE_SOUND: break;
    }
    return NULL;
}

static void settle_line(Sketch *sketch, Editor *editor, TraceVerdict verdict, int gesture) {
    if (verdict.flaw != TRACE_SOUND) {
        refuse(sketch, editor, flaw_words(verdict.flaw), verdict.at);
        return;
    }
    editor->sound = SOUND_WHOOSH;
    editor_commit(editor, gesture);
    editor_pick_tool(editor, TOOL_SELECT);
    if (verdict.mended) {
        editor_tell(editor, _("The line was tidied a little, so that every hole has room."));
    }
}

/* The tool stays in hand for another stroke, until the line closes. */
static void finish_trace(Sketch *sketch, Editor *editor) {
    Track *track = editor->draft.track;
    bool extends = editor->tool == TOOL_EXTEND;
    FingerLine line = extends ? shaping_join(&track->layout, sketch->line) : sketch->line;
    int before = track->course.holes;
    bool chosen = before != DEFAULT_HOLES && before != sketch->traced_holes;
    int holes = chosen ? before : shaping_holes_along(&track->course, &line);
    TraceVerdict verdict = shaping_trace(track, &line, holes);
    settle_line(sketch, editor, verdict, NO_GESTURE);
    if (verdict.flaw == TRACE_SOUND) {
        sketch->traced_holes = chosen ? 0 : track->course.holes;
        sketch->looped_at = editor->draft.revision;
        editor->tool = track->layout.loop ? TOOL_SELECT : TOOL_EXTEND;
        editor->remark = NULL;
    }
}

static const char *road_fault_words(RoadFault fault) {
    switch (fault) {
    case ROAD_OFF_MAIN_WAY: return _("A side road starts and ends on the main way.");
    case ROAD_BACKWARD: return _("A side road must end in another hole.");
    case ROAD_FORK_TAKEN: return _("A side road already leaves that hole.");
    case ROAD_TOO_SHORT: return _("A road with no holes must skip at least one.");
    case ROAD_TOO_LONG: return _("A track has at most 400 holes, and a side road 26.");
    case ROAD_FITS: break;
    }
    return NULL;
}

static void finish_road(Sketch *sketch, const BoardShape *shape, Editor *editor, int hole) {
    FingerLine *line = &sketch->line;
    int crossing;
    if (hole == NO_HOLE) {
        refuse(sketch, editor, road_fault_words(ROAD_BACKWARD), line->points[line->count - 1]);
        return;
    }
    if (line_crosses_itself(line->points, line->count, &crossing, &(int){0}) && hole != sketch->from &&
        point_distance(line->points[crossing], shape->map.at[hole]) > shape->map.pitch &&
        point_distance(line->points[crossing], shape->map.at[sketch->from]) > shape->map.pitch) {
        refuse(sketch, editor, _("The line crosses itself, so pieces would not know their way."),
               line->points[crossing]);
        return;
    }
    int fork = hole < sketch->from ? hole : sketch->from;
    RoadFault fault = shaping_add_road(editor->draft.track, &shape->map, sketch->from, hole, line);
    if (fault != ROAD_FITS) {
        refuse(sketch, editor, road_fault_words(fault), shape->map.at[fault == ROAD_FORK_TAKEN ? fork : hole]);
        return;
    }
    editor->sound = SOUND_WHOOSH;
    editor_commit(editor, NO_GESTURE);
    editor_select(editor, fork);
}

void sketch_finish(Sketch *sketch, const BoardShape *shape, Editor *editor, int hole) {
    Track *track = editor->draft.track;
    switch (sketch->kind) {
    case SKETCH_TRACE: finish_trace(sketch, editor); break;
    case SKETCH_BEND:
        settle_line(sketch, editor, bend_apply(track, &sketch->bend, sketch->pull), NO_GESTURE);
        break;
    case SKETCH_ROAD: finish_road(sketch, shape, editor, hole); break;
    case SKETCH_NONE: break;
    }
    sketch->kind = SKETCH_NONE;
}

void sketch_choose_hole(Sketch *sketch, const BoardShape *shape, Editor *editor, int hole) {
    if (editor->selected) {
        sketch_begin_road(sketch, shape, editor->selected);
        sketch_finish(sketch, shape, editor, hole);
    } else if (editor_use(editor, hole)) {
        editor->selected = hole;
        editor->remark = NULL;
    }
}

void sketch_trace_by_keys(Sketch *sketch, Ui *ui, const BoardShape *shape, Editor *editor, bool pressed) {
    Camera camera = shape->camera;
    Point moved = point_plus(sketch->finger, point_times(finger_arrow_way(ui, WITH_NOTHING), KEY_STRIDE));
    Box room = box_inset(camera.whole, KEY_STRIDE, KEY_STRIDE);
    sketch->finger = (Point){clamp(moved.x, room.x, room.x + room.w), clamp(moved.y, room.y, room.y + room.h)};
    if (sketch->kind == SKETCH_TRACE) {
        finger_add(&sketch->line, sketch->finger);
    }
    if (pressed && sketch->kind == SKETCH_TRACE) {
        sketch_finish(sketch, shape, editor, NO_HOLE);
    } else if (pressed) {
        editor->remark = NULL;
        begin(sketch, SKETCH_TRACE, camera, sketch->finger);
    }
}

void sketch_bend_by_keys(Sketch *sketch, Ui *ui, const BoardShape *shape, Editor *editor, int hole) {
    Point way = finger_arrow_way(ui, WITH_ALT);
    if ((way.x != 0 || way.y != 0) && sketch_begin_bend(sketch, shape, editor, shape->at[hole])) {
        pull_to(sketch, point_plus(sketch->finger, point_times(way, KEY_PULL * shape->map.pitch)));
        settle_line(sketch, editor, bend_apply(editor->draft.track, &sketch->bend, sketch->pull), GESTURE_BEND);
        sketch->kind = SKETCH_NONE;
    }
}

/* Points closer together than the line is wide are passed over. */
static void draw_line_through(const Sketch *sketch, Canvas *canvas, Point offset, float width, Colour colour) {
    Point last = camera_pixel(&sketch->camera, sketch->line.points[0]);
    for (int i = 1; i < sketch->line.count; i++) {
        Point next = camera_pixel(&sketch->camera, sketch->line.points[i]);
        if (point_distance(last, next) > 6 || i + 1 == sketch->line.count) {
            paint_line(canvas, point_plus(last, offset), point_plus(next, offset), width, colour);
            last = next;
        }
    }
}

static void draw_groove(const Sketch *sketch, Ui *ui) {
    float width = 13 * ui->scale;
    Point sunward = {-0.16F * width, -0.16F * width};
    draw_line_through(sketch, &ui->canvas, point_times(sunward, -1), 1.25F * width,
                      colour_mix(SAND, BRIGHT_PAPER, 0.55F));
    draw_line_through(sketch, &ui->canvas, sunward, width, colour_mix(SAND, SHADOW, 0.5F));
    draw_line_through(sketch, &ui->canvas, (Point){0, 0}, 0.75F * width, colour_mix(SAND, SHADOW, 0.27F));
}

/* Where the holes would fall if the finger were lifted now. */
static void draw_holes(const Sketch *sketch, Ui *ui, int holes) {
    Point places[MAX_HOLES];
    const FingerLine *line = &sketch->line;
    float stride = line_length(line->points, line->count) * camera_scale(&sketch->camera) / (holes - 1);
    float radius = least(0.3F * stride, 9 * ui->scale);
    line_resample(line->points, line->count, places, holes);
    for (int i = 0; i < holes && radius > 2; i++) {
        paint_disc(&ui->canvas, camera_pixel(&sketch->camera, places[i]), radius, colour_faded(SHADOW, 0.55F));
    }
}

static void draw_thread(const Sketch *sketch, Ui *ui, Colour colour) {
    draw_line_through(sketch, &ui->canvas, (Point){0, 0}, 7 * ui->scale, BRIGHT_PAPER);
    draw_line_through(sketch, &ui->canvas, (Point){0, 0}, 4 * ui->scale, colour);
}

void sketch_draw(const Sketch *sketch, Ui *ui, const BoardShape *shape, const Editor *editor) {
    if (sketch->kind == SKETCH_TRACE && sketch->line.count > 1) {
        draw_groove(sketch, ui);
        if (editor->tool == TOOL_TRACE) {
            draw_holes(sketch, ui, editor_course(editor)->holes);
        }
    } else if (sketch->kind != SKETCH_NONE) {
        draw_thread(sketch, ui, INDIGO);
    } else if (sketch->refusal && sketch->refusal == editor->remark) {
        draw_thread(sketch, ui, CLAY);
        draw_tag(ui, camera_pixel(&sketch->camera, sketch->flaw), " ! ", CLAY, TEXT_HEADING);
    }
    if (editor->tool == TOOL_EXTEND) {
        board_mark(&ui->canvas, shape, 1, INDIGO);
        board_mark(&ui->canvas, shape, shape->map.last, INDIGO);
    }
    if (sketch_has_tool(editor) && ui->focus_shows) {
        Point finger = shape_pixel(shape, sketch->finger);
        paint_disc(&ui->canvas, finger, 12 * ui->scale, INK);
        paint_disc(&ui->canvas, finger, 9 * ui->scale, GOLD);
    }
}
