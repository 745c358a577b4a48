/* The buttons round the board. */
#include "app/question.h"
#include "scenes/guide/rules_page.h"
#include "scenes/play/play.h"

enum { TOOLS = 6, TOOL_GAP = 6, TOOL_TEXT = 17 };

static Box tool_box(const Layout *layout, int index) {
    static const int THREE_WIDE[TOOLS] = {0, 1, 3, 4, 2, 5};
    int columns = layout->tool_columns;
    index = columns == 3 ? THREE_WIDE[index] : index;
    return box_column(box_row(layout->tools, index / columns, TOOLS / columns, TOOL_GAP), index % columns,
                      columns, TOOL_GAP);
}

/* With no aids there are only two tools, which end the first row. */
static Box spare_box(const Layout *layout, int index) {
    int columns = layout->tool_columns;
    return box_column(box_row(layout->tools, 0, TOOLS / columns, TOOL_GAP), columns - 2 + index, columns,
                      TOOL_GAP);
}

static bool run_tool(Ui *ui, const char *id, Box box, Button button, SDL_Keycode key, Modifiers with) {
    button.size = TOOL_TEXT;
    bool clicked = widget_button(ui, id, box, button);
    return clicked || (!button.disabled && (button.quick ? ui_key_repeating : ui_key)(ui, key, with));
}

static void undo_once(void *play) {
    play_step(play, -1);
}

/* What has been dug up cannot be forgotten, so the table must agree to bury it again. */
static void ask_to_undo(Play *play) {
    App *app = play->scene.app;
    bool buries = referee_undo_buries(&play->referee);
    if (!buries && !referee_undo_asks_again(&play->referee)) {
        undo_once(play);
        return;
    }
    stage_push(
        &app->stage,
        confirm_scene(
            app, _("Does everyone agree?"),
            buries
                ? _("This goes back to before a trap was dug up, and now you all know what it is.")
                : _("This goes back to before a secret choice, and now you all know what that answer brings."),
            _("Undo"), undo_once, play));
}

static void run_history(Play *play, Ui *ui, Box undo_box, Box redo_box) {
    const Record *record = play->record;
    Button undo = {_("Undo"), ICON_UNDO, .quick = true, .disabled = record->cursor <= record->occasion.opening};
    Button redo = {_("Redo"), ICON_REDO, .quick = true, .disabled = record->cursor == record->count};
    if (run_tool(ui, "play.undo", undo_box, undo, SDLK_z, WITH_CTRL)) {
        ask_to_undo(play);
    }
    if (run_tool(ui, "play.redo", redo_box, redo, SDLK_y, WITH_CTRL) ||
        (!redo.disabled && ui_key_repeating(ui, SDLK_z, WITH_CTRL_SHIFT))) {
        play_step(play, 1);
    }
}

/* One button starts and stops whatever plays by itself. */
static void run_automation(Play *play, Ui *ui, Box box) {
    Referee *referee = &play->referee;
    bool watching = !referee_has_people(referee);
    Button button = {_("Throw for us"), ICON_FAST,
                     .tip = _("Sig makes every throw, and asks only for choices.")};
    if (referee->paused) {
        button = (Button){_("Play on"), ICON_PLAY, .style = BUTTON_PRIMARY};
    } else if (watching || referee->run == RUN_ALL) {
        button = (Button){watching ? _("Pause") : _("Stop"), ICON_PAUSE, .selected = true};
    }
    bool by_hand = !watching && !referee->paused && play->scene.app->settings.real_sticks;
    button.disabled = game_is_over(&play->record->position) || (by_hand && referee->run != RUN_ALL);
    if (run_tool(ui, "play.auto", box, button, SDLK_a, WITH_NOTHING)) {
        referee_toggle(referee);
    }
}

static void run_hint(Play *play, Ui *ui, Box box) {
    const Record *record = play->record;
    bool useful =
        play_awaits(play, record->position.status) && hint_can_help(&record->rules, &record->position);
    Button hint = {_("Hint"), ICON_SPARK, .selected = play->adviser.hinting, .disabled = !useful};
    if (!run_tool(ui, "play.hint", box, hint, SDLK_h, WITH_NOTHING)) {
        return;
    }
    play->remark.text[0] = '\0';
    if (hint.selected) {
        adviser_forget(&play->adviser);
    } else {
        adviser_ask(&play->adviser, play->scene.app, record);
    }
}

