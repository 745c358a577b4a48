#include "scenes/builder/sticker_hand.h"

#include "base/memory.h"
#include "scenes/builder/finger.h"
#include "ui/widgets.h"
#include "view/stickers.h"

#define HANDLE_ID "builder.sticker.size"
#define SIZE_STEP 1.2F

enum { BUTTON = 34, HANDLE = 22 };

typedef enum { DO_SHRINK, DO_GROW, DO_FLIP, DO_COPY, DO_DELETE } Deed;

static Box box_of(const BoardShape *shape, Sticker sticker) {
    return camera_pixels(&shape->camera, box_around(point_of(sticker.at), sticker.size, sticker.size));
}

int sticker_at(const Editor *editor, const BoardShape *shape, Point pixel) {
    const Scenery *scenery = &editor->draft.track->scenery;
    int index = editor->shared ? 0 : scenery->sticker_count;
    for (Point place = shape_unit(shape, pixel); index > 0; index--) {
        if (point_distance(place, point_of(scenery->stickers[index - 1].at)) <
            0.5F * scenery->stickers[index - 1].size) {
            break;
        }
    }
    return index;
}

static int16_t size_within(float size) {
    return (int16_t)roundf(clamp(size, SMALLEST_STICKER, LARGEST_STICKER));
}

static bool add(Editor *editor, Sticker sticker) {
    if (!scenery_add_sticker(&editor->draft.track->scenery, sticker)) {
        editor_refuse(editor, _("A track has room for 2,000 stickers. Take one away first."));
        return false;
    }
    editor->sound = SOUND_STONE;
    editor_commit(editor, NO_GESTURE);
    return true;
}

static Sticker in_hand(const Editor *editor, int picture, Point place) {
    return (Sticker){line_point(place), editor->sticker_size ? editor->sticker_size : USUAL_STICKER,
                     (uint8_t)picture};
}

bool sticker_drop(Editor *editor, const BoardShape *shape, int picture, Point pixel) {
    return add(editor, in_hand(editor, picture, shape_unit(shape, pixel)));
}

void sticker_draw_carried(Ui *ui, const Editor *editor, const BoardShape *shape, Sprites *sprites,
                          Point pixel) {
    Sticker sticker = in_hand(editor, editor->picture, pixel);
    sticker_draw(sprites, &ui->canvas, &editor->draft.track->scenery, sticker, pixel,
                 sticker.size * camera_scale(&shape->camera));
}

int sticker_lifted(const Editor *editor, const Ui *ui, bool dragging) {
    return dragging || (ui->dragged && (ui_is_held(ui, STICKER_ID) || ui_is_held(ui, HANDLE_ID)))
               ? editor->sticker
               : 0;
}

static void obey(Editor *editor, Deed deed) {
    Scenery *scenery = &editor->draft.track->scenery;
    Sticker *sticker = &scenery->stickers[editor->sticker - 1];
    Sticker copy = *sticker;
    switch (deed) {
    case DO_SHRINK:
    case DO_GROW:
        editor->sticker_size = sticker->size =
            size_within(sticker->size * (deed == DO_GROW ? SIZE_STEP : 1 / SIZE_STEP));
        break;
    case DO_FLIP: sticker->flipped = !sticker->flipped; break;
    case DO_COPY:
        copy.at = line_point(point_plus(point_of(copy.at), (Point){0.45F * copy.size, 0.2F * copy.size}));
        editor->sticker = add(editor, copy) ? scenery->sticker_count : editor->sticker;
        return;
    case DO_DELETE: editor_remove(editor); return;
    }
    editor_commit(editor, NO_GESTURE);
}

/* Above the sticker, or under it at the top of the view. */
static void run_buttons(Ui *ui, Editor *editor, Box frame, Box area) {
    const Button buttons[] = {[DO_SHRINK] = {_("Smaller"), ICON_MINUS, .quick = true},
                              [DO_GROW] = {_("Larger"), ICON_PLUS, .quick = true},
                              [DO_FLIP] = {_("Flip"), ICON_SWAP, .quick = true},
                              [DO_COPY] = {_("Copy"), ICON_COPY},
                              [DO_DELETE] = {_("Delete"), ICON_BIN}};
    float width = COUNT_OF(buttons) * (BUTTON + 2);
    float above = frame.y - BUTTON - GAP;
    Box row = {clamp(box_centre(frame).x - width / 2, area.x, area.x + area.w - width),
               least(above >= area.y ? above : frame.y + frame.h + MARGIN, area.y + area.h - BUTTON), width,
               BUTTON};
    for (int i = 0; i < COUNT_OF(buttons) && editor->sticker; i++) {
        if (widget_button(ui, ID("builder.sticker.%d", i), box_column(row, i, COUNT_OF(buttons), 2),
                          buttons[i])) {
            obey(editor, (Deed)i);
        }
    }
}

