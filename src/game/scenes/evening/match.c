/* The course of a match from scene to scene. The ledger's match is the truth, so each step can follow a crash.
 */
#include "app/page.h"
#include "base/memory.h"
#include "ledger/score.h"
#include "match/growing.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/scenes.h"
#include "storage/latest_game.h"
#include "system/machine.h"
#include "words/language.h"

void match_give_way(App *app) {
    notices_tell(&app->notices, _("The match was changed in another window, and goes on from there."));
    stage_restart(&app->stage, NULL);
    match_resume(app);
}

bool match_save(App *app, Match *match) {
    bool saved = books_change(app, change_of_match(app_ledger(app), match));
    if (!saved) {
        match_give_way(app);
    }
    return saved;
}

Phrase match_round_words(const Match *match) {
    if (match_is_under_way(match) && match_is_last_round(match)) {
        return phrase("%s", _("The last round"));
    }
    return match_is_under_way(match) ? phrase(_("Round %1$d of %2$d"), match->round + 1, match->rounds)
                                     : (Phrase){""};
}

/* What the play scene is told of the round. */
typedef struct {
    Phrase heading;
    int points[MAX_SEATS]; /* before this round */
    Meetings meetings;
} RoundNotes;

static Phrase heading(const Record *record, void *notes) {
    (void)record;
    return ((const RoundNotes *)notes)->heading;
}

static Phrase tell_catch(const Record *record, const Event *met, void *context) {
    RoundNotes *notes = context;
    int owner = growing_owner(record->track, &record->table, met->to);
    int points = hand_worth_in(record->track, met->to);
    if (owner == NO_SEAT) {
        return (Phrase){""};
    }
    Phrase name = phrase_isolate(record_name(record, owner).text);
    if (owner == met->seat) {
        return phrase(_("%s built this very one!"), name.text);
    }
    growing_follow(&notes->meetings, record);
    return notes->meetings.of[met->to][met->seat] > 1
               ? phrase(_("%s has already scored for this."), name.text)
               : phrase(ngettext("%1$s built it, and scores %2$d point.",
                                 "%1$s built it, and scores %2$d points.", (unsigned long)points),
                        name.text, points);
}

static void live_score(const Record *record, int points[MAX_SEATS], void *context) {
    RoundNotes *notes = context;
    growing_catches(record, &notes->meetings, points);
    for (int seat = 0; seat < record->rules.seats; seat++) {
        points[seat] += notes->points[seat];
    }
}

void match_open_between_rounds(App *app) {
    Match *match = ledger_match(app_ledger(app));
    if (!match_is_under_way(match)) {
        stage_restart(&app->stage, podium_scene(app));
        match_free(match);
    } else if (match->kind == MATCH_GROWING && (match->round == 0 || match->build_count > 0)) {
        stage_restart(&app->stage, building_scene(app, match));
    } else {
        stage_restart(&app->stage, standings_scene(app, match));
    }
}

/* Takes the match, and gives it the next round's track if that is to be drawn. */
static void save_and_open(App *app, Match *match) {
    if (match->kind == MATCH_DRAWN && match_is_under_way(match)) {
        match_draw_track(match);
    }
    if (match_save(app, match)) {
        match_open_between_rounds(app);
    }
    match_free(match);
}

static void end_round(App *app, const Record *record) {
    if (!ledger_is_round(app_ledger(app), record->id)) {
        match_give_way(app);
        return;
    }
    books_change(app, change_of_missed_game(record));
    assessor_begin(app, record, match_slot(app_ledger(app)->match).name);
    Match *match = ledger_match(app_ledger(app));
    match_advance(match, record);
    save_and_open(app, match);
}

Scene *match_round_scene(App *app, Record *record, Slot slot) {
    Match *match = ledger_match(app_ledger(app));
    RoundNotes *notes = memory_new(1, sizeof *notes);
    notes->heading = match_round_words(match);
    memcpy(notes->points, match->points, sizeof notes->points);
    PlayPlan plan = {slot,
                     .lots = match->round == 0,
                     .titled = true,
                     .heading = heading,
                     .remark = tell_catch,
                     .go_on = end_round,
                     .release = free,
                     .context = notes};
    plan.score = match->kind == MATCH_GROWING && record->track ? live_score : NULL;
    match_free(match);
    return play_scene(app, record, plan);
}

