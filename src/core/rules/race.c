#include "rules/race.h"

Race race_start(const Course *course, int seats) {
    Race race = {.seats = seats};
    for (int seat = 0; seat < seats; seat++) {
        race.racers[seat].hole = (int16_t)course_start(course);
    }
    return race;
}

int race_winner(const Course *course, const Race *race) {
    int home = 0;
    int running = 0;
    int first = NO_SEAT;
    int runner = NO_SEAT;
    for (int seat = 0; seat < race->seats; seat++) {
        const Racer *racer = &race->racers[seat];
        if (racer->hole == course->holes) {
            first = home++ == 0 || racer->order < race->racers[first].order ? seat : first;
        } else if (racer->hole != HOLE_OUT) {
            running++;
            runner = seat;
        }
    }
    if (home == 0) {
        return running == 1 && race->seats > 1 ? runner : NO_SEAT;
    }
    switch (course->goal) {
    case GOAL_SURVIVE: return home + running == 1 ? first : NO_SEAT;
    case GOAL_ARRIVE: return first;
    case GOAL_HUNT: break;
    }
    bool walked = race->hunting && race->hunter == (course->hunter.from_end ? 1 : course->holes);
    return running == 0 || walked ? first : NO_SEAT;
}

/* Lower is better. */
static int standing(const Course *course, const Race *race, int seat) {
    enum { RUNNING = 100, OUT = RUNNING + 2 * MAX_HOLES };
    const Racer *racer = &race->racers[seat];
    if (racer->hole == course->holes) {
        return racer->order;
    }
    if (racer->hole != HOLE_OUT) {
        return RUNNING + course_to_go(course, racer->hole);
    }
    return race->hunting ? RUNNING + course_to_go(course, racer->fell_in) : OUT - racer->order;
}

int race_place(const Course *course, const Race *race, int seat) {
    int own = standing(course, race, seat);
    int place = 1;
    for (int other = 0; other < race->seats; other++) {
        place += standing(course, race, other) < own;
    }
    return place;
}

bool race_is_hidden(const Course *course, const Race *race, int hole) {
    return course->obstacles[hole].hidden && !hole_set_has(&race->sprung, hole);
}

void race_known_course(const Course *course, const Race *race, Course *known) {
    *known = *course;
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        if (race_is_hidden(course, race, hole)) {
            known->obstacles[hole] = (Obstacle){.present = true, .hidden = true};
        }
    }
}

bool race_can_pay(const Racer *racer, const ChoiceOption *option) {
    bool can = true;
    for (int item = 0; item < ITEM_COUNT; item++) {
        can &= racer->items[item] >= option->cost[item];
    }
    return can;
}

/* Keeps those of the seats that are furthest ahead, or with a sign of -1 furthest behind. */
static int keep_furthest(const Course *course, const Race *race, int sign, int seats[MAX_RACERS], int count) {
    int kept = 0;
    int best = MAX_HOLES + 1;
    for (int i = 0; i < count; i++) {
        int to_go = sign * course_to_go(course, race->racers[seats[i]].hole);
        if (to_go <= best) {
            kept = to_go < best ? 0 : kept;
            seats[kept++] = seats[i];
            best = to_go;
        }
    }
    return kept;
}

int race_whom(const Course *course, const Race *race, int seat, Who who, int seats[MAX_RACERS]) {
    int count = 0;
    for (int n = who == WHO_OTHERS || who == WHO_CHOSEN; n < (who == WHO_ME ? 1 : race->seats); n++) {
        if (race_is_on_track(course, race, race_in_turn(race, seat, n))) {
            seats[count++] = race_in_turn(race, seat, n);
        }
    }
    bool ranked = who == WHO_LEADER || who == WHO_LAST;
    return ranked ? keep_furthest(course, race, who == WHO_LEADER ? 1 : -1, seats, count) : count;
}
