#include "scenes/play/play.h"

#include "app/page.h"

enum { TOOLS = 6, TOOL_GAP = 6 };

static Box tool_box(const Layout *layout, int index) {
    int columns = layout->tool_columns;
    return box_column(box_row(layout->tools, index / columns, TOOLS / columns, TOOL_GAP), index % columns,
                      columns, TOOL_GAP);
}

static bool run_tool(Ui *ui, const char *id, Box box, Button button, SDL_Keycode key, Modifiers with) {
    button.size = 17;
    bool clicked = widget_button(ui, id, box, button);
    return clicked || (!button.disabled && (with == WITH_NOTHING ? ui_key : ui_key_repeating)(ui, key, with));
}

/* One button starts and stops whatever plays by itself. */
static void run_automation(Play *play, Ui *ui, Box box) {
    Referee *referee = &play->referee;
    bool watching = !referee_has_people(referee);
    Button button = {_("Throw for us"), ICON_FAST, .tip = _("Plays on until someone has a choice.")};
    if (referee->paused) {
        button = (Button){_("Play on"), ICON_PLAY, .style = BUTTON_PRIMARY};
    } else if (watching || referee->run != RUN_NONE) {
        button = (Button){watching ? _("Pause") : _("Stop"), ICON_PAUSE, .selected = true};
    }
    bool by_hand = !watching && !referee->paused && play->scene.app->settings.real_sticks;
    button.disabled = game_is_over(&play->record->position) || play->plan.unaided || by_hand;
    if (!run_tool(ui, "play.auto", box, button, SDLK_a, WITH_NOTHING)) {
        return;
    }
    if (referee->paused || watching) {
        referee->paused = !referee->paused;
    } else {
        referee->run = referee->run == RUN_NONE ? RUN_TO_CHOICE : RUN_NONE;
    }
}

static void run_counsel(Play *play, Ui *ui, Box box) {
    App *app = play->scene.app;
    Button hint = {_("Hint"), ICON_SPARK, .selected = play->adviser.hinting,
                   .disabled = !play_awaits(play, STATUS_CHOOSE) || play->plan.unaided};
    if (ui_key(ui, SDLK_t, WITH_NOTHING) ||
        (play->record->track &&
         widget_button(ui, "play.tally", box, (Button){_("Throws"), ICON_BARS, .size = 17}))) {
        stage_push(&app->stage, tally_scene(play));
    } else if (!play->record->track && run_tool(ui, "play.hint", box, hint, SDLK_h, WITH_NOTHING)) {
        play->remark.text[0] = '\0';
        if (hint.selected) {
            adviser_forget(&play->adviser);
        } else {
            adviser_ask(&play->adviser, app, play->record);
        }
    }
    if (ui_key(ui, SDLK_d, WITH_NOTHING)) {
        app->settings.show_danger = !app->settings.show_danger;
        app->settings_changed = true;
    }
}

static void run_tools(Play *play, Ui *ui, const Layout *layout) {
    static const int GRID_ORDER[TOOLS] = {0, 1, 3, 4, 2, 5};
    App *app = play->scene.app;
    const Record *record = play->record;
    bool unaided = play->plan.unaided;
    Box boxes[TOOLS];
    for (int i = 0; i < TOOLS; i++) {
        boxes[i] = tool_box(layout, layout->tool_columns == 3 ? GRID_ORDER[i] : i);
    }
    Button redo = {_("Redo"), ICON_REDO, .quick = true, .disabled = unaided || record->cursor == record->count};
    if (run_tool(ui, "play.undo", boxes[0],
                 (Button){_("Undo"), ICON_UNDO, .quick = true, .disabled = unaided || record->cursor == 0},
                 SDLK_z, WITH_CTRL)) {
        play_step(play, -1);
    }
    if (run_tool(ui, "play.redo", boxes[1], redo, SDLK_y, WITH_CTRL) ||
        (!redo.disabled && ui_key_repeating(ui, SDLK_z, WITH_CTRL_SHIFT))) {
        play_step(play, 1);
    }
    run_automation(play, ui, boxes[2]);
    run_counsel(play, ui, boxes[3]);
    if (run_tool(ui, "play.rules", boxes[4], (Button){_("Rules"), .icon = ICON_BOOK}, SDLK_r, WITH_NOTHING)) {
        stage_push(&app->stage, rules_scene(app, record));
    }
    bool visiting = play->plan.visiting;
    if (run_tool(ui, "play.menu", boxes[5],
                 (Button){visiting ? _("Back") : _("Menu"), .icon = visiting ? ICON_BACK : ICON_MENU},
                 SDLK_ESCAPE, WITH_NOTHING)) {
        if (visiting) {
            stage_pop(&app->stage);
        } else {
            stage_push(&app->stage, pause_scene(play));
        }
    }
}

