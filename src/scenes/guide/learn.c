/* The way in for a newcomer: a lesson for each game, and the pages to read. */
#include "app/page.h"
#include "scenes/guide/diagram.h"
#include "scenes/scenes.h"

typedef struct {
    Scene scene;
    DiagramSand sands[2];
} Learn;

static void run_lesson(App *app, Ui *ui, const char *id, Box box, const char *label, Lesson lesson) {
    if (widget_button(ui, id, box, (Button){label, ICON_PLAY, BUTTON_PRIMARY, .size = 20})) {
        stage_push(&app->stage, lesson_scene(app, lesson));
    }
}

static void run_game(Learn *learn, Ui *ui, Box box, GameKind kind) {
    App *app = learn->scene.app;
    bool rows = kind == GAME_ROWS;
    Box inside = box_inset(widget_panel(ui, box), 2, 4);
    Box button = cut_bottom(&inside, 46, GAP);
    Box words = cut_bottom(&inside, 112, 10);
    diagram_draw(&learn->sands[kind], ui, app->sprites, inside, kind,
                 rows ? (Diagram){"c1 d1 b2", "a4 b4 c3", "b2 c3"} : (Diagram){"2", "6", .obstacles = true});
    text_label(ui, cut_top(&words, 32, 0), rows ? _("Rows: Sig of the Mzab") : _("Spiral: Sig of Mauritania"),
               type_centred(TYPE_HEADING));
    text_fit(ui, words,
             rows
                 ? _("A war of pebbles against twigs, won by luck and by wit. For two sides, with up to six "
                     "players each.")
                 : _("A race of pure chance, down a track whose obstacles you invent. For two to six players."),
             type_centred(TYPE_BODY));
    if (rows) {
        run_lesson(app, ui, "learn.rows", button, _("Learn by playing"), LESSON_ROWS);
    } else {
        run_lesson(app, ui, "learn.spiral", box_column(button, 0, 2, GAP), _("Traditional"), LESSON_SPIRAL);
        run_lesson(app, ui, "learn.lively", box_column(button, 1, 2, GAP), _("Lively"), LESSON_LIVELY);
    }
}

static void run(Scene *scene, Ui *ui) {
    App *app = scene->app;
    Box area = page_begin(app, ui, _("Learn to play"), 940);
    area.h = least(area.h, 640);
    Box row = cut_bottom(&area, 42, 12);
    ui_focus_by_default(ui, "learn.rows");
    run_game((Learn *)scene, ui, box_column(area, 0, 2, MARGIN), GAME_ROWS);
    run_game((Learn *)scene, ui, box_column(area, 1, 2, MARGIN), GAME_SPIRAL);
    if (widget_button(ui, "learn.rules", box_column(row, 0, 3, GAP),
                      (Button){_("The rules"), .icon = ICON_BOOK})) {
        stage_push(&app->stage, rules_scene(app, NULL));
    }
    if (widget_button(ui, "learn.origins", box_column(row, 1, 3, GAP),
                      (Button){.label = _("Where Sig comes from")})) {
        stage_push(&app->stage, origins_scene(app));
    }
    if (widget_button(ui, "learn.keys", box_column(row, 2, 3, GAP),
                      (Button){.label = _("Keyboard shortcuts")})) {
        stage_push(&app->stage, keys_scene(app));
    }
}

static void close_learn(Scene *scene) {
    image_free(&((Learn *)scene)->sands[GAME_ROWS].image);
    image_free(&((Learn *)scene)->sands[GAME_SPIRAL].image);
}

Scene *learn_scene(App *app) {
    Learn *learn = memory_new(1, sizeof *learn);
    learn->scene = (Scene){"learn", app, run, .close = close_learn};
    return &learn->scene;
}
