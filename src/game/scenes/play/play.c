#include "scenes/play/play.h"

#include "app/page.h"
#include "scenes/scenes.h"
#include "view/steering.h"

/* A click or a key ends the show. Only a control also gets it: on the board or the sticks it would be taken
 * for a move. The second click of a double click does neither, or those who double click would see no throw. */
static void let_input_hurry(Play *play, Ui *ui) {
    InputKind kind = ui_input(ui);
    if (kind != INPUT_PRESS && kind != INPUT_KEY) {
        return;
    }
    bool plays = ui->input.key == SDLK_SPACE || ui->input.key == SDLK_RETURN ||
                 (ui->input.key >= SDLK_0 && ui->input.key <= SDLK_9 && ui->input.with == WITH_NOTHING);
    if (play->referee.run != RUN_NONE && ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        referee_start_run(&play->referee, RUN_NONE);
    }
    if (show_is_running(&play->show) &&
        (kind == INPUT_PRESS ? !ui_control_takes_click(ui) : plays && !ui_control_takes_keys(ui))) {
        play_follow_show(play, ui, kind == INPUT_KEY || ui->input.clicks != 2);
        ui_take_input(ui);
    }
}

/* Space is pressed in a hurry, so it must never make a choice. */
static void let_space_not_choose(Play *play, Ui *ui) {
    if (play_awaits(play, STATUS_CHOOSE) && !ui_control_takes_keys(ui) &&
        ui_key(ui, SDLK_SPACE, WITH_NOTHING)) {
        ui->focus_shows = true;
        play->remark = phrase("%s", _("Choose with the arrow keys and Enter, or with the mouse."));
    }
}

static void run_board(Play *play, Ui *ui, const Layout *layout) {
    App *app = play->scene.app;
    shape_lay_out(&play->shape, shape_game_plan(play->record, ui_pixels(ui, layout->board)));
    backdrop_draw(&app->backdrop, ui, (SandPlan){&play->shape, .ring = ui_pixels(ui, layout->ring)});
    Touch touch = ui_touch_pixels(ui, "board", play->shape.plan.area, REACH_MOUSE);
    board_name_holes(ui, &play->shape);
    show_draw_ground(&play->show, ui, app->sprites, &play->shape, play->record->track,
                     app->settings.hole_numbers);
    Box clip = shape_clip(&ui->canvas, &play->shape);
    play->parts->run_board(play, ui, touch);
    ui->canvas.clip = clip;
    show_follow(&play->show, &play->shape, ui, play->record);
    camera_steer(&play->shape, ui, touch, app->settings.reduced_motion);
}

void play_refuse_move(Play *play, Move move) {
    Position position = play->record->position;
    Events events;
    if (game_apply(&play->record->rules, &position, action_move(move), &events) == REFUSAL_NONE) {
        play_refuse(play, _("That is allowed in a real game, but this lesson goes the other way."));
    } else {
        play_refuse(play, words_refusal(play->record->rules.kind, REFUSAL_WRONG_HOLE));
    }
}

static void follow_score(Play *play) {
    if (play->plan.score && !show_is_running(&play->show) && play->scored_at != play->record->cursor) {
        play->plan.score(play->record, play->points, play->plan.context);
        play->scored_at = play->record->cursor;
    }
}

static void open_hooked(Play *play, Ui *ui, PlayHook *hook) {
    Scene *scene = hook(play->scene.app, play->record, play->plan.context);
    if (scene) {
        stage_push(&play->scene.app->stage, scene);
    }
    ui_animate(ui);
}

