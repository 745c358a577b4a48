/* The course of a match from scene to scene. Its file is the truth, so each step can follow a crash. */
#include "app/page.h"
#include "evening/growing.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/scenes.h"
#include "storage/latest_game.h"

static void give_way(App *app) {
    notices_tell(&app->notices, _("The match was changed in another window, and goes on from there."));
    stage_restart(&app->stage, NULL);
    match_resume(app);
}

static bool take_unless_overtaken(void *saved, const void *series) {
    bool takes = !series_is_overtaken(series, saved);
    if (takes) {
        memcpy(saved, series, sizeof(Series));
    }
    return takes;
}

bool match_save(App *app, const Series *series) {
    bool saved = user_files_change(app->files, &SERIES_FILE, take_unless_overtaken,
                                   memory_copy(series, sizeof *series), free);
    if (!saved) {
        give_way(app);
    }
    return saved;
}

Phrase match_round_words(const Series *series) {
    return series_is_under_way(series)
               ? phrase(_("Round %1$d of %2$d"), series_round(series) + 1, series->rounds)
               : (Phrase){""};
}

/* What a step of the match needs from the disk. Whoever takes a part leaves NULL. */
typedef struct {
    App *app;
    Series *series;
    Record *game;
    Slot slot;
    Report report;
} Step;

static void free_step(void *data) {
    Step *step = data;
    free(step->series);
    record_free(step->game);
    free(step);
}

/* Takes the series. The wait also brings the copy of the match's file up to date. */
static void await_step(App *app, Series *series, ErrandRun *run, Then *then) {
    Step step = {app, series};
    stage_await(&app->stage, (Wait){run, then, memory_copy(&step, sizeof step), free_step});
}

/* The longest tracks are an evening by themselves, so they are passed over. */
static void draw_track(void *data) {
    enum { LONGEST_DRAWN = 64 };
    Step *step = data;
    Slot *slots = NULL;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Track *track = shelf_load(SHELF_SHIPPED_TRACKS, &slots[i], &(Report){0}).track;
        if (track && track->course.holes <= LONGEST_DRAWN) {
            slots[kept++] = slots[i];
        }
        free(track);
    }
    Track *drawn =
        kept > 0 ? shelf_load(SHELF_SHIPPED_TRACKS, &slots[series_draw(step->series, kept)], &(Report){0}).track
                 : NULL;
    if (drawn) {
        series_take_track(step->series, drawn);
    }
    free(drawn);
    free(slots);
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
    int points = growing_worth(track_look(record->track, met->to));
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

Scene *match_round_scene(App *app, const Series *series, Record *record, Slot slot) {
    series_name_players(series, record);
    RoundNotes *notes = memory_new(1, sizeof *notes);
    *notes = (RoundNotes){.heading = match_round_words(series)};
    PlayPlan plan = {slot, .heading = heading, .remark = tell_catch, .release = free, .context = notes};
    plan.score = series->kind == SERIES_GROWING ? live_score : NULL;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        notes->points[seat] = series_points(series, seat);
    }
    return play_scene(app, record, plan);
}

static void open_game(App *app, const Series *series, Record *record, Slot slot) {
    stage_restart(&app->stage, match_round_scene(app, series, record, slot));
}

static void play_round(void *data) {
    Step *step = data;
    App *app = step->app;
    Series *series = step->series;
    Series *saved = scoreboard_load_series(app);
    if (series_is_overtaken(series, saved)) {
        give_way(app);
    } else if (!growing_is_built(series)) {
        stage_restart(&app->stage, building_scene(app, series));
        step->series = NULL;
    } else {
        series->racing = true;
        user_files_save(app->files, &SERIES_FILE, series);
        open_game(app, series, series_new_game(series), series_slot(series));
    }
    free(saved);
}

void match_play_round(App *app, const Series *series) {
    await_step(app, memory_copy(series, sizeof *series), NULL, play_round);
}

static void open_between_rounds(App *app, Series *series) {
    bool building = series->kind == SERIES_GROWING && (series_round(series) == 0 || series->build_count > 0);
    stage_restart(&app->stage, !series_is_under_way(series) ? podium_scene(app, series)
                               : building                   ? building_scene(app, series)
                                                            : standings_scene(app, series));
}

