/* Between the rounds of a match: the score, the next board, and who is playing. */
#include "app/page.h"
#include "app/question.h"
#include "match/growing.h"
#include "odds/forecast.h"
#include "odds/verdict.h"
#include "parts/board_preview.h"
#include "parts/race_rules.h"
#include "parts/scoreboard.h"
#include "parts/seating.h"
#include "parts/summary.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/scenes.h"
#include "view/board.h"

typedef struct {
    Scene scene;
    Match *match;
    Record *next; /* the coming game, to show */
    BoardShape shape;
    Picking picking;
    Job *timing; /* of the coming race */
} Standings;

typedef struct {
    Course course;
    int players;
    Forecast forecast;
} Timing;

static void time_race(void *data, const atomic_bool *cancel) {
    enum { GAMES = 200, THROWS = 150000 };
    Timing *timing = data;
    forecast_run(&timing->course,
                 &(Trial){.players = timing->players,
                          .games = GAMES,
                          .budget = THROWS,
                          .seed = 1,
                          .cancel = cancel,
                          .lengths_only = true},
                 &timing->forecast);
}

static void prepare_round(Standings *standings) {
    record_free(standings->next);
    standings->next = match_new_game(standings->match);
    job_drop(&standings->timing);
    if (standings->next->track) {
        Timing *timing = memory_new(1, sizeof *timing);
        course_copy(&timing->course, &standings->next->rules.course);
        timing->players = standings->next->rules.seats;
        standings->timing = job_start(standings->scene.app->jobs, time_race, timing, course_release);
    }
}

static void changed(Standings *standings) {
    App *app = standings->scene.app;
    if (match_save(app, standings->match)) {
        match_free(standings->match);
        standings->match = ledger_match(app_ledger(app));
        prepare_round(standings);
    }
}

/* A guest who gives their name keeps their points. Anyone else who is new starts level with the last. */
static void reseat(void *context, const Table *table, const int began_as[MAX_SEATS]) {
    Standings *standings = context;
    App *app = standings->scene.app;
    Match *match = standings->match;
    Score score = score_of_match(app_ledger(app));
    int order[MAX_SEATS] = {0};
    int was[MAX_SEATS];
    match_order(match, order);
    for (int seat = 0; seat < table->seats; seat++) {
        PlayerId id = table_id(table, seat);
        PlayerId before = began_as[seat] == NO_SEAT ? id : table_id(&match->table, began_as[seat]);
        was[seat] = table_seat_of(&match->table, id);
        if (!score_find(&score, id) && id_is_guest(before) && id_is_person(id)) {
            books_change(app, (Change){CHANGE_CLAIM, before, id, .outcome.occasion = match_occasion(match)});
            was[seat] = began_as[seat];
        } else if (!score_find(&score, id)) {
            match_give_head_start(match, id, match->points[order[match->table.seats - 1]]);
        }
    }
    match_reseat(match, table, was);
    changed(standings);
}

static void ask_who_plays(Standings *standings) {
    App *app = standings->scene.app;
    Score score = score_of_match(app_ledger(app));
    Reseating reseating = {standings->match->table, match_game_kind(standings->match),
                           _("Whoever joins starts level with the last."), .done = reseat, standings};
    for (int i = 0; i < score.count; i++) {
        PlayerId id = score.standings[i].player.id;
        reseating.departed |= id_is_guest(id) ? 1U << id : 0;
    }
    stage_push(&app->stage, reseating_scene(app, reseating));
}

static Phrase next_round_words(const Match *match) {
    if (match->round == 0) {
        return phrase("%s", _("Lots decide who throws first."));
    }
    int order[MAX_SEATS] = {0};
    match_order(match, order);
    Phrase last = phrase_isolate(table_name(&match->table, order[match->table.seats - 1]).text);
    return match->kind == MATCH_GROWING ? phrase(_("%s builds last and throws first."), last.text)
                                        : phrase(_("%s throws first."), last.text);
}

static Phrase rules_words(const Standings *standings) {
    HouseRules rules = course_house_rules(&standings->next->rules.course);
    Phrase words = race_rules_words(rules);
    /* TRANSLATORS: "Lively", or a list of rules such as "Free start · Share holes". */
    return house_rules_equal(rules, standings->match->rules.rules)
               ? phrase(_("Rules: %s"), words.text)
               : phrase(_("This track keeps its own rules: %s"), words.text);
}

static Phrase stakes_words(const Match *match) {
    int order[MAX_SEATS] = {0};
    match_order(match, order);
    int lead = match->points[order[0]] - match->points[order[1]];
    Phrase words =
        lead == 0
            ? phrase("%s", _("It is level at the top."))
            : phrase(ngettext("%1$s leads by %2$d point.", "%1$s leads by %2$d points.", (unsigned long)lead),
                     phrase_isolate(table_name(&match->table, order[0]).text).text, lead);
    phrase_append(&words, " ",
                  phrase(match_occasion(match).doubled
                             ? _("Places count double: the winner takes %d, and obstacles score too.")
                             : _("The winner of this round takes %d."),
                         match_stake(match))
                      .text);
    return words;
}

