#include "view/show.h"

#include "system/machine.h"

Pace show_pace(const Settings *settings) {
    static const float STRETCHES[] = {
        [SPEED_SLOW] = 1.6F, [SPEED_NORMAL] = 1, [SPEED_FAST] = 0.45F, [SPEED_INSTANT] = 0};
    return (Pace){STRETCHES[settings->speed], settings->reduced_motion};
}

Show show_new(const Record *record) {
    Show show = {.toss = toss_ready(record->rules.kind, machine_seed()), .faces = -1};
    show_jump(&show, record);
    return show;
}

static bool leaves_trace(const Event *event) {
    return event->kind == EVENT_MOVED || event->kind == EVENT_ENTERED;
}

static Event last_move(const Record *record) {
    Position position = game_start(&record->rules);
    Event last = {0};
    for (int action = 0; action < record->cursor; action++) {
        Events events;
        game_apply(&record->rules, &position, record->actions[action], &events);
        for (int i = 0; i < events.count; i++) {
            last = leaves_trace(&events.items[i]) ? events.items[i] : last;
        }
    }
    return last;
}

void show_jump(Show *show, const Record *record) {
    int faces = record->cursor > 0 ? record->position.faces : -1;
    if (faces < 0) {
        show->toss = toss_ready(record->rules.kind, machine_seed());
    } else if (faces != show->faces) {
        toss_throw(&show->toss, faces, false);
    }
    show->faces = faces;
    show->events.count = show->current = 0;
    show->trace = last_move(record);
    figures_match(&show->figures, record);
}

void show_start(Show *show, const Record *record, const Events *events, bool placed) {
    const Event *second = events->count > 1 ? &events->items[1] : NULL;
    bool missed = second && second->kind == EVENT_PASSED && second->why == REFUSAL_NEEDS_CAPTURE;
    show->duel = missed || (record->track && record->position.status == STATUS_CHOOSE);
    show->events = *events;
    show->current = 0;
    show->begun = false;
    show->placed = placed;
}

bool show_is_running(const Show *show) {
    return show->current < show->events.count;
}

const Event *show_event(const Show *show) {
    return show_is_running(show) ? &show->events.items[show->current] : NULL;
}

/* In a duel a plain miss is over quickly, and a throw that hangs on one stick is drawn out. */
static bool in_suspense(const Show *show, const Event *event) {
    return show->duel && event->kind == EVENT_THREW && event->count <= 1;
}

static float seconds_for(const Show *show, const Event *event) {
    switch (event->kind) {
    case EVENT_THREW: return in_suspense(show, event) ? 0.98F : show->duel ? 0.36F : 0.72F;
    case EVENT_ENTERED: return show->placed ? 0 : 0.34F;
    case EVENT_MOVED: return show->placed ? 0 : 0.08F + 0.14F * event->count;
    case EVENT_SHUFFLED: return 0.22F;
    case EVENT_KILLED:
    case EVENT_OUT:
    case EVENT_MET: return 0.6F;
    case EVENT_BUMPED:
    case EVENT_CARRIED:
    case EVENT_SWAPPED:
    case EVENT_RESTARTED: return 0.7F;
    case EVENT_STUCK:
    case EVENT_STRUGGLED:
    case EVENT_FREED:
    case EVENT_MISSED: return 0.35F;
    case EVENT_WON: return 1.5F;
    default: return 0;
    }
}

static Sound opening_sound(const Show *show, const Event *event) {
    switch (event->kind) {
    case EVENT_THREW: return in_suspense(show, event) ? SOUND_DRUM : SOUND_STICKS;
    case EVENT_KILLED:
    case EVENT_BUMPED:
    case EVENT_OUT: return SOUND_KILL;
    case EVENT_HELD:
    case EVENT_DELAYED: return SOUND_TRAP;
    case EVENT_CARRIED:
    case EVENT_SWAPPED:
    case EVENT_RESTARTED: return SOUND_WHOOSH;
    case EVENT_FREED: return SOUND_FREE;
    case EVENT_WON: return SOUND_WIN;
    default: return SOUND_NONE;
    }
}

static Cue begin_event(Show *show, double now, Pace pace) {
    const Event *event = show_event(show);
    show->after = show->figures;
    show->following = show->current;
    do { /* the whole queue steps up at once */
        figures_apply(&show->after, &show->events.items[show->following++]);
    } while (show->following < show->events.count && event->kind == EVENT_SHUFFLED &&
             show->events.items[show->following].kind == EVENT_SHUFFLED);
    if (event->kind == EVENT_THREW) {
        toss_throw(&show->toss, event->count, in_suspense(show, event));
        show->faces = -1;
    }
    show->begun = true;
    show->began_at = now;
    show->seconds = seconds_for(show, event);
    show->still = pace.still;
    show->hops = 0;
    return (Cue){opening_sound(show, event), event->kind == EVENT_THREW ? NULL : event};
}

static Cue end_event(Show *show, const Record *record) {
    const Event *event = show_event(show);
    Cue cue = {0};
    if (event->kind == EVENT_THREW) {
        show->faces = event->count;
        cue = (Cue){in_suspense(show, event) ? SOUND_TWIG : SOUND_NONE, event};
    } else if (leaves_trace(event)) {
        Sprite sprite = sprite_of_camp(record, event->camp, 0);
        show->trace = *event;
        cue.sound = sprite == SPRITE_TWIG || sprite == sprite_of_token(TOKEN_TWIG) ? SOUND_TWIG : SOUND_STONE;
    }
    show->figures = show->after;
    show->current = show->following;
    show->begun = false;
    if (!show_is_running(show)) {
        figures_match(&show->figures, record);
    }
    return cue;
}

bool show_next_cue(Show *show, const Record *record, double now, Pace pace, Cue *cue) {
    const Event *event = show_event(show);
    if (!event) {
        return false;
    }
    if (!show->begun) {
        *cue = begin_event(show, now, pace);
        return true;
    }
    float seconds = show->seconds * pace.stretch * (pace.still ? 0.4F : 1);
    show->progress = seconds > 0 ? least(1, (float)(now - show->began_at) / seconds) : 1;
    if (show->progress >= 1) {
        *cue = end_event(show, record);
        return true;
    }
    if (event->kind == EVENT_MOVED && !pace.still && (int)(show->progress * event->count) > show->hops) {
        show->hops++;
        *cue = (Cue){SOUND_HOP, NULL};
        return true;
    }
    return false;
}
