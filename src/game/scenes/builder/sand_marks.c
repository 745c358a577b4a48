#include "scenes/builder/sand_marks.h"

#include "editor/flood.h"
#include "editor/pen.h"
#include "scenes/builder/sticker_hand.h"
#include "ui/widgets.h"
#include "view/sunlight.h"
#include "view/terrain.h"

#define RUBBER (3 * DOODLE_FINGER)
#define DRYING_SECONDS                                                                                         \
    0.3 /* a stroke of paint is laid in parts, so that it dries behind the brush, and committed whole */

static void lay_paint(Editor *editor, const BoardShape *shape, const FingerLine *line) {
    Scenery *scenery = &editor->draft.track->scenery;
    PenPoint brush = editor->brush;
    if (brush.nib == NIB_FILL
            ? flood_ground(scenery, &shape->map, line->points[line->count - 1], brush.paint)
            : pen_add(strokes_of_painting(scenery, brush.nib), line->points, line->count, brush)) {
        editor->sound = brush.nib == NIB_FILL ? SOUND_WHOOSH : SOUND_NONE;

    } else {
        editor_refuse(editor, _("The ground can take no more paint. Undo some, or wash it away."));
    }
}

static void leave_mark(Editor *editor, const BoardShape *shape, FingerLine line) {
    Scenery *scenery = &editor->draft.track->scenery;
    if (editor->tool == TOOL_STICKER) {
        sticker_drop(editor, shape, editor->picture, line.points[line.count - 1]);
        return;
    }
    for (int i = 0; i < line.count; i++) {
        line.points[i] = shape_unit(shape, line.points[i]);
    }
    if (editor->tool == TOOL_PAINT) {
        lay_paint(editor, shape, &line);
    } else if (editor->tool == TOOL_RUB) {
        pen_rub(&scenery->doodles, line.points, line.count, RUBBER + DOODLE_FINGER);
    } else if (!pen_add(strokes_of_doodles(scenery), line.points, line.count, (PenPoint){0})) {
        editor_refuse(editor, _("The sand is full. Rub something out to draw more."));
    }
}

bool sand_marks_have_tool(const Editor *editor) {
    return editor->tool >= TOOL_DOODLE;
}

/* The pot and a sticker act where the finger is lifted. */
static bool makes_lines(const Editor *editor) {
    return editor->tool != TOOL_STICKER && (editor->tool != TOOL_PAINT || editor->brush.nib != NIB_FILL);
}

void sand_marks_run(Finger *finger, Ui *ui, Touch touch, Editor *editor, const BoardShape *shape) {
    bool lifted = finger_run(finger, ui, touch, shape->plan.area);
    if (touch.focused && finger->down && !makes_lines(editor)) {
        finger->down = false;
        lifted = true;
    }
    if (lifted) {
        leave_mark(editor, shape, finger->line);
        editor_commit(editor, NO_GESTURE);

    } else if (finger->down && editor->tool == TOOL_PAINT && makes_lines(editor) &&
               ui->input.kind != INPUT_NONE && finger->line.count > 1 &&
               ui->now > finger->begun_at + DRYING_SECONDS) {
        leave_mark(editor, shape, finger->line);
        finger_go_on(finger, ui);
    }
}

void sand_marks_draw(const Finger *finger, Ui *ui, Touch touch, const Editor *editor, const BoardShape *shape) {
    const Scenery *scenery = &shape->scenery;
    float scale = camera_scale(&shape->camera);
    if (editor->tool == TOOL_PAINT && !makes_lines(editor)) {
        finger_draw(&(Finger){finger->at}, &ui->canvas, touch, 7 * ui->scale, 0);
        if (touch.hovered || touch.focused) {
            paint_disc(&ui->canvas, finger->at, 7 * ui->scale, wet_colour(scenery, editor->brush.paint));
        }
    } else if (editor->tool == TOOL_PAINT) {
        finger_draw(finger, &ui->canvas, touch, brush_radius(editor->brush.nib) * scale,
                    wet_colour(scenery, editor->brush.paint));
    } else if (makes_lines(editor)) {
        bool rubs = editor->tool == TOOL_RUB;
        finger_draw(finger, &ui->canvas, touch, (rubs ? RUBBER : 0.8F * DOODLE_FINGER) * scale,
                    sunlight_sand(scenery->hour, scenery->ground, rubs ? 1 : 0));
    }
}

static void run_writing(Ui *ui, Editor *editor, const BoardShape *shape, int index) {
    Writing *writing = &editor->draft.track->scenery.writings[index];
    Box box = camera_pixels(&shape->camera, writing_box(writing));
    Touch touch =
        ui_touch_pixels(ui, ID("builder.written.%d", index), box_overlap(box, shape->plan.area), REACH_BOTH);
    ui_takes(ui, (Takes){.clicks = true, .keys = true});
    bool carried = touch.dragged && (touch.held || touch.released);
    Point step = carried         ? point_minus(ui->pointer, ui->pressed_at)
                 : touch.focused ? finger_key_step(ui)
                                 : (Point){0, 0};
    Box area = shape->plan.area;
    Point at = point_plus(box_centre(box), step);
    at = (Point){clamp(at.x, area.x, area.x + area.w), clamp(at.y, area.y, area.y + area.h)};
    if (touch.hovered || touch.focused || carried) {
        ui->cursor = touch.focused ? ui->cursor : CURSOR_HAND;
        paint_rounded(&ui->canvas, box_around(at, box.w, box.h), CORNER,
                      colour_faded(BRIGHT_PAPER, carried ? 0.5F : 0.15F));
        paint_outline(&ui->canvas, box_around(at, box.w, box.h), CORNER, 2 * ui->scale, INDIGO);
    }
    if (carried) {
        text_at_pixel(ui, at, writing->text, (Type){.size = 0.7F * box.h, FADED_INK});
    }
    if ((step.x != 0 || step.y != 0) && (touch.released || touch.focused)) {
        writing->at = line_point(shape_unit(shape, at));
        editor_commit(editor, touch.focused ? GESTURE_WRITING : NO_GESTURE);
    }
}

void sand_writings_run(Ui *ui, Editor *editor, const BoardShape *shape) {
    for (int i = 0; i < editor->draft.track->scenery.writing_count; i++) {
        run_writing(ui, editor, shape, i);
    }
}

void sand_writing_add(Editor *editor, const BoardShape *shape) {
    Scenery *scenery = &editor->draft.track->scenery;
    Box taken = shape->map.ground;
    for (int i = 0; i < scenery->writing_count; i++) {
        taken = box_join(taken, writing_box(&scenery->writings[i]));
    }
    Point at = {box_centre(shape->map.ground).x, taken.y + taken.h + 0.7F * USUAL_WRITING};
    scenery->writings[scenery->writing_count++] = (Writing){line_point(at), USUAL_WRITING};
    editor_commit(editor, GESTURE_WRITING);
}
