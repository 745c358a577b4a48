#include "rules/spiral.h"

#include "base/memory.h"
#include "rules/turn.h"

static void struggle(Turn *turn, int faces) {
    Racer *racer = turn_racer(turn);
    int hole = racer->hole;
    const Hold *hold = &turn->course->obstacles[hole].hold;
    bool good = hold_is_good(hold, faces);
    if (good && ++racer->good < hold->times) {
        TELL(turn, EVENT_STRUGGLED, .to = hole, .count = hold->times - racer->good);
    } else if (!good && (hold->tries == 0 || ++racer->failed < hold->tries)) {
        TELL(turn, EVENT_STUCK, .to = hole, .count = hold->tries - racer->failed);
    } else {
        turn_free(racer);
        TELL(turn, good ? EVENT_FREED : EVENT_RELEASED, .to = hole);
        effects_set_off(turn, good ? hold->reward : hold->penalty);
    }
}

static void duel(Turn *turn, int faces) {
    if (!turn->events && faces != FACES_CAPTURE) {
        return;
    }
    bool rivals = false;
    for (int other = 0; other < turn->race->seats; other++) {
        rivals |= spiral_is_rival(turn->course, turn->race, turn->seat, other);
    }
    if (rivals && faces == FACES_CAPTURE) {
        turn->race->due = DUE_RIVAL;
    } else {
        TELL(turn, EVENT_PASSED, .why = rivals ? REFUSAL_NEEDS_CAPTURE : REFUSAL_NO_RIVAL);
    }
}

static void tell_move(const Turn *turn, Route route, int steps) {
    int to = route.holes[route.count - 1];
    TELL(turn, EVENT_MOVED, .from = turn_racer(turn)->hole, .to = to, .count = route.count);
    memcpy(turn->events->items[turn->events->count - 1].path, route.holes, sizeof route.holes);
    if (to != turn->course->holes && route.count < steps) {
        TELL(turn, EVENT_BARRED, .to = to);
    }
}

static void meet_obstacle(Turn *turn, int hole) {
    const Obstacle *obstacle = &turn->course->obstacles[hole];
    if (race_is_hidden(turn->course, turn->race, hole)) {
        TELL(turn, EVENT_FOUND, .to = hole);
    }
    TELL(turn, EVENT_MET, .to = hole);
    if (obstacle->once) {
        TELL(turn, EVENT_USED_UP, .to = hole);
    }
    if (obstacle->once || obstacle->hidden) {
        hole_set_add(&turn->race->sprung, hole);
    }
    effects_set_off(turn, obstacle->effect);
}

static void land(Turn *turn, Landing landing, int steps) {
    int from = turn_racer(turn)->hole;
    if (turn->events) {
        /* Before the water is paid, without which the way would not be found. */
        Route route = race_route(turn->course, turn->race, turn->seat, steps, landing.hole);
        turn_pay(turn, ITEM_WATER, landing.water);
        tell_move(turn, route, steps);
    } else if (landing.water > 0) {
        turn_pay(turn, ITEM_WATER, landing.water);
    }
    turn_put(turn, turn->seat, landing.hole);
    turn_hit_others(turn, from);
    if (!turn->won && race_has_obstacle(turn->course, turn->race, landing.hole)) {
        meet_obstacle(turn, landing.hole);
    }
}

static void advance(Turn *turn, int steps) {
    Landing landings[MAX_HOLES];
    int count = race_landings(turn->course, turn->race, turn->seat, steps, landings);
    if (count == 0) {
        TELL(turn, EVENT_PASSED, .why = REFUSAL_OVERRUN);
    } else if (count == 1) {
        land(turn, landings[0], steps);
    } else {
        turn->race->due = DUE_MOVE;
    }
}

static void throw_for_piece(Turn *turn, int faces) {
    const Course *course = turn->course;
    Racer *racer = turn_racer(turn);
    int steps = course_steps(course, faces);
    turn->race->again = course->again >> faces & 1U;
    if (racer->held) {
        struggle(turn, faces);
    } else if (racer->hole == course->holes) {
        duel(turn, faces);
    } else if (racer->hole == HOLE_OUTSIDE && faces == FACES_SIG) {
        TELL(turn, EVENT_ENTERED, .from = HOLE_OUTSIDE, .to = 1, .count = 1, .path = {1});
        turn_put(turn, turn->seat, 1);
    } else if (course->rest && steps == 0) {
        int count = turn_add_items(racer, ITEM_WATER, 1);
        TELL(turn, EVENT_RESTED, .to = racer->hole, .count = count, .item = ITEM_WATER);
    } else if (racer->hole == HOLE_OUTSIDE || steps == 0) {
        TELL(turn, EVENT_PASSED, .why = racer->hole == HOLE_OUTSIDE ? REFUSAL_NEEDS_ENTRY : REFUSAL_NO_STEPS);
    } else {
        advance(turn, steps);
    }
}

