#include "scenes/builder/pad.h"

#include "app/page.h"
#include "base/memory.h"
#include "editor/pen.h"
#include "scenes/builder/finger.h"
#include "view/drawing.h"
#include "view/sunlight.h"

enum { TOOLS_WIDTH = 188, LARGEST_PAD = 380, ROOM_ROUND_PAD = 190, PAINTS_A_ROW = 4, UNDO_STEPS = 64 };
enum { MOST_WET = 600 };

#define RUBBER 3.5F /* its radius on the pad */

/* A drawing with its pictures, which take too long to model within a frame once the pad is full. */
typedef struct {
    Drawing drawing;
    Image large;
    Image small;
} Model;

typedef struct {
    Scene scene;
    Editor *editor;
    int site;    /* or 0 for a sticker's picture */
    int picture; /* or 0 for a new one */
    Drawing drawing;
    Drawing earlier[UNDO_STEPS];
    int steps;
    PenPoint pen;
    bool rubs;
    bool full;
    Finger finger;
    Model model;
    Job *modelling;
} Pad;

const char *paint_name(Paint paint) {
    static const char *const NAMES[PAINT_COUNT] = {
        N_("Black"), N_("White"), N_("Red"),   N_("Yellow"), N_("Green"), N_("Blue"), N_("Pink"),
        N_("Brown"), N_("Sea"),   N_("Grass"), N_("Lava"),   N_("Snow"),  N_("Sand")};
    return _(NAMES[paint]);
}

/* Takes the drawing. */
static void change(Pad *pad, Drawing drawing) {
    if (pad->steps == UNDO_STEPS) {
        drawing_free(pad->earlier);
        memmove(pad->earlier, pad->earlier + 1, (size_t)--pad->steps * sizeof drawing);
    }
    pad->earlier[pad->steps++] = pad->drawing;
    pad->drawing = drawing;
}

static void lift_finger(Pad *pad, Box paper) {
    Finger *finger = &pad->finger;
    Drawing drawing = drawing_copy(&pad->drawing);
    for (int i = 0; i < finger->line.count; i++) {
        finger->line.points[i] =
            point_times(point_minus(finger->line.points[i], (Point){paper.x, paper.y}), PAD_SIZE / paper.w);
    }
    bool changed =
        pad->rubs ? pen_rub(&drawing, finger->line.points, finger->line.count, 1.6F * RUBBER)
                  : pen_add(strokes_of_drawing(&drawing), finger->line.points, finger->line.count, pad->pen);
    pad->full = !changed && !pad->rubs;
    if (changed) {
        change(pad, drawing);
    } else {
        drawing_free(&drawing);
    }
}

static void make_model(void *data, const atomic_bool *cancel) {
    Model *model = data;
    model->small = drawing_model(&model->drawing, drawing_used(&model->drawing), LARGEST_DRAWING / 4);
    model->large =
        *cancel ? (Image){0} : drawing_model(&model->drawing, (Box){0, 0, PAD_SIZE, PAD_SIZE}, LARGEST_DRAWING);
}

static void empty_model(Model *model) {
    drawing_free(&model->drawing);
    image_free(&model->large);
    image_free(&model->small);
}

static void free_model(void *model) {
    empty_model(model);
    free(model);
}

static void attend_model(Pad *pad) {
    Model *made = job_result(pad->modelling);
    if (made) {
        empty_model(&pad->model);
        pad->model = *made;
        *made = (Model){0};
        job_drop(&pad->modelling);
    }
    if (!pad->modelling && !drawing_equal(&pad->model.drawing, &pad->drawing)) {
        pad->modelling =
            job_start(pad->scene.app->jobs, make_model,
                      memory_copy(&(Model){drawing_copy(&pad->drawing)}, sizeof(Model)), free_model);
    }
}

