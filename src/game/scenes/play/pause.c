/* The menu over a game, and the ways out of one. */
#include "app/page.h"
#include "app/question.h"
#include "parts/play_settings.h"
#include "scenes/play/play.h"

enum { PAUSE_WIDTH = 470 };

typedef enum { LINK_TALLY, LINK_REVIEW, LINK_KEEP, LINK_SETTINGS, LINK_KEYS, LINK_RESIGN, LINK_END } PauseLink;

typedef struct {
    Scene scene;
    Play *play;
} Pause;

static void to_menu(void *context) {
    stage_restart(&((App *)context)->stage, NULL);
}

void play_leave(Play *play) {
    App *app = play->scene.app;
    if (play->plan.visiting) {
        stage_pop(&app->stage);
        stage_pop(&app->stage);
    } else if (play->unsaved) {
        confirm_leaving(app, to_menu, app);
    } else {
        to_menu(app);
    }
}

static void resign(void *context) {
    Play *play = context;
    stage_pop(&play->scene.app->stage);
    play_act(play, action_resign(), false);
}

static void ask_to_resign(Play *play) {
    App *app = play->scene.app;
    Phrase name = phrase_isolate(record_name(play->record, play->record->position.seat).text);
    stage_push(&app->stage, confirm_scene(app, _("Give up"),
                                          phrase(_("%s gives up, and the other side wins."), name.text).text,
                                          _("Give up"), resign, play));
}

static void end_race(void *context) {
    Play *play = context;
    stage_pop(&play->scene.app->stage);
    play_act(play, action_draw(), false);
}

static void follow_link(Play *play, PauseLink link) {
    App *app = play->scene.app;
    switch (link) {
    case LINK_TALLY: stage_push(&app->stage, tally_scene(play)); break;
    case LINK_REVIEW: stage_push(&app->stage, review_scene(app, play->record)); break;
    case LINK_KEEP: play_keep_track(play); break;
    case LINK_SETTINGS: stage_push(&app->stage, settings_scene(app)); break;
    case LINK_RESIGN: ask_to_resign(play); break;
    case LINK_END:
        stage_push(&app->stage, confirm_scene(app, _("End this race?"),
                                              _("It counts as a draw, with the same points for everyone."),
                                              _("End the race"), end_race, play));
        break;
    case LINK_KEYS: stage_push(&app->stage, keys_scene(app)); break;
    }
}

static void run_body(void *context, Ui *ui, Box *column) {
    Play *play = ((Pause *)context)->play;
    const Record *record = play->record;
    const RowButton links[] = {
        [LINK_TALLY] = {"pause.tally", {_("Throws so far"), .icon = ICON_BARS}},
        [LINK_REVIEW] = {"pause.review", {_("Review"), .disabled = record->count == 0 || play->plan.unaided}},
        [LINK_KEEP] = {record->track ? "pause.keep" : NULL, {.label = _("Keep this track")}},
        [LINK_SETTINGS] = {"pause.settings", {_("Settings"), .icon = ICON_SLIDERS}},
        [LINK_KEYS] = {"pause.keys", {.label = _("Keyboard shortcuts")}},
        [LINK_RESIGN] = {game_can_resign(&record->rules, &record->position) && !play->plan.scripted
                             ? "pause.resign"
                             : NULL,
                         {_("Give up"), ICON_FLAG,
                          .disabled = record->table.players[record->position.seat].computer != LEVEL_PERSON}},
        [LINK_END] = {record->track && !game_is_over(&record->position) && !play->plan.scripted ? "pause.end"
                                                                                                : NULL,
                      {_("End the race"), .icon = ICON_FLAG}}};
    play_settings_run(play->scene.app, ui, column);
    column_rule(ui, column);
    int clicked = column_buttons(ui, column, links, COUNT_OF(links));
    if (clicked >= 0) {
        follow_link(play, (PauseLink)clicked);
    }
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Play *play = ((Pause *)context)->play;
    const RowButton buttons[] = {{"pause.resume", {_("Back to the game"), .style = BUTTON_PRIMARY, .size = 19}},
                                 {"pause.leave", {_("Main menu"), .size = 19}}};
    column_text(ui, column,
                play->unsaved ? _("This game is not saved") : _("The game is saved after every action."),
                (Type){TEXT_SMALL, play->unsaved ? CLAY : FADED_INK, false, ALIGN_CENTRE});
    ui_focus_by_default(ui, buttons[0].id);
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 1) {
        play_leave(play);
    } else if (clicked == 0 || dialog_dismissed(ui)) {
        stage_pop(&play->scene.app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Paused"), PAUSE_WIDTH, run_body, .foot = run_foot});
}

Scene *pause_scene(Play *play) {
    Pause *pause = memory_new(1, sizeof *pause);
    *pause = (Pause){{"pause", play->scene.app, run, .is_dialog = true}, play};
    return &pause->scene;
}
