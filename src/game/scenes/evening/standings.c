/* Between the rounds of a match: the score, the next board, and who is playing. */
#include "app/page.h"
#include "app/question.h"
#include "evening/growing.h"
#include "parts/board_preview.h"
#include "parts/house_rules.h"
#include "parts/seating.h"
#include "parts/summary.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/scenes.h"
#include "view/board.h"

typedef struct {
    Scene scene;
    Series *series;
    Record *next; /* the coming game, to show */
    BoardShape shape;
    bool picked; /* the gallery has put a track in the settings */
} Standings;

/* The dialog in which people join and leave. */
typedef struct {
    Scene scene;
    Standings *standings;
    Table table;
    Seating seating;
} Reseating;

static void changed(Standings *standings) {
    match_save(standings->scene.app, standings->series);
    record_free(standings->next);
    standings->next = series_new_game(standings->series);
}

static void run_seats(void *context, Ui *ui, Box *column) {
    column_text(ui, column, _("Whoever joins starts level with the last."), TYPE_NOTE);
    seating_run(&((Reseating *)context)->seating, ui, column);
}

static void run_seats_foot(void *context, Ui *ui, Box *column) {
    Reseating *reseating = context;
    const char *problem = seating_problem(&reseating->seating);
    RowButton buttons[] = {{"reseat.cancel", {.label = _("Cancel")}},
                           {"reseat.done", {_("Done"), .style = BUTTON_PRIMARY, .disabled = problem != NULL}}};
    column_text(ui, column, problem, type_coloured(TYPE_BODY, CLAY));
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 1) {
        Table table = seating_sit_down(&reseating->seating);
        series_reseat(reseating->standings->series, &table, reseating->seating.began_as);
        changed(reseating->standings);
    }
    if (clicked >= 0 || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&reseating->scene.app->stage);
    }
}

static void run_reseating(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Players"), 460, run_seats, .foot = run_seats_foot});
}

static Scene *reseating_scene(Standings *standings) {
    App *app = standings->scene.app;
    Reseating *reseating = memory_new(1, sizeof *reseating);
    reseating->scene = (Scene){"reseat", app, run_reseating, .is_dialog = true};
    reseating->standings = standings;
    reseating->table = standings->series->table;
    seating_open(&reseating->seating, app, &reseating->table, series_game_kind(standings->series));
    return &reseating->scene;
}

static Phrase next_round_words(const Series *series) {
    int order[MAX_SEATS] = {0};
    series_order(series, order);
    Phrase last = phrase_isolate(table_name(&series->table, order[series->table.seats - 1]).text);
    return series->kind == SERIES_GROWING ? phrase(_("%s builds last and throws first."), last.text)
                                          : phrase(_("%s throws first."), last.text);
}

/* Tracks bring rules of their own, so the table is told which it will race by. */
static Phrase rules_words(const Course *course) {
    switch (course_preset(course)) {
    case PRESET_TRADITIONAL: return phrase("%s", _("This round is raced by the Traditional rules."));
    case PRESET_LIVELY: return phrase("%s", _("This round is raced by the Lively rules."));
    case PRESET_OWN: break;
    }
    return house_rules_race_words(course_house_rules(course));
}

static void run_body(void *context, Ui *ui, Box *column) {
    Standings *standings = context;
    scoreboard_run(standings->scene.app, ui, column, &standings->series->evening, &standings->series->table);
    column_text(ui, column, next_round_words(standings->series).text, type_centred(TYPE_BODY));
    if (standings->next->track) {
        column_text(ui, column, rules_words(&standings->next->rules.course).text, type_centred(TYPE_NOTE));
    }
}

static void finish_early(void *context) {
    Standings *standings = context;
    App *app = standings->scene.app;
    standings->series->rounds = series_round(standings->series);
    if (match_save(app, standings->series)) {
        stage_restart(&app->stage, NULL);
        match_resume(app);
    }
}

static void run_other_buttons(Standings *standings, Ui *ui, Box *column) {
    App *app = standings->scene.app;
    SeriesKind kind = standings->series->kind;
    RowButton buttons[] = {{"standings.players", {.label = _("Join or leave")}},
                           {kind == SERIES_PICKED || kind == SERIES_DRAWN ? "standings.track" : NULL,
                            {.label = _("Another track")}},
                           {kind == SERIES_GROWING ? "standings.keep" : NULL, {.label = _("Keep this track")}},
                           {"standings.finish", {.label = _("Finish now")}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 0) {
        stage_push(&app->stage, reseating_scene(standings));
    } else if (clicked == 1) {
        stage_push(&app->stage, gallery_scene(app, GALLERY_PICK, &standings->picked));
    } else if (clicked == 2) {
        stage_push(&app->stage, keep_track_scene(app, standings->series));
    } else if (clicked == 3) {
        stage_push(&app->stage,
                   confirm_scene(app, _("Finish the match now?"), _("The points stand as they are."),
                                 _("Finish now"), finish_early, standings));
    }
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Standings *standings = context;
    Series *series = standings->series;
    Phrase label = series_is_last_round(series) ? phrase("%s", _("Start the last round"))
                                                : phrase(_("Start round %d"), series_round(series) + 1);
    RowButton start = {"standings.next", {label.text, ICON_PLAY, BUTTON_PRIMARY, .size = 23}};
    ui_focus_by_default(ui, start.id);
    if (column_buttons(ui, column, &start, 1) == 0) {
        match_play_round(standings->scene.app, series);
    }
    run_other_buttons(standings, ui, column);
}

static Phrase board_words(const Standings *standings) {
    int holes = standings->series->track.course.holes;
    return standings->series->kind == SERIES_GROWING
               ? phrase(ngettext("The track has grown to %d hole", "The track has grown to %d holes",
                                 (unsigned long)holes),
                        holes)
               : record_board_name(standings->next);
}

static void run(Scene *scene, Ui *ui) {
    Standings *standings = (Standings *)scene;
    Box area = page_area(ui);
    Box side = cut_start(&area, clamp(0.45F * area.w, 430, 580), MARGIN);
    Box header = cut_top(&side, PAGE_HEADER, 12);
    Box caption = cut_bottom(&area, PAGE_HEADER, 0);
    board_preview_draw(&standings->shape, scene->app, ui, standings->next, area);
    Colour ink = board_ink(&standings->shape.scenery);
    text_user_label(ui, caption, board_words(standings).text, type_centred(type_coloured(TYPE_HEADING, ink)));
    card_run(ui, "standings.scroll", side,
             (Card){.body = run_body, run_foot, standings, &scene->scroll, CARD_TOP});
    if (page_header_inked(ui, &header, match_round_words(standings->series).text, ink)) {
        stage_pop(&scene->app->stage);
    }
}

static void resume(Scene *scene) {
    Standings *standings = (Standings *)scene;
    if (standings->picked) {
        Track *track = app_chosen_track(scene->app);
        series_take_track(standings->series, track);
        free(track);
        changed(standings);
    }
    standings->picked = false;
}

static void close_standings(Scene *scene) {
    Standings *standings = (Standings *)scene;
    record_free(standings->next);
    free(standings->series);
}

Scene *standings_scene(App *app, Series *series) {
    Standings *standings = memory_new(1, sizeof *standings);
    standings->scene = (Scene){"standings", app, run, close_standings, .resume = resume};
    standings->series = series;
    standings->next = series_new_game(series);
    return &standings->scene;
}
