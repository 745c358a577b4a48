#include "scenes/review/viewer.h"

#include "app/page.h"
#include "app/question.h"
#include "scenes/scenes.h"
#include "view/steering.h"

enum { HEAD_HEIGHT = 86, SPACE = 10 };

/* It has a seed of its own, so its throws differ from the original's. */
static Record *branch(const Viewer *viewer) {
    Record *record = record_clone(viewer->record);
    record->count = record->cursor;
    record->seed = random_next(&viewer->scene.app->lots);
    record->title[0] = '\0';
    return record;
}

static void play_unsaved(void *viewer) {
    App *app = ((Viewer *)viewer)->scene.app;
    stage_restart(&app->stage, play_scene(app, branch(viewer), (PlayPlan){0}));
}

/* Where nothing can be saved, the original may exist only in the scene underneath, which this would close. */
static void play_on(Viewer *viewer) {
    App *app = viewer->scene.app;
    Record *record = branch(viewer);
    Report report = {0};
    Slot slot = {0};
    if (shelf_save_game(&slot, record, &report) == SAVE_FAILED) {
        record_free(record);
        phrase_append(&report.error, "\n",
                      _("If the game under review is not saved either, playing on loses it."));
        stage_push(&app->stage, confirm_scene(app, _("The new game cannot be saved"), report.error.text,
                                              _("Play on anyway"), play_unsaved, viewer));
        return;
    }
    notices_tell(&app->notices, _("This is a new game, with new throws. The original is unchanged."));
    stage_restart(&app->stage, play_scene(app, record, (PlayPlan){.slot = slot}));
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
    viewer_draw_banner(viewer, ui, head);
}

/* A tag on an arrow says which it is, so that colour need not. */
static void tag_move(Ui *ui, const BoardShape *shape, RowsMove move, const char *words, Colour colour,
                     float side) {
    Point at = shape->at[move.to];
    at.y += side * (0.85F * shape->radius + 9 * ui->scale);
    draw_tag(ui, at, words, colour, shape->radius < 16 * ui->scale ? 13 : 15);
}

static void draw_choice(const Viewer *viewer, Ui *ui, const ReviewedChoice *choice) {
    const BoardShape *shape = &viewer->shape;
    RowsMove played = choice->played.move;
    RowsMove best = choice->best.move;
    bool good = choice->grade == GRADE_GOOD;
    board_draw_arrow(&ui->canvas, shape, played.from, played.to, good ? INDIGO : CLAY);
    if (good) {
        return;
    }
    float side = shape->at[best.to].y <= shape->at[played.to].y ? -1 : 1;
    board_mark(&ui->canvas, shape, best.from, PALM);
    board_draw_arrow(&ui->canvas, shape, best.from, best.to, PALM);
    tag_move(ui, shape, played, _("played"), CLAY, -side);
    tag_move(ui, shape, best, _("better"), PALM, side);
    ui_touch_pixels(
        ui,
        ID("review.better.%s-%s", words_hole(GAME_ROWS, best.from).text, words_hole(GAME_ROWS, best.to).text),
        shape_hole_box(shape, best.to), REACH_NEITHER);
}

static void draw_board(Viewer *viewer, Ui *ui, Box area) {
    App *app = viewer->scene.app;
    const Track *track = viewer->record->track;
    const ReviewedChoice *choice = viewer_choice(viewer);
    shape_lay_out(&viewer->shape, shape_game_plan(viewer->record, ui_pixels(ui, area)));
    backdrop_draw(&app->backdrop, ui, (SandPlan){&viewer->shape});
    Touch touch = ui_touch_pixels(ui, "board", viewer->shape.plan.area, REACH_MOUSE);
    show_draw_ground(&viewer->show, ui, app->sprites, &viewer->shape, track,
                     !track || app->settings.hole_numbers);
    show_draw_figures(&viewer->show, ui, app->sprites, &viewer->shape, NO_FIGURE);
    if (choice) {
        draw_choice(viewer, ui, choice);
    }
    if (touch.hovered && !touch.held) {
        show_explain(&viewer->show, ui, &viewer->shape, track, shape_hole_at(&viewer->shape, ui->pointer));
    }
    show_follow(&viewer->show, &viewer->shape, ui, viewer->record);
    camera_steer(&viewer->shape, ui, touch, app->settings.reduced_motion);
}

static void run(Scene *scene, Ui *ui) {
    Viewer *viewer = (Viewer *)scene;
    Box area = page_area(ui);
    Box head = cut_top(&area, HEAD_HEIGHT, SPACE);
    viewer_follow(viewer, ui);
    ui_focus_by_default(ui, "review.chart");
    if (viewer->record->track) {
        Box chart = cut_end(&area, clamp(area.w - 1.15F * area.h, 330, 620), SPACE);
        draw_board(viewer, ui, area);
        run_head(viewer, ui, head);
        viewer_run_race(viewer, ui, chart);
    } else {
        Box tray = cut_bottom(&area, clamp(0.38F * area.h, 216, 280), SPACE);
        Box scores = cut_end(&tray, clamp(0.29F * tray.w, 272, 380), SPACE);
        analysis_follow(&viewer->analysis, scene->app, viewer->record);
        draw_board(viewer, ui, box_inset(area, 0, 3));
        run_head(viewer, ui, head);
        viewer_run_chances(viewer, ui, tray);
        viewer_draw_scores(viewer, ui, scores);
    }
}

static void close_viewer(Scene *scene) {
    Viewer *viewer = (Viewer *)scene;
    analysis_free(&viewer->analysis);
    timeline_free(&viewer->timeline);
    record_free(viewer->record);
}

Scene *review_scene(App *app, const Record *record) {
    Viewer *viewer = memory_new(1, sizeof *viewer);
    viewer->scene = (Scene){"review", app, run, .close = close_viewer};
    viewer->record = record_clone(record);
    viewer->record->count = record->cursor;
    viewer->last = record->position;
    viewer->timeline = timeline_new(viewer->record);
    record_seek(viewer->record, 0);
    viewer->show = show_new(viewer->record);
    return &viewer->scene;
}
