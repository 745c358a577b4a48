/* Plays a lesson's script in the play scene, and offers a real game at its end. */
#include "scenes/lessons/lesson.h"

#include "app/page.h"
#include "base/memory.h"
#include "parts/crown.h"
#include "parts/house_rules.h"
#include "scenes/lessons/script.h"
#include "scenes/scenes.h"
#include "words/course_words.h"
#include "words/family_words.h"

enum { PASSED_WIDTH = 520 };

typedef struct {
    Script script; /* its record is the play scene's */
    Rules rules;   /* in force at the table */
    AfterLesson after;
} Syllabus;

typedef struct {
    Scene scene;
    const Syllabus *syllabus;
    Crown crown;
} Passed;

static Phrase teach(const Record *record, int cursor, void *context) {
    const Syllabus *syllabus = context;
    return phrase("%s", _(syllabus->script.words[cursor < record->count ? cursor : record->count - 1]));
}

/* Which of the lesson's rules are not from the accounts. */
static Phrase what_is_ours(const Rules *rules) {
    switch (rules->kind) {
    case GAME_ROWS:
        return phrase("%s",
                      rules->rows.preset != ROWS_MZAB
                          ? words_family(rules->rows.preset).ours
                          : _("The old descriptions of the game stop at the end of the path, so we chose what "
                              "happens there."));
    case GAME_SPIRAL: break;
    }
    switch (course_preset(&rules->course)) {
    case PRESET_TRADITIONAL:
        return phrase("%s",
                      _("The old descriptions of the game name no winner, so we chose the last player left."));
    case PRESET_LIVELY:
        return phrase("%s", _("The Lively rules and side roads are our own. Traditional is the game as it was "
                              "recorded."));
    case PRESET_OWN: break;
    }
    /* TRANSLATORS: a list of rules, such as "Free start · Share holes". */
    return phrase(_("These house rules are our own: %s"),
                  house_rules_race_words(course_house_rules(&rules->course)).text);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Passed *passed = context;
    const Rules *rules = &passed->syllabus->rules;
    crown_run(&passed->crown, passed->scene.app, ui, column, passed->syllabus->script.record,
              _("You know how to play"), _("The rules are always one click away while you play."));
    column_text(ui, column, what_is_ours(rules).text, type_centred(TYPE_NOTE));
    Phrase throws = words_own_throws(&rules->course);
    if (rules->course.holes > 0 && *throws.text) {
        /* TRANSLATORS: a sentence, such as "Throwing four dark faces earns another throw." */
        column_text(ui, column, phrase(_("On your track: %s"), throws.text).text, type_centred(TYPE_BODY));
    }
}

/* New game opens on what has just been learnt. */
static void play_for_real(App *app, const Rules *rules) {
    app->settings.game = rules->kind;
    app->settings.growing = false;
    if (rules->kind == GAME_ROWS && rules->rows.preset != app->settings.rows.preset) {
        app->settings.rows = rules->rows;
        app->settings_changed = true;
    }
    if (rules->course.holes > 0) {
        app->settings.rules = (TableRules){true, course_house_rules(&rules->course)};
        app->settings_changed = true;
    }
    stage_restart(&app->stage, new_game_scene(app));
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Passed *passed = context;
    App *app = passed->scene.app;
    bool onward = passed->syllabus->after == THEN_NEW_GAME;
    const RowButton buttons[] = {
        {onward ? "result.play" : NULL, {_("Play a real game"), .style = BUTTON_PRIMARY, .size = 20}},
        {"result.menu", {_("Back"), .size = 20}}};
    ui_focus_by_default(ui, buttons[!onward].id);
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 0) {
        play_for_real(app, &passed->syllabus->rules);
    } else if (clicked == 1 || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&app->stage);
        stage_pop(&app->stage);
    }
}

static void run_passed(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){NULL, PASSED_WIDTH, run_body, .foot = run_foot});
}

static Scene *passed_scene(App *app, const Record *record, void *context) {
    (void)record;
    Passed *passed = memory_new(1, sizeof *passed);
    *passed = (Passed){{"result", app, run_passed, .is_dialog = true}, context};
    return &passed->scene;
}

static Script script_for(const Rules *rules) {
    switch (rules->kind) {
    case GAME_ROWS:
        return rules->rows.preset == ROWS_MZAB ? script_for_rows(rules->rows)
                                               : script_for_relative(rules->rows.preset);
    case GAME_SPIRAL: break;
    }
    return script_for_race(course_house_rules(&rules->course));
}

Scene *lesson_by_rules_scene(App *app, const Rules *rules, AfterLesson after) {
    Syllabus *syllabus = memory_new(1, sizeof *syllabus);
    *syllabus = (Syllabus){script_for(rules), *rules, after};
    record_seek(syllabus->script.record, 0);
    return play_scene(app, syllabus->script.record,
                      (PlayPlan){.unsaved = true,
                                 .visiting = true,
                                 .unaided = true,
                                 .scripted = true,
                                 .coached = rules->kind == GAME_ROWS && rules->rows.preset == ROWS_MZAB,
                                 .teach = teach,
                                 .result = passed_scene,
                                 .release = free,
                                 .context = syllabus});
}

Scene *lesson_scene(App *app, Lesson lesson) {
    Rules rules = {GAME_SPIRAL, .course.holes = DEFAULT_HOLES};
    switch (lesson) {
    case LESSON_ROWS:
        rules = (Rules){GAME_ROWS, .rows = app->settings.rows.preset == ROWS_MZAB
                                               ? app->settings.rows
                                               : rows_preset_mzab(DEFAULT_COLUMNS)};
        break;
    case LESSON_SPIRAL: break;
    case LESSON_LIVELY: course_apply_preset(&rules.course, PRESET_LIVELY); break;
    }
    return lesson_by_rules_scene(app, &rules, THEN_NEW_GAME);
}
