/* The way in for a newcomer: a lesson for each game, and the pages to read. */
#include "app/page.h"
#include "parts/family_chooser.h"
#include "scenes/guide/diagram.h"
#include "scenes/guide/rules_page.h"
#include "scenes/lessons/drills.h"
#include "scenes/lessons/lesson.h"
#include "scenes/scenes.h"

enum { MOST_LESSONS = 2 };

static const struct {
    const char *title;
    const char *text;
    Diagram diagram;
    int lesson_count;
    struct {
        const char *id;
        const char *label;
        Lesson lesson;
    } lessons[MOST_LESSONS];
} GAMES[GAME_KIND_COUNT] = {
    [GAME_ROWS] = {N_("Rows: Sig of the Mzab"),
                   N_("A war of pebbles against twigs, won by luck and by wit. For two sides, with up to six "
                      "players each."),
                   {"c1 d1 b2", "a4 b4 c3", "b2 c3"},
                   1,
                   {{"learn.rows", N_("Learn by playing"), LESSON_ROWS}}},
    [GAME_SPIRAL] = {
        N_("Spiral: Sig of Mauritania"),
        N_("A race down a track whose obstacles you invent: traditional and all luck, or lively and "
           "full of choices. For two to six players."),
        {"2", "6", .obstacles = true},
        2,
        {{"learn.spiral", N_("Traditional"), LESSON_SPIRAL}, {"learn.lively", N_("Lively"), LESSON_LIVELY}}}};

typedef struct {
    Scene scene;
    DiagramSand sands[GAME_KIND_COUNT];
} Learn;

/* A table that has mixed its own rules for the race has a lesson for those too. */
static void run_house_lesson(App *app, Ui *ui, Box *inside) {
    Rules rules = {GAME_SPIRAL, .course.holes = DEFAULT_HOLES};
    table_rules_apply(app->settings.rules, &rules.course);
    if (course_preset(&rules.course) == PRESET_OWN &&
        widget_button(ui, "learn.house", cut_bottom(inside, CONTROL_HEIGHT, GAP),
                      (Button){_("House rules"), ICON_PLAY, BUTTON_PRIMARY, .size = 20})) {
        stage_push(&app->stage, lesson_by_rules_scene(app, &rules, THEN_NEW_GAME));
    }
}

static void open_rules(void *context, int preset) {
    App *app = context;
    stage_push(&app->stage, rules_of_rows_scene(app, (RowsPreset)preset));
}

static void run_more_rows(App *app, Ui *ui, Box row) {
    if (widget_button(ui, "learn.drills", box_column(row, 0, 2, GAP), (Button){.label = _("Play better")})) {
        stage_push(&app->stage, drills_scene(app));
    }
    if (widget_button(ui, "learn.family", box_column(row, 1, 2, GAP), (Button){.label = _("Other games")})) {
        stage_push(&app->stage, family_chooser_scene(app, app->settings.rows.preset, open_rules, app));
    }
}

static void run_game(Learn *learn, Ui *ui, Box box, GameKind kind) {
    App *app = learn->scene.app;
    Box inside = box_inset(widget_panel(ui, box), 2, 4);
    if (kind == GAME_SPIRAL) {
        run_house_lesson(app, ui, &inside);
    } else {
        run_more_rows(app, ui, cut_bottom(&inside, CONTROL_HEIGHT, GAP));
    }
    Box row = cut_bottom(&inside, 46, GAP);
    Box words = cut_bottom(&inside, 120, 10);
    diagram_draw(&learn->sands[kind], ui, app->sprites, inside, kind, GAMES[kind].diagram);
    text_label(ui, cut_top(&words, 32, 0), _(GAMES[kind].title), type_centred(TYPE_HEADING));
    text_fit(ui, words, _(GAMES[kind].text), type_centred(TYPE_BODY));
    for (int i = 0, count = GAMES[kind].lesson_count; i < count; i++) {
        Button button = {_(GAMES[kind].lessons[i].label), ICON_PLAY, BUTTON_PRIMARY, .size = 20};
        if (widget_button(ui, GAMES[kind].lessons[i].id, box_column(row, i, count, GAP), button)) {
            stage_push(&app->stage, lesson_scene(app, GAMES[kind].lessons[i].lesson));
        }
    }
}

static void run(Scene *scene, Ui *ui) {
    App *app = scene->app;
    Box area = page_begin(app, ui, _("Learn to play"), 940);
    area.h = least(area.h, 640);
    Box row = cut_bottom(&area, 42, 12);
    ui_focus_by_default(ui, "learn.rows");
    for (int kind = 0; kind < GAME_KIND_COUNT; kind++) {
        run_game((Learn *)scene, ui, box_column(area, kind, GAME_KIND_COUNT, MARGIN), (GameKind)kind);
    }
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
    for (int kind = 0; kind < GAME_KIND_COUNT; kind++) {
        image_free(&((Learn *)scene)->sands[kind].image);
    }
}

Scene *learn_scene(App *app) {
    Learn *learn = memory_new(1, sizeof *learn);
    learn->scene = (Scene){"learn", app, run, .close = close_learn};
    return &learn->scene;
}
