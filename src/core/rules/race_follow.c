#include "rules/race.h"

static void put(const Course *course, Racer *racer, int hole) {
    racer->hole = (int16_t)hole;
    racer->held = false;
    if (hole == course->holes) {
        racer->misses = 0;
    }
}

static void restart(const Course *course, Racer *racer) {
    put(course, racer, course_start(course));
    racer->misses = 0;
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
    case EVENT_CARRIED: put(course, &racers[camp], event->to); break;
    case EVENT_SWAPPED:
        put(course, &racers[camp], event->to);
        put(course, &racers[event->other], event->from);
        break;
    case EVENT_DISPLACED: put(course, &racers[event->other], event->from); break;
    case EVENT_BUMPED: restart(course, &racers[event->other]); break;
    case EVENT_RESTARTED: restart(course, &racers[camp]); break;
    case EVENT_KILLED: racers[event->other] = (Racer){HOLE_OUT}; break;
    case EVENT_OUT: racers[camp] = (Racer){HOLE_OUT}; break;
    case EVENT_HELD:
    case EVENT_FREED:
    case EVENT_RELEASED:
    case EVENT_RELIEVED: racers[camp].held = event->kind == EVENT_HELD; break;
    case EVENT_DELAYED:
    case EVENT_MISSED: racers[camp].misses = (int16_t)event->count; break;
    case EVENT_RESTED:
    case EVENT_GAINED: add(&racers[camp], event->item, event->count); break;
    case EVENT_LOST:
    case EVENT_PAID: add(&racers[camp], event->item, -event->count); break;
    case EVENT_CHARMED: add(&racers[camp], ITEM_CHARM, -1); break;
    case EVENT_FOUND:
    case EVENT_USED_UP: hole_set_add(&race->sprung, event->to); break;
    case EVENT_THREW:
    case EVENT_PASSED:
    case EVENT_BARRED:
    case EVENT_SHUFFLED:
    case EVENT_MET:
    case EVENT_STRUGGLED:
    case EVENT_STUCK:
    case EVENT_AGAIN:
    case EVENT_PICKED:
    case EVENT_FIZZLED:
    case EVENT_WOKE:
    case EVENT_WON:
    case EVENT_RESIGNED:
    case EVENT_DRAWN: break;
    }
}

void race_follow(const Course *course, Race *race, const Event *event) {
    if (event->camp == CAMP_HUNTER && (event->kind == EVENT_WOKE || event->kind == EVENT_MOVED)) {
        race->hunting = true;
        race->hunter = (int16_t)event->to;
    } else {
        follow_racer(course, race, event);
    }
}
