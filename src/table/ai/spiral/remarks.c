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

static Upshot upshot_for_own(const Event *event) {
    static const char *const GAINS[ITEM_COUNT] = {N_("finds water"), N_("finds a key"), N_("finds a charm")};
    EventKind kind = event->kind;
    if (kind == EVENT_CARRIED && event->count != 0) {
        return event->count > 0 ? good(N_("is carried further on")) : bad(N_("is carried back"));
    }
    if (kind == EVENT_GAINED && event->count > 0) {
        return good(GAINS[event->item]);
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
                 {EVENT_CHARMED, {N_("uses up a charm"), FORTUNE_BAD}}};
    for (int i = 0; i < COUNT_OF(PLAIN); i++) {
        if (PLAIN[i].kind == kind) {
            return PLAIN[i].upshot;
        }
    }
    return kind == EVENT_LOST && event->count > 0 ? bad(N_("loses what it carries")) : (Upshot){0};
}

static Upshot upshot_for_rival(const Event *event) {
    EventKind kind = event->kind;
    bool forward = (kind == EVENT_CARRIED || kind == EVENT_GAINED) && event->count > 0;
    if (forward || kind == EVENT_RELIEVED) {
        return bad(N_("helps a rival"));
    }
    if (kind == EVENT_OUT) {
        return good(N_("knocks a rival out"));
    }
    bool harms = kind == EVENT_RESTARTED || kind == EVENT_DELAYED || kind == EVENT_CHARMED ||
                 ((kind == EVENT_CARRIED || kind == EVENT_LOST) && event->count != 0);
    return harms ? good(N_("holds a rival back")) : (Upshot){0};
}

static Upshot upshot_of_hole(const Course *known, const Race *after, Action action) {
    if (after->due != DUE_THROW) {
        return (Upshot){after->due == DUE_OUTCOME  ? N_("tries its luck")
                        : after->due == DUE_TARGET ? N_("chooses a rival")
                                                   : N_("is given a choice"),
                        FORTUNE_NONE};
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
    Events events = {0};
    TurnEnd end = race_act(known, &race, seat, action, &events);
    if (end == TURN_FINAL && race_winner(known, &race) == seat) {
        return good(N_("wins the game"));
    }
    if (action.kind != ACTION_REMOVE && race.racers[seat].hole == known->holes) {
        return good(N_("reaches the last hole"));
    }
    Upshot last = {0};
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        Upshot upshot = event->camp == seat ? upshot_for_own(event) : upshot_for_rival(event);
        last = upshot.words ? upshot : last;
    }
    return last.words ? last : upshot_of_hole(known, &race, action);
}

static Upshot upshot_of(const Rules *rules, const Position *position, Action action) {
    if (action.kind == ACTION_MOVE && race_is_hidden(&rules->course, &position->race, action.move.to)) {
        return bad(N_("risks a hidden obstacle"));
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

const char *race_lesson(const Rules *rules, const Position *position, Action better, Action worse) {
    Fortune gained = upshot_of(rules, position, better).fortune;
    Fortune missed = upshot_of(rules, position, worse).fortune;
    if (gained > missed) {
        return _("What waits in a hole matters more than how far it is.");
    }
    if (water_spent(rules, position, better) < water_spent(rules, position, worse)) {
        return _("Water is best kept for reaching a good hole, or passing a bad one.");
    }
    return _("From there the next throws fall better.");
}
