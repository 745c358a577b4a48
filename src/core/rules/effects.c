/* What each effect does. */
#include "rules/turn.h"

static void fizzle(Turn *turn, Refusal why) {
    TELL(turn, EVENT_FIZZLED, .to = turn_racer(turn)->hole, .why = why);
}

static void carry(Turn *turn, Effect effect, int seat) {
    const Course *course = turn->course;
    int from = turn->race->racers[seat].hole;
    int to = course_carry(course, from, effect);
    TELL_OF(turn, seat, EVENT_CARRIED, .from = from, .to = to,
            .count = course_to_go(course, from) - course_to_go(course, to));
    turn_put(turn, seat, to);
    if (effect.who == WHO_ME) {
        turn_hit_others(turn, from);
    }
}

static void swap(Turn *turn, int other) {
    int from = turn_racer(turn)->hole;
    int to = turn->race->racers[other].hole;
    TELL(turn, EVENT_SWAPPED, .other = other, .from = from, .to = to);
    turn_put(turn, other, from);
    turn_put(turn, turn->seat, to);
}

/* Leaders are listed in turn, so the thrower comes first unless somebody is ahead. */
static void swap_with_leader(Turn *turn) {
    int leaders[MAX_RACERS];
    if (race_whom(turn->course, turn->race, turn->seat, WHO_LEADER, leaders) > 0 && leaders[0] != turn->seat) {
        swap(turn, leaders[0]);
    } else {
        fizzle(turn, REFUSAL_NOBODY);
    }
}

static void strike(Turn *turn, Effect effect, int seat) {
    int from = turn->race->racers[seat].hole;
    if (turn_charm_saves(turn, seat, NO_CAMP)) {
        return;
    }
    TELL_OF(turn, seat, effect.kind == DO_OUT ? EVENT_OUT : EVENT_RESTARTED, .from = from,
            .to = course_carry(turn->course, from, effect));
    if (effect.kind == DO_OUT) {
        turn_put_out(turn, seat);
    } else {
        turn_restart(turn, seat);
    }
}

static void delay(Turn *turn, int turns, int seat) {
    Racer *racer = &turn->race->racers[seat];
    racer->misses = (int16_t)(turns > racer->misses ? turns : racer->misses);
    TELL_OF(turn, seat, EVENT_DELAYED, .to = racer->hole, .count = racer->misses);
}

static void give(Turn *turn, Effect effect, int seat) {
    Racer *racer = &turn->race->racers[seat];
    int count = turn_add_items(racer, effect.item, effect.amount);
    TELL_OF(turn, seat, effect.amount > 0 ? EVENT_GAINED : EVENT_LOST, .to = racer->hole, .count = count,
            .item = effect.item);
}

static void hold(Turn *turn) {
    Race *race = turn->race;
    int hole = turn_racer(turn)->hole;
    turn_racer(turn)->held = true;
    TELL(turn, EVENT_HELD, .to = hole);
    for (int n = 1; turn->course->obstacles[hole].hold.relief && n < race->seats; n++) {
        int other = race_in_turn(race, turn->seat, n);
        if (race->racers[other].hole == hole && race->racers[other].held) {
            turn_free(&race->racers[other]);
            TELL_OF(turn, other, EVENT_RELIEVED, .other = turn->seat, .to = hole);
        }
    }
}

void effects_pick(Turn *turn, int option) {
    int hole = turn_racer(turn)->hole;
    const ChoiceOption *picked = &turn->course->obstacles[hole].offer.options[option];
    TELL(turn, EVENT_PICKED, .to = hole, .count = option);
    for (Item item = ITEM_WATER; item <= ITEM_CHARM; item++) {
        turn_pay(turn, item, picked->cost[item]);
    }
    effects_set_off(turn, picked->effect);
}

static void offer(Turn *turn) {
    const Offer *terms = &turn->course->obstacles[turn_racer(turn)->hole].offer;
    int count = 0;
    int only = 0;
    for (int option = 0; option < terms->count; option++) {
        if (race_can_pay(turn_racer(turn), &terms->options[option])) {
            count++;
            only = option;
        }
    }
    if (count == 0) {
        fizzle(turn, REFUSAL_CANNOT_PAY);
    } else if (count == 1) {
        effects_pick(turn, only);
    } else {
        turn->race->due = DUE_OPTION;
    }
}

void effects_befall(Turn *turn, Effect effect, int seat) {
    switch (effect.kind) {
    case DO_NOTHING: break;
    case DO_HOLD: hold(turn); break;
    case DO_SKIP: delay(turn, effect.amount, seat); break;
    case DO_MOVE:
    case DO_GOTO: carry(turn, effect, seat); break;
    case DO_SWAP:
        if (effect.who == WHO_CHOSEN) {
            swap(turn, seat);
        } else {
            swap_with_leader(turn);
        }
        break;
    case DO_AGAIN: turn->race->again = true; break;
    case DO_RESTART:
    case DO_OUT: strike(turn, effect, seat); break;
    case DO_GIVE: give(turn, effect, seat); break;
    case DO_CHOOSE: offer(turn); break;
    case DO_THROW: turn->race->due = DUE_OUTCOME; break;
    }
}

void effects_set_off(Turn *turn, Effect effect) {
    int seats[MAX_RACERS] = {turn->seat};
    int count = effect.who == WHO_ME ? 1 : race_whom(turn->course, turn->race, turn->seat, effect.who, seats);
    if (count == 0) {
        fizzle(turn, REFUSAL_NOBODY);
    } else if (effect.who == WHO_CHOSEN && count > 1) {
        turn->race->due = DUE_TARGET;
        turn->race->pending = effect;
    } else {
        for (int i = 0; i < count && !turn->won; i++) {
            effects_befall(turn, effect, seats[i]);
        }
    }
}
