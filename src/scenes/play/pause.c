/* The menu over a game, and the ways out of one. */
#include "app/page.h"
#include "app/question.h"
#include "parts/play_settings.h"
#include "scenes/play/play.h"

typedef struct {
    Scene scene;
    Play *play;
} Pause;

static void to_menu(void *context) {
    stage_restart(&((App *)context)->stage, NULL);
}

void play_leave(Play *play) {
    App *app = play->scene.app;
    if (play->plan.visiting) {
        stage_pop(&app->stage);
        stage_pop(&app->stage);
    } else {
        confirm_leaving(app, to_menu, app);
    }
}

bool play_keep_track(Play *play) {
    Notices *notices = &play->scene.app->notices;
    Report report = {0};
    bool kept = shelf_save_track(&(Slot){0}, play->record->track, &report) != SAVE_FAILED;
    if (kept) {
        notices_tell(notices, _("The track is now among your tracks."));
    }
    notices_report(notices, &report);
    return kept;
}

static void run_links(Play *play, Ui *ui, Box box) {
    App *app = play->scene.app;
    Box row = cut_top(&box, CONTROL_HEIGHT, GAP);
    if (widget_button(ui, "pause.tally", box_column(row, 0, 2, GAP),
                      (Button){_("Throws so far"), .icon = ICON_BARS})) {
        stage_push(&app->stage, tally_scene(play));
    }
    if (widget_button(ui, "pause.settings", box_column(row, 1, 2, GAP),
                      (Button){_("Settings"), .icon = ICON_SLIDERS})) {
        stage_push(&app->stage, settings_scene(app));
    }
    row = cut_top(&box, CONTROL_HEIGHT, GAP);
    if (widget_button(ui, "pause.keys", box_column(row, 0, 2, GAP),
                      (Button){.label = _("Keyboard shortcuts")})) {
        stage_push(&app->stage, keys_scene(app));
    }
    if (play->record->track &&
        widget_button(ui, "pause.keep", box_column(row, 1, 2, GAP), (Button){.label = _("Keep this track")})) {
        play_keep_track(play);
    }
    if (!play->record->track && widget_button(ui, "pause.review", box_column(row, 1, 2, GAP),
                                              (Button){_("Review"), .disabled = play->record->count == 0})) {
        stage_push(&app->stage, review_scene(app, play->record));
    }
}

static void run(Scene *scene, Ui *ui) {
    Play *play = ((Pause *)scene)->play;
    Box inside = dialog_begin(ui, 460, PLAY_SETTINGS_HEIGHT + 2 * (CONTROL_HEIGHT + GAP) + 100, _("Paused"));
    Box row = cut_bottom(&inside, 46, 0);
    settings_run_play(scene->app, ui, cut_top(&inside, PLAY_SETTINGS_HEIGHT, MARGIN));
    run_links(play, ui, inside);
    text_label(ui, cut_bottom(&inside, 32, 0),
               play->unsaved ? _("This game is not saved") : _("The game is saved after every action."),
               (Type){TEXT_SMALL, play->unsaved ? CLAY : FADED_INK, false, ALIGN_CENTRE});
    ui_focus_by_default(ui, "pause.resume");
    if (widget_button(ui, "pause.resume", box_column(row, 0, 2, GAP),
                      (Button){_("Back to the game"), .style = BUTTON_PRIMARY}) ||
        dialog_dismissed(ui)) {
        stage_pop(&scene->app->stage);
    }
    if (widget_button(ui, "pause.leave", box_column(row, 1, 2, GAP), (Button){.label = _("Main menu")})) {
        play_leave(play);
    }
}

Scene *pause_scene(Play *play) {
    Pause *pause = memory_new(1, sizeof *pause);
    *pause = (Pause){{"pause", play->scene.app, run, .is_dialog = true}, play};
    return &pause->scene;
}