static void open_drawn(void *data) {
    Step *step = data;
    user_files_save(step->app->files, &SERIES_FILE, step->series);
    open_between_rounds(step->app, step->series);
    step->series = NULL;
}

/* Takes the series, and gives it the next round's track if that is to be drawn. */
static void save_and_open(App *app, Series *series) {
    if (series->kind == SERIES_DRAWN && series_is_under_way(series)) {
        await_step(app, series, draw_track, open_drawn);
    } else {
        user_files_save(app->files, &SERIES_FILE, series);
        open_between_rounds(app, series);
    }
}

static void end_round(App *app, Series *series, const Record *record) {
    SeatFacts facts[MAX_SEATS];
    facts_of(app_engine(app), record, facts);
    series_end_round(series, record, facts);
    save_and_open(app, series);
}

void match_end_round(App *app, const Record *record) {
    Series *series = scoreboard_load_series(app);
    if (series_is_playing(series, record)) {
        end_round(app, series, record);
    } else {
        free(series);
        give_way(app);
    }
}

Evening *match_score_after(App *app, const Record *record) {
    Series *series = scoreboard_load_series(app);
    Evening *score = NULL;
    if (series_is_playing(series, record)) {
        series_end_round(series, record, NULL);
        score = memory_new(1, sizeof *score);
        *score = series->evening;
    }
    free(series);
    return score;
}

static bool is_mid_round(const Series *series) {
    return series->racing && series_is_under_way(series);
}

static void read_match(void *data) {
    Step *step = data;
    user_files_read(step->app->files, &SERIES_FILE, step->series);
    step->slot = series_slot(step->series);
    step->game = is_mid_round(step->series) ? kept_game(&step->slot, &step->report) : NULL;
}

/* A game with no file, since nothing was thrown or it was deleted, begins again. One whose file may be sound
 * does not. */
static void resume_game(Step *step) {
    App *app = step->app;
    Series *series = step->series;
    if (step->report.trouble != TROUBLE_NONE) {
        phrase_append(&step->report.error, "\n",
                      _("The match waits at this round, and its game is left as it is."));
    } else if (!step->game) {
        open_game(app, series, series_new_game(series), series_slot(series));
    } else if (series_is_playing(series, step->game) && game_is_over(&step->game->position)) {
        step->series = NULL;
        series_name_players(series, step->game);
        end_round(app, series, step->game);
    } else {
        open_game(app, series, step->game, step->slot);
        step->game = NULL;
    }
    notices_report(&app->notices, &step->report);
}

static void resume(void *data) {
    Step *step = data;
    if (is_mid_round(step->series)) {
        resume_game(step);
    } else if (step->series->rounds > 0) {
        open_between_rounds(step->app, step->series);
        step->series = NULL;
    }
}

void match_resume(App *app) {
    await_step(app, memory_new(1, sizeof(Series)), read_match, resume);
}

/* Holds the new match while the table is asked about the old one. */
typedef struct {
    Scene scene;
    Series *series;
    Phrase old;
} Replacing;

static void run_replacing_body(void *context, Ui *ui, Box *column) {
    Replacing *replacing = context;
    column_text(ui, column, replacing->old.text, TYPE_BOLD);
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
        save_and_open(app, replacing->series);
        replacing->series = NULL;
    } else if (dialog_dismissed(ui)) {
        stage_pop(&app->stage);
    }
}

static void run_replacing(Scene *scene, Ui *ui) {
    dialog_run(scene, ui,
               (Card){_("Another match is under way"), 480, run_replacing_body, .foot = run_replacing_foot});
}

static void close_replacing(Scene *scene) {
    free(((Replacing *)scene)->series);
}

static void begin(void *data) {
    Step *step = data;
    App *app = step->app;
    Series *series = step->series;
    step->series = NULL;
    Series *old = scoreboard_load_series(app);
    if (series_is_under_way(old) && (series_round(old) > 0 || old->racing || old->build_count > 0)) {
        Replacing *replacing = memory_new(1, sizeof *replacing);
        *replacing = (Replacing){{"replace", app, run_replacing, close_replacing, .is_dialog = true},
                                 series,
                                 match_round_words(old)};
        stage_push(&app->stage, &replacing->scene);
    } else {
        save_and_open(app, series);
    }
    free(old);
}

void match_begin(App *app, Series *series) {
    await_step(app, series, NULL, begin);
}
