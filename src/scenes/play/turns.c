/* The course of play: making actions, taking them back, and the turns that need nobody's click. */
#include "scenes/play/play.h"

/* Seconds to read by before an automatic action, at the normal speed. */
#define BREATH 0.4
#define BREATH_AT_OBSTACLE 1.5
#define BREATH_AT_SAYING 3.5
#define BREATH_IN_LESSON 1.5

void play_save(Play *play) {
    if (play->occasion == OCCASION_TRIAL || play->occasion == OCCASION_LESSON) {
        return;
    }
    Notices *notices = &play->scene.app->notices;
    Report report = {0};
    Saved saved = shelf_save_game(&play->slot, play->record, &report);
    if (saved == SAVE_FAILED && !play->unsaved) {
        phrase_append(&report.error, "\n", _("You can play on. Sig tries to save again after every action."));
        notices_warn(notices, report.error.text);
    } else if (saved == SAVE_AS_COPY) {
        notices_warn(
            notices,
            _("This game was changed in another window, so yours goes on as a copy. Both are in Saved games."));
    } else if (saved == SAVE_DONE && play->unsaved) {
        notices_tell(notices, _("The game is saved again."));
    }
    play->unsaved = saved == SAVE_FAILED;
}

static void leave_position(Play *play) {
    adviser_forget(&play->adviser);
    play->selected = NO_HOLE;
    play->remark.text[0] = '\0';
    play_save(play);
}

void play_refuse(Play *play, const char *why) {
    play->remark = phrase("%s", why);
    app_sound(play->scene.app, SOUND_REFUSE);
}

void play_act(Play *play, Action action, bool placed) {
    Events events;
    Refusal refusal = record_apply(play->record, action, &events);
    if (refusal != REFUSAL_NONE) {
        play_refuse(play, words_refusal(play->record->rules.kind, refusal));
        return;
    }
    leave_position(play);
    show_start(&play->show, play->record, &events, placed);
    play->result_due = game_is_over(&play->record->position);
    play->paused = false;
}

static bool is_person(const Record *record, int seat) {
    return record->table.players[seat].computer == LEVEL_PERSON;
}

static int count_people(const Record *record) {
    int people = 0;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        people += is_person(record, seat);
    }
    return people;
}

bool play_has_people(const Play *play) {
    return count_people(play->record) > 0;
}

static bool is_forced(const Record *record, const Position *position) {
    Action legal[MAX_LEGAL];
    return game_legal(&record->rules, position, legal) == 1;
}

/* Undo and redo stop where a person acts. Against a computer in rows that is a person's choice of move; the
 * spiral has hardly any choices, so there a throw will do. */
static bool is_stop(const Play *play, const Position *position) {
    const Record *record = play->record;
    int people = count_people(record);
    if (people == 0) {
        return true;
    }
    if (!is_person(record, position->seat) ||
        (play->scene.app->settings.auto_forced && is_forced(record, position))) {
        return false;
    }
    return position->status == STATUS_CHOOSE || people == record->rules.seats || record->track;
}

void play_step(Play *play, int way) {
    Record *record = play->record;
    Position position = game_start(&record->rules);
    int target = way < 0 ? 0 : record->count;
    for (int i = 0; i < (way < 0 ? record->cursor : target); i++) {
        if ((way < 0 || i > record->cursor) && is_stop(play, &position)) {
            target = i;
        }
        game_apply(&record->rules, &position, record->actions[i], NULL);
    }
    record_seek(record, target);
    leave_position(play);
    show_jump(&play->show, record);
    chronicle_rebuild(&play->chronicle, record);
    app_sound(play->scene.app, SOUND_STONE);
    play->throwing_for_us = false;
    play->result_due = false;
    play->paused = !game_is_over(&record->position) && !is_person(record, record->position.seat);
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
    if (play->occasion == OCCASION_LESSON) {
        return BREATH_IN_LESSON * fmax(stretch, 0.2);
    }
    return stretch * (!met                                           ? BREATH
                      : *play->record->track->dressings[met->to].say ? BREATH_AT_SAYING
                                                                     : BREATH_AT_OBSTACLE);
}

static bool goes_by_itself(const Play *play) {
    const Record *record = play->record;
    const Settings *settings = &play->scene.app->settings;
    if (!is_person(record, record->position.seat)) {
        return true;
    }
    if (record->position.status == STATUS_THROW) {
        return play->throwing_for_us;
    }
    bool wanted = play->throwing_for_us || (settings->auto_forced && play->occasion != OCCASION_LESSON);
    return wanted && is_forced(record, &record->position);
}

/* A computer repeats a choice that was undone, so that undo cannot fish for a slip. */
static bool automatic_action(Play *play, Action *action) {
    const Record *record = play->record;
    Action legal[MAX_LEGAL];
    if (record->position.status == STATUS_THROW) {
        *action = record_next_throw(record);
    } else if (game_legal(&record->rules, &record->position, legal) == 1) {
        *action = legal[0];
    } else if (record->cursor < record->count) {
        *action = record->actions[record->cursor];
    } else {
        return adviser_choice(&play->adviser, play->scene.app, record, action);
    }
    return true;
}

void play_carry_on(Play *play, Ui *ui) {
    Action action;
    if (show_is_running(&play->show) || play->paused) {
        return;
    }
    if (game_is_over(&play->record->position) || !goes_by_itself(play)) {
        play->throwing_for_us = false;
    } else if (automatic_action(play, &action)) {
        double due = play->rested_at + breath(play);
        ui_wake_at(ui, due);
        if (ui->now >= due) {
            play_act(play, action, false);
        }
    }
}

bool play_awaits(const Play *play, Status status) {
    return play->record->position.status == status && !show_is_running(&play->show) && !goes_by_itself(play);
}

int play_shown_seat(const Play *play) {
    return show_is_running(&play->show) ? play->show.events.items[0].seat : play->record->position.seat;
}

int play_choices(const Play *play, Action choices[MAX_LEGAL]) {
    const Record *record = play->record;
    int count = play_awaits(play, STATUS_CHOOSE) ? game_legal(&record->rules, &record->position, choices) : 0;
    if (play->occasion != OCCASION_LESSON) {
        return count;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (choices[i].move.from == record->actions[record->cursor].move.from) {
            choices[kept++] = choices[i];
        }
    }
    return kept;
}

void play_choose(Play *play, Action action, bool placed) {
    const Record *record = play->record;
    if (play->occasion == OCCASION_LESSON && !action_equal(action, record->actions[record->cursor])) {
        play_refuse(play, _("That is allowed in a real game, but this lesson goes the other way."));
    } else {
        play_act(play, action, placed);
    }
}
