/* Choosing the game, its board and its players. The choices are the settings, so they are remembered. */
#include "app/page.h"
#include "parts/seating.h"
#include "scenes/scenes.h"
#include "view/board.h"
#include "view/figures.h"
#include "words/track_words.h"

enum { OPTION_HEIGHT = 32, ROWS_OPTIONS_HEIGHT = 5 * (OPTION_HEIGHT + 4) + 28, SPIRAL_OPTIONS_HEIGHT = 128 };

typedef struct {
    Scene scene;
    Seating seating;
    Track *track;
    Phrase flaw;
    BoardShape shape;
} NewGame;

static void load_track(Scene *scene) {
    NewGame *setup = (NewGame *)scene;
    LoneOdds odds;
    free(setup->track);
    setup->track = app_chosen_track(scene->app);
    lone_odds(&setup->track->course, &odds);
    setup->flaw = words_flaw(&odds);
}

/* Steps through the shipped tracks; the gallery has the user's own. */
static void step_track(NewGame *setup, int step) {
    Settings *settings = &setup->scene.app->settings;
    Slot *slots = NULL;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    int index = *settings->track_file && step > 0 ? -1 : 0;
    for (int i = 0; i < count && settings->track_shelf == SHELF_SHIPPED_TRACKS; i++) {
        index = strcmp(slots[i].name, settings->track_file) == 0 ? i : index;
    }
    if (count > 0) {
        settings->track_shelf = SHELF_SHIPPED_TRACKS;
        utf8_copy(settings->track_file, sizeof settings->track_file,
                  slots[(index + step + count) % count].name);
        setup->scene.app->settings_changed = true;
    }
    free(slots);
    load_track(&setup->scene);
}

static Record *new_record(const NewGame *setup) {
    const Settings *settings = &setup->scene.app->settings;
    Table table = seating_complete(&settings->tables[settings->game]);
    return settings->game == GAME_ROWS ? record_new_rows(&settings->rows, &table, 0, 0)
                                       : record_new_spiral(setup->track, &table, 0, 0);
}

static void draw_board(NewGame *setup, Ui *ui, Box area) {
    App *app = setup->scene.app;
    if (ui->canvas.clip.w == 0) {
        return;
    }
    Record *record = new_record(setup);
    Figures figures = {0};
    shape_lay_out(&setup->shape, shape_plan(&record->rules, ui_pixels(ui, area)));
    backdrop_draw(&app->backdrop, ui, (SandPlan){.board = setup->shape.plan});
    if (record->track) {
        board_draw_track(app->sprites, &ui->canvas, &setup->shape, record->track, (Stir){0});
    }
    figures_match(&figures, record);
    for (int i = 0; i < figures.count; i++) {
        figure_draw(ui, app->sprites, &figures.items[i], figure_pose(&figures, i, &setup->shape), 0);
    }
    record_free(record);
}

static void run_kinds(App *app, Ui *ui, Box row) {
    const char *const names[] = {_("Rows"), _("Spiral")};
    const char *const notes[] = {_("Pebbles against twigs"), _("A race down a mound")};
    for (GameKind kind = GAME_ROWS; kind <= GAME_SPIRAL; kind++) {
        Box box = box_column(row, (int)kind, 2, GAP);
        bool chosen = app->settings.game == kind;
        if (widget_tile(ui, kind == GAME_ROWS ? "new.rows" : "new.spiral", box, chosen).clicked) {
            app->settings.game = kind;
            app->settings_changed = true;
        }
        box = box_inset(box, 10, 6);
        sprite_place(app->sprites, &ui->canvas, kind == GAME_ROWS ? SPRITE_TWIG : sprite_of_token(TOKEN_SHELL),
                     ui_pixels(ui, cut_start(&box, 38, GAP)));
        text_label(ui, cut_top(&box, 25, 0), names[kind],
                   (Type){20, chosen ? INDIGO : INK, chosen, ALIGN_START});
        text_fit(ui, box, notes[kind], TYPE_NOTE);
    }
}

