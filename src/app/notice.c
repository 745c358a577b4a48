#include "app/notice.h"

#include <string.h>

#include "ui/widgets.h"

enum { NOTICE_WIDTH = 620, TALLEST_NOTICE = 150, NEWS_SECONDS = 5 };

static void dismiss(Notices *notices, int index) {
    notices->count--;
    memmove(&notices->items[index], &notices->items[index + 1],
            (size_t)(notices->count - index) * sizeof(Notice));
}

/* News takes the place of older news, and a message is never shown twice. */
static void add(Notices *notices, const char *text, bool grave) {
    for (int i = notices->count - 1; *text && i >= 0; i--) {
        if (!notices->items[i].grave || strcmp(notices->items[i].text.text, text) == 0) {
            dismiss(notices, i);
        }
    }
    if (*text && notices->count == MAX_NOTICES) {
        dismiss(notices, 0);
    }
    if (*text) {
        notices->items[notices->count++] = (Notice){phrase("%s", text), grave, 0};
    }
}

void notices_tell(Notices *notices, const char *text) {
    add(notices, text, false);
}

void notices_warn(Notices *notices, const char *text) {
    add(notices, text, true);
}

void notices_report(Notices *notices, const Report *report) {
    notices_warn(notices, *report->error.text ? report->error.text : report->warnings.text);
}

/* Returns whether it is over. */
static bool run_notice(Notice *notice, Ui *ui, Box *column, int index) {
    Type type = {.size = 17, .colour = BRIGHT_PAPER};
    float width = least(column->w, text_width(ui, notice->text.text, type) + 104);
    float height = clamp(text_height(ui, width - 100, notice->text.text, type) + 20, 48, TALLEST_NOTICE);
    Box box = box_centred(cut_top(column, height, GAP), width, height);
    bool closed = ui_touch(ui, ID("notice.%d", index), box, REACH_MOUSE).clicked;
    ui_takes(ui, (Takes){.clicks = true, .single_only = true});
    draw_card(ui, box, notice->grave ? CLAY : PALM);
    icon_draw(ui, notice->grave ? ICON_WARNING : ICON_TICK, box_centre(cut_start(&box, 46, 0)), 18,
              BRIGHT_PAPER);
    closed |= widget_button(ui, ID("notice.%d.close", index), box_centred(cut_end(&box, 52, 0), 30, 30),
                            (Button){.icon = ICON_CROSS});
    text_fit(ui, box_inset(box, 0, 8), notice->text.text, type);
    if (!notice->grave) {
        notice->until = notice->until > 0 ? notice->until : ui->now + NEWS_SECONDS;
        ui_wake_at(ui, notice->until);
        /* A click shows that play has gone on, unless it is the second half of a double click. */
        bool read = ui->now > notice->until - NEWS_SECONDS + 1 && ui->input.kind == INPUT_RELEASE;
        closed |= read || ui->now >= notice->until;
    }
    return closed;
}

void notices_run(Notices *notices, Ui *ui) {
    Box column = box_centred(ui->screen, NOTICE_WIDTH, ui->screen.h - 2 * GAP);
    for (int i = 0; i < notices->count; i++) {
        if (run_notice(&notices->items[i], ui, &column, i)) {
            dismiss(notices, i);
            ui_animate(ui);
            return;
        }
    }
}
