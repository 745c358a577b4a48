/* The paints and brushes for the ground. */
#include "base/memory.h"
#include "scenes/builder/pad.h"
#include "scenes/builder/track_cards.h"
#include "view/swatch.h"

enum { GROUND_TILE = 78, COLOUR_TILE = 36, BRUSH_TILE = 66, CAPTION = 20, TILE_GAP = 3 };

static void take_brush(Editor *editor, Ui *ui, Paint paint, Nib nib) {
    bool same = editor->tool == TOOL_PAINT && editor->brush.paint == paint && editor->brush.nib == nib;
    editor_select(editor, 0);
    editor->brush = (PenPoint){.paint = (uint8_t)paint, .nib = (uint8_t)nib};
    if (!same || ui->press_repeats) {
        editor_pick_tool(editor, TOOL_PAINT);
        track_view_invite(ui);
    }
}

static Box run_caption(Ui *ui, Box tile, const char *name) {
    tile = box_inset(tile, 2, 3);
    text_label(ui, cut_bottom(&tile, CAPTION, 0), name, (Type){TEXT_SMALL - 1, .align = ALIGN_CENTRE});
    return tile;
}

static void run_paint(BuilderScreen *screen, Ui *ui, Box tile, Paint paint) {
    Editor *editor = &screen->editor;
    Touch touch = widget_tile(ui, ID("builder.paint.%d", paint), tile,
                              editor->tool == TOOL_PAINT && editor->brush.paint == paint);
    if (paint >= PAINT_SEA) {
        tile = run_caption(ui, tile, paint_name(paint));
    } else if (touch.hovered || touch.focused) {
        widget_tip(ui, tile, paint_name(paint));
    }
    swatch_draw(screen->app->sprites, &ui->canvas, paint, ui_pixels(ui, box_inset(tile, 1, 1)));
    if (touch.clicked) {
        take_brush(editor, ui, paint, editor->brush.nib);
    }
}

static void draw_pot(Ui *ui, Point at, Colour colour) {
    Canvas *canvas = &ui->canvas;
    float unit = ui->scale;
    Point foot = point_plus(at, (Point){-7 * unit, 1 * unit});
    Point mouth = point_plus(at, (Point){3 * unit, -6 * unit});
    paint_rounded(canvas, box_around(point_plus(at, (Point){4 * unit, 14 * unit}), 34 * unit, 7 * unit),
                  4 * unit, colour);
    for (int rib = -3; rib <= 3; rib++) {
        paint_line(canvas, point_toward(foot, 0.96F, rib * 2.2F * unit),
                   point_toward(mouth, 0.96F, rib * 2.8F * unit), 4 * unit, FADED_INK);
    }
    paint_line(canvas, point_toward(mouth, 0.96F, -7 * unit), point_toward(mouth, 0.96F, 8 * unit), 5.5F * unit,
               colour);
    paint_line(canvas, point_toward(mouth, 0.96F, 8 * unit), point_plus(at, (Point){11 * unit, 13 * unit}),
               4.5F * unit, colour);
}

static void run_brushes(Editor *editor, Ui *ui, Box row) {
    static const struct {
        Nib nib;
        float size;
        const char *name;
    } BRUSHES[] = {/* TRANSLATORS: three brushes and the paint pot; about eight letters fit. */
                   {NIB_THIN, 9, N_("Fine")},
                   {NIB_THICK, 20, N_("Medium")},
                   {NIB_BROAD, 34, N_("Broad")},
                   {NIB_FILL, 0, N_("Fill")}};
    Colour colour = colour_mix(paint_colour(editor->brush.paint), INK, 0.12F);
    for (int i = 0; i < COUNT_OF(BRUSHES); i++) {
        Box tile = box_column(row, i, COUNT_OF(BRUSHES), TILE_GAP);
        Nib nib = BRUSHES[i].nib;
        if (widget_tile(ui, ID("builder.brush.%d", nib), tile,
                        editor->tool == TOOL_PAINT && editor->brush.nib == nib)
                .clicked) {
            take_brush(editor, ui, editor->brush.paint, nib);
        }
        tile = run_caption(ui, tile, _(BRUSHES[i].name));
        if (nib == NIB_FILL) {
            draw_pot(ui, ui_pixel(ui, box_centre(tile)), colour);
        } else {
            Box dab = box_centred(tile, BRUSHES[i].size, BRUSHES[i].size);
            draw_rounded(ui, dab, dab.w, colour);
            draw_outline(ui, dab, dab.w, 1, colour_mix(colour, INK, 0.4F));
        }
    }
}

static void run_doodles(Editor *editor, Ui *ui, Box *column) {
    bool bare = editor->draft.track->scenery.doodles.count == 0;
    RowButton buttons[] = {
        {"builder.doodle", {_("Doodle"), ICON_PENCIL, .selected = editor->tool == TOOL_DOODLE}},
        {"builder.rub",
         {_("Rub out"), .disabled = bare && editor->tool != TOOL_RUB, .selected = editor->tool == TOOL_RUB}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked >= 0) {
        editor_select(editor, 0);
    }
    if (clicked >= 0 && !buttons[clicked].button.selected) {
        editor_pick_tool(editor, clicked == 0 ? TOOL_DOODLE : TOOL_RUB);
        track_view_invite(ui);
    }
}

void paint_card_run(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    Editor *editor = &screen->editor;
    Drawing *painting = &editor->draft.track->scenery.painting;
    Box row = cut_top(column, GROUND_TILE, TILE_GAP);
    for (int paint = PAD_PAINTS; paint < PAINT_COUNT; paint++) {
        run_paint(screen, ui, box_column(row, paint - PAD_PAINTS, PAINT_COUNT - PAD_PAINTS, TILE_GAP),
                  (Paint)paint);
    }
    row = cut_top(column, COLOUR_TILE, GAP + 4);
    for (int paint = 0; paint < PAD_PAINTS; paint++) {
        run_paint(screen, ui, box_column(row, paint, PAD_PAINTS, TILE_GAP), (Paint)paint);
    }
    run_brushes(editor, ui, cut_top(column, BRUSH_TILE, GAP));
    if (widget_button(ui, "builder.wash", column_row(column),
                      (Button){_("Wash the paint away"), ICON_BIN, .disabled = painting->count == 0})) {
        drawing_free(painting);
        editor->sound = SOUND_WHOOSH;
        editor_commit(editor, NO_GESTURE);
        editor_tell(editor, _("The paint is gone. Undo brings it back."));
    }
    column_rule(ui, column);
    column_text(ui, column, _("With a finger in the sand"), TYPE_NOTE);
    run_doodles(editor, ui, column);
}
