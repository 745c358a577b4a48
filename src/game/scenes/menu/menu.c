/* The title scene. */
#include "app/page.h"
#include "app/question.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/menu/continuation.h"
#include "scenes/scenes.h"
#include "view/board.h"
#include "view/toss.h"

enum { COLUMN_WIDTH = 344, CONTINUE_HEIGHT = 58, BUTTON_HEIGHT = 42, SHOWN_HOLES = 27 };

typedef struct {
    Scene scene;
    Continuation continuation;
    Track *track;
    BoardShape shape;
    Toss toss;
} Menu;

static void resume(Scene *scene) {
    continuation_search(&((Menu *)scene)->continuation);
}

static const Match *unfinished_match(const Menu *menu) {
    const Match *match = app_ledger(menu->scene.app)->match;
    return match_is_under_way(match) ? match : NULL;
}

static bool has_unfinished_game(const Menu *menu) {
    return *menu->continuation.about.text;
}

static bool has_unfinished(const Menu *menu) {
    return has_unfinished_game(menu) || unfinished_match(menu);
}

static void draw_scenery(Menu *menu, Ui *ui, Box title, Box area) {
    static const int TOKEN_HOLES[TOKEN_COUNT] = {3, 7, 10, 14, 17, 22};
    App *app = menu->scene.app;
    Box pixels = ui_pixels(ui, area);
    BoardPlan plan = shape_track_plan(menu->track, box_centred(pixels, 1.08F * pixels.h, pixels.w));
    shape_lay_out(&menu->shape, plan);
    backdrop_draw(&app->backdrop, ui, (SandPlan){&menu->shape, .title = ui_pixels(ui, title)});
    board_draw_track(app->sprites, &ui->canvas, &menu->shape, menu->track, (Stir){0});
    for (int token = 0; token < TOKEN_COUNT; token++) {
        float size = 1.9F * menu->shape.radius;
        sprite_place(app->sprites, &ui->canvas, sprite_of_token((Token)token),
                     box_around(menu->shape.at[TOKEN_HOLES[token]], size, size));
    }
    float height = 0.21F * menu->shape.ground.h;
    Box sticks = cut_end(&area, 1.15F * height / ui->scale, 0);
    toss_draw(&menu->toss, app->sprites, &ui->canvas, ui_pixels(ui, cut_bottom(&sticks, height / ui->scale, 0)),
              1);
}

static bool continue_button(Ui *ui, const char *id, Box box, const char *label, const char *about) {
    bool clicked = widget_button(ui, id, box, (Button){.style = BUTTON_PRIMARY});
    box = box_inset(box, GAP, 5);
    text_user_label(ui, cut_bottom(&box, 20, 0), about, (Type){TEXT_SMALL, PALE_INDIGO, false, ALIGN_CENTRE});
    text_label(ui, box, label, (Type){21, BRIGHT_PAPER, true, ALIGN_CENTRE});
    return clicked;
}

static void run_continue(Menu *menu, Ui *ui, Box box) {
    bool game = has_unfinished_game(menu);
    int count = game + (unfinished_match(menu) != NULL);
    if (game && continue_button(ui, "menu.continue", box_column(box, 0, count, GAP), _("Continue"),
                                menu->continuation.about.text)) {
        continuation_choose(&menu->continuation);
    }
    if (unfinished_match(menu) && continue_button(ui, "menu.match", box_column(box, count - 1, count, GAP),
                                                  game ? _("Match") : _("Continue the match"),
                                                  match_round_words(unfinished_match(menu)).text)) {
        match_resume(menu->scene.app);
    }
}

static Scene *open_builder(App *app) {
    return builder_scene(app, NULL, (Slot){0});
}

static Scene *open_gallery(App *app) {
    return gallery_scene(app, GALLERY_BROWSE, NULL);
}

typedef struct {
    const char *id;
    const char *label;
    Scene *(*open)(App *app); /* NULL quits */
} MenuEntry;

/* Under New game, two to a line. */
static const MenuEntry ENTRIES[] = {
    {"menu.learn", N_("Learn to play"), learn_scene},  {"menu.alone", N_("Play alone"), journey_scene},
    {"menu.build", N_("Build a track"), open_builder}, {"menu.tracks", N_("Tracks"), open_gallery},
    {"menu.games", N_("Saved games"), games_scene},    {"menu.people", N_("People"), people_scene},
    {"menu.settings", N_("Settings"), settings_scene}, {"menu.quit", N_("Quit"), NULL}};