/* A click or a key ends the show. Only the buttons round the board also get it: on the board or the sticks it
 * would be taken for a move. */
static void let_input_hurry(Play *play, Ui *ui) {
    InputKind kind = ui_input(ui);
    if (kind != INPUT_PRESS && kind != INPUT_KEY) {
        return;
    }

    bool plays = ui->input.key == SDLK_SPACE || ui->input.key == SDLK_RETURN ||
                 (ui->input.key >= SDLK_0 && ui->input.key <= SDLK_9);

    if (play->referee.run != RUN_NONE && ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        play->referee.run = RUN_NONE;
    }
    if (show_is_running(&play->show)) {
        play_follow_show(play, ui, true);
        if (kind == INPUT_PRESS ? !ui_control_takes_click(ui) : plays && !ui_control_takes_keys(ui)) {
            ui_take_input(ui);
        }
    }
}

static void open_hooked(Play *play, Ui *ui, PlayHook *hook) {
    Scene *scene = hook(play->scene.app, play->record, play->plan.context);
    if (scene) {
        stage_push(&play->scene.app->stage, scene);
    }
    ui_animate(ui);
}

static void open_due_dialog(Play *play, Ui *ui) {
    Stage *stage = &play->scene.app->stage;
    if (show_is_running(&play->show)) {
        return;
    }
    if (play->lots_due) {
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
    Layout layout = layout_play(page_area(ui), &play->record->rules, play->plan.teach);
    if (ui->inert && play->referee.changed) {
        referee_save(&play->referee);
    }
    play_follow_saving(play, ui->now);
    let_input_hurry(play, ui);
    play_follow_show(play, ui, ui->inert);
    shape_lay_out(&play->shape, shape_game_plan(play->record, ui_pixels(ui, layout.board)));
    backdrop_draw(&scene->app->backdrop, ui, (SandPlan){&play->shape, .ring = ui_pixels(ui, layout.ring)});
    play_run_board(play, ui);
    play_run_duel(play, ui, layout.board);
    if (!play->lots_due) {
        play_draw_banner(play, ui, layout.banner);
        play_draw_camps(play, ui, layout.camps);
    }
    play_run_throws(play, ui, layout.throws);
    run_tools(play, ui, &layout);
    play_run_sticks(play, ui, layout.ring);
    if (!ui->inert && !scene->app->stage.entering && !scene->app->stage.leaving) {
        open_due_dialog(play, ui);
    }
    if (show_is_running(&play->show)) {
        ui_animate(ui);
    }
}

/* The language may have changed. */
static void resume_play(Scene *scene) {
    ((Play *)scene)->remark.text[0] = '\0';
}

/* The one place that waits for the disk, and only if the game is left within a moment of its last action. */
static const char *secure_play(Scene *scene) {
    Play *play = (Play *)scene;
    referee_save(&play->referee);
    if (play->referee.file && autosave_is_pending(play->referee.file)) {
        saver_wait(scene->app->saver);
    }
    play_follow_saving(play, 0);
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

Scene *play_scene(App *app, Record *record, PlayPlan plan) {
    Play *play = memory_new(1, sizeof *play);
    play->scene = (Scene){"play", app, run, .close = close_play, .resume = resume_play, .secure = secure_play};
    play->plan = plan;
    play->referee = (Referee){record, plan.unsaved ? NULL : autosave_open(app->saver, plan.slot),
                              &app->settings, .scripted = plan.scripted};
    play->record = record;
    play->show = show_new(record);
    play->selected = NO_HOLE;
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
