#include "view/show.h"

#include "system/machine.h"
#include "view/steering.h"

/* How far back the last move is looked for. */
enum { TRACE_ACTIONS = 100 };

Pace show_pace(const Settings *settings) {
    static const float STRETCHES[] = {
        [SPEED_SLOW] = 1.6F, [SPEED_NORMAL] = 1, [SPEED_FAST] = 0.45F, [SPEED_INSTANT] = 0};
    return (Pace){STRETCHES[settings->speed], settings->reduced_motion};
}

Show show_new(const Record *record) {
    Show show = {.toss = toss_ready_for(&record->rules, machine_seed()), .faces = -1};
    show_jump(&show, record);
    return show;
}

static bool leaves_trace(const Event *event) {
    return event->kind == EVENT_MOVED || event->kind == EVENT_ENTERED;
}

static Event last_move(const Record *record) {
    int first = record->cursor > TRACE_ACTIONS ? record->cursor - TRACE_ACTIONS : 0;
    Position position = record_position_at(record, first);
    Event last = {0};
    for (int action = first; action < record->cursor; action++) {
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
        show->toss = toss_ready_for(&record->rules, machine_seed());
    } else if (faces != show->faces) {
        toss_throw(&show->toss, faces, false);
    }
    show->faces = faces;
    show->duels = record->track && record->rules.course.goal == GOAL_SURVIVE;
    show->last = record->rules.course.holes;
    show->events.count = show->current = 0;
    show->begun = false;
    show->trace = last_move(record);
    figures_match(&show->figures, record);
}

static bool is_mute(const Event *event) {
    bool trades = event->kind == EVENT_GAINED || event->kind == EVENT_LOST;
    return event->kind == EVENT_TESTED || event->kind == EVENT_FIZZLED || (trades && event->count == 0) ||
           ((event->kind == EVENT_TOOK) && event->from == 0) ||
           (event->kind == EVENT_WORTH && event->from == event->count);
}

static bool is_rule(EffectRef effect) {
    return effect.site >= SITE_RULE && effect.site < SITE_THING;
}

/* One that waits for an action has not come to nothing yet. */
static bool comes_to_nothing(const Event *rule, const Event *end, const Position *after) {
    const Event *next = rule + 1;
    while (next < end && next->cause.site == rule->cause.site && is_mute(next)) {
        next++;
    }
    bool acts = next < end ? next->kind == EVENT_DREW ||
                                 (next->cause.site == rule->cause.site && next->kind != EVENT_RULE)
                           : after->race.turn.waiting.site == rule->cause.site;
    return next > rule + 1 && !acts;
}

void show_sift(Events *events, const Position *after) {
    const Event *end = events->items + events->count;
    events->count = 0;
    for (const Event *event = events->items; event < end; event++) {
        bool idle = event->kind == EVENT_RULE ? comes_to_nothing(event, end, after)
                                              : is_rule(event->cause) && is_mute(event);
        if (!idle) {
            events->items[events->count++] = *event;
        }
    }
}

