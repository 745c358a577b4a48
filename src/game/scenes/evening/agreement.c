/* Agreeing a match: how many rounds, and where their tracks come from. */
#include "app/page.h"
#include "parts/race_rules.h"
#include "record/seats.h"
#include "scenes/evening/evening_scenes.h"

typedef struct {
    Scene scene;
    Table table;
    MatchKind kind;
    int rounds;
} Agreement;

static void run_body(void *context, Ui *ui, Box *column) {
    Agreement *agreement = context;
    int rounds = agreement->rounds;
    column_text(ui, column, _("Each round gives 2 points for each rival whom you beat. The most points wins."),
                TYPE_BODY);
    widget_stepper(ui, "agree.rounds", column_row(column),
                   phrase(ngettext("%d round", "%d rounds", (unsigned long)rounds), rounds).text,
                   &agreement->rounds, 2, MAX_MATCH_ROUNDS);
    if (agreement->kind == MATCH_ROWS) {
        return;
    }
    Option options[] = {
        {_("Draw the tracks"), _("A surprise each round."), agreement->kind == MATCH_DRAWN},
        {_("Pick the tracks"), _("You choose before each round."), agreement->kind == MATCH_PICKED}};
    int clicked = column_options(ui, "agree.tracks", column, options, COUNT_OF(options));
    if (clicked >= 0) {
        agreement->kind = clicked == 0 ? MATCH_DRAWN : MATCH_PICKED;
    }
    column_text(ui, column,
                phrase(_("Rules: %s. A track with rules of its own keeps them."),
                       race_rules_words(agreement->scene.app->settings.rules.rules).text)
                    .text,
                TYPE_NOTE);
}

static void begin(const Agreement *agreement) {
    App *app = agreement->scene.app;
    Match *match = match_new(agreement->kind, agreement->rounds, &agreement->table, app->settings.rules,
                             random_next(&app->lots));
    match->rows = app->settings.rows;
    if (match->kind != MATCH_ROWS) {
        Track *track = app_chosen_track(app);
        match_take_track(match, track);
        track_free(track);
    }
    match_begin(app, match);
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

Scene *agreement_scene(App *app, const Table *table, GameKind kind) {
    Agreement *agreement = memory_new(1, sizeof *agreement);
    *agreement = (Agreement){
        {"agree", app, run, .is_dialog = true}, *table, seats_have_sides(kind) ? MATCH_ROWS : MATCH_DRAWN, 3};
    return &agreement->scene;
}