static Box option_row(Ui *ui, Box *box, const char *label, const char *tip) {
    Box row = cut_top(box, OPTION_HEIGHT, 4);
    if (tip && box_has(row, ui_pointer(ui)) && !*ui->held.text) {
        widget_tip(ui, row, tip);
    }
    text_label(ui, cut_start(&row, 0.3F * row.w, GAP), label, TYPE_BODY);
    return row;
}

static bool same_rules(const RowsRules *a, const RowsRules *b) {
    return a->entry == b->entry && a->end == b->end && a->extra_throw == b->extra_throw;
}

static void run_sizes(Ui *ui, Box row, RowsRules *rows) {
    bool full = rows->pieces == rows->columns;
    Phrase columns = phrase(ngettext("%d column", "%d columns", (unsigned long)rows->columns), rows->columns);
    Phrase pieces = phrase(ngettext("%d piece", "%d pieces", (unsigned long)rows->pieces), rows->pieces);
    widget_stepper(ui, "new.columns", box_column(row, 0, 2, MARGIN), columns.text, &rows->columns, MIN_COLUMNS,
                   MAX_COLUMNS);
    rows->pieces = full || rows->pieces > rows->columns ? rows->columns : rows->pieces;
    widget_stepper(ui, "new.pieces", box_column(row, 1, 2, MARGIN), pieces.text, &rows->pieces, 1,
                   rows->columns);
}

static void run_rows_options(App *app, Ui *ui, Box box) {
    RowsRules *rows = &app->settings.rows;
    const RowsRules before = *rows;
    run_sizes(ui, cut_top(&box, OPTION_HEIGHT, GAP), rows);
    RowsRules presets[] = {rows_preset_mzab(rows->columns), rows_preset_one_way(rows->columns)};
    int preset = same_rules(rows, &presets[0]) ? 0 : same_rules(rows, &presets[1]) ? 1 : -1;
    int chosen = widget_choice(ui, "new.preset", option_row(ui, &box, _("Rules"), NULL),
                               (const char *[]){_("Mzab"), _("One way")}, 2, preset);
    if (chosen != preset) {
        presets[chosen].pieces = rows->pieces;
        *rows = presets[chosen];
    }
    Box row = option_row(ui, &box, _("Entering"),
                         _("In a queue, the foremost piece goes straight to the first house. By a step, any "
                           "waiting piece moves one hole."));
    rows->entry = (Entry)widget_choice(ui, "new.entry", row, (const char *[]){_("In a queue"), _("By a step")},
                                       2, (int)rows->entry);
    row = option_row(ui, &box, _("End of the path"),
                     _("Pieces either go round again until one side is wiped out, or stop on the enemy "
                       "threshold, which often ends in a draw."));
    rows->end = (PathEnd)widget_choice(ui, "new.end", row, (const char *[]){_("Go round"), _("Stop there")}, 2,
                                       (int)rows->end);
    row = option_row(ui, &box, _("After a sīg"), NULL);
    rows->extra_throw = widget_choice(ui, "new.extra", row, (const char *[]){_("Throw again"), _("Pass on")}, 2,
                                      !rows->extra_throw) == 0;
    app->settings_changed |=
        !same_rules(rows, &before) || rows->columns != before.columns || rows->pieces != before.pieces;
}

