/* The order of a turn and of a thrown move. Each step notes what comes next before it sets anything off, since
 * an effect may stop for an action. */
#include "base/memory.h"
#include "rules/turn.h"

SELDOM void phases_set_off(Turn *turn, int site, SeatSet them) {
    const Effect *effect = turn->node = course_effect(turn->course, site);
    turn->site = site;
    if (site >= SITE_RULE) {
        TELL(turn, EVENT_RULE, .to = turn_racer(turn)->hole, .count = site - SITE_RULE);
    } else {
        if (race_is_hidden(turn->course, turn->race, site)) {
            TELL(turn, EVENT_FOUND, .to = site);
            hole_set_add(&turn->race->found, site);
        }
        TELL(turn, EVENT_MET, .to = site);
        if (turn->course->obstacles[site].once) {
            TELL(turn, EVENT_USED_UP, .to = site);
            hole_set_add(&turn->race->off, site);
        }
    }
    effects_begin(turn, site, effect, them);
}

static bool has_obstacle(const Turn *turn, int hole, When when) {
    return race_has_obstacle(turn->course, turn->race, hole) && turn->course->obstacles[hole].when == when;
}

/* Sets off the next rule of this moment, or returns false if there is none. */
static bool next_rule(Turn *turn, When when, SeatSet them) {
    TurnState *state = &turn->race->turn;
    while (state->next < turn->course->rule_count) {
        const CourseRule *rule = &turn->course->rules[state->next++];
        if (rule->when == when && race_is_round_of(turn->race, rule->every) &&
            (!rule->on || rule->on >> state->faces & 1U)) {
            phases_set_off(turn, SITE_RULE + state->next - 1, them);
            return true;
        }
    }
    return false;
}

static void meet_obstacle(Turn *turn) {
    int hole = turn_racer(turn)->hole;
    turn_enter(turn, PHASE_CLOSING);
    if (!turn->race->turn.disturbed && race_has_obstacle(turn->course, turn->race, hole) &&
        turn->course->obstacles[hole].when != WHEN_TURN) {
        phases_set_off(turn, hole, 0);
    }
}

static void spring_next_trap(Turn *turn) {
    TurnState *state = &turn->race->turn;
    while (!state->disturbed && ++state->next < turn->race->seats) {
        int owner = race_in_turn(turn->race, turn->seat, state->next);
        Racer *racer = &turn->race->racers[owner];
        if (racer->trap_hole == turn_racer(turn)->hole) {
            turn->site = racer->trap.site;
            turn->node = course_node(turn->course, racer->trap);
            TELL(turn, EVENT_TRAPPED, .other = owner, .to = racer->trap_hole);
            racer->trap_hole = 0;
            racer->trap = (EffectRef){0};
            effects_begin(turn, turn->site, effect_child(turn->node, 0), (SeatSet)(1U << owner));
            return;
        }
    }
    meet_obstacle(turn);
}

/* Tells the steps of the route from `first` up to `end`. */
static void tell_steps(const Turn *turn, const Route *route, int first, int end) {
    if (turn->events) {
        TELL(turn, EVENT_MOVED, .from = turn_racer(turn)->hole, .to = route->holes[end - 1],
             .count = end - first);
        memcpy(turn->events->items[turn->events->count - 1].path, route->holes + first,
               (size_t)(end - first) * sizeof *route->holes);
    }
}

SELDOM static void tell_last_steps(const Turn *turn) {
    const TurnState *state = &turn->race->turn;
    const Landing *way = &state->way;
    Route route = landing_route(turn->course, state->from, way);
    tell_steps(turn, &route, state->next, route.count);
    if (way->hole != turn->course->holes && !way->back && way->length < state->worth) {
        TELL(turn, EVENT_BARRED, .to = way->hole);
    }
}