/* Continue is found in the background. It takes the motto's place, so that no button moves under the pointer.
 */
static void run_buttons(void *context, Ui *ui, Box *column) {
    Menu *menu = context;
    App *app = menu->scene.app;
    Button start = {_("New game"), .style = has_unfinished(menu) ? BUTTON_PLAIN : BUTTON_PRIMARY, .size = 22};
    ui_focus_by_default(ui, has_unfinished_game(menu) ? "menu.continue"
                            : unfinished_match(menu)  ? "menu.match"
                                                      : "menu.new");
    Box first = cut_top(column, CONTINUE_HEIGHT, GAP);
    if (has_unfinished(menu)) {
        run_continue(menu, ui, first);
    } else {
        text_fit(ui, first, _("A Saharan game of sand and throwing sticks"),
                 (Type){20, INK, true, ALIGN_CENTRE});
    }
    if (column_buttons(ui, column, &(RowButton){"menu.new", start}, 1) == 0) {
        stage_push(&app->stage, new_game_scene(app));
    }
    Box row = {0};
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        row = i % 2 ? row : cut_top(column, BUTTON_HEIGHT, GAP);
        bool clicked = widget_button(ui, ENTRIES[i].id, box_column(row, i % 2, 2, GAP),
                                     (Button){.label = _(ENTRIES[i].label)});
        if (clicked && ENTRIES[i].open) {
            stage_push(&app->stage, ENTRIES[i].open(app));
        }
        if (clicked && !ENTRIES[i].open) {
            app_quit(app);
        }
    }
}

static void run(Scene *scene, Ui *ui) {
    Menu *menu = (Menu *)scene;

    Box area = box_centred(page_area(ui), 1200, 720);
    float title_height = clamp(area.h - 380, 150, 220);
    Box column = box_centred(cut_start(&area, clamp(0.34F * area.w, COLUMN_WIDTH, 400), MARGIN), COLUMN_WIDTH,
                             title_height + content_height(ui, COLUMN_WIDTH, run_buttons, menu));
    draw_scenery(menu, ui, cut_top(&column, title_height, 0), area);
    run_buttons(menu, ui, &column);
}

static void close_menu(Scene *scene) {

    track_free(((Menu *)scene)->track);
}

static const Look LOOKS[SHOWN_HOLES] = {[5] = LOOK_TWIGS, [9] = LOOK_WELL,  [12] = LOOK_SCORPION,
                                        [16] = LOOK_PALM, [19] = LOOK_TENT, [24] = LOOK_CAMEL};

/* In the reverse of the order in which they are drawn, so that this and the first frame share the work. */
static void load_pictures(void *sprites, const atomic_bool *cancel) {
    (void)cancel;
    for (int shape = 0; shape < STICK_SHAPES; shape++) {
        sprites_load(sprites, (Sprite)(SPRITE_STICK_DARK + shape));
        sprites_load(sprites, (Sprite)(SPRITE_STICK_LIGHT + shape));
    }
    for (int token = TOKEN_COUNT - 1; token >= 0; token--) {
        sprites_load(sprites, sprite_of_token((Token)token));
    }
    for (int hole = SHOWN_HOLES - 1; hole >= 0; hole--) {
        sprites_load(sprites, sprite_of_look(LOOKS[hole]));
    }
}

static Track *scenery_track(void) {
    Track *track = track_new(SHOWN_HOLES);
    for (int hole = 0; hole < SHOWN_HOLES; hole++) {
        track->course.obstacles[hole].present = LOOKS[hole] != LOOK_SUITED;
        track_dress(track, hole)->look = LOOKS[hole];
    }
    return track;
}

Scene *menu_scene(App *app) {
    Menu *menu = memory_new(1, sizeof *menu);
    menu->scene = (Scene){"menu", app, run, close_menu, .resume = resume};
    Job *loading = job_start(app->jobs, load_pictures, app->sprites, NULL);
    job_drop(&loading);
    menu->track = scenery_track();
    menu->track->course.free_entry = true; /* nobody waits in a camp */
    menu->toss = toss_ready(GAME_SPIRAL, 5);
    toss_throw(&menu->toss, 2, false);
    menu->continuation.menu = &menu->scene;
    continuation_search(&menu->continuation);
    return &menu->scene;
}
