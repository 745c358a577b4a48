#include "odds/liveliness.h"

#include "rules/solo.h"

enum { TURNS_TO_ENTER = 4 };

typedef struct {
    const Course *course;
    Liveliness *sums;
    int to_go[MAX_HOLES + 1];
    double turns_a_step;
    int cause; /* the hole whose obstacle is at work, or 0 */
    bool throws_again;
} Watcher;

static void charge(Watcher *watcher, int hole, double turns) {
    watcher->sums->holes[hole].turns += (float)turns;
}

static void note_carry(Watcher *watcher, int cause, int from, int to) {
    double turns = (watcher->to_go[to] - watcher->to_go[from]) * watcher->turns_a_step;
    charge(watcher, cause, turns + (to == HOLE_OUTSIDE ? TURNS_TO_ENTER : 0));
    watcher->sums->holes[to].arrivals += 1;
}

static void note_meeting(Watcher *watcher, const Racer *racer, int hole) {
    const Obstacle *obstacle = &watcher->course->obstacles[hole];
    HoleOdds *odds = &watcher->sums->holes[hole];
    watcher->cause = hole;
    odds->fires += 1;
    for (int i = 0; obstacle->effect.kind == DO_CHOOSE && i < obstacle->offer.count; i++) {
        odds->payable |= race_can_pay(racer, &obstacle->offer.options[i]) ? 1U << i : 0;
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
    } else if (kind == EVENT_STUCK || kind == EVENT_STRUGGLED || kind == EVENT_FREED ||
               kind == EVENT_RELEASED) {
        watcher->cause = event->to;
        charge(watcher, event->to, 1);
    } else if (kind == EVENT_DELAYED && event->to != watcher->course->holes) {
        charge(watcher, watcher->cause, event->count - race->racers[event->camp].misses);
    } else if (kind == EVENT_CARRIED || kind == EVENT_RESTARTED) {
        note_carry(watcher, watcher->cause, event->from, event->to);
    } else if (kind == EVENT_BUMPED) {
        note_carry(watcher, event->to, event->to, event->from);
    } else if (kind == EVENT_SWAPPED || kind == EVENT_DISPLACED) {
        holes[event->from].arrivals += 1;
        holes[event->to].arrivals += kind == EVENT_SWAPPED ? 1.0F : 0;
    }
}

/* Water is worth its steps. Another throw is the obstacle's gift unless the throw had earned it already. */
static void note_gift(Watcher *watcher, const Event *event) {
    EventKind kind = event->kind;
    if (kind == EVENT_THREW && event->due != DUE_OUTCOME) {
        watcher->cause = 0;
        watcher->throws_again = watcher->course->again >> event->count & 1U;
    } else if (kind == EVENT_AGAIN && !watcher->throws_again) {
        charge(watcher, watcher->cause, -1);
    } else if ((kind == EVENT_GAINED || kind == EVENT_LOST || kind == EVENT_PAID) &&
               event->item == ITEM_WATER) {
        charge(watcher, watcher->cause, (kind == EVENT_GAINED ? -1 : 1) * event->count * watcher->turns_a_step);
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
        note_gift(watcher, event);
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
    Watcher watcher = {&rules->course, liveliness, .turns_a_step = solo_turns_a_step(&rules->course)};
    course_all_to_go(&rules->course, watcher.to_go);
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
        hole->turns /= (float)games;
    }
}
