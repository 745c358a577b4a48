/* The end of a game: the places, its best moments, and what to do next. */
#include "ai/highlights.h"
#include "app/page.h"
#include "app/question.h"
#include "parts/crown.h"
#include "parts/race_rules.h"
#include "parts/scoreboard.h"
#include "parts/seating.h"
#include "parts/summary.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/play/play.h"
#include "words/family_words.h"

enum { RESULT_WIDTH = 600 };

typedef enum { DO_REMATCH, DO_NEXT_TRACK, DO_LEAVE } MainButton;
typedef enum { DO_RESEAT, DO_REVIEW, DO_SEE_BOARD, DO_SCORE, DO_KEEP } OtherButton;

typedef struct {
    Scene scene;
    Play *play;
    Crown crown;
    Highlights highlights;
    Table table; /* for the next game */
    bool reseated;
} Result;

static void draw_highlights(const Result *result, Ui *ui, Box *column) {
    if (result->highlights.count > 0) {
        column_rule(ui, column);
    }
    for (int i = 0; i < result->highlights.count; i++) {
        scoreboard_draw_moment(ui, column,
                               highlight_words(result->play->record, result->highlights.moments[i]).text);
    }
    column_space(column);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Result *result = context;
    const Record *record = result->play->record;
    int throws = record->position.throws;
    Phrase length = phrase(ngettext("after %d throw", "after %d throws", (unsigned long)throws), throws);
    const PlayPlan *plan = &result->play->plan;
    Phrase under = plan->heading ? plan->heading(record, plan->context) : (Phrase){""};
    Phrase reason =
        record->track ? summary_reason(record) : words_final_count(&record->rules, &record->position);
    bool lost = record->position.status == STATUS_LOST;
    phrase_append(&under, " · ", reason.text);
    phrase_append(&under, " · ", lost ? "" : length.text);
    crown_run(&result->crown, result->scene.app, ui, column, record, summary_outcome(record).text, under.text);
    if (lost) {
        column_text(ui, column, _("You lost this one together, so it counts against nobody."),
                    type_centred(TYPE_BODY));
        column_space(column);
        return;
    }
    scoreboard_run_places(result->scene.app, ui, column, record);
    draw_highlights(result, ui, column);
}

/* `track` is NULL in rows. */
static void play_again(Result *result, const Track *track) {
    App *app = result->scene.app;
    const Record *old = result->play->record;
    PlayPlan plan = result->play->plan;
    Record *next = track ? record_new_spiral(track, &result->table, 0, 0)
                         : record_new_rows(&old->rules.rows, &result->table, 0, 0);
    next->unplayable = old->unplayable && track == old->track;
    plan.slot = (Slot){0};
    plan.lots = !plan.visiting;
    plan.unaided &= plan.visiting;
    plan.new_track &= track == old->track;
    result->play->plan.release = NULL; /* the context goes on to the next game */
    stage_pop(&app->stage);
    stage_replace(&app->stage, play_new_scene(app, next, plan));
}

/* Takes the track. */
static void race_by_table_rules(Result *result, Track *track) {
    table_rules_apply(result->scene.app->settings.rules, &track->course);
    play_again(result, track);
    track_free(track);
}

static void race_next_track(void *context) {
    Result *result = context;
    race_step_track(result->scene.app, 1);
    race_by_table_rules(result, app_chosen_track(result->scene.app));
}

static void run_lively_offer(Result *result, Ui *ui, Box *column) {
    App *app = result->scene.app;
    const Track *track = result->play->record->track;
    Option offer = {_("Race again, by the Lively rules"),
                    _("No rival puts you out, and water gives you moves to choose from.")};
    if (track && !course_keeps_own_rules(&track->course) && !result->play->plan.visiting &&
        column_option(ui, "result.lively", column, offer)) {
        app->settings.rules = table_rules_of(PRESET_LIVELY);
        app->settings_changed = true;
        race_by_table_rules(result, track_clone(track));
    }
}

static void draw_next_table(const Result *result, Ui *ui, Box *column) {
    Phrase names = {""};
    for (int seat = 0; seat < result->table.seats; seat++) {
        phrase_append(&names, _(", "), phrase_isolate(table_name(&result->table, seat).text).text);
    }
    /* TRANSLATORS: a list of names. */
    column_text(ui, column, phrase(_("In the next game: %s"), names.text).text, type_centred(TYPE_NOTE));
}

