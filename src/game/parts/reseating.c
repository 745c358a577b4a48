#include "app/page.h"
#include "base/memory.h"
#include "parts/seating.h"
#include "words/language.h"

typedef struct {
    Scene scene;
    Reseating asked;
    Seating seating;
} Dialog;

static void run_body(void *context, Ui *ui, Box *column) {
    Dialog *dialog = context;
    column_text(ui, column, dialog->asked.note, TYPE_NOTE);
    seating_run(&dialog->seating, ui, column);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Dialog *dialog = context;
    App *app = dialog->scene.app;
    const char *problem = seating_problem(&dialog->seating);
    RowButton buttons[] = {{"reseat.cancel", {.label = _("Cancel")}},
                           {"reseat.done", {_("Done"), .style = BUTTON_PRIMARY, .disabled = problem != NULL}}};
    column_text(ui, column, problem, type_coloured(TYPE_BODY, CLAY));
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 1 && seating_finish_name(&dialog->seating)) {
        Table table = seating_sit_down(&dialog->seating);
        app->settings.tables[dialog->asked.kind] = dialog->asked.table;
        app->settings_changed = true;
        stage_pop(&app->stage);
        dialog->asked.done(dialog->asked.context, &table, dialog->seating.began_as);
    } else if (clicked == 0 || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Players"), 460, run_body, .foot = run_foot});
}

Scene *reseating_scene(App *app, Reseating reseating) {
    Dialog *dialog = memory_new(1, sizeof *dialog);
    *dialog = (Dialog){{"reseat", app, run, .is_dialog = true}, reseating};
    seating_open(&dialog->seating, app, &dialog->asked.table, reseating.kind);
    dialog->seating.departed = reseating.departed;
    return &dialog->scene;
}
