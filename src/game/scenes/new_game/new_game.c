#include "scenes/new_game/new_game.h"

#include "parts/board_preview.h"
#include "parts/race_rules.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/scenes.h"
#include "view/board.h"
#include "words/track_words.h"

enum { WIDE = 1050, FORECAST_GAMES = 200, FORECAST_THROWS = 150000 };

static const Mode *const MODES[] = {&ROWS_MODE, &SPIRAL_MODE, &GROWING_MODE};

typedef struct {
    Course course;
    int players;
    Forecast forecast;
} Forecasting;

static void forecast(void *data, const atomic_bool *cancel) {
    Forecasting *work = data;
    Trial trial = {.players = work->players,
                   .games = FORECAST_GAMES,
                   .budget = FORECAST_THROWS,
                   .seed = 1,
                   .cancel = cancel,
                   .lengths_only = true};
    forecast_run(&work->course, &trial, &work->forecast);
}

static void make_preview(NewGame *setup) {
    Record *old = setup->preview;
    const Record *preview = setup->preview = setup->mode->record(setup, setup->seating.table);
    if (!old || old->rules.seats != preview->rules.seats ||
        !course_equal(&old->rules.course, &preview->rules.course)) {
        job_drop(&setup->forecasting);
        setup->forecast = (Forecast){0};
        setup->starting = false;
        if (setup->mode->is_forecast) {
            Forecasting *work = memory_new(1, sizeof *work);
            course_copy(&work->course, &preview->rules.course);
            work->players = preview->rules.seats;
            setup->forecasting = job_start(setup->scene.app->jobs, forecast, work, course_release);
        }
    }
    record_free(old);
}

void new_game_changed(NewGame *setup) {
    setup->scene.app->settings_changed = true;
    make_preview(setup);
}

void new_game_load_track(NewGame *setup) {
    Track *track = app_chosen_track(setup->scene.app);
    if (setup->track && !course_equal(&setup->track->course, &track->course)) {
        setup->overruling.chosen = false;
    }
    track_free(setup->track);
    setup->track = track;
}

static void open_mode(NewGame *setup, const Mode *mode) {
    App *app = setup->scene.app;
    setup->mode = mode;
    seating_open(&setup->seating, app, &app->settings.tables[mode->game], mode->game);
    make_preview(setup);
}

static void resume(Scene *scene) {
    NewGame *setup = (NewGame *)scene;
    new_game_load_track(setup);
    open_mode(setup, setup->mode);
}

static void change_mode(NewGame *setup, const Mode *mode) {
    Settings *settings = &setup->scene.app->settings;
    seating_move(&setup->seating, &settings->tables[mode->game], mode->game);
    settings->game = mode->game;
    setup->overruling.chosen = false;
    settings->growing = mode == &GROWING_MODE;
    setup->scene.app->settings_changed = true;
    open_mode(setup, mode);
}

static void run_mode(NewGame *setup, Ui *ui, Box box, const Mode *mode) {
    bool chosen = setup->mode == mode;
    bool roomy = box.h > PAGE_HEADER;
    Touch touch = widget_tile(ui, mode->id, box, chosen);
    if (!roomy && (touch.hovered || touch.focused)) {
        widget_tip(ui, box, _(mode->note));
    }
    box = box_inset(box, GAP, 4);
    sprite_place(setup->scene.app->sprites, &ui->canvas, mode->picture,
                 ui_pixels(ui, box_centred(cut_start(&box, 0.85F * box.h, 6), box.h, 0.85F * box.h)));
    if (roomy) {
        text_label(ui, cut_bottom(&box, 21, 0), _(mode->note), TYPE_NOTE);
    }
    text_label(ui, box, _(mode->name), (Type){20, chosen ? INDIGO : INK, true, ALIGN_START});
    if (touch.clicked && !chosen) {
        change_mode(setup, mode);
    }
}

/* Where they have no room for their notes, each is as wide as its name needs and a share of the rest. */
static void run_modes(NewGame *setup, Ui *ui, Box row) {
    float widths[COUNT_OF(MODES)];
    float spare = row.w + GAP;
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        widths[i] = row.h > PAGE_HEADER ? 0 : text_width(ui, _(MODES[i]->name), TYPE_BOLD);
        spare -= widths[i] + GAP;
    }
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        run_mode(setup, ui, cut_start(&row, widths[i] + spare / COUNT_OF(MODES), GAP), MODES[i]);
    }
}

/* Why the game cannot begin, or empty. */
static Phrase problem(const NewGame *setup) {
    const char *seats = seating_problem(&setup->seating);
    if (seats || !setup->mode->is_forecast || setup->forecasting) {
        return phrase("%s", seats ? seats : "");
    }
    return words_flaw(&setup->forecast.solo);
}

