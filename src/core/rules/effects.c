/* What each effect does that needs no answer. */
#include "rules/turn.h"

void effects_fizzle(Turn *turn, Refusal why) {
    TELL(turn, EVENT_FIZZLED, .to = turn_racer(turn)->hole, .why = why);
}

static int amount_of(const Turn *turn, const Effect *effect) {
    return effect->amount + effect->by_throw * turn->race->turn.worth;
}

static void carry(Turn *turn, const Effect *effect, int seat, bool may_resist) {
    const Course *course = turn->course;
    int from = turn->race->racers[seat].hole;
    int amount = amount_of(turn, effect);
    int to = effect->kind == DO_GOTO ? amount : course_slide(course, from, amount);
    if (amount == 0) {
        effects_fizzle(turn, REFUSAL_NO_STEPS);
        return;
    }
    if (may_resist && course->thing_count > 0 &&
        (effect->kind == DO_GOTO ? course_to_go(course, to) > course_to_go(course, from) : amount < 0) &&
        turn_shield_saves(turn, seat, NO_CAMP)) {
        return;
    }
    TELL_OF(turn, seat, EVENT_CARRIED, .from = from, .to = to,
            .count = course_to_go(course, from) - course_to_go(course, to));
    turn_put(turn, seat, to);
    if (may_resist && effect->who == WHO_ME) {
        turn_hit_others(turn, from);
    }
}

static void strike(Turn *turn, const Effect *effect, int seat) {
    int from = turn->race->racers[seat].hole;
    if (effect->kind == DO_OUT) {
        TELL_OF(turn, seat, EVENT_OUT, .from = from, .to = HOLE_OUT);
        turn_put_out(turn, seat);
    } else {
        TELL_OF(turn, seat, EVENT_RESTARTED, .from = from, .to = turn_restart_hole(turn, seat));
        turn_restart(turn, seat);
    }
}

static void delay(Turn *turn, int turns, int seat) {
    Racer *racer = &turn->race->racers[seat];
    racer->misses = (uint8_t)(turns > racer->misses ? turns : racer->misses);
    TELL_OF(turn, seat, EVENT_DELAYED, .to = racer->hole, .count = racer->misses);
}

static void give(Turn *turn, const Effect *effect, int seat) {
    int count = turn_add_items(turn, seat, effect->item, effect->amount);
    TELL_OF(turn, seat, effect->amount > 0 ? EVENT_GAINED : EVENT_LOST, .to = turn->race->racers[seat].hole,
            .count = count, .item = effect->item);
}

static void take(Turn *turn, const Effect *effect, int seat) {
    int taker = effect->amount > 0 ? turn->seat : seat;
    int giver = effect->amount > 0 ? seat : turn->seat;
    if (seat != turn->seat && turn_is_on_track(turn)) {
        int lost =
            turn_add_items(turn, giver, effect->item, effect->amount > 0 ? -effect->amount : effect->amount);
        int gained = turn_add_items(turn, taker, effect->item, lost);
        TELL_OF(turn, taker, EVENT_TOOK, .other = giver, .from = lost, .to = turn->race->racers[taker].hole,
                .count = gained, .item = effect->item);
    } else if (seat != turn->seat) {
        effects_fizzle(turn, REFUSAL_NONE);
    }
}

static void hold(Turn *turn, const Effect *effect, int seat) {
    Race *race = turn->race;
    Racer *racer = &race->racers[seat];
    turn_free(racer);
    racer->held = true;
    racer->hold = turn_cause(turn);
    race->turn.disturbed |= seat == turn->seat;
    TELL_OF(turn, seat, EVENT_HELD, .to = racer->hole);
    for (int n = 1; effect->relief && n < race->seats; n++) {
        int other = race_in_turn(race, seat, n);
        if (race->racers[other].hole == racer->hole && race->racers[other].held) {
            turn_free(&race->racers[other]);
            TELL_OF(turn, other, EVENT_RELIEVED, .other = seat, .to = racer->hole);
        }
    }
}

void effects_befall(Turn *turn, const Effect *effect, int seat, bool may_resist) {
    EffectKind kind = effect->kind;
    if (kind == DO_MOVE || kind == DO_GOTO) {
        carry(turn, effect, seat, may_resist);
    } else if (kind == DO_GIVE) {
        give(turn, effect, seat);
    } else if (kind == DO_TAKE) {
        take(turn, effect, seat);
    } else if (kind == DO_RESTART || kind == DO_OUT) {
        if (!may_resist || !turn_charm_saves(turn, seat, NO_CAMP)) {
            strike(turn, effect, seat);
        }
    } else if (!may_resist || !turn_shield_saves(turn, seat, NO_CAMP)) {
        if (kind == DO_HOLD) {
            hold(turn, effect, seat);
        } else {
            delay(turn, effect->amount, seat);
        }
    }
}

void effects_set_worth(Turn *turn, int worth) {
    TurnState *state = &turn->race->turn;
    worth = worth < 0 ? 0 : worth > MAX_WORTH ? MAX_WORTH : worth;
    TELL(turn, EVENT_WORTH, .from = state->worth, .to = turn_racer(turn)->hole, .count = worth);
    state->worth = (uint8_t)worth;
}

static void flip(Turn *turn, const Effect *effect) {
    HoleSet *off = &turn->race->off;
    int hole = effect->amount;
    bool on = effect->switching == SWITCH_OTHER ? hole_set_has(off, hole) : effect->switching == SWITCH_ON;
    (on ? hole_set_remove : hole_set_add)(off, hole);
    TELL(turn, EVENT_SWITCHED, .to = hole, .count = on);
}

void effects_do(Turn *turn, const Effect *effect) {
    Racer *racer = turn_racer(turn);
    EffectKind kind = effect->kind;
    if (kind == DO_AGAIN) {
        turn->race->turn.again = true;
    } else if (kind == DO_SWITCH) {
        flip(turn, effect);
    } else if (kind == DO_PROWL) {
        hunter_prowl(turn, amount_of(turn, effect));
    } else if (kind == DO_WIN) {
        turn->race->champion = (SeatSet)(1U << turn->seat);
        turn_end_race(turn, RACE_WON);
    } else if (kind == DO_DROP && turn_is_on_track(turn)) {
        TELL(turn, EVENT_DROPPED, .from = racer->trap_hole, .to = racer->hole);
        racer->trap_hole = racer->hole;
        racer->trap = turn_cause(turn);
    } else if (kind == DO_CHECKPOINT && turn_is_on_track(turn)) {
        TELL(turn, EVENT_CHECKPOINT, .to = racer->hole);
        racer->checkpoint = racer->hole;
    }
}
