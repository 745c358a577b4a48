#include "ai/spiral/remarks.h"

#include "base/memory.h"
#include "words/language.h"

typedef enum { FORTUNE_BAD = -1, FORTUNE_NONE, FORTUNE_GOOD } Fortune;

/* The one thing most worth saying of a choice. */
typedef struct {
    const char *words; /* untranslated */
    Fortune fortune;
} Upshot;

static Upshot good(const char *words) {
    return (Upshot){words, FORTUNE_GOOD};
}

static Upshot bad(const char *words) {
    return (Upshot){words, FORTUNE_BAD};
}

/* Whether it is good to have more of it. */
static bool is_boon(const Course *course, Item item) {
    return item < ITEM_THING || course->things[item - ITEM_THING].steps >= 0 || course->needs.of[item] > 0 ||
           (course->goal == GOAL_MOST && item == course->prize);
}

static Upshot upshot_of_gain(const Course *course, const Event *event) {
    static const char *const GAINS[ITEM_THING] = {N_("finds water"), N_("finds a key"), N_("finds a charm")};
    if (!is_boon(course, event->item)) {
        return bad(N_("picks up a burden"));
    }
    if (event->kind == EVENT_TOOK) {
        return good(N_("takes from a rival"));
    }
    return good(event->item < ITEM_THING ? GAINS[event->item] : N_("picks something up"));
}

static Upshot upshot_for_own(const Course *course, const Event *event) {
    EventKind kind = event->kind;
    if (kind == EVENT_CARRIED && event->count != 0) {
        return event->count > 0 ? good(N_("is carried further on")) : bad(N_("is carried back"));
    }
    if ((kind == EVENT_GAINED || kind == EVENT_TOOK || kind == EVENT_RESTED) && event->count > 0) {
        return upshot_of_gain(course, event);
    }
    if (kind == EVENT_LAPPED) {
        return event->count > 0 ? good(N_("completes a lap")) : bad(N_("has to go round again"));
    }
    if (kind == EVENT_LOST && event->count > 0) {
        return is_boon(course, event->item) ? bad(N_("loses what it carries")) : good(N_("sheds a burden"));
    }
    if (kind == EVENT_CHARMED) {
        return bad(event->item == ITEM_CHARM ? N_("uses up a charm") : N_("uses up a shield"));
    }
    static const struct {
        EventKind kind;
        Upshot upshot;
    } PLAIN[] = {{EVENT_KILLED, {N_("knocks a rival out"), FORTUNE_GOOD}},
                 {EVENT_BUMPED, {N_("sends a rival back"), FORTUNE_GOOD}},
                 {EVENT_DISPLACED, {N_("sends a rival back"), FORTUNE_GOOD}},
                 {EVENT_SWAPPED, {N_("changes places with a rival"), FORTUNE_GOOD}},
                 {EVENT_AGAIN, {N_("throws again"), FORTUNE_GOOD}},
                 {EVENT_HELD, {N_("gets stuck"), FORTUNE_BAD}},
                 {EVENT_DELAYED, {N_("has to wait"), FORTUNE_BAD}},
                 {EVENT_RESTARTED, {N_("has to start again"), FORTUNE_BAD}},
                 {EVENT_OUT, {N_("goes out of the game"), FORTUNE_BAD}},
                 {EVENT_DROPPED, {N_("leaves a trap"), FORTUNE_GOOD}},
                 {EVENT_CHECKPOINT, {N_("reaches a checkpoint"), FORTUNE_GOOD}},
                 {EVENT_SWITCHED, {N_("works a switch"), FORTUNE_NONE}},
                 {EVENT_WORTH, {N_("changes the throw"), FORTUNE_NONE}}};
    for (int i = 0; i < COUNT_OF(PLAIN); i++) {
        if (PLAIN[i].kind == kind) {
            return PLAIN[i].upshot;
        }
    }
    return (Upshot){0};
}

static Upshot upshot_for_other(const Course *course, const Event *event) {
    EventKind kind = event->kind;
    bool gains = (kind == EVENT_GAINED || kind == EVENT_TOOK) && event->count > 0;
    bool loses = kind == EVENT_LOST && event->count > 0;
    bool helps = (kind == EVENT_CARRIED && event->count > 0) || kind == EVENT_RELIEVED ||
                 (is_boon(course, event->item) ? gains : loses);
    bool harms = kind == EVENT_RESTARTED || kind == EVENT_DELAYED || kind == EVENT_CHARMED ||
                 kind == EVENT_HELD || (kind == EVENT_CARRIED && event->count < 0) || gains || loses;
    if (!helps && !harms) {
        return kind == EVENT_OUT ? good(N_("knocks a rival out")) : (Upshot){0};
    }
    if (course->goal == GOAL_TOGETHER) {
        return helps ? good(N_("helps a friend")) : bad(N_("holds a friend back"));
    }
    return helps ? bad(N_("helps a rival")) : good(N_("holds a rival back"));
}

