#include "parts/play_settings.h"

#include "ui/layout.h"

int setting_choice(App *app, Ui *ui, const char *id, Box row, const char *const labels[], int count,
                   int chosen) {
    int result = widget_choice(ui, id, row, labels, count, chosen);
    app->settings_changed |= result != chosen;
    return result;
}

void setting_toggle(App *app, Ui *ui, const char *id, Box *column, const char *label, bool *value) {
    app->settings_changed |= column_toggle(ui, id, column, label, NULL, value);
}

void play_settings_run(App *app, Ui *ui, Box *column) {
    Settings *settings = &app->settings;
    const char *const speeds[] = {_("Slow"), _("Normal"), _("Fast"), _("Instant")};
    settings->speed = (Speed)setting_choice(app, ui, "settings.speed", column_labelled(ui, column, _("Speed")),
                                            speeds, COUNT_OF(speeds), (int)settings->speed);
    setting_toggle(app, ui, "settings.forced", column, _("Play a forced move automatically"),
                   &settings->auto_forced);
    setting_toggle(app, ui, "settings.real", column, _("Use real sticks: throw your own, and click the result"),
                   &settings->real_sticks);
    setting_toggle(app, ui, "settings.danger", column, _("Show each piece's danger in rows"),
                   &settings->show_danger);
}
