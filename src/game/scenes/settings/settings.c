/* The settings page. */
#include "app/page.h"
#include "parts/play_settings.h"
#include "scenes/scenes.h"

static void run_language(App *app, Ui *ui, Box row) {
    const char *names[LANGUAGE_COUNT] = {_("System")};
    for (int language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
        names[language] = language_name((Language)language);
    }
    Language chosen = (Language)setting_choice(app, ui, "settings.language", row, names, LANGUAGE_COUNT,
                                               (int)app->settings.language);
    if (chosen != app->settings.language) {
        app->settings.language = chosen;
        language_use(chosen);
    }
}

static void run_sound(App *app, Ui *ui, Box row) {
    Settings *settings = &app->settings;
    Box mute = cut_end(&row, 150, MARGIN);
    if (widget_slider(ui, "settings.volume", row, &settings->volume, 0, MAX_VOLUME)) {
        settings->muted = false;
        app->settings_changed = true;
        app_sound(app, SOUND_STONE);
    }
    app->settings_changed |= widget_toggle(ui, "settings.mute", mute, _("Mute"), &settings->muted);
}

static void run_body(void *context, Ui *ui, Box *column) {
    App *app = ((Scene *)context)->app;
    Settings *settings = &app->settings;
    const char *const sizes[] = {_("Small"), _("Normal"), _("Large"), _("Largest")};
    run_language(app, ui, column_labelled(ui, column, _("Language")));
    run_sound(app, ui, column_labelled(ui, column, _("Volume")));
    column_rule(ui, column);
    play_settings_run(app, ui, column);
    column_rule(ui, column);
    settings->interface_size = (InterfaceSize)setting_choice(
        app, ui, "settings.size", column_labelled(ui, column, _("Interface size")), sizes, COUNT_OF(sizes),
        (int)settings->interface_size);
    setting_toggle(app, ui, "settings.motion", column, _("Reduce motion"), &settings->reduced_motion);
    setting_toggle(app, ui, "settings.numbers", column, _("Number the holes"), &settings->hole_numbers);
    setting_toggle(app, ui, "settings.full", column, _("Full screen"), &settings->full_screen);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    App *app = ((Scene *)context)->app;
    Box row = column_row(column);
    if (widget_button_start(ui, "settings.keys", &row, (Button){.label = _("Keyboard shortcuts")})) {
        stage_push(&app->stage, keys_scene(app));
    }
    text_label(ui, row, "Sig " SIG_VERSION, (Type){TEXT_SMALL, FADED_INK, false, ALIGN_END});
}

static void run(Scene *scene, Ui *ui) {
    page_run(scene, ui, _("Settings"), (Card){.width = 740, run_body, run_foot});
}

Scene *settings_scene(App *app) {
    Scene *scene = memory_new(1, sizeof *scene);
    *scene = (Scene){"settings", app, .run = run};
    return scene;
}
