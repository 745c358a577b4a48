/* Every picture that can be a sticker, the track's own drawings first. */
#include "scenes/builder/pad.h"
#include "scenes/builder/sticker_hand.h"
#include "scenes/builder/track_cards.h"
#include "view/stickers.h"

enum { ACROSS = 5, TILE = 54 };

static void take(Editor *editor, int picture) {
    editor_select(editor, 0);
    editor_pick_tool(editor, TOOL_STICKER);
    editor->picture = picture;
}

static void run_picture(BuilderScreen *screen, Ui *ui, Box tile, int picture) {
    Editor *editor = &screen->editor;
    bool taken = editor->tool == TOOL_STICKER && editor->picture == picture;
    Touch touch = ui_touch(ui, ID("builder.picture.%d", picture), tile, REACH_BOTH);
    if (touch.held && touch.dragged) {
        take(editor, picture);
    } else if (touch.released && touch.dragged && !touch.hovered) {
        track_view_drop(&screen->view, ui, editor);
    } else if (touch.clicked && taken && !touch.dragged && !ui->press_repeats) {
        editor_pick_tool(editor, TOOL_SELECT);
    } else if (touch.clicked) {
        take(editor, picture);
        track_view_invite(ui);
    }
    if (taken || touch.hovered) {
        draw_rounded(ui, tile, CORNER, taken ? PALE_INDIGO : colour_mix(BRIGHT_PAPER, GOLD, 0.3F));
    }
    if (taken) {
        draw_outline(ui, tile, CORNER, 2, INDIGO);
    }
    if (touch.focused) {
        draw_focus(ui, tile, CORNER);
    }
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    sticker_draw(screen->app->sprites, &ui->canvas, &editor->draft.track->scenery,
                 (Sticker){.picture = (uint8_t)picture}, ui_pixel(ui, box_centre(tile)),
                 (least(tile.w, tile.h) - (touch.hovered ? 2 : 7)) * ui->scale);
}

/* One's own, then the looks that were made for scenery, and then all the others. */
static int picture_at(const Scenery *scenery, int index) {
    enum { OUTDOORS = LOOK_COUNT - FIRST_OUTDOOR_LOOK };
    int stock = index - scenery->picture_count;
    return stock < 0                ? PICTURE_OWN - stock - 1
           : stock < OUTDOORS       ? FIRST_OUTDOOR_LOOK + stock
           : stock < LOOK_COUNT - 1 ? 1 + stock - OUTDOORS
                                    : 1 + stock;
}

/* Of the sticker that is selected or in hand, if that is a drawing; else 0. */
static int own_picture(const Editor *editor) {
    int picture = editor->tool == TOOL_STICKER ? editor->picture
                  : editor->sticker ? editor->draft.track->scenery.stickers[editor->sticker - 1].picture
                                    : 0;
    return picture >= PICTURE_OWN ? picture : 0;
}

/* The keyboard's way to a sticker, and to one that lies under others. */
static void select_next(Editor *editor, Ui *ui) {
    int next = editor->sticker < editor->draft.track->scenery.sticker_count ? editor->sticker + 1 : 1;
    editor_select(editor, 0);
    editor->sticker = next;
    if (ui->focus_shows) {
        ui_focus(ui, STICKER_ID);
    }
}

void sticker_card_foot(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    Editor *editor = &screen->editor;
    const Scenery *scenery = &editor->draft.track->scenery;
    int own = own_picture(editor);
    Box row = column_row(column);
    Box next = cut_end(&row, row.h, 4);
    Box change = cut_end(&row, row.h, 4);
    if (widget_button(ui, "builder.picture.new", row,
                      (Button){_("Draw your own"), ICON_PLUS, BUTTON_PRIMARY,
                               scenery->picture_count == MAX_OWN_PICTURES})) {
        stage_push(&screen->app->stage, pad_sticker_scene(screen->app, editor, 0));
    }
    if (widget_button(ui, "builder.picture.change", change,
                      (Button){_("Change this drawing"), ICON_PENCIL, .disabled = !own})) {
        stage_push(&screen->app->stage, pad_sticker_scene(screen->app, editor, own));
    }
    if (widget_button(ui, "builder.sticker.next", next,
                      (Button){_("Select the next sticker"), ICON_FORWARD,
                               .disabled = scenery->sticker_count == 0, .quick = true})) {
        select_next(editor, ui);
    }
}

void sticker_card_run(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    const Scenery *scenery = &screen->editor.draft.track->scenery;
    Box row = {0};
    for (int i = 0; i < PICTURE_OWN - 1 + scenery->picture_count; i++) {
        row = i % ACROSS ? row : cut_top(column, TILE, 0);
        run_picture(screen, ui, box_column(row, i % ACROSS, ACROSS, 0), picture_at(scenery, i));
    }
    cut_top(column, GAP, 0);
}
