/* The hunter, which wakes when the first piece of a hunt is home, and otherwise to prowl. */
#include "rules/turn.h"

static void wake(Turn *turn, int waker) {
    Race *race = turn->race;
    race->hunter = (int16_t)(turn->course->hunter.from_end ? turn->course->holes : HOLE_OUTSIDE);
    TELL_OF(turn, CAMP_HUNTER, EVENT_WOKE, .other = waker, .to = race->hunter);
}

void hunter_wake(Turn *turn, int waker) {
    const Course *course = turn->course;
    turn->race->hunting = true;
    wake(turn, waker);
    if (course->hunter.grace > 0) {
        turn->race->racers[waker].misses = (uint8_t)course->hunter.grace;
        TELL_OF(turn, waker, EVENT_DELAYED, .to = course->holes, .count = course->hunter.grace);
    }
}

/* Lists, in turn, the seats that it can catch where it stands. */
static int list_prey(const Turn *turn, int prey[MAX_RACERS]) {
    const Race *race = turn->race;
    int count = 0;
    if (race->hunter != turn->course->holes && !race_has_shelter(turn->course, race, race->hunter)) {
        for (int n = 0; n < race->seats; n++) {
            if (race->racers[race_in_turn(race, turn->seat, n)].hole == race->hunter) {
                prey[count++] = race_in_turn(race, turn->seat, n);
            }
        }
    }
    return count;
}

static void tell_walk(const Turn *turn, int from, int stride) {
    Events *events = turn->events;
    int to = turn->race->hunter;
    TELL_OF(turn, CAMP_HUNTER, EVENT_MOVED, .from = from, .to = to, .count = (to - from) * stride);
    for (int step = 0; events && step < (to - from) * stride; step++) {
        events->items[events->count - 1].path[step] = from + (step + 1) * stride;
    }
}

static void catch_prey(Turn *turn, int prey) {
    const Effect *catch = &turn->course->hunter.catch;
    if (turn->race->hunting || catch->kind == DO_NOTHING || catch->kind == DO_OUT) {
        TELL_OF(turn, CAMP_HUNTER, EVENT_KILLED, .other = prey, .to = turn->race->hunter);
        turn_put_out(turn, prey);
        return;
    }
    Turn catching = {turn->course, turn->race, turn->seat, turn->events, SITE_HUNTER, catch};
    TELL_OF(&catching, CAMP_HUNTER, EVENT_CAUGHT, .other = prey, .to = turn->race->hunter);
    if (catch->say) {
        TELL_OF(&catching, prey, EVENT_SAID, .to = turn->race->hunter);
    }
    effects_befall(&catching, catch, prey, false);
}

/* Returns whether it has come to its far end, with the race still on. */
static bool walk(Turn *turn, int steps) {
    const Course *course = turn->course;
    Race *race = turn->race;
    int stride = course->hunter.from_end ? -1 : 1;
    int far_end = course->hunter.from_end ? 1 : course->holes;
    for (int from = race->hunter; steps > 0 && !race->ending && race->hunter != far_end; steps--) {
        race->hunter = (int16_t)(race->hunter + stride);
        int prey[MAX_RACERS];
        int count = list_prey(turn, prey);
        if (count > 0 || steps == 1 || race->hunter == far_end) {
            tell_walk(turn, from, stride);
            from = race->hunter;
        }
        for (int i = 0; i < count && !race->ending; i++) {
            if (!turn_charm_saves(turn, prey[i], CAMP_HUNTER)) {
                catch_prey(turn, prey[i]);
            }
        }
    }
    return race->hunter == far_end && !race->ending;
}

void hunter_throw(Turn *turn, int faces) {
    int steps = course_hunter_sticks(turn->course).throws[faces].steps;
    if (steps == 0) {
        TELL_OF(turn, CAMP_HUNTER, EVENT_PASSED, .to = turn->race->hunter, .why = REFUSAL_NO_STEPS);
    }
    if (walk(turn, steps)) {
        turn_end_race(turn, RACE_WON);
    }
}

void hunter_prowl(Turn *turn, int steps) {
    if (turn->course->goal == GOAL_HUNT || steps == 0) {
        return;
    }
    if (!turn->race->prowling) {
        turn->race->prowling = true;
        wake(turn, turn->seat);
    }
    if (walk(turn, steps)) {
        turn->race->prowling = false;
        TELL_OF(turn, CAMP_HUNTER, EVENT_SLEPT, .to = turn->race->hunter);
    }
}
