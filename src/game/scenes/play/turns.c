/* The course of play: handing actions to the referee, showing them, and the turns that need nobody's click. */
#include "rules/race_trial.h"
#include "scenes/play/play.h"
#include "view/hearing.h"

/* Seconds to read by before an automatic action, at the normal speed. */
#define BREATH 0.35
#define BREATH_IN_VOLLEY 0.12
#define BREATH_AT_HEADLINE 1.4
#define BREATH_AT_SAYING 2.6
#define BREATH_BEFORE_FIRING 0.5
#define BREATH_IN_LESSON 0.7
#define BREATH_FOR_A_WORD 0.2
#define BREATH_BEFORE_FORCED 0.2
/* The share of its usual time that a brisk throw takes, and one that hangs on a stick. */
#define BRISK 0.3F
#define BRISK_IN_DUEL 0.6F
#define BRISK_IN_CHASE 0.2F

static void leave_position(Play *play) {
    adviser_forget(&play->adviser);
    play->selected = NO_HOLE;
    play->pointed = NO_CHOICE;
    play->headline.place = NO_PLACE;
    play->remark.text[0] = '\0';
}

void play_refuse(Play *play, const char *why) {
    play->remark = phrase("%s", why);
    app_sound(play->scene.app, SOUND_REFUSE);
}

static void tell(Play *play, const Event *event, double now) {
    chronicle_add(&play->chronicle, event);
    if (play->parts->hear) {
        play->parts->hear(play, event, now);
    }
}

static void finish_show_silently(Play *play) {
    for (Cue cue; show_next_cue(&play->show, play->record, 0, (Pace){0}, &cue);) {
        if (cue.told) {
            tell(play, cue.told, 0);
        }
    }
}

void play_act(Play *play, Action action, bool placed) {
    const Record *record = play->record;
    Position before = record->position;
    bool brisk = referee_is_hurrying(&play->referee);
    bool idle = referee_throw_is_idle(&play->referee);
    Events events;
    finish_show_silently(play);
    Refusal refusal = referee_act(&play->referee, action, &events);
    if (refusal != REFUSAL_NONE) {
        play_refuse(play, words_refusal(record->rules.kind, refusal));
        return;
    }
    Due due = game_due(&record->rules, &before);
    leave_position(play);
    show_start(&play->show, record, &events, placed);
    play->before = before;
    play->brisk = brisk;
    play->headline.open &= (due_is_throw(due) && before.race.turn.waiting.site) || due == DUE_CARD || idle;
    play->result_due = game_is_over(&record->position);
    play->hook_due = play->plan.after_action;
    play_commit(play, false);
}

void play_fire(Play *play, Ui *ui) {
    Record *record = play->referee.record;
    Position after = record->position;
    Events events;
    play->rested_at = play->rested_at > 0 ? play->rested_at : ui->now;
    if (ui->now < play->rested_at + BREATH_BEFORE_FIRING * show_pace(&play->scene.app->settings).stretch) {
        ui->inert = true;
        ui_animate(ui);
        return;
    }
    race_fire(&record->rules, &after, play->plan.fires, &events);
    play->before = record->position;
    record_begin_at(record, after);
    show_start(&play->show, record, &events, false);
    play->result_due = game_is_over(&after);
    play->plan.fires = (EffectRef){0};
}

static Phrase objection(const Play *play, Action action) {
    const Record *record = play->record;
    bool judged = play->plan.coached && record->cursor < record->count &&
                  hint_can_help(&record->rules, &record->position);
    Reason reason =
        judged ? hint_reason(&record->rules, &record->position, record->actions[record->cursor], action)
               : (Reason){REASON_DEEPER};
    return reason.kind == REASON_DEEPER
               ? phrase("%s", _("That is allowed in a real game, but this lesson goes the other way."))
               : phrase(_("Look again. %s"), reason_words(reason).text);
}

void play_choose(Play *play, Action action, bool placed) {
    if (referee_allows(&play->referee, action)) {
        play_act(play, action, placed);
    } else {
        play_refuse(play, objection(play, action).text);
    }
}

void play_step(Play *play, int way) {
    bool was_over = game_is_over(&play->record->position);
    finish_show_silently(play);
    referee_step(&play->referee, way);
    play_commit(play, was_over);
    leave_position(play);
    show_jump(&play->show, play->record);
    chronicle_rebuild(&play->chronicle, play->record);
    if (play->parts->hear) {
        play->parts->hear(play, NULL, 0);
    }
    app_sound(play->scene.app, SOUND_STONE);
    play->headline.open = play->result_due = play->hook_due = false;
}