/* A game of pure chance has the tally of throws where the others have a hint. */
static void run_counsel(Play *play, Ui *ui, Box box) {
    App *app = play->scene.app;
    bool tally = ui_key(ui, SDLK_t, WITH_NOTHING);
    if (play->parts->has_hints(&play->record->rules)) {
        run_hint(play, ui, box);
    } else {
        tally |= widget_button(ui, "play.tally", box, (Button){_("Throws"), ICON_BARS, .size = TOOL_TEXT});
    }
    if (tally) {
        stage_push(&app->stage, tally_scene(play));
    }
    if (ui_key(ui, SDLK_d, WITH_NOTHING)) {
        app->settings.show_danger = !app->settings.show_danger;
        app->settings_changed = true;
    }
}

void play_run_tools(Play *play, Ui *ui, const Layout *layout) {
    App *app = play->scene.app;
    bool visiting = play->plan.visiting;
    bool aided = !play->plan.unaided;
    if (aided) {
        run_history(play, ui, tool_box(layout, 0), tool_box(layout, 1));
        run_automation(play, ui, tool_box(layout, 2));
        run_counsel(play, ui, tool_box(layout, 3));
    }
    if (run_tool(ui, "play.rules", aided ? tool_box(layout, 4) : spare_box(layout, 0),
                 (Button){_("Rules"), .icon = ICON_BOOK}, SDLK_r, WITH_NOTHING)) {
        stage_push(&app->stage, (play->plan.scripted ? rules_of_lesson_scene : rules_scene)(app, play->record));
    }
    Button leave = {visiting ? _("Back") : _("Menu"), .icon = visiting ? ICON_BACK : ICON_MENU};
    if (!run_tool(ui, "play.menu", aided ? tool_box(layout, 5) : spare_box(layout, 1), leave, SDLK_ESCAPE,
                  WITH_NOTHING)) {
        return;
    }
    if (visiting) {
        stage_pop(&app->stage);
    } else {
        stage_push(&app->stage, pause_scene(play));
    }
}

static Button volley_button(GameKind kind, Run volley, bool running) {
    if (running) {
        return (Button){_("Stop the volley"), ICON_PAUSE, .selected = true};
    }
    Button button = {.icon = ICON_FAST, .style = BUTTON_PRIMARY};
    switch (volley) {
    case RUN_NONE:
    case RUN_ALL: break;
    case RUN_ENTERING:
        button.label = _("Enter in a volley");
        button.tip = kind == GAME_ROWS ? _("Sig throws quickly for everyone, until a piece can enter (V).")
                                       : _("Sig throws quickly for everyone who is still outside (V).");
        break;
    case RUN_DUEL:
        button.label = _("Duel in a volley");
        button.tip = _("Sig throws quickly for everyone in the last hole (V).");
        break;
    case RUN_LAST_PIECES:
        button.label = _("Finish at speed");
        button.tip = _("One piece each: Sig plays on quickly, and asks only where there is a choice (V).");
        break;
    }
    return button;
}

/* The one to offer, or RUN_NONE. */
static Run next_volley(const Play *play) {
    const Referee *referee = &play->referee;
    Run volley =
        referee_volley(referee, show_is_running(&play->show) ? &play->before : &play->record->position);
    return volley != referee->run && referee->run != RUN_ALL && !play->plan.unaided ? volley : RUN_NONE;
}

bool play_has_volley(const Play *play) {
    return (play->referee.run != RUN_NONE && play->referee.run != RUN_ALL) || next_volley(play) != RUN_NONE;
}

void play_run_volley(Play *play, Ui *ui, const Layout *layout) {
    if (!play_has_volley(play)) {
        return;
    }
    Run volley = next_volley(play);
    Button button = volley_button(play->record->rules.kind, volley, volley == RUN_NONE);
    Box box = layout->volley;
    button.size = TOOL_TEXT;
    if (layout->volley_in_banner) {
        button.style = BUTTON_PLAIN;
    } else {
        box = box_centred(box, widget_button_width(ui, button), box.h);
    }
    if (run_tool(ui, "play.volley", box, button, SDLK_v, WITH_NOTHING)) {
        referee_start_run(&play->referee, volley);
    }
}
