/* Agreeing a match: how many rounds, and where their tracks come from. */
#include "app/page.h"
#include "scenes/evening/evening_scenes.h"

typedef struct {
    Scene scene;
    Record *game;
    SeriesKind kind;
    int rounds;
} Agreement;

static void run_body(void *context, Ui *ui, Box *column) {
    Agreement *agreement = context;
    int rounds = agreement->rounds;
    column_text(ui, column, _("Each round gives 2 points for each rival whom you beat. The most points wins."),
                TYPE_BODY);
    widget_stepper(ui, "agree.rounds", column_row(column),
                   phrase(ngettext("%d round", "%d rounds", (unsigned long)rounds), rounds).text,
                   &agreement->rounds, 2, MAX_SERIES_ROUNDS);
    if (!series_kind_has_tracks(agreement->kind)) {
        return;
    }
    Option options[] = {
        {_("Draw the tracks"), _("A surprise each round."), agreement->kind == SERIES_DRAWN},
        {_("Pick the tracks"), _("You choose before each round."), agreement->kind == SERIES_PICKED}};
    int clicked = column_options(ui, "agree.tracks", column, options, COUNT_OF(options));
    if (clicked >= 0) {
        agreement->kind = clicked == 0 ? SERIES_DRAWN : SERIES_PICKED;
    }
}

static void begin(const Agreement *agreement) {
    App *app = agreement->scene.app;
    const Record *game = agreement->game;
    Series *series = series_new(agreement->kind, agreement->rounds, &game->table, random_next(&app->lots));
    series_take_board(series, game);
    /* Rules that only this track brought are not the table's choice. */
    series->house_rules = course_preset(&game->rules.course) == PRESET_OWN
                              ? app->settings.house_rules
                              : course_house_rules(&game->rules.course);
    match_begin(app, series);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Agreement *agreement = context;
    RowButton buttons[] = {{"agree.cancel", {.label = _("Cancel")}},
                           {"agree.start", {_("Start the match"), ICON_PLAY, BUTTON_PRIMARY}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    ui_focus_by_default(ui, "agree.start");
    if (clicked == 1) {
        begin(agreement);
    } else if (clicked == 0 || dialog_dismissed(ui)) {
        stage_pop(&agreement->scene.app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("A match of several rounds"), 520, run_body, .foot = run_foot});
}

static void close_agreement(Scene *scene) {
    record_free(((Agreement *)scene)->game);
}

Scene *agreement_scene(App *app, Record *game) {
    Agreement *agreement = memory_new(1, sizeof *agreement);
    *agreement =
        (Agreement){{"agree", app, run, close_agreement, .is_dialog = true}, game, series_usual_kind(game), 3};
    return &agreement->scene;
}
