/* The score that goes on from game to game, until the table starts afresh. */
#include "app/page.h"
#include "app/question.h"
#include "scenes/evening/evening_scenes.h"

typedef struct {
    Scene scene;
    Evening *evening;
    Table table;
} RunningScore;

static void start_afresh(void *context) {
    RunningScore *score = context;
    memset(score->evening, 0, sizeof *score->evening);
    user_files_save(score->scene.app->files, &EVENING_FILE, score->evening);
}

static void run_body(void *context, Ui *ui, Box *column) {
    RunningScore *score = context;
    if (score->evening->round_count > 0) {
        scoreboard_run(score->scene.app, ui, column, score->evening, &score->table);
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
        {"evening.afresh", {_("Start afresh"), .disabled = score->evening->round_count == 0}},
        {"dialog.close", {_("Close"), .style = BUTTON_PRIMARY}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    ui_focus_by_default(ui, "dialog.close");
    if (clicked == 0) {
        stage_push(&app->stage, confirm_scene(app, _("Start a new evening?"),
                                              _("Everyone goes back to no points. Their records are kept."),
                                              _("Start afresh"), start_afresh, score));
    } else if (clicked == 1 || dialog_dismissed(ui)) {
        stage_pop(&app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("This evening's score"), 600, run_body, .foot = run_foot});
}

static void close_score(Scene *scene) {
    free(((RunningScore *)scene)->evening);
}

Scene *evening_scene(App *app, const Table *table) {
    RunningScore *score = memory_new(1, sizeof *score);
    *score = (RunningScore){
        {"evening", app, run, close_score, .is_dialog = true}, scoreboard_load_evening(app), *table};
    return &score->scene;
}
