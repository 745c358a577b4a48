#include "scenes/builder/tray_panel.h"

#include "editor/tray.h"
#include "ui/widgets.h"
#include "words/track_words.h"

enum { CAPTION_HEIGHT = 18, CAPTIONED_WIDTH = 68, TIP_ROOM = 330 };

/* The rule as it would read in the middle of this track. */
static void explain(Ui *ui, Box box, const Course *course, Look look) {
    Course sample = {.holes = course->holes};
    int hole = (course->holes + 1) / 2;
    sample.obstacles[hole] = tray_obstacle(look, course, hole);
    Phrase rule = words_obstacle(&sample, hole);
    if (sample.obstacles[hole].effect.kind == DO_GOTO) {
        bool forward = sample.obstacles[hole].effect.amount > hole;
        rule = phrase("%s", forward ? _("A short cut to a hole of your choice.")
                                    : _("Leads back to a hole of your choice."));
    }
    widget_tip(ui, box, phrase("%s\n%s", words_look(look), rule.text).text);
}

/* An empty hole that is already selected gets the obstacle at once. */
static void choose(Ui *ui, Editor *editor, Look look) {
    if (editor->tool == TOOL_PLACE && editor->look == look) {
        editor_pick_tool(editor, TOOL_SELECT);
        return;
    }
    editor_take(editor, look);
    if (edit_is_free(&editor->draft.track->course, editor->selected)) {
        editor_use(editor, editor->selected);
    }
    track_view_invite(ui);
}

static void draw_item(Ui *ui, Box box, Sprites *sprites, Look look, Touch touch, bool taken) {
    if (taken || touch.hovered) {
        draw_rounded(ui, box, CORNER, taken ? PALE_INDIGO : colour_mix(BRIGHT_PAPER, GOLD, 0.3F));
    }
    if (taken) {
        draw_outline(ui, box, CORNER, 2, INDIGO);
    }
    if (touch.focused) {
        draw_focus(ui, box, CORNER);
    }
    if (box.w >= CAPTIONED_WIDTH && box.h >= CAPTIONED_WIDTH - GAP) {
        text_label(ui, cut_bottom(&box, CAPTION_HEIGHT + 2, -2), words_look(look),
                   (Type){TEXT_SMALL - 1, .align = ALIGN_CENTRE});
    }
    float inset = touch.hovered ? 0 : 3;
    sprite_place(sprites, &ui->canvas, sprite_of_look(look), ui_pixels(ui, box_inset(box, inset, inset)));
}

void tray_panel_run(Ui *ui, Box box, Editor *editor, const TrackView *view) {
    int columns = box.w > box.h ? TRAY_SIZE / 2 : 2;
    ui_touch(ui, "panel", box, REACH_MOUSE);
    draw_card(ui, box, DARK_PAPER);
    box = box_inset(box, 7, 7);
    for (int i = 0; i < TRAY_SIZE; i++) {
        Look look = tray_look(i);
        Box place = box_column(box_row(box, i / columns, TRAY_SIZE / columns, 2), i % columns, columns, 2);
        Touch touch = ui_touch(ui, ID("builder.tray.%d", i), place, REACH_BOTH);
        if (touch.held && touch.dragged) {
            editor_take(editor, look);
        } else if (touch.released && touch.dragged && !touch.hovered) {
            track_view_drop(view, ui, editor);
        } else if (touch.clicked && !touch.dragged) {
            choose(ui, editor, look);
        }
        bool taken = editor->tool == TOOL_PLACE && editor->look == look;
        draw_item(ui, place, view->sprites, look, touch, taken);
        ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
        if ((touch.hovered || touch.focused) && !taken) {
            /* Beside an upright tray, so that the words hide no other obstacle. */
            Box beside = {box.x + box.w + 2 * MARGIN, place.y + place.h + MARGIN, TIP_ROOM, 0};
            beside.y = most(beside.y, box.y + 2 * place.h);
            explain(ui, columns == 2 ? beside : (Box){place.x, box.y, place.w, 0}, &editor->draft.track->course,
                    look);
        }
    }
}
