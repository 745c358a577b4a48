#include "scenes/play/play.h"

#include "app/page.h"
#include "scenes/play/lesson.h"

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
    bool watching = !play_has_people(play);
    Button button = {_("Throw for us"), ICON_FAST, .tip = _("Plays on until someone has a choice.")};
    if (play->paused) {
        button = (Button){_("Play on"), ICON_PLAY, .style = BUTTON_PRIMARY};
    } else if (watching || play->throwing_for_us) {
        button = (Button){watching ? _("Pause") : _("Stop"), ICON_PAUSE, .selected = true};
    }
    bool by_hand = !watching && !play->paused && play->scene.app->settings.real_sticks;
    button.disabled = game_is_over(&play->record->position) || play->occasion == OCCASION_LESSON || by_hand;
    if (!run_tool(ui, "play.auto", box, button, SDLK_a, WITH_NOTHING)) {
        return;
    }
    if (play->paused || watching) {
        play->paused = !play->paused;
    } else {
        play->throwing_for_us = !play->throwing_for_us;
    }
}

static void run_counsel(Play *play, Ui *ui, Box box) {
    App *app = play->scene.app;
    Button hint = {_("Hint"), ICON_SPARK, .selected = play->adviser.hinting,
                   .disabled = !play_awaits(play, STATUS_CHOOSE) || play->occasion == OCCASION_LESSON};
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
    bool lesson = play->occasion == OCCASION_LESSON;
    Box boxes[TOOLS];
    for (int i = 0; i < TOOLS; i++) {
        boxes[i] = tool_box(layout, layout->tool_columns == 3 ? GRID_ORDER[i] : i);
    }
    Button redo = {_("Redo"), ICON_REDO, .disabled = lesson || record->cursor == record->count};
    if (run_tool(ui, "play.undo", boxes[0],
                 (Button){_("Undo"), ICON_UNDO, .disabled = lesson || record->cursor == 0}, SDLK_z,
                 WITH_CTRL)) {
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
    bool visiting = lesson || play->occasion == OCCASION_TRIAL;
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
    bool on_tool = strncmp(ui->hovered.text, "play.", 5) == 0 || strncmp(ui->hovered.text, "notice.", 7) == 0;
    bool plays = ui->input.key == SDLK_SPACE || ui->input.key == SDLK_RETURN ||
                 (ui->input.key >= SDLK_0 && ui->input.key <= SDLK_9);
    bool on_focused_tool = ui->focus_shows && strncmp(ui->focus.text, "play.", 5) == 0;
    if (play->throwing_for_us && ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        play->throwing_for_us = false;
    }
    if (show_is_running(&play->show)) {
        play_follow_show(play, ui, true);
        if (kind == INPUT_PRESS ? !on_tool : plays && !on_focused_tool) {
            ui_take_input(ui);
        }
    }
}

static void open_due_dialog(Play *play, Ui *ui) {
    Stage *stage = &play->scene.app->stage;
    if (play->lots_due) {
        stage_push(stage, lots_scene(play));
    } else if (play->result_due && !show_is_running(&play->show)) {
        stage_push(stage, result_scene(play));
        play->result_due = false;
    } else if (ui->input.kind == INPUT_NONE) {
        play_carry_on(play, ui);
    }
}

static void run(Scene *scene, Ui *ui) {
    Play *play = (Play *)scene;
    Layout layout = layout_play(page_area(ui), &play->record->rules, play->occasion == OCCASION_LESSON);
    let_input_hurry(play, ui);
    play_follow_show(play, ui, ui->inert);
    shape_lay_out(&play->shape, shape_plan(&play->record->rules, ui_pixels(ui, layout.board)));
    backdrop_draw(&scene->app->backdrop, ui, (SandPlan){play->shape.plan, .ring = ui_pixels(ui, layout.ring)});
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

static const char *secure_play(Scene *scene) {
    Play *play = (Play *)scene;
    if (play->unsaved) {
        play_save(play);
    }
    return play->unsaved ? _("This game is not saved") : NULL;
}

static void close_play(Scene *scene) {
    Play *play = (Play *)scene;
    adviser_free(&play->adviser);
    record_free(play->record);
}

static Play *new_play(App *app, Record *record, Occasion occasion) {
    Play *play = memory_new(1, sizeof *play);
    play->scene = (Scene){"play", app, run, .close = close_play, .resume = resume_play, .secure = secure_play};
    play->occasion = occasion;
    play->record = record;
    play->show = show_new(record);
    play->selected = NO_HOLE;
    chronicle_rebuild(&play->chronicle, record);
    return play;
}

Scene *play_new_scene(App *app, Record *record, Occasion occasion) {
    int first = random_below(&app->lots, record->rules.seats);
    Play *play = new_play(app, record_rematch(record, first, random_next(&app->lots)), occasion);
    record_free(record);
    play->lots_due = occasion != OCCASION_TRIAL;
    play_save(play);
    return &play->scene;
}

Scene *play_resume_scene(App *app, Record *record, Slot slot) {
    Play *play = new_play(app, record, OCCASION_GAME);
    play->slot = slot;
    play->result_due = game_is_over(&record->position);
    return &play->scene;
}

Scene *lesson_scene(App *app, GameKind kind) {
    return &new_play(app, lesson_record(kind), OCCASION_LESSON)->scene;
}
