#include "app/question.h"

#include "app/page.h"
#include "ui/field.h"

enum { QUESTION_WIDTH = 440 };

typedef struct {
    Scene scene;
    Phrase title;
    Phrase text;
    Phrase verb;
    Confirmed *confirmed;
    Named *named;
    Picked *picked;
    void *context;
    const Pick *picks;
    int count;
    int chosen;
} Question;

static Question *new_question(App *app, const char *name, void (*run)(Scene *, Ui *), const char *title,
                              void *context) {
    Question *question = memory_new(1, sizeof *question);
    *question = (Question){{name, app, run, .is_dialog = true}, phrase("%s", title), .context = context};
    return question;
}

/* Pops the dialog on either answer, and returns whether it was yes. */
static bool run_answers(Scene *scene, Ui *ui, Box *column, Button yes, FieldResult typed) {
    RowButton answers[] = {{"dialog.no", {.label = _("Cancel")}}, {"dialog.yes", yes}};
    int answer = column_buttons_end(ui, column, answers, COUNT_OF(answers));
    if (answer >= 0 || typed == FIELD_ENTERED || typed == FIELD_ESCAPED || dialog_dismissed(ui)) {
        stage_pop(&scene->app->stage);
    }
    return answer == 1 || typed == FIELD_ENTERED;
}

static void confirm_body(void *context, Ui *ui, Box *column) {
    Question *question = context;
    column_text(ui, column, question->text.text, TYPE_BODY);
}

static void confirm_foot(void *context, Ui *ui, Box *column) {
    Question *question = context;
    ui_focus_by_default(ui, "dialog.no");
    if (run_answers(context, ui, column, (Button){question->verb.text, .style = BUTTON_DANGER}, FIELD_IDLE)) {
        question->confirmed(question->context);
    }
}

static void run_confirm(Scene *scene, Ui *ui) {
    dialog_run(scene, ui,
               (Card){((Question *)scene)->title.text, QUESTION_WIDTH, confirm_body, .foot = confirm_foot});
}

Scene *confirm_scene(App *app, const char *title, const char *text, const char *verb, Confirmed *confirmed,
                     void *context) {
    Question *question = new_question(app, "confirm", run_confirm, title, context);
    question->text = phrase("%s", text);
    question->verb = phrase("%s", verb);
    question->confirmed = confirmed;
    return &question->scene;
}

static void leave_unless(App *app, const char *at_risk, Confirmed *leave, void *context) {
    if (at_risk) {
        stage_push(&app->stage,
                   confirm_scene(app, at_risk,
                                 _("Sig cannot write to its folder. If you leave now, your changes are lost."),
                                 _("Leave anyway"), leave, context));
    } else {
        leave(context);
    }
}

typedef struct {
    App *app;
    Confirmed *leave;
} Leaving;

static void leave_if_safe(Request *request) {
    const Leaving *leaving = request->parcel;
    leave_unless(leaving->app, stage_secure(&leaving->app->stage), leaving->leave, request->context);
}

void confirm_leaving(App *app, Confirmed *leave, void *context) {
    stage_await(&app->stage, (Request){.then = leave_if_safe,
                                       .context = context,
                                       .parcel = memory_copy(&(Leaving){app, leave}, sizeof(Leaving)),
                                       free});
}

static void quit(void *app) {
    ((App *)app)->quitting = true;
}

/* Asked twice, it goes, so that a computer that is shutting down is not kept waiting. */
void app_quit(App *app) {
    bool asked = strcmp(stage_top(&app->stage)->name, "confirm") == 0 &&
                 ((const Question *)stage_top(&app->stage))->confirmed == quit;
    leave_unless(app, asked ? NULL : app_secure(app), quit, app);
}

static void name_body(void *context, Ui *ui, Box *column) {
    Question *question = context;
    ui_focus_by_default(ui, "dialog.name");
    FieldResult typed =
        widget_field(ui, "dialog.name", column_row(column), question->text.text, MAX_NAME, NULL);
    column_space(column);
    if (run_answers(context, ui, column, (Button){_("Rename"), .style = BUTTON_PRIMARY}, typed)) {
        question->named(question->context, question->text.text);
    }
}

static void run_name(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){((Question *)scene)->title.text, QUESTION_WIDTH, .body = name_body});
}

Scene *name_scene(App *app, const char *title, const char *name, Named *named, void *context) {
    Question *question = new_question(app, "name", run_name, title, context);
    question->text = phrase("%s", name);
    question->named = named;
    return &question->scene;
}

static void pick_body(void *context, Ui *ui, Box *column) {
    Question *question = context;
    ui_focus_by_default(ui, ID("pick.%d", question->chosen));
    for (int i = 0; i < question->count; i++) {
        const Pick *pick = &question->picks[i];
        Option option = {_(pick->label), pick->note ? _(pick->note) : NULL, i == question->chosen};
        if (column_option(ui, ID("pick.%d", i), column, option)) {
            stage_pop(&question->scene.app->stage);
            question->picked(question->context, i);
        }
    }
}

static void pick_foot(void *context, Ui *ui, Box *column) {
    Scene *scene = context;
    if (column_buttons_end(ui, column, &(RowButton){"dialog.no", {.label = _("Cancel")}}, 1) == 0 ||
        dialog_dismissed(ui)) {
        stage_pop(&scene->app->stage);
    }
}

static void run_pick(Scene *scene, Ui *ui) {
    dialog_run(scene, ui,
               (Card){((Question *)scene)->title.text, QUESTION_WIDTH, pick_body, .foot = pick_foot});
}

Scene *pick_scene(App *app, const char *title, const Pick *picks, int count, int chosen, Picked *picked,
                  void *context) {
    Question *question = new_question(app, "pick", run_pick, title, context);
    question->picks = picks;
    question->count = count;
    question->chosen = chosen;
    question->picked = picked;
    return &question->scene;
}
