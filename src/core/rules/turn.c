#include "rules/turn.h"

void turn_free(Racer *racer) {
    racer->held = false;
    racer->good = 0;
    racer->failed = 0;
}

static void see_if_won(Turn *turn) {
    turn->won = race_winner(turn->course, turn->race) != NO_SEAT;
}

void turn_put(Turn *turn, int seat, int hole) {
    Racer *racer = &turn->race->racers[seat];
    turn_free(racer);
    racer->hole = (int16_t)hole;
    if (hole == turn->course->holes) {
        racer->misses = 0;
        racer->order = ++turn->race->clock;
        see_if_won(turn);
        if (turn->course->goal == GOAL_HUNT && !turn->race->hunting && !turn->won) {
            hunter_wake(turn, seat);
        }
    }
}

void turn_restart(Turn *turn, int seat) {
    turn_put(turn, seat, course_start(turn->course));
    turn->race->racers[seat].misses = 0;
}

void turn_put_out(Turn *turn, int seat) {
    Racer *racer = &turn->race->racers[seat];
    *racer = (Racer){HOLE_OUT, .order = ++turn->race->clock, .fell_in = racer->hole};
    see_if_won(turn);
}

bool turn_charm_saves(Turn *turn, int seat, int against) {
    Racer *racer = &turn->race->racers[seat];
    if (racer->items[ITEM_CHARM] == 0) {
        return false;
    }
    racer->items[ITEM_CHARM]--;
    TELL_OF(turn, seat, EVENT_CHARMED, .other = against, .to = racer->hole, .count = 1, .item = ITEM_CHARM);
    return true;
}

int turn_add_items(Racer *racer, Item item, int count) {
    int before = racer->items[item];
    int after = before + count < 0 ? 0 : before + count > MAX_ITEMS ? MAX_ITEMS : before + count;
    racer->items[item] = (uint8_t)after;
    return after > before ? after - before : before - after;
}

void turn_pay(Turn *turn, Item item, int count) {
    if (count > 0) {
        turn_add_items(turn_racer(turn), item, -count);
        TELL(turn, EVENT_PAID, .to = turn_racer(turn)->hole, .count = count, .item = item);
    }
}

static void hit(Turn *turn, int other, int from, int hole) {
    const Course *course = turn->course;
    bool gains = course->collision == COLLISION_SWAP && course_to_go(course, from) < course_to_go(course, hole);
    if (gains || course->collision == COLLISION_SHARE || turn_charm_saves(turn, other, turn->seat)) {
        return;
    }
    switch (course->collision) {
    case COLLISION_ELIMINATE:
        TELL(turn, EVENT_KILLED, .other = other, .to = hole);
        turn_put_out(turn, other);
        break;
    case COLLISION_RESTART:
        TELL(turn, EVENT_BUMPED, .other = other, .from = course_start(course), .to = hole);
        turn_restart(turn, other);
        break;
    case COLLISION_SWAP:
        TELL(turn, EVENT_DISPLACED, .other = other, .from = from, .to = hole);
        turn_put(turn, other, from);
        break;
    case COLLISION_SHARE: break;
    }
}

void turn_hit_others(Turn *turn, int from) {
    const Race *race = turn->race;
    int hole = turn_racer(turn)->hole;
    int here = 0; /* counted first, without a branch, since a piece is nearly always alone */
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        here += race->racers[seat].hole == hole;
    }
    if (here == 1 || hole == 1 || hole == turn->course->holes || race_has_shelter(turn->course, race, hole)) {
        return;
    }
    for (int n = 1; n < race->seats && !turn->won; n++) {
        int other = race_in_turn(race, turn->seat, n);
        if (race->racers[other].hole == hole) {
            hit(turn, other, from, hole);
        }
    }
}
