#include "scenes/builder/pad.h"

#include "app/page.h"
#include "base/memory.h"
#include "editor/pen.h"
#include "scenes/builder/finger.h"
#include "view/drawing.h"
#include "view/sunlight.h"

enum { TOOLS_WIDTH = 188, LARGEST_PAD = 380, ROOM_ROUND_PAD = 190, PAINTS_A_ROW = 4, UNDO_STEPS = 64 };

#define RUBBER 3.5F /* its radius on the pad */

typedef struct {
    Scene scene;
    Editor *editor;
    Drawing drawing;
    Drawing earlier[UNDO_STEPS];
    int steps;
    PenPoint pen;
    bool rubs;
    bool full;
    Finger finger;
} Pad;

static void change(Pad *pad, const Drawing *drawing) {
    if (pad->steps == UNDO_STEPS) {
        memmove(pad->earlier, pad->earlier + 1, (size_t)--pad->steps * sizeof *drawing);
    }
    pad->earlier[pad->steps++] = pad->drawing;
    pad->drawing = *drawing;
}

static void lift_finger(Pad *pad, Box paper) {
    Finger *finger = &pad->finger;
    Drawing drawing = pad->drawing;
    for (int i = 0; i < finger->line.count; i++) {
        finger->line.points[i] =
            point_times(point_minus(finger->line.points[i], (Point){paper.x, paper.y}), PAD_SIZE / paper.w);
    }
    bool changed =
        pad->rubs
            ? pen_rub(strokes_of_drawing(&drawing), finger->line.points, finger->line.count, 1.6F * RUBBER)
            : pen_add(strokes_of_drawing(&drawing), finger->line.points, finger->line.count, pad->pen);
    pad->full = !changed && !pad->rubs;
    if (changed) {
        change(pad, &drawing);
    }
}

static Colour sand_of(const Pad *pad) {
    return sunlight_sand(HOUR_AFTERNOON, pad->editor->draft.track->scenery.ground, 1.1F);
}

static void run_paper(Pad *pad, Ui *ui, Box box) {
    Touch touch = ui_touch(ui, "pad.sheet", box, REACH_BOTH);
    ui_takes(ui, (Takes){.clicks = true, .keys = true});
    Box paper = ui_pixels(ui, box_inset(box, 0.06F * box.w, 0.06F * box.w));
    if (!ui->inert && finger_run(&pad->finger, ui, touch, paper)) {
        lift_finger(pad, paper);
    }
    draw_rounded(ui, box, CORNER, sand_of(pad));
    draw_outline(ui, box, CORNER, 1.5F, HAIRLINE);
    drawing_draw(pad->scene.app->sprites, &ui->canvas, &pad->drawing, pose_at(box_centre(paper), paper.w));
    finger_draw(&pad->finger, &ui->canvas, touch,
                (pad->rubs ? RUBBER : nib_radius(pad->pen.nib)) * paper.w / PAD_SIZE,
                pad->rubs ? sand_of(pad) : paint_colour(pad->pen.paint));
    if (touch.focused) {
        draw_focus(ui, box, CORNER);
    }
}

static void run_paints(Pad *pad, Ui *ui, Box *column) {
    static const char *const NAMES[PAINT_COUNT] = {N_("Black"), N_("White"), N_("Red"),  N_("Yellow"),
                                                   N_("Green"), N_("Blue"),  N_("Pink"), N_("Brown")};
    Box row = {0};
    for (int paint = 0; paint < PAINT_COUNT; paint++) {
        row = paint % PAINTS_A_ROW ? row : cut_top(column, 42, 4);
        Box box = box_column(row, paint % PAINTS_A_ROW, PAINTS_A_ROW, 4);
        Touch touch = widget_tile(ui, ID("pad.paint.%d", paint), box, !pad->rubs && pad->pen.paint == paint);
        draw_rounded(ui, box_centred(box, 30, 30), 15, HAIRLINE);
        draw_rounded(ui, box_centred(box, 28, 28), 14, paint_colour((Paint)paint));
        if (touch.hovered || touch.focused) {
            widget_tip(ui, box, _(NAMES[paint]));
        }
        if (touch.clicked) {
            pad->pen.paint = (uint8_t)paint;
            pad->rubs = false;
        }
    }
    cut_top(column, 4, 0);
}

