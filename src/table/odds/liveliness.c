#include "odds/liveliness.h"

#include "odds/outlook.h"
#include "odds/simulation.h"

typedef struct {
    const Course *course;
    Liveliness *sums;
    Chooser chooser;
    RaceState start;
    bool after_trick; /* whose steps and hole are one choice, made with one click */

    Race followed; /* as it stood before the event being noted */

} Watcher;

static void note_meeting(HoleOdds *odds, const Racer *racer) {
    odds->fires += 1;
    for (int item = 0; item < ITEM_COUNT; item++) {
        odds->richest.of[item] =
            racer->items[item] > odds->richest.of[item] ? racer->items[item] : odds->richest.of[item];
    }
}

static void note(Watcher *watcher, const Event *event) {
    HoleOdds *holes = watcher->sums->holes;
    EventKind kind = event->kind;
    bool moves =
        kind == EVENT_MOVED || kind == EVENT_ENTERED || kind == EVENT_CARRIED || kind == EVENT_RESTARTED;
    if (moves && event->camp != CAMP_HUNTER) {
        holes[event->to].arrivals += 1;
    } else if (kind == EVENT_MET) {
        note_meeting(&holes[event->to], &watcher->followed.racers[event->camp]);
    } else if (kind == EVENT_BUMPED) {
        holes[event->from].arrivals += 1;
    } else if (kind == EVENT_SWAPPED || kind == EVENT_DISPLACED) {
        holes[event->from].arrivals += 1;
        holes[event->to].arrivals += kind == EVENT_SWAPPED ? 1.0F : 0;
    }
}

/* By the first thing that the throw does, or fails to do, to a piece. */
static bool is_idle(const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        EventKind kind = event->kind;
        if (kind != EVENT_FADED && kind != EVENT_WORTH && kind != EVENT_RULE && kind != EVENT_SAID &&
            kind != EVENT_TESTED && kind != EVENT_TRICK) {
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

static bool is_among_several(const Course *course, const RaceState *state, Next next) {
    Action options[MAX_LEGAL];
    return next == NEXT_CHOICE || (next == NEXT_LOT && state->race.due != DUE_CARD &&
                                   race_state_options(course, state, next, options) > 1);
}

static void watch_action(Watcher *watcher, RaceState *state, Next next) {
    const Course *course = watcher->course;
    Action action = policy_choose(&watcher->chooser, course, state, next);
    watcher->sums->choices +=
        is_among_several(course, state, next) && !(watcher->after_trick && state->race.due == DUE_MOVE);
    watcher->after_trick = state->race.due == DUE_TRICK;
    if (action.kind == ACTION_USE && action.option == NO_THING) {
        race_state_apply(course, state, action);
        return;
    }
    bool settles_a_throw = next_is_throw(next) || watcher->after_trick;
    Events events;
    events.count = 0;
    state->end = race_act(course, &state->race, state->seat, action, &events);
    watcher->sums->idle_share += settles_a_throw && is_idle(&events);
    if (state->end == TURN_OVER) {
        state->end = race_pass_sticks(course, &state->race, &state->seat, &events);
    }
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        note(watcher, event);
        race_follow(course, &watcher->followed, event);
    }
}

static void watch_game(Watcher *watcher) {
    RaceState state = watcher->start;
    watcher->followed = state.race;
    int throws = 0;
    int throws_with_all_in = 0;
    for (int actions = 0; state.end != TURN_FINAL && actions < MAX_ACTIONS; actions++) {
        Next next = race_state_next(watcher->course, &state);
        if (next_is_throw(next)) {
            int out = count_out(&state.race);
            watcher->sums->out_share += out;
            throws_with_all_in += out == 0;
            throws++;
        }
        watch_action(watcher, &state, next);
    }
    watcher->sums->throws += throws;
    watcher->sums->early_out += 2 * throws_with_all_in < throws;
}

void liveliness_measure(const Rules *rules, const Policy *policy, int games, int most_throws,
                        int64_t most_tries, Random *random, Liveliness *liveliness) {
    *liveliness = (Liveliness){0};
    Watcher watcher = {&rules->course,
                       liveliness,
                       {policy, outlook_lead, random},
                       simulation_start(&rules->course, rules->seats)};
    do {
        watch_game(&watcher);
    } while (++liveliness->games < games && liveliness->throws < most_throws &&
             watcher.chooser.work < most_tries);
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
