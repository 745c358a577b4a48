/* The score that goes on from game to game, until the table ends the evening. */
#include "app/page.h"

#include "parts/scoreboard.h"
#include "scenes/evening/evening_scenes.h"

typedef struct {
    Scene scene;

    Table table;
} RunningScore;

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
        {"evening.end", {_("End the evening"), .disabled = !ledger_has_evening(app_ledger(app))}},
        {"dialog.close", {_("Close"), .style = BUTTON_PRIMARY}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    ui_focus_by_default(ui, "dialog.close");
    if (clicked == 0) {
        stage_push(&app->stage, evening_end_scene(app));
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
