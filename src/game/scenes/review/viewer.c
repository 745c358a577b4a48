#include "scenes/review/viewer.h"

#include "app/page.h"
#include "app/question.h"
#include "referee/referee.h"
#include "scenes/scenes.h"
#include "system/machine.h"

enum { HEAD_HEIGHT = 86, SPACE = 10 };

/* It has a seed of its own, so its throws differ from the original's. */
static Record *branch(const Viewer *viewer) {
    Record *record = record_clone(viewer->record);
    record->count = record->cursor;
    record->seed = random_next(&viewer->scene.app->lots);
    record->title[0] = '\0';
    record->id = machine_seed();
    record->occasion = (Occasion){OCCASION_PRACTICE};
    return record;
}

static void play_unsaved(void *viewer) {
    App *app = ((Viewer *)viewer)->scene.app;
    stage_restart(&app->stage, play_scene(app, branch(viewer), (PlayPlan){0}));
}

/* Where nothing can be saved, the original may exist only in the scene underneath, which this would close. */
static void open_branch(Request *request) {
    Viewer *viewer = request->asker;
    App *app = viewer->scene.app;
    Phrase *error = &request->report.error;
    if (request->saved == SAVE_FAILED) {
        phrase_append(error, "\n", _("If the game under review is not saved either, playing on loses it."));
        stage_push(&app->stage, confirm_scene(app, _("The new game cannot be saved"), error->text,
                                              _("Play on anyway"), play_unsaved, viewer));
        return;
    }
    notices_tell(&app->notices,
                 _("This is practice, with new throws and no points. The original is unchanged."));
    stage_restart(&app->stage, play_scene(app, request->game, (PlayPlan){.slot = request->slot}));
    request->game = NULL;
}

static void play_on(Viewer *viewer) {
    stage_await(&viewer->scene.app->stage,
                (Request){request_save, open_branch, viewer, .game = branch(viewer)});
}

static void run_head(Viewer *viewer, Ui *ui, Box head) {
    Button play = {_("Play on from here"), .size = 17, .disabled = game_is_over(&viewer->record->position),
                   .tip = _("Starts a new game from this position, with new throws (P).")};
    Box column = cut_start(&head, clamp(widget_button_width(ui, play), 150, 200), SPACE);
    if (widget_button(ui, "back", box_row(column, 0, 2, 6), (Button){_("Back"), ICON_BACK, .size = 17}) ||
        ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&viewer->scene.app->stage);
    }
    if (widget_button(ui, "review.play", box_row(column, 1, 2, 6), play) ||
        (!play.disabled && ui_key(ui, SDLK_p, WITH_NOTHING))) {
        play_on(viewer);
    }
    viewer_run_banner(viewer, ui, head);
}

static void draw_choice(const Viewer *viewer, Ui *ui) {
    const ReviewedChoice *choice = viewer_choice(viewer);
    if (!choice) {
        return;
    }
    if (choice->grade == GRADE_GOOD || viewer_hides_answer(viewer)) {
        study_board_mark(&viewer->board, ui, viewer->record, choice->played,
                         choice->grade == GRADE_GOOD ? INDIGO : CLAY);
    } else {
        study_board_compare(&viewer->board, ui, viewer->record, choice->played, _("played"), choice->best);
    }
}

static bool has_people(const Viewer *viewer) {
    return referee_has_people(&(Referee){viewer->record});
}

/* A knock-out takes the place of a weak move at the same moment. */
static void gather_marks(Viewer *viewer) {
    static const MarkKind KINDS[GRADE_COUNT] = {
        [GRADE_DOUBTFUL] = MARK_DOUBTFUL, [GRADE_MISTAKE] = MARK_MISTAKE, [GRADE_BLUNDER] = MARK_BLUNDER};
    const Review *review = viewer->analysis.review;
    const Marks *outs = &viewer->lines.knock_outs;
    Marks *marks = &viewer->marks;
    marks->items =
        memory_resize(marks->items, (size_t)(review ? review->choice_count : 0) + MAX_RACERS, sizeof(Mark));
    marks->count = 0;
    for (int cursor = 0, out = 0; cursor <= viewer->record->count; cursor++) {
        const ReviewedChoice *choice = review ? review_choice_at(review, cursor) : NULL;
        if (out < outs->count && outs->items[out].cursor == cursor) {
            marks->items[marks->count++] = outs->items[out++];
        } else if (choice && choice->grade != GRADE_GOOD) {
            marks->items[marks->count++] =
                (Mark){cursor, viewer->panels->height(viewer, choice), KINDS[choice->grade],
                       has_people(viewer) && viewer->record->table.players[choice->seat].computer};
        }
    }
}

static void run(Scene *scene, Ui *ui) {
    Viewer *viewer = (Viewer *)scene;
    Box area = page_area(ui);
    Box head = cut_top(&area, HEAD_HEIGHT, SPACE);
    Box room = viewer->panels->cut_room(&area);
    if (analysis_follow(&viewer->analysis, scene->app, viewer->record)) {
        gather_marks(viewer);
    }
    viewer_follow(viewer, ui);
    ui_focus_by_default(ui, "review.chart");
    study_board_run(&viewer->board, scene->app, ui, viewer->record, area);
    draw_choice(viewer, ui);
    run_head(viewer, ui, head);
    viewer->panels->run(viewer, ui, room);
}

static void close_viewer(Scene *scene) {
    Viewer *viewer = (Viewer *)scene;
    analysis_free(&viewer->analysis);
    timeline_free(&viewer->timeline);
    race_lines_free(&viewer->lines);
    free(viewer->marks.items);
    record_free(viewer->record);
}

static const Panels *panels_of(GameKind kind) {
    switch (kind) {
    case GAME_ROWS: return &ROWS_PANELS;
    case GAME_SPIRAL: break;
    }
    return &RACE_PANELS;
}

Scene *review_scene(App *app, const Record *record) {
    Viewer *viewer = memory_new(1, sizeof *viewer);
    viewer->scene = (Scene){"review", app, run, .close = close_viewer};
    viewer->panels = panels_of(record->rules.kind);
    viewer->record = record_clone(record);
    viewer->record->count = record->cursor;
    viewer->last = record->position;
    viewer->timeline = timeline_new(viewer->record);
    viewer->revealed = -1;
    if (viewer->panels->open) {
        viewer->panels->open(viewer);
    }
    gather_marks(viewer);
    record_seek(viewer->record, record->occasion.opening < record->cursor ? record->occasion.opening : 0);
    viewer->board.show = show_new(viewer->record);
    return &viewer->scene;
}
