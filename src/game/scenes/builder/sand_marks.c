#include "scenes/builder/sand_marks.h"

#include "editor/pen.h"
#include "ui/widgets.h"
#include "view/sand.h"
#include "view/sunlight.h"

#define RUBBER (3 * DOODLE_FINGER)

static void lift_finger(Finger *finger, Editor *editor, const BoardShape *shape) {
    Strokes doodles = strokes_of_doodles(&editor->draft.track->scenery);
    for (int i = 0; i < finger->line.count; i++) {
        finger->line.points[i] = shape_unit(shape, finger->line.points[i]);
    }
    if (editor->tool == TOOL_RUB) {
        pen_rub(doodles, finger->line.points, finger->line.count, RUBBER + DOODLE_FINGER);
    } else if (!pen_add(doodles, finger->line.points, finger->line.count, (PenPoint){0})) {
        editor_refuse(editor, _("The sand is full. Rub something out to draw more."));
        return;
    }
    editor_commit(editor, NO_GESTURE);
}

bool sand_marks_have_tool(const Editor *editor) {
    return editor->tool == TOOL_DOODLE || editor->tool == TOOL_RUB;
}

void sand_marks_run(Finger *finger, Ui *ui, Touch touch, Editor *editor, const BoardShape *shape) {
    bool rubs = editor->tool == TOOL_RUB;
    if (finger_run(finger, ui, touch, shape->plan.area)) {
        lift_finger(finger, editor, shape);
    }
    finger_draw(finger, &ui->canvas, touch,
                (rubs ? RUBBER : 0.8F * DOODLE_FINGER) * camera_scale(&shape->camera),
                sunlight_sand(shape->scenery.hour, shape->scenery.ground, rubs ? 1 : 0));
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