static void run_players(void *context, Ui *ui, Box *column) {
    NewGame *setup = context;
    App *app = setup->scene.app;
    Box row = column_row(column);
    if (widget_button_end(ui, "new.people", &row,
                          (Button){_("People"), ICON_BARS,
                                   .tip = _("Everyone's record, and their scores against each other"),
                                   .size = 16})) {
        stage_push(&app->stage, people_scene(app));
    }
    if (ledger_has_evening(app_ledger(app)) &&
        widget_button_end(ui, "new.score", &row, (Button){_("Score"), ICON_FLAG, .size = 16})) {
        stage_push(&app->stage, evening_scene(app, setup->seating.table));
    }
    text_label(ui, row, _("Players"), TYPE_HEADING);
    if (seating_run(&setup->seating, ui, column)) {
        new_game_changed(setup);
    }
}

static void agree_match(void *context) {
    NewGame *setup = context;
    Table table = seating_sit_down(&setup->seating);
    stage_push(&setup->scene.app->stage, agreement_scene(setup->scene.app, &table, setup->mode->game));
}

static void start_when_ready(void *context) {
    NewGame *setup = context;
    make_preview(setup);
    setup->starting = true;
}

/* The table's rules are asked for only where they will be played. */
static void go_on(NewGame *setup, Confirmed *next, bool by_table_rules) {
    if (!seating_finish_name(&setup->seating)) {
        return;
    }
    if (by_table_rules) {
        race_rules_settle(setup->scene.app, next, setup);
    } else {
        next(setup);
    }
}

static void run_start(void *context, Ui *ui, Box *column) {
    NewGame *setup = context;
    const Track *track = setup->preview->track;
    Phrase why_not = problem(setup);
    RowButton start = {"new.start",
                       {_("Start"), ICON_PLAY, BUTTON_PRIMARY, .disabled = *why_not.text, .size = 23}};
    RowButton match = {"new.match", {_("A match of several rounds"), ICON_FLAG, .disabled = *why_not.text}};
    column_text(ui, column, why_not.text, type_coloured(TYPE_BODY, CLAY));
    if (!setup->mode->begin && column_buttons(ui, column, &match, 1) == 0) {
        go_on(setup, agree_match, track != NULL);
    }
    ui_focus_by_default(ui, start.id);
    if (column_buttons(ui, column, &start, 1) == 0) {
        go_on(setup, start_when_ready,
              track && !course_keeps_own_rules(&track->course) && !setup->overruling.chosen);
    }
}

static void follow_forecast(NewGame *setup) {
    const Forecasting *work = job_result(setup->forecasting);
    if (work) {
        setup->forecast = work->forecast;
        job_drop(&setup->forecasting);
    }
}

static void start_if_asked(NewGame *setup, const Ui *ui) {
    App *app = setup->scene.app;
    if (!setup->starting || setup->forecasting || ui->inert) {
        return;
    }
    setup->starting = false;
    if (*problem(setup).text) {
        return;
    }
    Table table = seating_sit_down(&setup->seating);
    if (setup->mode->begin) {
        setup->mode->begin(setup, &table);
    } else {
        stage_restart(&app->stage,
                      play_new_scene(app, setup->mode->record(setup, &table), (PlayPlan){.lots = true}));
    }
}

/* The board is painted first, under everything, so the room for it is measured before its card is laid out. */
static void run(Scene *scene, Ui *ui) {
    NewGame *setup = (NewGame *)scene;
    Box area = page_area(ui);
    bool wide = area.w > WIDE;
    Box header = cut_top(&area, wide ? 56 : PAGE_HEADER, 12);
    Box side = cut_end(&area, wide ? 460 : 370, 12);
    Card options = {.width = 860, setup->mode->options, .context = setup, &setup->options_scroll, CARD_BOTTOM};
    Box board = area;
    follow_forecast(setup);
    cut_bottom(&board, least(card_height(ui, area, options), 0.75F * area.h), GAP);
    board_preview_draw(&setup->shape, scene->app, ui, setup->preview, board);
    run_modes(setup, ui, cut_end(&header, least(header.w - (wide ? 320 : 290), COUNT_OF(MODES) * 270), 0));
    options.body = setup->mode->options;
    cut_top(&area, board.h, GAP);
    card_run(ui, "new.scroll", area, options);
    card_run(ui, "seat.scroll", side, (Card){.body = run_players, run_start, setup, &scene->scroll, CARD_FILL});
    header = box_centred(header, header.w, PAGE_HEADER);
    const Scenery *scenery = &setup->shape.scenery;
    if (page_header_inked(ui, &header, _("New game"), scenery->painting.count > 0 ? 0 : board_ink(scenery))) {
        stage_pop(&scene->app->stage);
    }
    start_if_asked(setup, ui);
}

static void close_setup(Scene *scene) {
    NewGame *setup = (NewGame *)scene;
    job_drop(&setup->forecasting);
    record_free(setup->preview);
    track_free(setup->track);
}

Scene *new_game_scene(App *app) {
    NewGame *setup = memory_new(1, sizeof *setup);
    setup->scene = (Scene){"new", app, run, close_setup, .resume = resume};
    bool growing = app->settings.growing && app->settings.game == GROWING_MODE.game;
    setup->mode = growing ? &GROWING_MODE : MODES[app->settings.game];
    setup->growing.rounds = USUAL_MATCH_ROUNDS;

    resume(&setup->scene);
    return &setup->scene;
}