/* Only the throw is hurried: what comes of it is worth seeing, unless it is a step in a long chase. */
static Pace present_pace(const Play *play) {
    Pace pace = show_pace(&play->scene.app->settings);
    const Event *event = show_event(&play->show);
    if (play->referee.run == RUN_LAST_PIECES) {
        pace.stretch *= BRISK_IN_CHASE;
    } else if (play->brisk && event && (event->kind == EVENT_THREW || event->kind == EVENT_PASSED)) {
        pace.stretch *= play->show.duel ? BRISK_IN_DUEL : BRISK;
    }
    return pace;
}

void play_follow_show(Play *play, Ui *ui, bool finish) {
    App *app = play->scene.app;
    bool instant = finish || show_pace(&app->settings).stretch == 0;
    Sound last = SOUND_NONE;
    float side = 0;
    for (Cue cue;
         show_next_cue(&play->show, play->record, ui->now, finish ? (Pace){0} : present_pace(play), &cue);) {
        if (cue.told) {
            tell(play, cue.told, ui->now);
        }
        side = cue.sound == SOUND_NONE ? side : hearing_of_cue(&play->show, &play->shape);
        if (!instant) {
            app_sound_from(app, cue.sound, side);
        } else if (cue.sound != SOUND_NONE) {
            last = cue.sound; /* of a show that takes no time, one sound is enough */
        }
        play->rested_at = ui->now;
    }
    app_sound_from(app, last, side);
}

/* Words that have just come up are left there for long enough to read. */
static double breath_in_lesson(const Play *play) {
    const PlayPlan *plan = &play->plan;
    int cursor = play->record->cursor;
    Phrase words = plan->teach(play->record, cursor, plan->context);
    bool fresh =
        cursor == 0 || strcmp(words.text, plan->teach(play->record, cursor - 1, plan->context).text) != 0;
    double seconds = BREATH_IN_LESSON;
    for (const char *letter = words.text; fresh && *letter; letter++) {
        seconds += *letter == ' ' ? BREATH_FOR_A_WORD : 0;
    }
    return seconds;
}

static double breath(const Play *play) {
    const Headline *headline = &play->headline;
    double stretch = show_pace(&play->scene.app->settings).stretch;
    if (play->referee.run == RUN_LAST_PIECES) {
        return BRISK_IN_CHASE * BREATH * stretch;
    }
    if (play->plan.scripted && play->plan.teach) {
        return breath_in_lesson(play) * fmax(stretch, 0.2);
    }
    if (play->record->position.status == STATUS_CHOOSE && referee_actor(&play->referee) == ACTOR_REFEREE) {
        return BREATH_BEFORE_FORCED * stretch;
    }
    double usual = referee_is_hurrying(&play->referee) ? BREATH_IN_VOLLEY : BREATH;
    bool says = headline->said.site || headline->event.kind == EVENT_DREW ||
                referee_is_dare(play->record, &headline->event);
    double unread =
        (says ? BREATH_AT_SAYING : BREATH_AT_HEADLINE) * stretch - (play->rested_at - headline->opened_at);
    bool lingers = referee_throw_is_idle(&play->referee);
    return fmax(usual * stretch, headline->open && !lingers ? unread : 0);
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
    if (find_automatic_action(play, &action)) {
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

int play_choices(const Play *play, Action choices[MAX_LEGAL]) {
    return show_is_running(&play->show) ? 0 : referee_choices(&play->referee, choices);
}

static const Position *shown_position(const Play *play) {
    return show_is_running(&play->show) || play->referee.dare ? &play->before : &play->record->position;
}

int play_shown_seat(const Play *play) {
    return referee_seat(shown_position(play));
}

Due play_shown_due(const Play *play) {
    return game_due(&play->record->rules, shown_position(play));
}

bool play_has_ended(const Play *play) {
    return game_is_over(shown_position(play));
}

Phrase play_hinted_chance(const Play *play, Action action) {
    const Hint *hint = adviser_hint(&play->adviser);
    for (int i = 0; hint && i < hint->count; i++) {
        if (action_equal(hint->choices[i].action, action)) {
            return phrase(_("%s%%"), words_decimal(100 * hint->choices[i].win).text);
        }
    }
    return (Phrase){""};
}

bool play_is_hinted(const Play *play, Action action) {
    const Hint *hint = adviser_hint(&play->adviser);
    return hint && hint->count > 0 && action_equal(hint->choices[0].action, action);
}
