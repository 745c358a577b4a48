/* The course of a match from scene to scene. Its file is the truth, so each step can follow a crash. */
#include "app/page.h"
#include "evening/growing.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/scenes.h"

void match_save(App *app, const Series *series) {
    user_files_save(app->files, &SERIES_FILE, series);
}

Phrase match_round_words(const Series *series) {
    return series_is_under_way(series)
               ? phrase(_("Round %1$d of %2$d"), series_round(series) + 1, series->rounds)
               : (Phrase){""};
}

static void take_track(App *app, Series *series, Track *track) {
    if (track) {
        track_copy(&series->track, track);
        course_set_house_rules(&series->track.course, settings_house_rules(&app->settings, &track->course));
    }
    free(track);
}

void match_take_chosen_track(App *app, Series *series) {
    take_track(app, series, app_chosen_track(app));
}

/* The longest tracks are an evening by themselves, so they are passed over. */
static void draw_track(App *app, Series *series) {
    enum { LONGEST_DRAWN = 64 };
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
    if (kept > 0) {
        Slot *drawn = &slots[series_draw(series, kept)];
        take_track(app, series, shelf_load(SHELF_SHIPPED_TRACKS, drawn, &(Report){0}).track);
    }
    free(slots);
}

/* What the play scene is told of the round. */
typedef struct {
    Phrase heading;
    int points[MAX_SEATS]; /* before this round */
} RoundNotes;

static Phrase heading(const Record *record, void *notes) {
    (void)record;
    return ((const RoundNotes *)notes)->heading;
}

static Phrase tell_catch(const Record *record, const Event *met, void *notes) {
    int owner = growing_owner(record->track, &record->table, met->to);
    int points = growing_worth(track_look(record->track, met->to));
    (void)notes;
    if (owner == NO_SEAT) {
        return (Phrase){""};
    }
    Phrase name = phrase_isolate(record_name(record, owner).text);
    if (owner == met->seat) {
        return phrase(_("%s built this very one!"), name.text);
    }
    return growing_times_met(record, met->seat, met->to) > 1
               ? phrase(_("%s has already scored for this."), name.text)
               : phrase(ngettext("%1$s built it, and scores %2$d point.",
                                 "%1$s built it, and scores %2$d points.", (unsigned long)points),
                        name.text, points);
}

static void live_score(const Record *record, int points[MAX_SEATS], void *context) {
    const RoundNotes *notes = context;
    growing_catches(record, points);
    for (int seat = 0; seat < record->rules.seats; seat++) {
        points[seat] += notes->points[seat];
    }
}

static void open_game(App *app, const Series *series, Record *record, Slot slot) {
    RoundNotes *notes = memory_new(1, sizeof *notes);
    *notes = (RoundNotes){.heading = match_round_words(series)};
    PlayPlan plan = {slot, .heading = heading, .remark = tell_catch, .release = free, .context = notes};
    plan.score = series->kind == SERIES_GROWING ? live_score : NULL;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        notes->points[seat] = series_points(series, seat);
    }
    stage_restart(&app->stage, play_scene(app, record, plan));
}

void match_play_round(App *app, Series *series) {
    if (!growing_is_built(series)) {
        stage_restart(&app->stage,
                      building_scene(app, memcpy(memory_new(1, sizeof *series), series, sizeof *series)));
        return;
    }
    series->racing = true;
    match_save(app, series);
    open_game(app, series, series_new_game(series), series_slot(series));
}

static void open_between_rounds(App *app, Series *series) {
    bool building = series->kind == SERIES_GROWING && (series_round(series) == 0 || series->build_count > 0);
    stage_restart(&app->stage, !series_is_under_way(series) ? podium_scene(app, series)
                               : building                   ? building_scene(app, series)
                                                            : standings_scene(app, series));
}

static void end_round(App *app, Series *series, const Record *record) {
    SeatFacts facts[MAX_SEATS];
    facts_of(app_engine(app), record, facts);
    series_end_round(series, record, facts);
    if (series->kind == SERIES_DRAWN && series_is_under_way(series)) {
        draw_track(app, series);
    }
    match_save(app, series);
    open_between_rounds(app, series);
}

void match_end_round(App *app, const Record *record) {
    Series *series = scoreboard_load_series(app);
    if (series_is_playing(series, record)) {
        end_round(app, series, record);
    } else {
        open_between_rounds(app, series); /* another window has gone on with it */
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

/* A game with no file, since nothing was thrown or it was deleted, begins again. */
static void resume_game(App *app, Series *series) {
    Slot slot = series_slot(series);
    Report report = {0};
    saver_wait(app->saver);
    Record *record = shelf_load(SHELF_GAMES, &slot, &report).game;
    if (report.trouble == TROUBLE_CONTENT) {
        notices_report(&app->notices, &report);
        shelf_set_aside(SHELF_GAMES, &slot);
    }
    if (record && series_is_playing(series, record) && game_is_over(&record->position)) {
        end_round(app, series, record);
        record_free(record);
        return;
    }
    open_game(app, series, record ? record : series_new_game(series), record ? slot : series_slot(series));
    free(series);
}

void match_resume(App *app) {
    Series *series = scoreboard_load_series(app);
    if (series->rounds == 0) {
        free(series);
    } else if (series->racing && series_is_under_way(series)) {
        resume_game(app, series);
    } else {
        open_between_rounds(app, series);
    }
}

static void begin(App *app, Series *series) {
    if (series->kind == SERIES_DRAWN) {
        draw_track(app, series);
    }
    match_save(app, series);
    open_between_rounds(app, series);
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
        begin(app, replacing->series);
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

void match_begin(App *app, Series *series) {
    Series *old = scoreboard_load_series(app);
    if (series_is_under_way(old) && (series_round(old) > 0 || old->racing || old->build_count > 0)) {
        Replacing *replacing = memory_new(1, sizeof *replacing);
        *replacing = (Replacing){{"replace", app, run_replacing, close_replacing, .is_dialog = true},
                                 series,
                                 match_round_words(old)};
        stage_push(&app->stage, &replacing->scene);
    } else {
        begin(app, series);
    }
    free(old);
}
