/* The score that goes on from game to game, until the table starts afresh. */
#include "app/page.h"
#include "app/question.h"
#include "parts/scoreboard.h"
#include "scenes/evening/evening_scenes.h"

typedef struct {
    Scene scene;

    Table table;
} RunningScore;

static void start_afresh(void *context) {
    books_change(context, (Change){CHANGE_AFRESH});
}

static void run_body(void *context, Ui *ui, Box *column) {
    RunningScore *score = context;
    Score evening = score_of_evening(app_ledger(score->scene.app), &score->table);
    if (evening.games > 0) {
        scoreboard_run(score->scene.app, ui, column, &evening);
    } else {
        column_text(ui, column, _("Nobody has scored yet."), TYPE_BODY);
    }
    column_text(ui, column,
                _("Every game counts, on any track and in rows too: 2 points for each rival whom you beat."),
                TYPE_NOTE);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    RunningScore *score = context;
    App *app = score->scene.app;
    RowButton buttons[] = {
        {"evening.afresh", {_("Start afresh"), .disabled = !ledger_has_evening(app_ledger(app))}},
        {"dialog.close", {_("Close"), .style = BUTTON_PRIMARY}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    ui_focus_by_default(ui, "dialog.close");
    if (clicked == 0) {
        stage_push(&app->stage, confirm_scene(app, _("Start a new evening?"),
                                              _("Everyone goes back to no points. Their records are kept."),
                                              _("Start afresh"), start_afresh, app));
    } else if (clicked == 1 || dialog_dismissed(ui)) {
        stage_pop(&app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("This evening's score"), 600, run_body, .foot = run_foot});
}

Scene *evening_scene(App *app, const Table *table) {
    RunningScore *score = memory_new(1, sizeof *score);
    *score = (RunningScore){{"evening", app, run, .is_dialog = true}, *table};
    return &score->scene;
}
