#include "odds/liveliness.h"

typedef struct {
    const Course *course;
    Liveliness *sums;
} Watcher;

static void note_meeting(Watcher *watcher, const Racer *racer, int hole) {
    const Obstacle *obstacle = &watcher->course->obstacles[hole];
    HoleOdds *odds = &watcher->sums->holes[hole];
    odds->fires += 1;
    for (int i = 0; obstacle->effect.kind == DO_CHOOSE && i < obstacle->effect.count; i++) {
        odds->payable |= race_can_pay(racer, &obstacle->effect.children[i].cost) ? 1U << i : 0;
    }
}

/* `race` is as it stood before the event. */
static void note(Watcher *watcher, const Race *race, const Event *event) {
    HoleOdds *holes = watcher->sums->holes;
    EventKind kind = event->kind;
    if ((kind == EVENT_MOVED || kind == EVENT_ENTERED) && event->camp != CAMP_HUNTER) {
        holes[event->to].arrivals += 1;
    } else if (kind == EVENT_MET) {
        note_meeting(watcher, &race->racers[event->camp], event->to);
    } else if (kind == EVENT_CARRIED || kind == EVENT_RESTARTED) {
        holes[event->to].arrivals += 1;
    } else if (kind == EVENT_BUMPED) {
        holes[event->from].arrivals += 1;
    } else if (kind == EVENT_SWAPPED || kind == EVENT_DISPLACED) {
        holes[event->from].arrivals += 1;
        holes[event->to].arrivals += kind == EVENT_SWAPPED ? 1.0F : 0;
    }
}

static bool is_idle(const Events *events) {
    const Event *first = &events->items[1];
    return events->count > 1 && events->items[0].kind == EVENT_THREW &&
           (first->kind == EVENT_PASSED || first->kind == EVENT_STUCK ||
            (first->kind == EVENT_RESTED && first->count == 0));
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
    watcher->sums->choices += game_legal(rules, position, legal) > 1;
    game_apply(rules, position, action, &events);
    watcher->sums->idle_share += is_idle(&events);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        note(watcher, &race, event);
        race_follow(watcher->course, &race, event);
    }
}

static void watch_game(Watcher *watcher, const Rules *rules, const Policy *policy, Random *random) {
    Position position = game_start(rules);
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
    Watcher watcher = {&rules->course, liveliness};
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