static void throw_for_outcome(Turn *turn, int faces) {
    int hole = turn_racer(turn)->hole;
    Effect outcome = turn->course->obstacles[hole].outcomes[faces];
    if (outcome.kind == DO_NOTHING) {
        TELL(turn, EVENT_FIZZLED, .to = hole);
    }
    effects_set_off(turn, outcome);
}

static TurnEnd finish(Turn *turn) {
    Race *race = turn->race;
    if (race->due != DUE_THROW) {
        return TURN_WAITS;
    }
    const Racer *racer = turn_racer(turn);
    bool again = race->again && racer->hole != HOLE_OUT && racer->hole != turn->course->holes && !racer->misses;
    race->again = false;
    if (turn->won || !again) {
        return turn->won ? TURN_WON : TURN_OVER;
    }
    TELL(turn, EVENT_AGAIN);
    return TURN_AGAIN;
}

TurnEnd spiral_throw(const Course *course, Race *race, int seat, int faces, Events *events) {
    Turn turn = {course, race, seat, events};
    Due due = race_due(course, race, seat);
    race->due = DUE_THROW;
    if (due == DUE_HUNTER) {
        hunter_walk(&turn, faces);
    } else if (due == DUE_OUTCOME) {
        throw_for_outcome(&turn, faces);
    } else {
        throw_for_piece(&turn, faces);
    }
    return finish(&turn);
}

static int legal_moves(const Course *course, const Race *race, int seat, int faces, Action legal[MAX_HOLES]) {
    Landing landings[MAX_HOLES];
    int count = race_landings(course, race, seat, course_steps(course, faces), landings);
    for (int i = 0; i < count; i++) {
        legal[i] = action_move((Move){race->racers[seat].hole, landings[i].hole});
    }
    return count;
}

static int legal_options(const Course *course, const Racer *racer, Action legal[MAX_HOLES]) {
    const Offer *offer = &course->obstacles[racer->hole].offer;
    int count = 0;
    for (int option = 0; option < offer->count; option++) {
        if (race_can_pay(racer, &offer->options[option])) {
            legal[count++] = action_pick(option);
        }
    }
    return count;
}

int spiral_legal(const Course *course, const Race *race, int seat, int faces, Action legal[MAX_HOLES]) {
    if (race->due == DUE_MOVE) {
        return legal_moves(course, race, seat, faces, legal);
    }
    if (race->due == DUE_OPTION) {
        return legal_options(course, &race->racers[seat], legal);
    }
    int count = 0;
    for (int other = 0; other < race->seats; other++) {
        if (race->due == DUE_TARGET && other != seat && race_is_on_track(course, race, other)) {
            legal[count++] = action_target(other);
        } else if (race->due != DUE_TARGET && spiral_is_rival(course, race, seat, other)) {
            legal[count++] = action_remove(other);
        }
    }
    return count;
}

static void move_to(Turn *turn, int hole, int steps) {
    int water = race_route(turn->course, turn->race, turn->seat, steps, hole).water;
    land(turn, (Landing){hole, water}, steps);
}

TurnEnd spiral_choose(const Course *course, Race *race, int seat, int faces, Action action, Events *events) {
    Turn turn = {course, race, seat, events};
    Effect pending = race->pending;
    race->due = DUE_THROW;
    race->pending = (Effect){0};
    switch (action.kind) {
    case ACTION_THROW:
    case ACTION_SPLIT:
    case ACTION_DRAW:
    case ACTION_RESIGN: break;
    case ACTION_MOVE: move_to(&turn, action.move.to, course_steps(course, faces)); break;
    case ACTION_PICK: effects_pick(&turn, action.option); break;
    case ACTION_TARGET: effects_befall(&turn, pending, action.rival); break;
    case ACTION_REMOVE:
        TELL(&turn, EVENT_KILLED, .other = action.rival, .to = course->holes);
        turn_put_out(&turn, action.rival);
        break;
    }
    return finish(&turn);
}

int spiral_pass_sticks(Race *race, int seat, Events *events) {
    for (;;) {
        seat = race_in_turn(race, seat, 1);
        Racer *racer = &race->racers[seat];
        if (!race->hunting && racer->hole == HOLE_OUT) {
            continue;
        }
        if (racer->misses == 0) {
            return seat;
        }
        racer->misses--;
        EVENTS_ADD(events, EVENT_MISSED, .seat = seat, .camp = seat, .to = racer->hole, .count = racer->misses);
    }
}