static const char *words_of_waiting(Due due) {
    return due == DUE_DUEL     ? N_("starts a duel")
           : due == DUE_CARD   ? N_("draws a card")
           : due == DUE_TARGET ? N_("chooses a rival")
           : due_is_throw(due) ? N_("tries its luck")
                               : N_("is given a choice");
}

static Upshot upshot_of_hole(const Course *known, const Race *after, Action action) {
    if (after->due != DUE_THROW && after->due != DUE_NOTHING) {
        return (Upshot){words_of_waiting(after->due), FORTUNE_NONE};
    }
    if (action.kind != ACTION_MOVE) {
        return (Upshot){N_("stays where it is"), FORTUNE_NONE};
    }
    int road = course_road_of(known, action.move.to);
    return (Upshot){road != NO_ROAD && road != course_road_of(known, action.move.from)
                        ? N_("takes the side road")
                    : race_has_shelter(known, after, action.move.to) ? N_("reaches a shelter")
                                                                     : N_("stops where nothing happens"),
                    FORTUNE_NONE};
}

static Upshot upshot_known(const Course *known, const Position *position, Action action) {
    int seat = position->seat;
    Race race = position->race;
    Events events;
    events.count = 0;
    if (race_act(known, &race, seat, action, &events) == TURN_FINAL && !race.hunting) {
        return race_winners(known, &race) >> seat & 1U ? good(N_("wins the game")) : bad(N_("loses the game"));
    }
    if (action.kind != ACTION_REMOVE && race.racers[seat].hole == known->holes) {
        return good(N_("reaches the last hole"));
    }
    Upshot last = {0};
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        Upshot upshot = event->camp == seat ? upshot_for_own(known, event) : upshot_for_other(known, event);
        last = upshot.words ? upshot : last;
    }
    if (!last.words && position->race.due == DUE_TRICK) {
        return (Upshot){N_("takes three steps"), FORTUNE_NONE};
    }
    return last.words ? last : upshot_of_hole(known, &race, action);
}

static Upshot upshot_of(const Rules *rules, const Position *position, Action action) {
    if (action.kind == ACTION_MOVE && race_is_hidden(&rules->course, &position->race, action.move.to)) {
        return bad(N_("risks a hidden obstacle"));
    }
    if (action.kind == ACTION_THROW) {
        return (Upshot){N_("keeps its things for later"), FORTUNE_NONE};
    }
    if (position->race.due == DUE_OPTION && race_waiting(&rules->course, &position->race)->secret) {
        return (Upshot){N_("tries its luck"), FORTUNE_NONE};
    }
    Course *known = memory_new(1, sizeof *known);
    race_known_course(&rules->course, &position->race, known);
    Upshot upshot = upshot_known(known, position, action);
    course_release(known);
    return upshot;
}

static int water_spent(const Rules *rules, const Position *position, Action action) {
    return action.kind == ACTION_MOVE ? game_route(rules, position, action.move).water : 0;
}

Phrase race_remark(const Rules *rules, const Position *position, Action action) {
    const char *upshot = _(upshot_of(rules, position, action).words);
    int water = water_spent(rules, position, action);
    if (water > 0) {
        /* TRANSLATORS: a remark on a move, such as "throws again", and what the move costs. */
        return phrase(_("%1$s, for %2$d water"), upshot, water);
    }
    bool saves = action.kind == ACTION_MOVE && position->race.racers[position->seat].items[ITEM_WATER] > 0;
    return saves ? phrase(_("%s, and keeps its water"), upshot) : phrase("%s", upshot);
}

Reason race_reason(const Rules *rules, const Position *position, Action better, Action worse) {
    Fortune gained = upshot_of(rules, position, better).fortune;
    Fortune missed = upshot_of(rules, position, worse).fortune;
    if (better.kind != ACTION_MOVE || worse.kind != ACTION_MOVE) {
        return (Reason){REASON_DEEPER};
    }
    if (gained > missed) {
        return (Reason){REASON_BETTER_HOLE};
    }
    if (water_spent(rules, position, better) < water_spent(rules, position, worse)) {
        return (Reason){gained == missed ? REASON_KEEPS_WATER : REASON_DEEPER};
    }
    return (Reason){REASON_DEEPER};
}
