#include "rules/turn.h"

static SeatSet rivals_at_home(const Course *course, const Race *race, int seat) {
    SeatSet rivals = 0;
    for (int other = 0; other < race->seats; other++) {
        rivals |= race_is_rival(course, race, seat, other) << other;
    }
    return rivals;
}

TurnEnd race_throw_at_home(const Course *course, Race *race, int seat, int faces, Events *events) {
    Turn *turn = &(Turn){course, race, seat, events};
    if (race->hunting) {
        hunter_throw(turn, faces);
    } else if (faces == FACES_CAPTURE && rivals_at_home(course, race, seat)) {
        race->due = DUE_RIVAL;
    } else {
        TELL(turn, EVENT_PASSED,
             .why = rivals_at_home(course, race, seat) ? REFUSAL_NEEDS_CAPTURE : REFUSAL_NO_RIVAL);
    }
    return phases_finish(turn);
}

static void use(Turn *turn, int thing) {
    turn->race->turn.opened = true;
    turn->site = SITE_THING + thing;
    turn->node = course_effect(turn->course, turn->site);
    turn_add_items(turn, turn->seat, (Item)(ITEM_THING + thing), -1);
    TELL(turn, EVENT_USED, .to = turn_racer(turn)->hole, .count = 1, .item = (Item)(ITEM_THING + thing));
    effects_begin(turn, turn->site, turn->node, 0);
}

TurnEnd race_act(const Course *course, Race *race, int seat, Action action, Events *events) {
    if (race->due == DUE_THROW && action.kind == ACTION_THROW) {
        return race_throw(course, race, seat, action.faces, events);
    }
    if (race->due == DUE_MOVE) {
        return race_move(course, race, seat, action.move.to, events);
    }
    Turn turn = {course, race, seat, events};
    Due due = race->due;
    race->due = DUE_THROW;
    if (due == DUE_THROW) {
        use(&turn, action.option);
    } else if (due == DUE_TRICK) {
        phases_trick(&turn, (Trick)action.option);
    } else if (due == DUE_RIVAL) {
        TELL(&turn, EVENT_KILLED, .other = action.rival, .to = course->holes);
        turn_put_out(&turn, action.rival);
    } else {
        effects_answer(&turn, due, action);
    }
    return phases_finish(&turn);
}

TurnEnd race_set_off(const Course *course, Race *race, int seat, EffectRef effect, Events *events) {
    Turn turn = {course, race, seat, events};
    bool is_rule = effect.site >= SITE_RULE && effect.site < SITE_THING;
    SeatSet them = race_whom(course, race, seat, &(Effect){.who = WHO_OTHERS});
    race->due = DUE_THROW;
    race->turn.phase = is_rule && course->rules[effect.site - SITE_RULE].when == WHEN_THROW ? PHASE_THROW_RULES
                                                                                            : PHASE_CLOSING;
    race->turn.next = (uint8_t)course->rule_count;
    if (effect.node == 0 && effect.site < SITE_THING) {
        phases_set_off(&turn, effect.site, is_rule ? them : 0);
    } else {
        effects_begin(&turn, effect.site, course_node(course, effect), them);
    }
    return phases_finish(&turn);
}

static int legal_moves(const Course *course, const Race *race, int seat, Action legal[MAX_HOLES]) {
    Landing landings[MAX_HOLES];
    int count = race_landings(course, race, seat, race->turn.worth, landings);
    for (int i = 0; i < count; i++) {
        legal[i] = action_move((Move){race->racers[seat].hole, landings[i].hole});
    }
    return count;
}

static int legal_seats(SeatSet seats, Action (*make)(int seat), Action legal[MAX_RACERS]) {
    int count = 0;
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        if (seats >> seat & 1U) {
            legal[count++] = make(seat);
        }
    }
    return count;
}

int race_legal(const Course *course, const Race *race, int seat, Action legal[MAX_HOLES]) {
    switch (race->due) {
    case DUE_MOVE: return legal_moves(course, race, seat, legal);
    case DUE_OPTION: return effects_options(race_waiting(course, race), &race->racers[seat], legal);
    case DUE_TARGET:
        return legal_seats(race_whom(course, race, seat, race_waiting(course, race)), action_target, legal);
    case DUE_RIVAL: return legal_seats(rivals_at_home(course, race, seat), action_remove, legal);
    case DUE_TRICK: return phases_tricks(course, race, seat, legal);
    case DUE_CARD: return effects_cards(course, race, race_waiting(course, race)->amount - 1, legal);
    case DUE_THROW:
    case DUE_OUTCOME:
    case DUE_HUNTER:
    case DUE_WORTH:
    case DUE_DUEL:
    case DUE_REPLY:
    case DUE_NOTHING: break;
    }
    return 0;
}

int race_usable(const Course *course, const Race *race, int seat, Action usable[MAX_THINGS]) {
    int count = 0;
    for (int thing = 0; thing < course->thing_count; thing++) {
        if (race->racers[seat].items[ITEM_THING + thing] > 0 && course->things[thing].use.kind != DO_NOTHING) {
            usable[count++] = action_use(thing);
        }
    }
    return count > 0 && race->due == DUE_THROW && !race->turn.opened && race_is_on_track(course, race, seat)
               ? count
               : 0;
}

/* Returns false if the rounds have run out. */
static bool begin_round(Turn *turn) {
    Race *race = turn->race;
    if (race->round == turn->course->rounds) {
        TELL(turn, EVENT_TIME_UP, .count = race->round);
        turn_end_race(turn, turn->course->goal == GOAL_TOGETHER ? RACE_LOST : RACE_WON);
        return false;
    }
    race->round++;
    race->round_owed = true;
    if (race->heeds_rounds) {
        TELL(turn, EVENT_ROUND, .count = race->round);
    }
    return true;
}

static TurnEnd begin_turn(Turn *turn) {
    Race *race = turn->race;
    race->turn = (TurnState){PHASE_TO_THROW};
    if (race->quiet || race->round < 2 || !race_is_racing(turn->course, race, turn->seat)) {
        return TURN_READY;
    }
    race->turn.phase = PHASE_ROUND_RULES;
    race->turn.next = race->round_owed ? 0 : MAX_RULES;
    race->round_owed = false;
    return phases_finish(turn);
}

/* It ends, since each turn that passes uses up one to miss or takes a piece off the track for good. */
TurnEnd race_pass_sticks_slowly(const Course *course, Race *race, int *seat, Events *events) {
    Turn turn = {course, race, *seat, events};
    TurnEnd end = TURN_OVER;
    while (end == TURN_OVER) {
        turn.seat = race_in_turn(race, turn.seat, 1);
        Racer *racer = turn_racer(&turn);
        if (turn.seat == race->first && !begin_round(&turn)) {
            return TURN_FINAL;
        }
        if (racer->misses > 0) {
            racer->misses--;
            TELL(&turn, EVENT_MISSED, .to = racer->hole, .count = racer->misses);
        } else if (racer->hole == HOLE_OUT ? race->hunting
                                           : racer->hole != course->holes || course->goal != GOAL_TOGETHER) {
            end = begin_turn(&turn);
        }
    }
    *seat = turn.seat;
    return end;
}
