#include "ui/scroll.h"

#include <string.h>

#include "ui/widgets.h"

/* BLEED leaves room round the content for shadows and the focus ring. */
enum { BAR_WIDTH = 12, WHEEL_STEP = 64, BLEED = 5 };

static float overflow(const Scroll *scroll) {
    return most(0, scroll->content - scroll->view.h);
}

Box scroll_begin(Ui *ui, Scroll *scroll, Box view) {
    scroll->view = view;
    scroll->outer_clip = ui->canvas.clip;
    scroll->outer_reach = ui->reachable;
    scroll->first_spot = ui->spots.count;
    Box pixels = ui_pixels(ui, box_inset(view, -BLEED, -BLEED));
    ui->canvas.clip = box_overlap(ui->canvas.clip, pixels);
    ui->reachable = box_overlap(ui->reachable, pixels);
    return (Box){view.x, view.y - roundf(scroll->offset), view.w - (overflow(scroll) > 0 ? SCROLL_BAR_ROOM : 0),
                 ENDLESS};
}

bool scroll_is_near(const Scroll *scroll, Box box) {
    return box_overlap(box, box_inset(scroll->view, 0, -box.h - MARGIN)).h > 0;
}

static void follow_focus(const Ui *ui, Scroll *scroll) {
    for (int i = scroll->first_spot; ui->focus_moved && i < ui->spots.count; i++) {
        if (ui_has_focus(ui, ui->spots.items[i].id.text)) {
            Box box = box_inset(ui_units(ui, ui->spots.items[i].box), 0, -GAP);
            scroll->offset +=
                least(box.y - scroll->view.y, most(0, box.y + box.h - scroll->view.y - scroll->view.h));
        }
    }
}

static void run_bar(Ui *ui, const char *id, Scroll *scroll) {
    Box view = scroll->view;
    Box bar = cut_end(&view, BAR_WIDTH, 0);
    float length = most(30, bar.h * bar.h / scroll->content);
    float travel = most(1, bar.h - length);
    Box thumb = {bar.x + 4, bar.y + travel * scroll->offset / overflow(scroll), BAR_WIDTH - 4, length};
    Touch touch = ui_touch(ui, id, bar, REACH_MOUSE);
    ui_takes(ui, (Takes){.drags = true});
    float along = ui_pointer(ui).y - thumb.y;
    if (touch.grabbed) {
        scroll->grip = along >= 0 && along <= length ? along : length / 2;
    }
    if (touch.held) {
        scroll->offset = (ui_pointer(ui).y - scroll->grip - bar.y) / travel * overflow(scroll);
    }
    draw_rounded(ui, (Box){thumb.x, bar.y, thumb.w, bar.h}, 4, colour_faded(INK, 0.1F));
    draw_rounded(ui, thumb, 4, touch.hovered || touch.held ? INDIGO : colour_faded(FADED_INK, 0.8F));
}

static void follow_drag(Ui *ui, const char *id, Scroll *scroll) {
    Id contents = ui_id("%.30s.contents", id);
    if (ui_seize_drag(ui, contents.text, scroll->view)) {
        scroll->grip = scroll->offset + ui->pressed_at.y / ui->scale;
    }
    if (ui_is_held(ui, contents.text)) {
        scroll->offset = scroll->grip - ui_pointer(ui).y;
    }
}

static void take_input(Ui *ui, Scroll *scroll) {
    if (ui_input(ui) == INPUT_WHEEL && box_has(box_inset(scroll->view, -MARGIN, -MARGIN), ui_pointer(ui))) {
        scroll->offset -= ui->input.wheel * WHEEL_STEP;
        ui_take_input(ui);
    }
    int pages =
        ui_key_repeating(ui, SDLK_PAGEDOWN, WITH_NOTHING) - ui_key_repeating(ui, SDLK_PAGEUP, WITH_NOTHING);
    scroll->offset += pages * 0.85F * scroll->view.h;
    if (ui->spots.count == scroll->first_spot) { /* only text, so the arrows have nothing else to do */
        scroll->offset += WHEEL_STEP * (ui_key_repeating(ui, SDLK_DOWN, WITH_NOTHING) -
                                        ui_key_repeating(ui, SDLK_UP, WITH_NOTHING));
    }
}

void scroll_end(Ui *ui, const char *id, Scroll *scroll, Box rest) {
    float offset = scroll->offset;
    bool had_bar = overflow(scroll) > 0;
    ui->canvas.clip = scroll->outer_clip;
    ui->reachable = scroll->outer_reach;
    scroll->content = rest.y - scroll->view.y + roundf(offset) - GAP;
    if (overflow(scroll) > 0) {
        follow_focus(ui, scroll);
        take_input(ui, scroll);
        follow_drag(ui, id, scroll);
        run_bar(ui, id, scroll);
    }
    scroll->offset = clamp(scroll->offset, 0, overflow(scroll));
    if (fabsf(scroll->offset - offset) > 0.5F || had_bar != (overflow(scroll) > 0)) {
        ui_animate(ui);
    }
}