static bool is_dragging(Touch touch) {
    return touch.dragged && (touch.held || touch.released);
}

static LinePoint moved(const BoardShape *shape, Sticker sticker, Point step) {
    Box area = shape->camera.area;
    Point at = point_plus(shape_pixel(shape, point_of(sticker.at)), step);
    return line_point(
        shape_unit(shape, (Point){clamp(at.x, area.x, area.x + area.w), clamp(at.y, area.y, area.y + area.h)}));
}

static void draw_frame(Ui *ui, Box frame) {
    Point corner = {frame.x + frame.w, frame.y + frame.h};
    paint_outline(&ui->canvas, box_inset(frame, -1, -1), CORNER, 4 * ui->scale,
                  colour_faded(BRIGHT_PAPER, 0.85F));
    paint_outline(&ui->canvas, frame, CORNER, 2 * ui->scale, INDIGO);
    paint_disc(&ui->canvas, corner, 0.5F * HANDLE * ui->scale, BRIGHT_PAPER);
    paint_disc(&ui->canvas, corner, 0.42F * HANDLE * ui->scale, INDIGO);
    for (int half = 0; half < 2; half++) {
        float way = PI / 4 + half * PI;
        paint_chevron(&ui->canvas, point_toward(corner, way, 6 * ui->scale), way, 5.5F * ui->scale,
                      1.6F * ui->scale, BRIGHT_PAPER);
    }
}

void sticker_run(Ui *ui, Editor *editor, const BoardShape *shape, Sprites *sprites, Touch touch) {
    Scenery *scenery = &editor->draft.track->scenery;
    Sticker shown = scenery->stickers[editor->sticker - 1];
    Box frame = box_of(shape, shown);
    Box area = shape->camera.area;
    Touch body = ui_touch_pixels(
        ui, STICKER_ID, box_overlap(box_inset(frame, 0.1F * frame.w, 0.1F * frame.w), area), REACH_BOTH);
    ui_takes(ui, (Takes){.clicks = true, .keys = true});
    Box grip = box_around((Point){frame.x + frame.w, frame.y + frame.h}, 1.4F * HANDLE * ui->scale,
                          1.4F * HANDLE * ui->scale);
    Touch handle =
        ui_touch_pixels(ui, HANDLE_ID, box_overlap(grip, box_inset(area, -grip.w, -grip.w)), REACH_MOUSE);
    bool carried = is_dragging(touch) || is_dragging(body);
    Point pull = point_minus(ui->pointer, ui->pressed_at);
    Point step = carried ? pull : body.focused ? finger_key_step(ui) : (Point){0, 0};
    shown.at = step.x != 0 || step.y != 0 ? moved(shape, shown, step) : shown.at;
    if (is_dragging(handle)) {
        editor->sticker_size = shown.size =
            size_within(shown.size + (pull.x + pull.y) / camera_scale(&shape->camera));
    }
    ui->cursor = body.hovered || handle.hovered ? CURSOR_HAND : ui->cursor;
    frame = box_of(shape, shown);
    if (carried || is_dragging(handle)) {
        sticker_draw(sprites, &ui->canvas, scenery, shown, box_centre(frame), frame.w);
    }
    draw_frame(ui, frame);
    if ((body.focused && ui->input.kind == INPUT_KEY) || touch.released || body.released || handle.released) {
        scenery->stickers[editor->sticker - 1] = shown;
        editor_commit(editor, body.focused ? GESTURE_STICKER : NO_GESTURE);
    }
    if (!carried && !is_dragging(handle)) {
        run_buttons(ui, editor, ui_units(ui, frame), ui_units(ui, area));
    }
}