static void come_down(Turn *turn) {
    TurnState *state = &turn->race->turn;
    const Landing *way = &state->way;
    if (turn->events) {
        tell_last_steps(turn);
    }
    turn_put(turn, turn->seat, way->hole);
    state->disturbed = turn_racer(turn)->hole != way->hole;
    state->met = turn_hit_others(turn, state->from);
    if (!turn->race->quiet) {
        turn_enter(turn, PHASE_MEET_RULES);
    } else if (turn_goes_on(turn)) {
        meet_obstacle(turn);
    }
}

static void pass_on(Turn *turn) {
    TurnState *state = &turn->race->turn;
    if (state->disturbed) {
        turn_enter(turn, PHASE_CLOSING);
        return;
    }
    Route route = landing_route(turn->course, state->from, &state->way);
    for (int step = state->next; step < state->way.length - 1; step++) {
        int hole = route.holes[step];
        if (has_obstacle(turn, hole, WHEN_PASS)) {
            tell_steps(turn, &route, state->next, step + 1);
            state->next = (uint8_t)(step + 1);
            turn_racer(turn)->hole = (int16_t)hole;
            phases_set_off(turn, hole, 0);
            return;
        }
    }
    come_down(turn);
}

SELDOM static SeatSet in_the_way(const Turn *turn, const Landing *way) {
    Route route = landing_route(turn->course, turn_racer(turn)->hole, way);
    SeatSet seats = 0;
    for (int step = 0; step < way->length - 1; step++) {
        for (int seat = 0; seat < turn->race->seats; seat++) {
            seats |= (turn->race->racers[seat].hole == route.holes[step]) << seat;
        }
    }
    return seats;
}

static void move(Turn *turn, Landing way) {
    TurnState *state = &turn->race->turn;
    state->from = turn_racer(turn)->hole;
    state->way = way;
    turn_enter(turn, PHASE_PASSING);
    if (way.water > 0) {
        turn_pay(turn, ITEM_WATER, way.water);
    }
    if (turn->race->quiet) {
        come_down(turn);
    } else {
        state->overtaken = turn->course->rule_count > 0 ? in_the_way(turn, &state->way) : 0;
    }
}

SELDOM static void look_for_ways(Turn *turn) {
    Landing landings[MAX_HOLES];
    int count = race_landings(turn->course, turn->race, turn->seat, turn->race->turn.worth, landings);
    if (count == 0) {
        TELL(turn, EVENT_PASSED, .why = REFUSAL_OVERRUN);
    } else if (count == 1) {
        move(turn, landings[0]);
    } else {
        turn->race->due = DUE_MOVE;
    }
}

static void advance(Turn *turn) {
    const Racer *racer = turn_racer(turn);
    int worth = turn->race->turn.worth;
    if (!race_way_is_clear(turn->course, turn->race, racer->hole, worth + racer->items[ITEM_WATER])) {
        look_for_ways(turn);
    } else if (racer->items[ITEM_WATER] > 0) {
        turn->race->due = DUE_MOVE;
    } else {
        move(turn, (Landing){(int16_t)(racer->hole + worth), .length = (uint8_t)worth});
    }
}

SELDOM static void struggle(Turn *turn, int faces) {
    Racer *racer = turn_racer(turn);
    int hole = racer->hole;
    const Effect *hold = turn->node = course_node(turn->course, racer->hold);
    turn->site = racer->hold.site;
    bool good = hold_is_good(hold, faces);
    if (good && ++racer->good < hold->times) {
        TELL(turn, EVENT_STRUGGLED, .to = hole, .count = hold->times - racer->good);
    } else if (!good && (hold->tries == 0 || ++racer->failed < hold->tries)) {
        TELL(turn, EVENT_STUCK, .to = hole, .count = hold->tries - racer->failed);
    } else {
        turn_free(racer);
        TELL(turn, good ? EVENT_FREED : EVENT_RELEASED, .to = hole);
        effects_begin(turn, turn->site, effect_child(hold, good ? CHILD_THEN : CHILD_ELSE), 0);
    }
    turn->site = 0;
}