static void draw_stakes(const Match *match, Ui *ui, Box *column) {
    Type type = {20, BRIGHT_PAPER, true, ALIGN_CENTRE};
    Phrase words = stakes_words(match);
    Box box = cut_top(column, text_height(ui, column->w - 2 * MARGIN, words.text, type) + 2 * GAP, GAP);
    draw_rounded(ui, box, CORNER, CLAY);
    ui_touch(ui, "standings.stakes", box, REACH_NEITHER);
    text_fit(ui, box_inset(box, MARGIN, GAP - 1), words.text, type);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Standings *standings = context;
    Score score = score_of_match(app_ledger(standings->scene.app));
    if (match_is_last_round(standings->match)) {
        draw_stakes(standings->match, ui, column);
    }
    scoreboard_run(standings->scene.app, ui, column, &score);
    column_text(ui, column, next_round_words(standings->match).text, type_centred(TYPE_BODY));
    if (standings->next->track) {
        column_text(ui, column, rules_words(standings).text, type_centred(TYPE_NOTE));
    }
}

static void finish_early(void *context) {
    Standings *standings = context;
    App *app = standings->scene.app;
    standings->match->cut_short = true;
    if (match_save(app, standings->match)) {
        match_open_between_rounds(app);
    }
}

static void run_other_buttons(Standings *standings, Ui *ui, Box *column) {
    App *app = standings->scene.app;
    MatchKind kind = standings->match->kind;
    RowButton buttons[] = {
        {"standings.players", {.label = _("Join or leave")}},
        {kind == MATCH_PICKED || kind == MATCH_DRAWN ? "standings.track" : NULL, {.label = _("Another track")}},
        {kind == MATCH_GROWING ? "standings.keep" : NULL, {.label = _("Keep this track")}},
        {"standings.finish", {.label = _("Finish now")}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 0) {
        ask_who_plays(standings);
    } else if (clicked == 1) {
        standings->picking.rules = standings->match->rules;
        stage_push(&app->stage, gallery_scene(app, GALLERY_PICK, &standings->picking));
    } else if (clicked == 2) {
        stage_push(&app->stage, keep_track_scene(app, standings->match));
    } else if (clicked == 3) {
        stage_push(&app->stage,
                   confirm_scene(app, _("Finish the match now?"), _("The points stand as they are."),
                                 _("Finish now"), finish_early, standings));
    }
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Standings *standings = context;
    Match *match = standings->match;
    Phrase label = match_is_last_round(match) ? phrase("%s", _("Start the last round"))
                                              : phrase(_("Start round %d"), match->round + 1);
    RowButton start = {"standings.next", {label.text, ICON_PLAY, BUTTON_PRIMARY, .size = 23}};
    ui_focus_by_default(ui, start.id);
    if (column_buttons(ui, column, &start, 1) == 0) {
        match_play_round(standings->scene.app, match);
    }
    run_other_buttons(standings, ui, column);
}

static Phrase board_words(const Standings *standings) {
    int holes = standings->next->rules.course.holes;
    return standings->match->kind == MATCH_GROWING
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
    Colour ink = standings->shape.scenery.painting.count > 0 ? 0 : board_ink(&standings->shape.scenery);
    const Timing *timing = job_result(standings->timing);
    Phrase board = board_words(standings);
    phrase_append(&board, " · ",
                  timing && timing->forecast.games > 0 ? verdict_length(timing->forecast.mean_minutes).text
                                                       : "");
    if (!ink) {
        draw_card(ui, caption, PAPER);
    }
    text_fit(ui, caption, board.text, type_centred(type_coloured(TYPE_HEADING, ink)));
    card_run(ui, "standings.scroll", side,
             (Card){.body = run_body, run_foot, standings, &scene->scroll, CARD_TOP});
    if (page_header_inked(ui, &header, match_round_words(standings->match).text, ink)) {
        stage_pop(&scene->app->stage);
    }
}

static void resume(Scene *scene) {
    Standings *standings = (Standings *)scene;
    if (standings->picking.picked) {
        Track *track = app_chosen_track(scene->app);
        match_take_track(standings->match, track);
        track_free(track);
        changed(standings);
    }
    people_name_table(&app_ledger(scene->app)->people, &standings->match->table);
    standings->picking.picked = false;
}

static void close_standings(Scene *scene) {
    Standings *standings = (Standings *)scene;
    job_drop(&standings->timing);
    record_free(standings->next);
    match_free(standings->match);
}

Scene *standings_scene(App *app, Match *match) {
    Standings *standings = memory_new(1, sizeof *standings);
    standings->scene = (Scene){"standings", app, run, close_standings, .resume = resume};
    standings->match = match;
    prepare_round(standings);
    return &standings->scene;
}