static void begin_game(App *app, const Match *match) {
    stage_restart(&app->stage, match_round_scene(app, match_new_game(match), match_slot(match)));
}

void match_play_round(App *app, Match *match) {
    if (!growing_is_built(match)) {
        stage_restart(&app->stage, building_scene(app, match_clone(match)));
        return;
    }
    match->game = machine_seed();
    if (match_save(app, match)) {
        begin_game(app, match);
    }
}

/* A game with no file, since nothing was thrown or it was deleted, begins again. One whose file may be sound
 * does not. */
static void resume_game(Request *request) {
    App *app = request->context;
    Match *match = ledger_match(app_ledger(app));
    Record *game = request->game;
    if (game) {
        ledger_recognise(app_ledger(app), game);
    }
    if (request->report.trouble != TROUBLE_NONE) {
        phrase_append(&request->report.error, "\n",
                      _("The match waits at this round, and its game is left as it is."));
    } else if (!match || strcmp(match_slot(match).name, request->slot.name) != 0) {
        match_resume(app);
    } else if (!game || !ledger_is_round(app_ledger(app), game->id)) {
        begin_game(app, match);
    } else if (game_is_over(&game->position)) {
        end_round(app, game);
    } else {
        stage_restart(&app->stage, match_round_scene(app, game, request->slot));
        request->game = NULL;
    }
    notices_report(&app->notices, &request->report);
    match_free(match);
}

static void resume(Request *request) {
    App *app = request->context;
    const Match *match = app_ledger(app)->match;
    if (match_is_under_way(match) && match->game) {
        stage_await(&app->stage,
                    (Request){request_kept_game, resume_game, .context = app, .slot = match_slot(match)});
    } else if (match) {
        match_open_between_rounds(app);
    }
}

/* The wait brings the ledger up to date. */
void match_resume(App *app) {
    stage_await(&app->stage, (Request){.then = resume, .context = app});
}

/* Holds the new match while the table is asked about the old one. */
typedef struct {
    Scene scene;
    Match *match;
} Replacing;

static void run_replacing_body(void *context, Ui *ui, Box *column) {
    Replacing *replacing = context;
    column_text(ui, column, match_round_words(app_ledger(replacing->scene.app)->match).text, TYPE_BOLD);
    column_text(ui, column, _("A new match takes its place. Its games stay in Saved games."), TYPE_BODY);
}

static void run_replacing_foot(void *context, Ui *ui, Box *column) {
    Replacing *replacing = context;
    App *app = replacing->scene.app;
    RowButton buttons[] = {{"replace.old", {.label = _("Go back to it")}},
                           {"replace.new", {_("Start the new one"), .style = BUTTON_PRIMARY}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    ui_focus_by_default(ui, "replace.new");
    if (clicked == 0) {
        match_resume(app);
    } else if (clicked == 1) {
        save_and_open(app, match_clone(replacing->match));
    } else if (dialog_dismissed(ui)) {
        stage_pop(&app->stage);
    }
}

static void run_replacing(Scene *scene, Ui *ui) {
    dialog_run(scene, ui,
               (Card){_("Another match is under way"), 480, run_replacing_body, .foot = run_replacing_foot});
}

static void close_replacing(Scene *scene) {
    match_free(((Replacing *)scene)->match);
}

void match_begin(App *app, Match *match) {
    const Match *old = app_ledger(app)->match;
    if (match_is_under_way(old) && (old->round > 0 || old->game || old->build_count > 0)) {
        Replacing replacing = {{"replace", app, run_replacing, close_replacing, .is_dialog = true}, match};
        stage_push(&app->stage, memory_copy(&replacing, sizeof replacing));
    } else {
        save_and_open(app, match);
    }
}