int phases_tricks(const Course *course, const Race *race, int seat, Action legal[TRICK_COUNT]) {
    int water = race->racers[seat].items[ITEM_WATER];
    int count = 0;
    if (water < MAX_ITEMS) {
        legal[count++] = action_pick(TRICK_WATER);
    }
    legal[count++] = action_pick(TRICK_STEPS);
    if (water > 0 && race_trick_rival(course, race, seat) != NO_SEAT) {
        legal[count++] = action_pick(TRICK_SWAP);
    }
    return count;
}

static void rest(Turn *turn, int water) {
    int count = turn_add_items(turn, turn->seat, ITEM_WATER, water);
    TELL(turn, EVENT_RESTED, .to = turn_racer(turn)->hole, .count = count, .item = ITEM_WATER);
}

SELDOM void phases_trick(Turn *turn, Trick trick) {
    TELL(turn, EVENT_TRICK, .to = turn_racer(turn)->hole, .count = trick);
    switch (trick) {
    case TRICK_WATER: rest(turn, TRICK_WATER_GAINED); break;
    case TRICK_STEPS:
        turn->race->turn.worth = TRICK_WORTH;
        advance(turn);
        break;
    case TRICK_SWAP:
        turn_pay(turn, ITEM_WATER, 1);
        turn_swap(turn, race_trick_rival(turn->course, turn->race, turn->seat));
        break;
    }
}

static void take_blank(Turn *turn) {
    Action legal[TRICK_COUNT];
    if (turn->course->tricks && phases_tricks(turn->course, turn->race, turn->seat, legal) > 1) {
        turn->race->due = DUE_TRICK;
    } else if (turn->course->tricks) {
        phases_trick(turn, TRICK_STEPS);
    } else if (turn->course->rest) {
        rest(turn, 1);
    } else {
        TELL(turn, EVENT_PASSED, .why = REFUSAL_NO_STEPS);
    }
}

static void use_throw(Turn *turn) {
    const TurnState *state = &turn->race->turn;
    turn_enter(turn, PHASE_CLOSING);
    if (state->disturbed) {
        return;
    }
    if (turn_racer(turn)->held) {
        struggle(turn, state->faces);
    } else if (state->worth == 0) {
        take_blank(turn);
    } else {
        advance(turn);
    }
}

SELDOM static void count_things(Turn *turn) {
    const Course *course = turn->course;
    uint8_t *held = turn_racer(turn)->items + ITEM_THING;
    int plain = turn->race->turn.worth;
    int worth = plain;
    for (int thing = 0; thing < course->thing_count; thing++) {
        worth += held[thing] ? course->things[thing].steps : 0;
    }
    if (plain > 0 && worth != plain) {
        effects_set_worth(turn, worth < 1 ? 1 : worth);
    }
    for (int thing = 0; thing < course->thing_count; thing++) {
        if (held[thing] && course->things[thing].fades) {
            held[thing]--;
            TELL(turn, EVENT_FADED, .to = turn_racer(turn)->hole, .count = 1,
                 .item = (Item)(ITEM_THING + thing));
        }
    }
}

static void throw_outside(Turn *turn, int faces) {
    if (faces == FACES_SIG) {
        TELL(turn, EVENT_ENTERED, .from = HOLE_OUTSIDE, .to = 1, .count = 1, .path = {1});
        turn_put(turn, turn->seat, 1);
    } else if (turn->course->rest && turn->race->turn.worth == 0) {
        rest(turn, 1);
    } else {
        TELL(turn, EVENT_PASSED, .why = REFUSAL_NEEDS_ENTRY);
    }
}