static void run_spiral_options(NewGame *setup, Ui *ui, Box box) {
    App *app = setup->scene.app;
    Box row = cut_top(&box, 52, 10);
    int step = -widget_button(ui, "new.track.less", box_centred(cut_start(&row, 40, GAP), 40, 40),
                              (Button){_("Previous track"), .icon = ICON_BACK});
    step += widget_button(ui, "new.track.more", box_centred(cut_end(&row, 40, GAP), 40, 40),
                          (Button){_("Next track"), .icon = ICON_FORWARD});
    int holes = setup->track->course.holes;
    int obstacles = course_obstacle_count(&setup->track->course);
    Phrase about = phrase(ngettext("%d hole", "%d holes", (unsigned long)holes), holes);
    phrase_append(&about, " · ",
                  phrase(ngettext("%d obstacle", "%d obstacles", (unsigned long)obstacles), obstacles).text);
    text_label(ui, cut_bottom(&row, 20, 0), about.text, type_centred(TYPE_NOTE));
    text_label(ui, row, words_track_name(setup->track), type_centred(TYPE_HEADING));
    row = cut_top(&box, CONTROL_HEIGHT, 0);
    if (widget_button(ui, "new.tracks", box_column(row, 0, 2, GAP), (Button){.label = _("All tracks")})) {
        stage_push(&app->stage, gallery_scene(app, GALLERY_PICK));
    }
    if (widget_button(ui, "new.together", box_column(row, 1, 2, GAP),
                      (Button){_("Build together"),
                               .tip = _("Take turns to place obstacles, then race on the result.")})) {
        Table table = seating_complete(&app->settings.tables[GAME_SPIRAL]);
        stage_push(&app->stage, together_scene(app, setup->track, &table));
    }
    if (step) {
        step_track(setup, step);
    }
}

static void run_players(NewGame *setup, Ui *ui, Box column) {
    App *app = setup->scene.app;
    GameKind kind = app->settings.game;
    const char *problem = kind == GAME_SPIRAL && *setup->flaw.text
                              ? setup->flaw.text
                              : seating_problem(&app->settings.tables[kind], kind);
    Box start = cut_bottom(&column, 54, 12);
    Box inside = widget_panel(ui, column);
    text_label(ui, cut_top(&inside, 30, GAP), _("Players"), TYPE_HEADING);
    if (problem) {
        text_fit(ui, cut_bottom(&inside, text_height(ui, inside.w, problem, TYPE_BODY), GAP), problem,
                 type_coloured(TYPE_BODY, CLAY));
    }
    seating_run(&setup->seating, ui, inside);
    ui_focus_by_default(ui, "new.start");
    if (widget_button(ui, "new.start", start,
                      (Button){_("Start"), ICON_PLAY, BUTTON_PRIMARY, .disabled = problem, .size = 23})) {
        stage_restart(&app->stage, play_new_scene(app, new_record(setup), (PlayPlan){.lots = true}));
    }
}

static void run(Scene *scene, Ui *ui) {
    NewGame *setup = (NewGame *)scene;
    App *app = scene->app;
    bool rows = app->settings.game == GAME_ROWS;
    Box area = page_area(ui);
    bool wide = area.w > 1050;
    Box side = cut_end(&area, wide ? 420 : 350, MARGIN);
    Box header = cut_top(&area, PAGE_HEADER, 12);
    Box kinds = cut_top(&side, wide ? 62 : 76, 12);
    Box options = box_centred(cut_bottom(&area, rows ? ROWS_OPTIONS_HEIGHT : SPIRAL_OPTIONS_HEIGHT, MARGIN),
                              520, ui->screen.h);
    draw_board(setup, ui, area);
    run_kinds(app, ui, kinds);
    if (rows) {
        run_rows_options(app, ui, widget_panel(ui, options));
    } else {
        run_spiral_options(setup, ui, widget_panel(ui, options));
    }
    run_players(setup, ui, side);
    if (page_header(ui, &header, _("New game"))) {
        stage_pop(&app->stage);
    }
}

static void close_setup(Scene *scene) {
    free(((NewGame *)scene)->track);
}

Scene *new_game_scene(App *app) {
    NewGame *setup = memory_new(1, sizeof *setup);
    setup->scene = (Scene){"new", app, run, close_setup, .resume = load_track};
    setup->seating.app = app;
    load_track(&setup->scene);
    return &setup->scene;
}
