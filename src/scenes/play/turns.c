/* The course of play: making actions, taking them back, and the turns that need nobody's click. */
#include "scenes/play/play.h"

/* Seconds to read by before an automatic action, at the normal speed. */
#define BREATH 0.4
#define BREATH_AT_OBSTACLE 1.5
#define BREATH_AT_SAYING 3.5
#define BREATH_IN_LESSON 1.5

void play_follow_saving(Play *play, double now) {
    App *app = play->scene.app;
    Notices *notices = &app->notices;
    SaveOutcome outcome;
    if (!referee_follow_saving(&play->referee, now, &outcome)) {
        return;
    }
    if (outcome.saved == SAVE_FAILED && !play->unsaved) {
        phrase_append(&outcome.report.error, "\n",
                      _("You can play on. Sig tries to save again after every action."));
        notices_warn(notices, outcome.report.error.text);
    } else if (outcome.saved == SAVE_AS_COPY) {
        notices_warn(
            notices,
            _("This game was changed in another window, so yours goes on as a copy. Both are in Saved games."));
    } else if (outcome.saved == SAVE_DONE && play->unsaved) {
        notices_tell(notices, _("The game is saved again."));
    }
    play->unsaved = outcome.saved == SAVE_FAILED;
    if (!play->unsaved && strcmp(app->settings.last_game, outcome.slot.name) != 0) {
        utf8_copy(app->settings.last_game, sizeof app->settings.last_game, outcome.slot.name);
        app->settings_changed = true;
    }
}

static void leave_position(Play *play) {
    adviser_forget(&play->adviser);
    play->selected = NO_HOLE;
    play->remark.text[0] = '\0';
}

void play_refuse(Play *play, const char *why) {
    play->remark = phrase("%s", why);
    app_sound(play->scene.app, SOUND_REFUSE);
}

void play_act(Play *play, Action action, bool placed) {
    Events events;
    Refusal refusal = referee_act(&play->referee, action, &events);
    if (refusal != REFUSAL_NONE) {
        play_refuse(play, words_refusal(play->record->rules.kind, refusal));
        return;
    }
    leave_position(play);
    show_start(&play->show, play->record, &events, placed);
    play->result_due = game_is_over(&play->record->position);
    play->hook_due = play->plan.after_action;
}

void play_step(Play *play, int way) {
    referee_step(&play->referee, way);
    leave_position(play);
    show_jump(&play->show, play->record);
    chronicle_rebuild(&play->chronicle, play->record);
    app_sound(play->scene.app, SOUND_STONE);
    play->result_due = play->hook_due = false;
}

void play_follow_show(Play *play, Ui *ui, bool finish) {
    App *app = play->scene.app;
    Pace pace = finish ? (Pace){0} : show_pace(&app->settings);
    Sound last = SOUND_NONE;
    for (Cue cue; show_next_cue(&play->show, play->record, ui->now, pace, &cue);) {
        if (cue.told) {
            chronicle_add(&play->chronicle, cue.told);
        }
        if (pace.stretch > 0) {
            app_sound(app, cue.sound);
        } else if (cue.sound != SOUND_NONE) {
            last = cue.sound; /* of a show that takes no time, one sound is enough */
        }
        play->rested_at = ui->now;
    }
    app_sound(app, last);
    if (show_is_running(&play->show)) {
        ui_animate(ui);
    }
}

static double breath(const Play *play) {
    const Event *met = chronicle_find(&play->chronicle, EVENT_MET);
    double stretch = show_pace(&play->scene.app->settings).stretch;
    if (play->plan.scripted) {
        return BREATH_IN_LESSON * fmax(stretch, 0.2);
    }
    return stretch * (!met                                           ? BREATH
                      : *play->record->track->dressings[met->to].say ? BREATH_AT_SAYING
                                                                     : BREATH_AT_OBSTACLE);
}

static bool find_automatic_action(Play *play, Action *action) {
    switch (referee_actor(&play->referee)) {
    case ACTOR_NOBODY:
    case ACTOR_PERSON: break;
    case ACTOR_COMPUTER: return adviser_choice(&play->adviser, play->scene.app, play->record, action);
    case ACTOR_REFEREE: *action = referee_own_action(&play->referee); return true;
    }
    return false;
}

void play_carry_on(Play *play, Ui *ui) {
    Action action;
    if (!show_is_running(&play->show) && find_automatic_action(play, &action)) {
        double due = play->rested_at + breath(play);
        ui_wake_at(ui, due);
        if (ui->now >= due) {
            play_act(play, action, false);
        }
    }
}

bool play_awaits(const Play *play, Status status) {
    return play->record->position.status == status && !show_is_running(&play->show) &&
           referee_actor(&play->referee) == ACTOR_PERSON;
}

int play_shown_seat(const Play *play) {
    return show_is_running(&play->show) ? play->show.events.items[0].seat : play->record->position.seat;
}

int play_choices(const Play *play, Action choices[MAX_LEGAL]) {
    return show_is_running(&play->show) ? 0 : referee_choices(&play->referee, choices);
}

void play_choose(Play *play, Action action, bool placed) {
    if (referee_allows(&play->referee, action)) {
        play_act(play, action, placed);
    } else {
        play_refuse(play, _("That is allowed in a real game, but this lesson goes the other way."));
    }
}