/* The strokes that the model still lacks are drawn flat. */
static void draw_drawing(const Pad *pad, Canvas *canvas, Box paper) {
    float scale = paper.w / PAD_SIZE;
    Point corner = {paper.x, paper.y};
    paint_image(canvas, &pad->model.large, pose_at(box_centre(paper), DRAWING_ROOM * paper.w));
    for (int i = pad->model.drawing.count; i < pad->drawing.count && pad->drawing.count - i < MOST_WET; i++) {
        const PenPoint *point = &pad->drawing.points[i];
        paint_line(canvas, point_plus(corner, point_times(point_of(point[-!point->starts].at), scale)),
                   point_plus(corner, point_times(point_of(point->at), scale)),
                   2 * nib_radius(point->nib) * scale, paint_colour(point->paint));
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
    draw_drawing(pad, &ui->canvas, paper);
    finger_draw(&pad->finger, &ui->canvas, touch,
                (pad->rubs ? RUBBER : nib_radius(pad->pen.nib)) * paper.w / PAD_SIZE,
                pad->rubs ? sand_of(pad) : paint_colour(pad->pen.paint));
    if (touch.focused) {
        draw_focus(ui, box, CORNER);
    }
}

static void run_paints(Pad *pad, Ui *ui, Box *column) {
    Box row = {0};
    for (int paint = 0; paint < PAD_PAINTS; paint++) {
        row = paint % PAINTS_A_ROW ? row : cut_top(column, 42, 4);
        Box box = box_column(row, paint % PAINTS_A_ROW, PAINTS_A_ROW, 4);
        Touch touch = widget_tile(ui, ID("pad.paint.%d", paint), box, !pad->rubs && pad->pen.paint == paint);
        draw_rounded(ui, box_centred(box, 30, 30), 15, HAIRLINE);
        draw_rounded(ui, box_centred(box, 28, 28), 14, paint_colour((Paint)paint));
        if (touch.hovered || touch.focused) {
            widget_tip(ui, box, paint_name((Paint)paint));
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
    static const char *const NAMES[PAD_NIBS] = {N_("Thin line"), N_("Thick line"), N_("Filled shape")};
    static const LinePoint WAVE[] = {{8, 66}, {24, 42}, {38, 40}, {60, 60}, {74, 58}, {90, 34}};
    static const LinePoint BLOB[] = {{18, 38}, {34, 19}, {60, 16}, {81, 33},
                                     {84, 60}, {66, 81}, {39, 83}, {19, 65}};
    for (int nib = 0; nib < PAD_NIBS; nib++) {
        Box box = box_column(row, nib, PAD_NIBS, 4);
        Touch touch = widget_tile(ui, ID("pad.nib.%d", nib), box, !pad->rubs && pad->pen.nib == nib);
        PenPoint points[COUNT_OF(BLOB)];
        Drawing sample = {nib == NIB_FILL ? COUNT_OF(BLOB) : COUNT_OF(WAVE), points};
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
        drawing_free(&pad->drawing);
        pad->drawing = pad->earlier[--pad->steps];
        pad->full = false;
    }
    if (widget_button(ui, "pad.clear", column_row(&column),
                      (Button){_("Wipe it all"), ICON_BIN, .disabled = empty})) {
        change(pad, (Drawing){0});
        pad->full = false;
    }
    Box hole = box_centred(column, least(column.h, 76), least(column.h, 76));
    draw_rounded(ui, hole, hole.w, sand_of(pad));
    paint_image(&ui->canvas, &pad->model.small,
                pose_at(ui_pixel(ui, box_centre(hole)), DRAWING_ROOM * (hole.w - 8) * ui->scale));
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

static void keep_as_sticker(const Pad *pad) {
    Editor *editor = pad->editor;
    Scenery *scenery = &editor->draft.track->scenery;
    int picture = pad->picture;
    editor_select(editor, 0);
    if (picture && pad->drawing.count == 0) {
        scenery_remove_picture(scenery, picture);
    } else if (picture) {
        drawing_free(&scenery->pictures[picture - PICTURE_OWN]);
        scenery->pictures[picture - PICTURE_OWN] = drawing_copy(&pad->drawing);
    } else if (pad->drawing.count > 0) {
        editor->picture = scenery_add_picture(scenery, drawing_copy(&pad->drawing));
        editor_pick_tool(editor, TOOL_STICKER);
    }
}

static void keep(const Pad *pad) {
    Editor *editor = pad->editor;
    if (pad->site) {
        Drawing *drawing = &track_dress(editor->draft.track, pad->site)->drawing;
        drawing_free(drawing);
        *drawing = drawing_copy(&pad->drawing);
        editor->touched = pad->site <= MAX_HOLES ? pad->site : 0;
    } else {
        keep_as_sticker(pad);
    }
    editor_commit(editor, NO_GESTURE);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Pad *pad = context;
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
        keep(pad);
    }
    if (answer >= 0) {
        stage_pop(&pad->scene.app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    ui_focus_by_default(ui, "pad.sheet");
    dialog_run(scene, ui,
               (Card){_("Draw its picture"), side_of(ui) + MARGIN + TOOLS_WIDTH, run_body, run_foot});
    attend_model((Pad *)scene);
}

static void close_pad(Scene *scene) {
    Pad *pad = (Pad *)scene;
    job_drop(&pad->modelling);
    empty_model(&pad->model);
    drawing_free(&pad->drawing);
    while (pad->steps > 0) {
        drawing_free(&pad->earlier[--pad->steps]);
    }
}

static Pad *pad_new(App *app, Editor *editor, const Drawing *drawing) {
    Pad *pad = memory_new(1, sizeof *pad);
    pad->scene = (Scene){"pad", app, run, close_pad, .is_dialog = true};
    pad->editor = editor;
    pad->drawing = drawing_copy(drawing);
    pad->pen = (PenPoint){.paint = PAINT_RED, .nib = NIB_THICK};
    return pad;
}

Scene *pad_scene(App *app, Editor *editor, int site) {
    Pad *pad = pad_new(app, editor, &track_dressing(editor->draft.track, site)->drawing);
    pad->site = site;
    return &pad->scene;
}

Scene *pad_sticker_scene(App *app, Editor *editor, int picture) {
    Pad *pad =
        pad_new(app, editor, picture ? scenery_picture(&editor->draft.track->scenery, picture) : &(Drawing){0});
    pad->picture = picture;
    return &pad->scene;
}
