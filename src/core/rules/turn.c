#include "rules/turn.h"

EffectRef turn_cause(const Turn *turn) {
    int node = turn->site ? effect_index(course_effect(turn->course, turn->site), turn->node) : 0;
    return (EffectRef){(int16_t)turn->site, (int16_t)(node > 0 ? node : 0)};
}

void turn_end_race(Turn *turn, Ending ending) {
    turn->race->ending = ending;
    turn->race->due = DUE_NOTHING;
}

static void see_if_ended(Turn *turn) {
    Race *race = turn->race;
    Goal goal = turn->course->goal;
    int home = 0;
    int left = 0;
    SeatSet remaining = 0;
    for (int seat = 0; seat < race->seats; seat++) {
        home += race->racers[seat].hole == turn->course->holes;
        left += race->racers[seat].hole != HOLE_OUT;
        remaining |= (race->racers[seat].hole != HOLE_OUT) << seat;
    }
    if (left == 0 || (goal == GOAL_TOGETHER && left < race->seats)) {
        turn_end_race(turn, RACE_LOST);
    } else if (left == 1 && (race->seats > 1 || home == 1)) {
        race->champion = remaining;
        turn_end_race(turn, RACE_WON);
    } else if (goal == GOAL_ARRIVE || goal == GOAL_MOST ? home > 0 : goal != GOAL_SURVIVE && home == left) {
        turn_end_race(turn, RACE_WON);
    }
}

void turn_come_to_last_hole(Turn *turn, int seat) {
    const Course *course = turn->course;
    Racer *racer = &turn->race->racers[seat];
    int laps = race_laps_to_do(course, racer);
    if (laps > 0 || !race_can_pay(racer, &course->needs)) {
        TELL_OF(turn, seat, EVENT_LAPPED, .from = course->holes, .to = 1, .count = laps);
        racer->hole = 1;
        racer->checkpoint = 0;
        racer->laps += racer->laps < UINT16_MAX;
        return;
    }
    racer->misses = 0;
    racer->order = ++turn->race->clock;
    see_if_ended(turn);
    if (course->goal == GOAL_HUNT && !turn->race->hunting && !turn->race->ending) {
        hunter_wake(turn, seat);
    }
}

int turn_restart_hole(const Turn *turn, int seat) {
    int checkpoint = turn->race->racers[seat].checkpoint;
    return checkpoint ? checkpoint : course_start(turn->course);
}

void turn_restart(Turn *turn, int seat) {
    turn_put(turn, seat, turn_restart_hole(turn, seat));
    turn->race->racers[seat].misses = 0;
}

void turn_put_out(Turn *turn, int seat) {
    Racer *racer = &turn->race->racers[seat];
    *racer = (Racer){HOLE_OUT,
                     .order = ++turn->race->clock,
                     .fell_in = racer->hole,
                     .laps = racer->laps,
                     .trap_hole = racer->trap_hole,
                     .trap = racer->trap};
    see_if_ended(turn);
}

void turn_swap(Turn *turn, int other) {
    Racer *mine = turn_racer(turn);
    Racer *theirs = &turn->race->racers[other];
    int from = mine->hole;
    int to = theirs->hole;
    uint16_t laps = mine->laps;
    TELL(turn, EVENT_SWAPPED, .other = other, .from = from, .to = to);
    mine->laps = theirs->laps;
    theirs->laps = laps;
    turn_put(turn, other, from);
    turn_put(turn, turn->seat, to);
}

static bool spend(Turn *turn, int seat, Item item, int against) {
    Racer *racer = &turn->race->racers[seat];
    if (racer->items[item] == 0) {
        return false;
    }
    racer->items[item]--;
    TELL_OF(turn, seat, EVENT_CHARMED, .other = against, .to = racer->hole, .count = 1, .item = item);
    return true;
}

bool turn_shield_saves(Turn *turn, int seat, int against) {
    for (int thing = 0; thing < turn->course->thing_count; thing++) {
        if (turn->course->things[thing].shield && spend(turn, seat, (Item)(ITEM_THING + thing), against)) {
            return true;
        }
    }
    return false;
}

bool turn_charm_saves(Turn *turn, int seat, int against) {
    return spend(turn, seat, ITEM_CHARM, against) || turn_shield_saves(turn, seat, against);
}

int turn_add_items(Turn *turn, int seat, Item item, int count) {
    uint8_t *held = &turn->race->racers[seat].items[item];
    int before = *held;
    int most = course_most(turn->course, item);
    int after = before + count < 0 ? 0 : before + count > most ? most : before + count;
    *held = (uint8_t)after;
    return after > before ? after - before : before - after;
}

void turn_pay(Turn *turn, Item item, int count) {
    if (count > 0) {
        turn_add_items(turn, turn->seat, item, -count);
        TELL(turn, EVENT_PAID, .to = turn_racer(turn)->hole, .count = count, .item = item);
    }
}

static void hit(Turn *turn, int other, int from, int hole) {
    const Course *course = turn->course;
    Collision collision = course_collision(course);
    bool gains = collision == COLLISION_SWAP && course_to_go(course, from) < course_to_go(course, hole);
    if (gains || collision == COLLISION_SHARE || turn_charm_saves(turn, other, turn->seat)) {
        return;
    }
    switch (collision) {
    case COLLISION_ELIMINATE:
        TELL(turn, EVENT_KILLED, .other = other, .to = hole);
        turn_put_out(turn, other);
        break;
    case COLLISION_RESTART:
        TELL(turn, EVENT_BUMPED, .other = other, .from = turn_restart_hole(turn, other), .to = hole);
        turn_restart(turn, other);
        break;
    case COLLISION_SWAP:
        TELL(turn, EVENT_DISPLACED, .other = other, .from = from, .to = hole);
        turn_put(turn, other, from);
        break;
    case COLLISION_SHARE: break;
    }
}

SeatSet turn_hit_all_there(Turn *turn, int from, int hole) {
    const Race *race = turn->race;
    if (hole == 1 || hole == turn->course->holes || race_has_shelter(turn->course, race, hole)) {
        return 0;
    }
    SeatSet met = 0;
    for (int n = 1; n < race->seats && !race->ending; n++) {
        int other = race_in_turn(race, turn->seat, n);
        if (race->racers[other].hole == hole) {
            met |= 1U << other;
            hit(turn, other, from, hole);
        }
    }
    return met;
}
