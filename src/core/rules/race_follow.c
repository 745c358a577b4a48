#include "rules/race.h"

static void put(Racer *racer, int hole) {
    racer->hole = (int16_t)hole;
    racer->held = false;
}

/* One that goes round again keeps its turns to miss. */
static void move(const Course *course, Racer *racer, int hole) {
    put(racer, hole);
    if (hole == course->holes && race_laps_to_do(course, racer) == 0 && race_can_pay(racer, &course->needs)) {
        racer->misses = 0;
    }
}

static void restart(Racer *racer, int hole) {
    put(racer, hole);
    racer->misses = 0;
}

static void put_out(Racer *racer) {
    *racer = (Racer){HOLE_OUT, .laps = racer->laps, .trap_hole = racer->trap_hole, .trap = racer->trap};
}

static void swap(Racer *mine, Racer *theirs, const Event *event) {
    uint16_t laps = mine->laps;
    mine->laps = theirs->laps;
    theirs->laps = laps;
    put(mine, event->to);
    put(theirs, event->from);
}

static void go_round(Racer *racer) {
    put(racer, 1);
    racer->checkpoint = 0;
    racer->laps += racer->laps < UINT16_MAX;
}

static void set_trap(Racer *racer, int hole, EffectRef trap) {
    racer->trap_hole = (int16_t)hole;
    racer->trap = trap;
}

static void add(Racer *racer, Item item, int count) {
    racer->items[item] = (uint8_t)(racer->items[item] + count);
}

static void follow_racer(const Course *course, Race *race, const Event *event) {
    Racer *racers = race->racers;
    int camp = event->camp;
    switch (event->kind) {
    case EVENT_ENTERED:
    case EVENT_MOVED:
    case EVENT_CARRIED: move(course, &racers[camp], event->to); break;
    case EVENT_SWAPPED: swap(&racers[camp], &racers[event->other], event); break;
    case EVENT_DISPLACED: put(&racers[event->other], event->from); break;
    case EVENT_BUMPED: restart(&racers[event->other], event->from); break;
    case EVENT_RESTARTED: restart(&racers[camp], event->to); break;
    case EVENT_KILLED: put_out(&racers[event->other]); break;
    case EVENT_OUT: put_out(&racers[camp]); break;
    case EVENT_LAPPED: go_round(&racers[camp]); break;
    case EVENT_HELD:
        racers[camp].held = true;
        racers[camp].hold = event->cause;
        break;
    case EVENT_FREED:
    case EVENT_RELEASED:
    case EVENT_RELIEVED: racers[camp].held = false; break;
    case EVENT_DELAYED:
    case EVENT_MISSED: racers[camp].misses = (uint8_t)event->count; break;
    case EVENT_TOOK:
        add(&racers[event->other], event->item, -event->from);
        add(&racers[camp], event->item, event->count);
        break;
    case EVENT_RESTED:
    case EVENT_GAINED: add(&racers[camp], event->item, event->count); break;
    case EVENT_LOST:
    case EVENT_USED:
    case EVENT_FADED:
    case EVENT_CHARMED:
    case EVENT_PAID: add(&racers[camp], event->item, -event->count); break;
    case EVENT_DROPPED: set_trap(&racers[camp], event->to, event->cause); break;
    case EVENT_TRAPPED: set_trap(&racers[event->other], 0, (EffectRef){0}); break;
    case EVENT_CHECKPOINT: racers[camp].checkpoint = (int16_t)event->to; break;
    case EVENT_FOUND: hole_set_add(&race->found, event->to); break;
    case EVENT_USED_UP: hole_set_add(&race->off, event->to); break;
    case EVENT_SWITCHED: (event->count ? hole_set_remove : hole_set_add)(&race->off, event->to); break;
    case EVENT_ROUND: race->round = event->count; break;
    case EVENT_SLEPT: race->prowling = false; break;
    default: break;
    }
}

void race_follow(const Course *course, Race *race, const Event *event) {
    if (event->camp == CAMP_HUNTER && (event->kind == EVENT_WOKE || event->kind == EVENT_MOVED)) {
        *(course->goal == GOAL_HUNT ? &race->hunting : &race->prowling) = true;
        race->hunter = (int16_t)event->to;
    } else {
        follow_racer(course, race, event);
    }
}
