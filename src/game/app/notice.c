#include "app/notice.h"

#include <string.h>

#include "base/memory.h"
#include "ui/widgets.h"

enum { TALLEST_NOTICE = 150, ICON_ROOM = 46, CLOSE_ROOM = 52, SEARCH_STEP = 12, NEWS_SECONDS = 5 };
enum { WAITING_LINE = 26 };

#define TYPE_NOTICE ((Type){.size = 17, .colour = BRIGHT_PAPER})

static void dismiss(Notices *notices, int index) {
    notices->place = (Box){0};
    notices->count--;
    memmove(&notices->items[index], &notices->items[index + 1],
            (size_t)(notices->count - index) * sizeof(Notice));
}

/* News takes the place of older news, and a message is never shown twice. */
static void add(Notices *notices, const char *text, NoticeKind kind) {
    for (int i = notices->count - 1; *text && i >= 0; i--) {
        if (notices->items[i].kind == NOTICE_NEWS || strcmp(notices->items[i].text.text, text) == 0) {
            dismiss(notices, i);
        }
    }
    if (*text && notices->count == MAX_NOTICES) {
        dismiss(notices, 0);
    }
    if (*text) {
        notices->place = (Box){0};
        notices->items[notices->count++] = (Notice){phrase("%s", text), kind, 0};
    }
}

void notices_tell(Notices *notices, const char *text) {
    add(notices, text, NOTICE_NEWS);
}

void notices_refuse(Notices *notices, const char *text) {
    add(notices, text, NOTICE_REFUSAL);
}

void notices_warn(Notices *notices, const char *text) {
    add(notices, text, NOTICE_TROUBLE);
}

void notices_report(Notices *notices, const Report *report) {
    notices_warn(notices, *report->error.text ? report->error.text : report->warnings.text);
}

void notices_follow(Notices *notices, const char *screen) {
    bool left = notices->screen && strcmp(notices->screen, screen) != 0;
    for (int i = notices->count - 1; left && i >= 0; i--) {
        if (notices->items[i].kind == NOTICE_REFUSAL) {
            dismiss(notices, i);
        }
    }
    notices->screen = screen;
}

static int count_waiting(const Notices *notices) {
    return notices->count > SHOWN_NOTICES ? notices->count - SHOWN_NOTICES : 0;
}

static Point notice_size(const Notice *notice, Ui *ui, float widest) {
    float edges = ICON_ROOM + CLOSE_ROOM + 2;
    float width = least(widest, text_width(ui, notice->text.text, TYPE_NOTICE) + edges + 4);
    return (Point){
        width, clamp(text_height(ui, width - edges, notice->text.text, TYPE_NOTICE) + 20, 44, TALLEST_NOTICE)};
}

static Point stack_size(const Notices *notices, Ui *ui, float widest) {
    Point stack = {0, count_waiting(notices) ? WAITING_LINE : -GAP};
    for (int i = count_waiting(notices); i < notices->count; i++) {
        Point size = notice_size(&notices->items[i], ui, widest);
        stack = (Point){most(stack.x, size.x), stack.y + GAP + size.y};
    }
    return stack;
}

/* How much of the board's holes and the like it would hide; INFINITY if it would hide what must be seen. */
static float harm(const Ui *ui, Box place) {
    Box pixels = ui_pixels(ui, box_inset(place, -2, -2));
    float hidden = 0;
    for (const Spot *spot = ui->spots.items; spot < ui->spots.items + ui->spots.count; spot++) {
        Box both = box_overlap(pixels, spot->seen);
        if (both.w * both.h > 0 && spot->takes.room) {
            return INFINITY;
        }
        hidden += both.w * both.h;
    }
    return hidden / (ui->scale * ui->scale);
}

/* The most harmless place, and of those the widest and the nearest to the top of the middle. Empty if there is
 * none. A narrow one will not do for a message that would be cut short in it. */
