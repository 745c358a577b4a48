/* Plays a lesson's script in the play scene, and offers a real game at its end. */
#include "app/page.h"
#include "parts/crown.h"
#include "scenes/lessons/script.h"
#include "scenes/scenes.h"

enum { PASSED_WIDTH = 520 };

typedef struct {
    Scene scene;
    const Record *record;
    const char *ours;
    Crown crown;
} Passed;

typedef struct {
    const Script *script;
    const char *ours; /* untranslated: which of its rules are not from the accounts */
} Syllabus;

/* The one for rows follows the rules that New game has. */
static Syllabus syllabus_of(Lesson lesson, const Settings *settings) {
    switch (lesson) {
    case LESSON_ROWS: break;
    case LESSON_SPIRAL:
        return (Syllabus){
            &SPIRAL_SCRIPT,
            N_("The old descriptions of the game name no winner, so we chose the last player left.")};
    case LESSON_LIVELY:
        return (Syllabus){
            &LIVELY_SCRIPT,
            N_("The Lively rules and side roads are our own. Traditional is the game as it was recorded.")};
    }
    return (Syllabus){
        settings->rows.entry == ENTRY_STEP ? &ONE_WAY_SCRIPT : &ROWS_SCRIPT,
        N_("The old descriptions of the game stop at the end of the path, so we chose what happens there.")};
}

static Phrase teach(const Record *record, int cursor, void *context) {
    const Script *script = ((const Syllabus *)context)->script;
    int index = cursor < record->count ? cursor : record->count - 1;
    while (!script->steps[index].words) {
        index--;
    }
    return phrase("%s", _(script->steps[index].words));
}

static void run_body(void *context, Ui *ui, Box *column) {
    Passed *passed = context;
    crown_run(&passed->crown, passed->scene.app, ui, column, passed->record, _("You know how to play"),
              _("The rules are always one click away while you play."));
    column_text(ui, column, _(passed->ours), type_centred(TYPE_NOTE));
}

/* New game opens on what has just been learnt. */
static void play_for_real(App *app, const Rules *rules) {
    app->settings.game = rules->kind;
    if (rules->course.holes > 0) {
        settings_choose_house_rules(&app->settings, house_rules_of(course_preset(&rules->course)));
    }
    stage_restart(&app->stage, new_game_scene(app));
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Passed *passed = context;
    App *app = passed->scene.app;
    const RowButton buttons[] = {{"result.play", {_("Play a real game"), .style = BUTTON_PRIMARY, .size = 20}},
                                 {"result.menu", {_("Back"), .size = 20}}};
    ui_focus_by_default(ui, buttons[0].id);
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 0) {
        play_for_real(app, &passed->record->rules);
    } else if (clicked == 1 || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&app->stage);
        stage_pop(&app->stage);
    }
}

static void run_passed(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){NULL, PASSED_WIDTH, run_body, .foot = run_foot});
}

static Scene *passed_scene(App *app, const Record *record, void *context) {
    Passed *passed = memory_new(1, sizeof *passed);
    *passed = (Passed){{"result", app, run_passed, .is_dialog = true},
                       .record = record,
                       .ours = ((const Syllabus *)context)->ours};
    return &passed->scene;
}

static Record *scripted_record(const Script *script) {
    Table table = {script->seats,
                   {{.token = TOKEN_SHELL},
                    {.computer = LEVEL_BEGINNER, .token = TOKEN_SHERD, .character = CHARACTER_FENNEC},
                    {.computer = LEVEL_BEGINNER, .token = TOKEN_BEAD, .character = CHARACTER_JERBOA}},
                   {SIDE_PEBBLES, SIDE_TWIGS}};
    utf8_copy(table.players[0].name, NAME_SIZE, _("Learner"));
    Record *record = script->begin(&table);
    for (int i = 0; i < script->count; i++) {
        record_apply(record, script->steps[i].action, NULL);
    }
    record_seek(record, 0);
    return record;
}

Scene *lesson_scene(App *app, Lesson lesson) {
    Syllabus *context = memory_new(1, sizeof *context);
    *context = syllabus_of(lesson, &app->settings);
    return play_scene(app, scripted_record(context->script),
                      (PlayPlan){.unsaved = true,
                                 .visiting = true,
                                 .unaided = true,
                                 .scripted = true,
                                 .teach = teach,
                                 .result = passed_scene,
                                 .release = free,
                                 .context = context});
}
