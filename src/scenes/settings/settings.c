#include "app/page.h"
#include "parts/play_settings.h"
#include "scenes/scenes.h"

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

static void run_language(App *app, Ui *ui, Box row) {
    const char *names[LANGUAGE_COUNT] = {_("System")};
    for (int language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
        names[language] = language_name((Language)language);
    }
    Language chosen = (Language)run_choice(app, ui, "settings.language", row, names, LANGUAGE_COUNT,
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
    run_toggle(app, ui, "settings.mute", &mute, _("Mute"), &settings->muted);
}

static void draw_rule(Ui *ui, Box *box) {
    cut_top(box, 5, 0);
    draw_rounded(ui, cut_top(box, 1, 12), 0, HAIRLINE);
}

static void run(Scene *scene, Ui *ui) {
    App *app = scene->app;
    Settings *settings = &app->settings;
    const char *const sizes[] = {_("Small"), _("Normal"), _("Large"), _("Largest")};
    Box area = page_begin(app, ui, _("Settings"), 720);
    Box box = box_inset(widget_panel(ui, cut_top(&area, 518, 0)), GAP, 6);
    run_language(app, ui, labelled_row(ui, &box, _("Language")));
    run_sound(app, ui, labelled_row(ui, &box, _("Volume")));
    draw_rule(ui, &box);
    settings_run_play(app, ui, cut_top(&box, PLAY_SETTINGS_HEIGHT, 0));
    draw_rule(ui, &box);
    settings->interface_size =
        (InterfaceSize)run_choice(app, ui, "settings.size", labelled_row(ui, &box, _("Interface size")), sizes,
                                  COUNT_OF(sizes), (int)settings->interface_size);
    run_toggle(app, ui, "settings.motion", &box, _("Reduce motion"), &settings->reduced_motion);
    run_toggle(app, ui, "settings.numbers", &box, _("Number the holes"), &settings->hole_numbers);
    run_toggle(app, ui, "settings.full", &box, _("Full screen"), &settings->full_screen);
    Box row = cut_bottom(&box, CONTROL_HEIGHT, 0);
    if (widget_button_start(ui, "settings.keys", &row, (Button){.label = _("Keyboard shortcuts")})) {
        stage_push(&app->stage, keys_scene(app));
    }
    text_label(ui, row, "Sig " SIG_VERSION, (Type){TEXT_SMALL, FADED_INK, false, ALIGN_END});
}

Scene *settings_scene(App *app) {
    Scene *scene = memory_new(1, sizeof *scene);
    *scene = (Scene){"settings", app, .run = run};
    return scene;
}