/* Each tile shows a stroke of its nib. */
static void run_nibs(Pad *pad, Ui *ui, Box row) {
    static const char *const NAMES[NIB_COUNT] = {N_("Thin line"), N_("Thick line"), N_("Filled shape")};
    static const LinePoint WAVE[] = {{8, 66}, {24, 42}, {38, 40}, {60, 60}, {74, 58}, {90, 34}};
    static const LinePoint BLOB[] = {{18, 38}, {34, 19}, {60, 16}, {81, 33},
                                     {84, 60}, {66, 81}, {39, 83}, {19, 65}};
    for (int nib = 0; nib < NIB_COUNT; nib++) {
        Box box = box_column(row, nib, NIB_COUNT, 4);
        Touch touch = widget_tile(ui, ID("pad.nib.%d", nib), box, !pad->rubs && pad->pen.nib == nib);
        Drawing sample = {nib == NIB_FILL ? COUNT_OF(BLOB) : COUNT_OF(WAVE)};
        for (int i = 0; i < sample.count; i++) {
            sample.points[i] =
                (PenPoint){nib == NIB_FILL ? BLOB[i] : WAVE[i], i == 0, pad->pen.paint, (uint8_t)nib};
        }
        drawing_draw(pad->scene.app->sprites, &ui->canvas, &sample,
                     pose_at(ui_pixel(ui, box_centre(box)), 0.85F * box.h * ui->scale));
        if (touch.hovered || touch.focused) {
            widget_tip(ui, box, _(NAMES[nib]));
        }
        if (touch.clicked) {
            pad->pen.nib = (uint8_t)nib;
            pad->rubs = false;
        }
    }
}

static void run_tools(Pad *pad, Ui *ui, Box column) {
    bool empty = pad->drawing.count == 0;
    run_paints(pad, ui, &column);
    run_nibs(pad, ui, cut_top(&column, 52, GAP));
    pad->rubs ^=
        widget_button(ui, "pad.rub", column_row(&column), (Button){_("Rub out"), .selected = pad->rubs});
    Button undo = {_("Undo"), ICON_UNDO, .disabled = pad->steps == 0, .quick = true};
    if (widget_button(ui, "pad.undo", column_row(&column), undo) ||
        (pad->steps > 0 && ui_key(ui, SDLK_z, WITH_CTRL))) {
        pad->drawing = pad->earlier[--pad->steps];
        pad->full = false;
    }
    if (widget_button(ui, "pad.clear", column_row(&column),
                      (Button){_("Wipe it all"), ICON_BIN, .disabled = empty})) {
        change(pad, &(Drawing){0});
        pad->full = false;
    }
    Dressing shown = {.drawing = pad->drawing};
    Box hole = box_centred(column, least(column.h, 76), least(column.h, 76));
    draw_rounded(ui, hole, hole.w, sand_of(pad));
    if (!empty) {
        dressing_place(pad->scene.app->sprites, &ui->canvas, &shown, LOOK_SUITED,
                       ui_pixels(ui, box_inset(hole, 4, 4)));
    }
}

static float side_of(const Ui *ui) {
    return least(LARGEST_PAD, ui->screen.h - ROOM_ROUND_PAD);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Pad *pad = context;
    Box row = cut_top(column, side_of(ui), GAP);
    run_paper(pad, ui, cut_start(&row, row.h, MARGIN));
    run_tools(pad, ui, row);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Pad *pad = context;
    Editor *editor = pad->editor;
    const char *words = pad->full ? _("The pad is full. Rub something out to draw more.")
                        : ui->focus_shows
                            ? _("The arrows move your finger. Enter presses it down, and lifts it.")
                            : _("Draw big: it will be small on the track.");
    column_text(ui, column, words, type_coloured(TYPE_NOTE, pad->full ? CLAY : FADED_INK));
    RowButton answers[] = {{"dialog.no", {.label = _("Cancel")}},
                           {"pad.done", {_("Done"), .style = BUTTON_PRIMARY}}};
    int answer = column_buttons_end(ui, column, answers, COUNT_OF(answers));
    /* Escape keeps the picture, since Undo can take it off again. A click beside the pad is a slip of the hand.
     */
    answer = ui_key(ui, SDLK_ESCAPE, WITH_NOTHING) ? 1 : answer;
    if (answer == 1) {
        track_dress(editor->draft.track, editor->selected)->drawing = pad->drawing;
        editor->touched = editor->selected;
        editor_commit(editor, NO_GESTURE);
    }
    if (answer >= 0) {
        stage_pop(&pad->scene.app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    ui_focus_by_default(ui, "pad.sheet");
    dialog_run(scene, ui,
               (Card){_("Draw its picture"), side_of(ui) + MARGIN + TOOLS_WIDTH, run_body, run_foot});
}

Scene *pad_scene(App *app, Editor *editor) {
    Pad *pad = memory_new(1, sizeof *pad);
    pad->scene = (Scene){"pad", app, run, .is_dialog = true};
    pad->editor = editor;
    pad->drawing = track_dressing(editor->draft.track, editor->selected)->drawing;
    pad->pen = (PenPoint){.paint = PAINT_RED, .nib = NIB_THICK};
    return &pad->scene;
}