static void go_on(Play *play, Ui *ui) {
    Stage *stage = &play->scene.app->stage;
    if (play->title_due) {
        play->title_due = false;
        stage_push(stage, title_scene(play->scene.app, play->record->track));
    } else if (play->lots_due) {
        stage_push(stage, lots_scene(play));
    } else if (play->hook_due) {
        play->hook_due = false;
        open_hooked(play, ui, play->plan.after_action);
    } else if (play->result_due && play->plan.result) {
        play->result_due = false;
        open_hooked(play, ui, play->plan.result);
    } else if (play->result_due) {
        play->result_due = false;
        stage_push(stage, result_scene(play));
    } else if (ui->input.kind == INPUT_NONE) {
        play_carry_on(play, ui);
    }
}

static void run(Scene *scene, Ui *ui) {
    Play *play = (Play *)scene;
    const Stage *stage = &scene->app->stage;
    Layout layout = layout_play(page_area(ui), &play->record->rules, play->plan.teach);
    if (play->plan.fires.site) {
        play_fire(play, ui);
    }
    if (play->parts->has_quest && play->parts->has_quest(&play->record->rules)) {
        layout_add_quest(&layout);
    }
    play_save(play, ui->inert ? INFINITY : ui->now);
    let_input_hurry(play, ui);
    let_space_not_choose(play, ui);
    play_follow_show(play, ui, ui->inert);
    follow_score(play);
    run_board(play, ui, &layout);
    if (!play->lots_due) {
        play_draw_banner(play, ui, &layout);
        play_draw_camps(play, ui, layout.camps);
        play_run_volley(play, ui, &layout);
        play_run_offer(play, ui, &layout);
    }
    play_run_tools(play, ui, &layout);
    play_run_sticks(play, ui, layout.ring);
    if (!play->parts->run_choice_list(play, ui, &layout)) {
        play_run_throws(play, ui, layout.throws);
    }
    play->parts->run_overlay(play, ui, &layout);
    if (!ui->inert && !stage->entering && !stage->leaving && !show_is_running(&play->show)) {
        go_on(play, ui);
    }
    if (show_is_running(&play->show)) {
        ui_animate(ui);
    }
}

/* The language may have changed. */
static void resume_play(Scene *scene) {
    ((Play *)scene)->remark.text[0] = '\0';
}

static const char *secure_play(Scene *scene) {
    Play *play = (Play *)scene;
    play_save(play, INFINITY);
    return play->unsaved ? _("This game is not saved") : NULL;
}

static void close_play(Scene *scene) {
    Play *play = (Play *)scene;
    adviser_free(&play->adviser);
    referee_close(&play->referee);

    if (play->plan.release) {
        play->plan.release(play->plan.context);
    }
}

static const GameParts *parts_of(GameKind kind) {
    switch (kind) {
    case GAME_ROWS: return &ROWS_PARTS;
    case GAME_SPIRAL: break;
    }
    return &RACE_PARTS;
}

Scene *play_scene(App *app, Record *record, PlayPlan plan) {
    Play *play = memory_new(1, sizeof *play);
    play->scene = (Scene){"play",
                          app,
                          run,
                          .close = close_play,
                          .resume = resume_play,
                          .secure = secure_play,
                          .leaves_at_once = true,
                          .is_game = true};
    play->plan = plan;
    play->referee = (Referee){record, &app->settings, .scripted = plan.scripted, .offers_all = plan.coached};
    play->record = record;
    play->parts = parts_of(record->rules.kind);
    play->show = show_new(record);
    play->selected = NO_HOLE;
    play->pointed = NO_CHOICE;
    play->scored_at = -1;
    play->headline.place = NO_PLACE;
    play->clicker = record->position.seat;
    play->title_due = (plan.lots || plan.titled) && record->track && record->count == 0;
    play->lots_due = plan.lots && record->count == 0;
    play->result_due = game_is_over(&record->position);
    chronicle_rebuild(&play->chronicle, record);
    return &play->scene;
}

Scene *play_new_scene(App *app, Record *record, PlayPlan plan) {
    int first = random_below(&app->lots, record->rules.seats);
    Scene *scene = play_scene(app, record_rematch(record, first, random_next(&app->lots)), plan);
    record_free(record);
    return scene;
}