void show_start(Show *show, const Record *record, const Events *events, bool placed) {
    const Event *second = events->count > 1 ? &events->items[1] : NULL;
    bool missed = second && second->kind == EVENT_PASSED && second->why == REFUSAL_NEEDS_CAPTURE;
    show->duel = missed || game_due(&record->rules, &record->position) == DUE_RIVAL;
    show->events = *events;
    show_sift(&show->events, &record->position);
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

/* How long an event takes, and how it begins to sound. */
typedef struct {
    float seconds;
    Sound sound;
} Staging;

static Staging stage_throw(const Show *show, const Event *event) {
    return in_suspense(show, event) ? (Staging){0.98F, SOUND_DRUM}
                                    : (Staging){show->duel ? 0.36F : 0.72F, SOUND_STICKS};
}

static Staging stage_item(const Event *event) {
    Item item = event->item;
    Sound sound = item == ITEM_WATER ? SOUND_WATER : item == ITEM_CHARM ? SOUND_CHARM : SOUND_KEY;
    return event->count == 0 ? (Staging){0}
                             : (Staging){item == ITEM_KEY || item == ITEM_CHARM ? 0.8F : 0.5F, sound};
}

/* Long enough to turn a card over and read it, or to read what an effect says. */
static float reading_time(const Show *show, const Event *event, float shortest) {
    const char *say = course_node(&show->figures.record->rules.course, event->cause)->say;
    return shortest + least(3, say ? 0.03F * utf8_length(say) : 0);
}

static bool is_secret(const Show *show, const Event *picked) {
    const Course *course = &show->figures.record->rules.course;
    return effect_parent(course_effect(course, picked->cause.site), course_node(course, picked->cause))->secret;
}

static Staging stage(const Show *show, const Event *event) {
    bool hunter = event->camp == CAMP_HUNTER;
    bool racing = show->last > 0;
    switch (event->kind) {
    case EVENT_THREW: return stage_throw(show, event);
    case EVENT_ENTERED: return (Staging){show->placed ? 0 : racing ? 0.6F : 0.34F};
    case EVENT_MOVED: return (Staging){show->placed ? 0 : 0.08F + (hunter ? 0.22F : 0.14F) * event->count};
    case EVENT_SHUFFLED: return (Staging){0.22F};
    case EVENT_KILLED:
    case EVENT_OUT: return racing ? (Staging){1.15F, SOUND_KNOCKOUT} : (Staging){0.6F, SOUND_KILL};
    case EVENT_BUMPED:
    case EVENT_DISPLACED: return (Staging){0.7F, SOUND_KILL};
    case EVENT_MET: return (Staging){0.6F};
    case EVENT_FOUND: return (Staging){1.1F, SOUND_FOUND};
    case EVENT_CARRIED:
    case EVENT_SWAPPED:
    case EVENT_RESTARTED: return (Staging){0.8F, SOUND_WHOOSH};
    case EVENT_HELD:
    case EVENT_DELAYED: return (Staging){0.25F, SOUND_TRAP};
    case EVENT_STUCK:
    case EVENT_STRUGGLED:
    case EVENT_MISSED: return (Staging){0.35F};
    case EVENT_FREED:
    case EVENT_RELIEVED: return (Staging){0.35F, SOUND_FREE};
    case EVENT_RESTED:
    case EVENT_GAINED:
    case EVENT_LOST:
    case EVENT_PAID: return stage_item(event);
    case EVENT_CHARMED: return (Staging){1.1F, SOUND_CHARM};
    case EVENT_WOKE: return (Staging){show->after.race.hunting ? 1.9F : 1.0F, SOUND_WAKE};
    case EVENT_SLEPT: return (Staging){0.4F};
    case EVENT_CAUGHT: return (Staging){0.6F, SOUND_KILL};
    case EVENT_RULE: return (Staging){0.3F};
    case EVENT_SAID:
        return (Staging){show->current + 1 < show->events.count ? reading_time(show, event, 0.2F) : 0};
    case EVENT_DREW: return (Staging){reading_time(show, event, 1.6F), SOUND_FOUND};
    case EVENT_PICKED: return (Staging){is_secret(show, event) ? 1.1F : 0};
    case EVENT_USED: return (Staging){0.55F, SOUND_FREE};
    case EVENT_TOOK: return event->from > 0 ? (Staging){0.8F, SOUND_KEY} : (Staging){0};
    case EVENT_WORTH: return (Staging){0.3F};
    case EVENT_CHALLENGED: return (Staging){0.5F, SOUND_DUEL};
    case EVENT_DUELLED: return (Staging){1.2F, event->from == event->count ? SOUND_NONE : SOUND_FREE};
    case EVENT_SWITCHED: return (Staging){0.9F, SOUND_KEY};
    case EVENT_DROPPED: return (Staging){0.4F, SOUND_TWIG};
    case EVENT_TRAPPED: return (Staging){0.7F, SOUND_TRAP};
    case EVENT_CHECKPOINT: return (Staging){0.5F, SOUND_FREE};
    case EVENT_LAPPED: return (Staging){1.1F, SOUND_WHOOSH};
    case EVENT_TIME_UP: return (Staging){1.2F, SOUND_DRUM};
    case EVENT_DEFEATED: return (Staging){1.8F, SOUND_WAKE};
    case EVENT_WON: return (Staging){racing ? 2.1F : 1.5F, SOUND_WIN};
    case EVENT_PASSED:
    case EVENT_BARRED:
    case EVENT_RELEASED:
    case EVENT_AGAIN:
    case EVENT_USED_UP:

    case EVENT_FIZZLED:
    case EVENT_ROUND:
    case EVENT_FADED:
    case EVENT_TESTED:
    case EVENT_TRICK:
    case EVENT_RESIGNED:
    case EVENT_DRAWN: break;
    }
    return (Staging){0};
}

static Sound landing_sound(const Show *show, const Record *record, const Event *event) {
    if (event->camp == CAMP_HUNTER) {
        return SOUND_PROWL;
    }
    if (show->duels && event->to == show->last && figures_in_hole(&show->after, show->last) > 1) {
        return SOUND_DUEL;
    }
    Sprite sprite = sprite_of_camp(record, event->camp, 0);
    return sprite == SPRITE_TWIG || sprite == sprite_of_token(TOKEN_TWIG) ? SOUND_TWIG : SOUND_STONE;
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
    show->seconds = stage(show, event).seconds;
    show->still = pace.still;
    show->hops = 0;
    show->progress = 0;
    return (Cue){stage(show, event).sound, event->kind == EVENT_THREW ? NULL : event};
}

static Cue end_event(Show *show, const Record *record) {
    const Event *event = show_event(show);
    Cue cue = {0};
    if (event->kind == EVENT_THREW) {
        show->faces = event->count;
        cue = (Cue){in_suspense(show, event) ? SOUND_TWIG : SOUND_NONE, event};
    } else if (leaves_trace(event)) {
        show->trace = *event;
        cue.sound = landing_sound(show, record, event);
    }
    show->figures = show->after;
    show->current = show->following;
    show->begun = false;
    if (!show_is_running(show)) {
        figures_match(&show->figures, record);
    }
    return cue;
}

/* With reduced motion these are one still picture, which must not be a mere flash. */
static bool is_great_moment(const Event *event) {
    return event->kind == EVENT_KILLED || event->kind == EVENT_OUT || event->kind == EVENT_FOUND ||
           event->kind == EVENT_CHARMED || event->kind == EVENT_WOKE || event->kind == EVENT_WON ||
           event->kind == EVENT_DREW || event->kind == EVENT_SAID || event->kind == EVENT_DUELLED ||
           event->kind == EVENT_TIME_UP || event->kind == EVENT_DEFEATED;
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
    float seconds = show->seconds * pace.stretch * (pace.still && !is_great_moment(event) ? 0.4F : 1);
    show->progress = seconds > 0 ? least(1, (float)(now - show->began_at) / seconds) : 1;
    if (show->progress >= 1) {
        *cue = end_event(show, record);
        return true;
    }
    if (event->kind == EVENT_MOVED && !pace.still && (int)(show->progress * event->count) > show->hops) {
        show->hops++;
        *cue = (Cue){event->camp == CAMP_HUNTER ? SOUND_PROWL : SOUND_HOP, NULL};
        return true;
    }
    return false;
}

/* Returns how many holes it lists, with the one that matters most first. */
static int holes_in_play(const Show *show, const Record *record, int holes[MAX_LEGAL + 1]) {
    const Event *event = show_event(show);
    const Position *position = &record->position;
    Due due = event ? event->due : game_due(&record->rules, position);
    int camp = due == DUE_HUNTER ? CAMP_HUNTER : event ? event->camp : position->seat;
    bool may_swap = !event && due == DUE_TRICK && position->race.racers[camp].items[ITEM_WATER] > 0;
    int ahead = may_swap ? race_trick_rival(&record->rules.course, &position->race, camp) : NO_CAMP;
    int count = 0;
    if (event && event->kind != EVENT_THREW && event->to > HOLE_OUTSIDE) {
        holes[count++] = event->to;
    }
    for (int i = 0; i < show->figures.count; i++) {
        Piece piece = show->figures.items[i].piece;
        if (piece.hole != HOLE_OUT && (piece.camp == camp || piece.camp == ahead || due == DUE_TARGET)) {
            holes[count++] = piece.hole;
        }
    }
    Action legal[MAX_LEGAL];
    for (int i = due == DUE_MOVE && !event ? game_legal(&record->rules, position, legal) : 0; i-- > 0;) {
        holes[count++] = legal[i].move.to;
    }
    return count;
}

void show_follow(const Show *show, BoardShape *shape, const Ui *ui, const Record *record) {
    int holes[MAX_LEGAL + 1];
    bool resting = !show_is_running(show) && (record->cursor == 0 || game_is_over(&record->position));
    int count = resting || shape->camera.closest <= 1 ? 0 : holes_in_play(show, record, holes);
    if (resting || count > 0) {
        camera_follow(shape, ui, holes, count);
    }
}