static Box find_place(const Notices *notices, Ui *ui) {
    static const float WIDTHS[] = {620, 440, 320};
    Box best = {0};
    float lowest = INFINITY;
    for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
        Point size = stack_size(notices, ui, WIDTHS[i]);
        int reach = (int)((ui->screen.w - size.x - GAP) / 2 / SEARCH_STEP);
        for (int down = GAP; down + size.y + GAP <= ui->screen.h && (i == 0 || size.y < TALLEST_NOTICE);
             down += SEARCH_STEP) {
            for (int across = -reach; across <= reach; across++) {
                Box place = {(ui->screen.w - size.x) / 2 + across * SEARCH_STEP, down, size.x, size.y};
                float cost = 400.0F * i + down + abs(across) * SEARCH_STEP;
                cost += cost < lowest ? harm(ui, place) : 0;
                best = cost < lowest ? place : best;
                lowest = least(cost, lowest);
            }
        }
    }
    return best;
}

static bool still_suits(const Notices *notices, Ui *ui) {
    Box place = notices->place;
    return place.w > 0 && place.x + place.w <= ui->screen.w && place.y + place.h <= ui->screen.h &&
           stack_size(notices, ui, place.w).y == place.h && harm(ui, place) < INFINITY;
}

void notices_make_room(Notices *notices, Ui *ui) {
    notices->in_strip &= notices->count > 0;
    if (notices->in_strip) {
        Point size = stack_size(notices, ui, ui->screen.w - 2 * MARGIN);
        Box strip = cut_bottom(&ui->screen, size.y + GAP, 0);
        notices->place = (Box){(strip.w - size.x) / 2, strip.y, size.x, size.y};
    }
}

/* Returns whether it is over. */
static bool run_notice(Notice *notice, Ui *ui, Box *column, int index) {
    bool grave = notice->kind != NOTICE_NEWS;
    Point size = notice_size(notice, ui, column->w);
    Box box = box_centred(cut_top(column, size.y, GAP), size.x, size.y);
    bool closed = ui_touch(ui, ID("notice.%d", index), box, REACH_MOUSE).clicked;
    ui_takes(ui, (Takes){.clicks = true, .single_only = true});
    draw_card(ui, box, grave ? CLAY : PALM);
    icon_draw(ui, grave ? ICON_WARNING : ICON_TICK, box_centre(cut_start(&box, ICON_ROOM, 0)), 18,
              BRIGHT_PAPER);
    closed |= widget_button(ui, ID("notice.%d.close", index), box_centred(cut_end(&box, CLOSE_ROOM, 0), 30, 30),
                            (Button){.icon = ICON_CROSS});
    text_fit(ui, box_inset(box, 0, 8), notice->text.text, TYPE_NOTICE);
    if (!grave) {
        notice->until = notice->until > 0 ? notice->until : ui->now + NEWS_SECONDS;
        ui_wake_at(ui, notice->until);
        /* A click shows that play has gone on, unless it is the second half of a double click. */
        bool read = ui->now > notice->until - NEWS_SECONDS + 1 && ui->input.kind == INPUT_RELEASE;
        closed |= read || ui->now >= notice->until;
    }
    return closed;
}

static void draw_waiting(Ui *ui, Box row, int count) {
    Type type = {TEXT_SMALL, BRIGHT_PAPER, true, ALIGN_CENTRE};
    Phrase words = phrase(ngettext("%d more message waits.", "%d more messages wait.", count), count);
    Box box = box_centred(row, least(row.w, text_width(ui, words.text, type) + 2 * MARGIN), WAITING_LINE);
    draw_card(ui, box, CLAY);
    text_label(ui, box, words.text, type);
}

void notices_run(Notices *notices, Ui *ui) {
    if (notices->count > 0 && !notices->in_strip && !still_suits(notices, ui)) {
        notices->place = find_place(notices, ui);
        notices->in_strip = notices->place.w == 0;
        if (notices->in_strip) {
            ui_animate(ui);
            return;
        }
    }
    Box column = notices->place;
    int waiting = count_waiting(notices);
    for (int i = waiting; i < notices->count; i++) {
        if (run_notice(&notices->items[i], ui, &column, i - waiting)) {
            dismiss(notices, i);
            ui_animate(ui);
            return;
        }
    }
    if (waiting > 0) {
        draw_waiting(ui, column, waiting);
    }
}