static void take_throw(Turn *turn, int faces) {
    TurnState *state = &turn->race->turn;
    state->faces = (uint8_t)faces;
    state->worth = (uint8_t)course_steps(turn->course, faces);
    state->again |= turn->course->again >> faces & 1U;
    state->opened = true;
    state->disturbed = false;
    if (turn_racer(turn)->hole == HOLE_OUTSIDE) {
        turn_enter(turn, PHASE_CLOSING);
        throw_outside(turn, faces);
    } else if (turn->race->quiet) {
        use_throw(turn);
    } else {
        count_things(turn);
        turn_enter(turn, PHASE_THROW_RULES);
    }
}

static void end_turn_rules(Turn *turn) {
    turn_enter(turn, PHASE_TO_THROW);
    if (has_obstacle(turn, turn_racer(turn)->hole, WHEN_TURN)) {
        phases_set_off(turn, turn_racer(turn)->hole, 0);
    }
}

static void take_step(Turn *turn) {
    const TurnState *state = &turn->race->turn;
    switch (state->phase) {
    case PHASE_TO_THROW:
    case PHASE_CLOSING: break;
    case PHASE_ROUND_RULES:
        if (!next_rule(turn, WHEN_ROUND, 0)) {
            turn_enter(turn, turn_is_on_track(turn) ? PHASE_TURN_RULES : PHASE_TO_THROW);
        }
        break;
    case PHASE_TURN_RULES:
        if (!next_rule(turn, WHEN_TURN, 0)) {
            end_turn_rules(turn);
        }
        break;
    case PHASE_THROW_RULES:
        if (!next_rule(turn, WHEN_THROW, 0)) {
            use_throw(turn);
        }
        break;
    case PHASE_PASSING: pass_on(turn); break;
    case PHASE_MEET_RULES:
        if (!state->met || !next_rule(turn, WHEN_MEET, state->met)) {
            turn_enter(turn, PHASE_OVERTAKE_RULES);
        }
        break;
    case PHASE_OVERTAKE_RULES:
        if (!state->overtaken || !next_rule(turn, WHEN_OVERTAKE, state->overtaken)) {
            turn_enter(turn, PHASE_TRAPS);
        }
        break;
    case PHASE_TRAPS: spring_next_trap(turn); break;
    }
}

SELDOM static TurnEnd go_on(Turn *turn) {
    Race *race = turn->race;
    TurnState *state = &race->turn;
    while (state->phase != PHASE_CLOSING && state->phase != PHASE_TO_THROW && turn_goes_on(turn)) {
        take_step(turn);
    }
    if (race->due != DUE_THROW) {
        return race->ending ? TURN_FINAL : TURN_WAITS;
    }
    bool owed = state->phase == PHASE_TO_THROW || (state->again && !turn_racer(turn)->misses);
    if (!owed || !race_is_racing(turn->course, race, turn->seat)) {
        return TURN_OVER;
    }
    if (state->phase != PHASE_TO_THROW) {
        state->again = false;
        turn_enter(turn, PHASE_TO_THROW);
        TELL(turn, EVENT_AGAIN);
    }
    return TURN_READY;
}

/* Mostly the turn is simply over. */
TurnEnd phases_finish(Turn *turn) {
    const Race *race = turn->race;
    return race->turn.phase == PHASE_CLOSING && race->due == DUE_THROW && !race->turn.again ? TURN_OVER
                                                                                            : go_on(turn);
}

__attribute__((flatten)) TurnEnd race_throw_racing(const Course *course, Race *race, int seat, int faces,
                                                   Events *events) {
    Turn turn = {course, race, seat, events};
    take_throw(&turn, faces);
    return phases_finish(&turn);
}

__attribute__((flatten)) TurnEnd race_move(const Course *course, Race *race, int seat, int to, Events *events) {
    Turn turn = {course, race, seat, events};
    int taken = to - race->racers[seat].hole;
    Landing way = race->open && taken >= race->turn.worth
                      ? (Landing){(int16_t)to, (uint8_t)(taken - race->turn.worth), (uint8_t)taken}
                      : race_landing(course, race, seat, race->turn.worth, to);
    race->due = DUE_THROW;
    move(&turn, way);
    return phases_finish(&turn);
}
