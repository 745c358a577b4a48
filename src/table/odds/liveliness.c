#include "odds/liveliness.h"

#include "odds/policy.h"

typedef struct {
    const Course *course;
    Liveliness *sums;
    Position start;
} Watcher;

static void note_meeting(HoleOdds *odds, const Racer *racer) {
    odds->fires += 1;
    for (int item = 0; item < ITEM_COUNT; item++) {
        odds->richest.of[item] =
            racer->items[item] > odds->richest.of[item] ? racer->items[item] : odds->richest.of[item];
    }
}

/* `race` is as it stood before the event. */
static void note(Watcher *watcher, const Race *race, const Event *event) {
    HoleOdds *holes = watcher->sums->holes;
    EventKind kind = event->kind;
    bool moves =
        kind == EVENT_MOVED || kind == EVENT_ENTERED || kind == EVENT_CARRIED || kind == EVENT_RESTARTED;
    if (moves && event->camp != CAMP_HUNTER) {
        holes[event->to].arrivals += 1;
    } else if (kind == EVENT_MET) {
        note_meeting(&holes[event->to], &race->racers[event->camp]);
    } else if (kind == EVENT_BUMPED) {
        holes[event->from].arrivals += 1;
    } else if (kind == EVENT_SWAPPED || kind == EVENT_DISPLACED) {
        holes[event->from].arrivals += 1;
        holes[event->to].arrivals += kind == EVENT_SWAPPED ? 1.0F : 0;
    }
}

/* By the first thing that the throw does, or fails to do, to a piece. */
static bool is_idle(const Events *events) {
    for (const Event *event = events->items + 1;
         event < events->items + events->count && events->items[0].kind == EVENT_THREW; event++) {
        EventKind kind = event->kind;
        if (kind != EVENT_FADED && kind != EVENT_WORTH && kind != EVENT_RULE && kind != EVENT_SAID &&
            kind != EVENT_TESTED) {
            return kind == EVENT_PASSED || kind == EVENT_STUCK || (kind == EVENT_RESTED && event->count == 0);
        }
    }
    return false;
}

static int count_out(const Race *race) {
    int out = 0;
    for (int seat = 0; seat < race->seats && !race->hunting; seat++) {
        out += race->racers[seat].hole == HOLE_OUT;
    }
    return out;
}

static void watch_action(Watcher *watcher, const Rules *rules, Position *position, Action action) {
    Action legal[MAX_LEGAL];
    Events events;
    Race race = position->race;
    watcher->sums->choices += (race.due != DUE_CARD && game_legal(rules, position, legal) > 1) ||
                              game_usable(rules, position, legal) > 0;
    game_apply(rules, position, action, &events);
    watcher->sums->idle_share += is_idle(&events);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        note(watcher, &race, event);
        race_follow(watcher->course, &race, event);
    }
}

static void watch_game(Watcher *watcher, const Rules *rules, const Policy *policy, Random *random) {
    Position position = watcher->start;
    int throws_with_all_in = 0;
    while (!game_is_over(&position)) {
        int out = count_out(&position.race);
        if (position.status == STATUS_THROW) {
            watcher->sums->out_share += out;
            throws_with_all_in += out == 0;
        }
        watch_action(watcher, rules, &position, policy_next_action(policy, rules, &position, random));
    }
    watcher->sums->throws += position.throws;
    watcher->sums->early_out += 2 * throws_with_all_in < position.throws;
}

void liveliness_measure(const Rules *rules, const Policy *policy, int games, int budget, Random *random,
                        Liveliness *liveliness) {
    *liveliness = (Liveliness){0};
    Watcher watcher = {&rules->course, liveliness, game_start(rules)};
    do {
        watch_game(&watcher, rules, policy, random);
    } while (++liveliness->games < games && liveliness->throws < budget);
    games = liveliness->games;
    liveliness->idle_share /= liveliness->throws;
    liveliness->out_share /= liveliness->throws * rules->seats;
    liveliness->throws /= games;
    liveliness->early_out /= games;
    liveliness->choices /= games * rules->seats;
    for (HoleOdds *hole = liveliness->holes; hole <= liveliness->holes + MAX_HOLES; hole++) {
        hole->arrivals /= (float)(games * rules->seats);
        hole->fires /= (float)games;
    }
}
