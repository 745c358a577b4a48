#include "parts/play_settings.h"

#include "ui/widgets.h"

enum { LABEL_WIDTH = 130, TOGGLE_HEIGHT = 34 };

static Box labelled_row(Ui *ui, Box *box, const char *label) {
    Box row = cut_top(box, CONTROL_HEIGHT, GAP);
    text_label(ui, cut_start(&row, least(LABEL_WIDTH, 0.2F * row.w), GAP), label, TYPE_BOLD);
    return row;
}

static int run_choice(App *app, Ui *ui, const char *id, Box row, const char *const labels[], int count,
                      int chosen) {
    int result = widget_choice(ui, id, row, labels, count, chosen);
    app->settings_changed |= result != chosen;
    return result;
}

static void run_toggle(App *app, Ui *ui, const char *id, Box *box, const char *label, bool *value) {
    app->settings_changed |= widget_toggle(ui, id, cut_top(box, TOGGLE_HEIGHT, 0), label, value);
}

void settings_run_play(App *app, Ui *ui, Box box) {
    Settings *settings = &app->settings;
    const char *const speeds[] = {_("Slow"), _("Normal"), _("Fast"), _("Instant")};
    settings->speed = (Speed)run_choice(app, ui, "settings.speed", labelled_row(ui, &box, _("Speed")), speeds,
                                        COUNT_OF(speeds), (int)settings->speed);
    run_toggle(app, ui, "settings.forced", &box, _("Play a forced move automatically"), &settings->auto_forced);
    run_toggle(app, ui, "settings.real", &box, _("Use real sticks: throw your own, and click the result"),
               &settings->real_sticks);
    run_toggle(app, ui, "settings.danger", &box, _("Show each piece's danger in rows"), &settings->show_danger);
}
