/* The hunter, which wakes when the first piece is home. */
#include "rules/turn.h"

void hunter_wake(Turn *turn, int waker) {
    const Course *course = turn->course;
    Race *race = turn->race;
    race->hunting = true;
    race->hunter = (int16_t)(course->hunter.from_end ? course->holes : HOLE_OUTSIDE);
    TELL_OF(turn, CAMP_HUNTER, EVENT_WOKE, .other = waker, .to = race->hunter);
    if (course->hunter.grace > 0) {
        race->racers[waker].misses = (int16_t)course->hunter.grace;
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

void hunter_walk(Turn *turn, int faces) {
    const Course *course = turn->course;
    Race *race = turn->race;
    int stride = course->hunter.from_end ? -1 : 1;
    int far_end = course->hunter.from_end ? 1 : course->holes;
    int steps = course_hunter_sticks(course).throws[faces].steps;
    if (steps == 0) {
        TELL_OF(turn, CAMP_HUNTER, EVENT_PASSED, .to = race->hunter, .why = REFUSAL_NO_STEPS);
    }
    for (int from = race->hunter; steps > 0 && !turn->won; steps--) {
        race->hunter = (int16_t)(race->hunter + stride);
        int prey[MAX_RACERS];
        int count = list_prey(turn, prey);
        if (count > 0 || steps == 1 || race->hunter == far_end) {
            tell_walk(turn, from, stride);
            from = race->hunter;
        }
        for (int i = 0; i < count; i++) {
            if (!turn_charm_saves(turn, prey[i], CAMP_HUNTER)) {
                TELL_OF(turn, CAMP_HUNTER, EVENT_KILLED, .other = prey[i], .to = race->hunter);
                turn_put_out(turn, prey[i]);
            }
        }
        turn->won |= race->hunter == far_end;
    }
}