static void run_main_buttons(Result *result, Ui *ui, Box *column) {
    const Track *track = result->play->record->track;
    bool trial = result->play->plan.visiting;
    const RowButton buttons[] = {
        [DO_REMATCH] = {"result.rematch",
                        {result->play->record->position.status == STATUS_LOST ? _("Try again") : _("Rematch"),
                         .style = trial ? BUTTON_PLAIN : BUTTON_PRIMARY, .size = 20}},
        [DO_NEXT_TRACK] = {track && !trial ? "result.next" : NULL, {_("Next track"), .size = 20}},
        [DO_LEAVE] = {
            "result.menu",
            {trial ? _("Back") : _("Main menu"), .style = trial ? BUTTON_PRIMARY : BUTTON_PLAIN, .size = 20}}};
    if (result->reseated) {
        draw_next_table(result, ui, column);
    }
    ui_focus_by_default(ui, buttons[trial ? DO_LEAVE : DO_REMATCH].id);
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == DO_REMATCH) {
        play_again(result, track);
    } else if (clicked == DO_NEXT_TRACK) {
        race_rules_settle(result->scene.app, race_next_track, result);
    } else if (clicked == DO_LEAVE) {
        play_leave(result->play);
    }
}

static void run_onward_button(Result *result, Ui *ui, Box *column) {
    const Match *match = app_ledger(result->scene.app)->match;
    RowButton standings = {
        "result.standings",
        {match && match_is_last_round(match) ? _("On to the podium") : _("On to the standings"), ICON_FORWARD,
         BUTTON_PRIMARY, .size = 20}};
    ui_focus_by_default(ui, standings.id);
    if (column_buttons(ui, column, &standings, 1) == 0) {
        result->play->plan.go_on(result->scene.app, result->play->record);
    }
}

static void take_table(void *context, const Table *table, const int was[MAX_SEATS]) {
    Result *result = context;
    (void)was;
    result->table = *table;
    result->reseated = true;
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Result *result = context;
    App *app = result->scene.app;
    Play *play = result->play;
    bool ordinary = !play->plan.visiting && !play->plan.go_on;
    const RowButton buttons[] = {
        [DO_RESEAT] = {ordinary ? "result.players" : NULL, {.label = _("Join or leave")}},
        [DO_REVIEW] = {play->plan.visiting ? NULL : "result.review", {_("Review"), .icon = ICON_BARS}},
        [DO_SEE_BOARD] = {"result.board", {.label = _("See the board")}},
        [DO_SCORE] = {ordinary ? "result.score" : NULL, {_("Score"), .icon = ICON_FLAG}},
        [DO_KEEP] = {play->plan.new_track ? "result.keep" : NULL, {.label = _("Keep this track")}}};
    if (play->plan.go_on) {
        run_onward_button(result, ui, column);
    } else {
        run_lively_offer(result, ui, column);
        run_main_buttons(result, ui, column);
    }
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == DO_RESEAT) {
        stage_push(&app->stage, reseating_scene(app, (Reseating){result->table, play->record->rules.kind,
                                                                 .done = take_table, result}));
    } else if (clicked == DO_REVIEW) {
        stage_push(&app->stage, review_scene(app, play->record));
    } else if (clicked == DO_SCORE) {
        stage_push(&app->stage, evening_scene(app, &result->table));
    } else if (clicked == DO_KEEP) {
        play_keep_track(play);
    } else if (clicked == DO_SEE_BOARD || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){NULL, RESULT_WIDTH, run_body, .foot = run_foot});
}

/* Someone may have been given a new name. */
static void resume(Scene *scene) {
    Result *result = (Result *)scene;
    people_name_table(&app_ledger(scene->app)->people, &result->table);
    referee_name_players(&result->play->referee, &app_ledger(scene->app)->people);
}

Scene *result_scene(Play *play) {
    Result *result = memory_new(1, sizeof *result);
    *result = (Result){{"result", play->scene.app, run, .resume = resume, .is_dialog = true},
                       .play = play,
                       .highlights = highlights_of(play->record),
                       .table = play->record->table};
    return &result->scene;
}
