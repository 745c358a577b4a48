#include "app/question.h"

#include "app/page.h"
#include "ui/field.h"

enum { QUESTION_WIDTH = 440, PICK_HEIGHT = 56 };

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
static bool run_answers(Scene *scene, Ui *ui, Box row, Button yes, bool entered) {
    bool agreed = widget_button_end(ui, "dialog.yes", &row, yes) || entered;
    if (widget_button_end(ui, "dialog.no", &row, (Button){.label = _("Cancel")}) || dialog_dismissed(ui) ||
        agreed) {
        stage_pop(&scene->app->stage);
    }
    return agreed;
}

static void run_confirm(Scene *scene, Ui *ui) {
    Question *question = (Question *)scene;
    float height = text_height(ui, QUESTION_WIDTH, question->text.text, TYPE_BODY);
    Box inside = dialog_begin(ui, QUESTION_WIDTH, height + MARGIN + CONTROL_HEIGHT, question->title.text);
    Box row = cut_bottom(&inside, CONTROL_HEIGHT, 0);
    text_flow(ui, &inside, question->text.text, TYPE_BODY, 0);
    ui_focus_by_default(ui, "dialog.no");
    if (run_answers(scene, ui, row, (Button){question->verb.text, .style = BUTTON_DANGER}, false)) {
        question->confirmed(question->context);
    }
}

Scene *confirm_scene(App *app, const char *title, const char *text, const char *verb, Confirmed *confirmed,
                     void *context) {
    Question *question = new_question(app, "confirm", run_confirm, title, context);
    question->text = phrase("%s", text);
    question->verb = phrase("%s", verb);
    question->confirmed = confirmed;
    return &question->scene;
}

void confirm_leaving(App *app, Confirmed *leave, void *context) {
    const char *at_risk = stage_secure(&app->stage);
    if (at_risk) {
        stage_push(&app->stage,
                   confirm_scene(app, at_risk,
                                 _("Sig cannot write to its folder. If you leave now, your changes are lost."),
                                 _("Leave anyway"), leave, context));
    } else {
        leave(context);
    }
}

static void run_name(Scene *scene, Ui *ui) {
    Question *question = (Question *)scene;
    Box inside = dialog_begin(ui, QUESTION_WIDTH, 2 * CONTROL_HEIGHT + MARGIN, question->title.text);
    if (ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&scene->app->stage);
    }
    ui_focus_by_default(ui, "dialog.name");
    bool entered = widget_field(ui, "dialog.name", cut_top(&inside, CONTROL_HEIGHT, MARGIN),
                                question->text.text, MAX_NAME, NULL) == FIELD_ENTERED;
    if (run_answers(scene, ui, inside, (Button){_("Rename"), .style = BUTTON_PRIMARY}, entered)) {
        question->named(question->context, question->text.text);
    }
}

Scene *name_scene(App *app, const char *title, const char *name, Named *named, void *context) {
    Question *question = new_question(app, "name", run_name, title, context);
    question->text = phrase("%s", name);
    question->named = named;
    return &question->scene;
}

static void run_pick(Scene *scene, Ui *ui) {
    Question *question = (Question *)scene;
    Box inside =
        dialog_begin(ui, QUESTION_WIDTH, question->count * (PICK_HEIGHT + GAP) - GAP, question->title.text);
    ui_focus_by_default(ui, ID("pick.%d", question->chosen));
    for (int i = 0; i < question->count; i++) {
        const Pick *pick = &question->picks[i];
        Box box = box_row(inside, i, question->count, GAP);
        if (widget_tile(ui, ID("pick.%d", i), box, i == question->chosen).clicked) {
            stage_pop(&scene->app->stage);
            question->picked(question->context, i);
        }
        box = box_inset(box, 14, 5);
        if (i == question->chosen) {
            icon_draw(ui, ICON_TICK, box_centre(cut_end(&box, 20, GAP)), 18, INDIGO);
        }
        if (pick->note) {
            text_label(ui, cut_bottom(&box, 20, 0), _(pick->note), TYPE_NOTE);
        }
        text_label(ui, box, _(pick->label), TYPE_BOLD);
    }
    if (dialog_dismissed(ui)) {
        stage_pop(&scene->app->stage);
    }
}

Scene *pick_scene(App *app, const char *title, const Pick picks[], int count, int chosen, Picked *picked,
                  void *context) {
    Question *question = new_question(app, "pick", run_pick, title, context);
    question->picks = picks;
    question->count = count;
    question->chosen = chosen;
    question->picked = picked;
    return &question->scene;
}
