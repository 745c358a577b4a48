/* The race behind the interface of game.h. */
#include "rules/game_table.h"
#include "rules/race_trial.h"

static void start(const Rules *rules, Position *position) {
    position->race = race_start(&rules->course, rules->seats);
    position->race.first = (uint8_t)rules->first;
}

static int camps(const Rules *rules) {
    return rules->seats;
}

static int camp_of(const Rules *rules, int seat) {
    (void)rules;
    return seat;
}

static Due due(const Rules *rules, const Position *position) {
    return race_due(&rules->course, &position->race, position->seat);
}

static Lull lull_of_racer(const Rules *rules, const Race *race, int seat) {
    int hole = race->racers[seat].hole;
    if (hole != rules->course.holes) {
        return hole == HOLE_OUTSIDE ? LULL_ENTERING : LULL_NONE;
    }
    int arrived = 0;
    for (int other = 0; other < race->seats; other++) {
        arrived += race->racers[other].hole == hole;
    }
    return arrived > 1 ? LULL_DUEL : LULL_ALONE;
}

static Lull lull_of(const Rules *rules, const Position *position) {
    return due(rules, position) == DUE_THROW ? lull_of_racer(rules, &position->race, position->seat)
                                             : LULL_NONE;
}

static bool has_lull(const Rules *rules, const Position *position, Lull lull) {
    bool found = false;
    for (int seat = 0; seat < rules->seats; seat++) {
        found |= lull_of_racer(rules, &position->race, seat) == lull;
    }
    return found;
}

static const Sticks *plain_sticks(const Rules *rules) {
    (void)rules;
    return &SPLIT_STICKS;
}

static Sticks sticks(const Rules *rules) {
    return course_sticks(&rules->course);
}

static bool has_duels(const Rules *rules) {
    return rules->course.goal == GOAL_SURVIVE;
}

static HoleName hole_name(const Rules *rules, int hole) {
    return course_hole_name(&rules->course, hole);
}

static int list_legal(const Rules *rules, const Position *position, Action legal[MAX_LEGAL]) {
    return race_legal(&rules->course, &position->race, position->seat, legal);
}

static Route route(const Rules *rules, const Position *position, Move move) {
    const Course *course = &rules->course;
    return race_route(course, &position->race, position->seat, position->race.turn.worth, move.to);
}

static Refusal why_not(const Rules *rules, const Position *position, Piece piece) {
    const Race *race = &position->race;
    bool own = piece.camp == position->seat;
    if (race->due == DUE_MOVE) {
        return own ? REFUSAL_NONE : REFUSAL_ENEMY_PIECE;
    }
    if (race->due == DUE_TARGET) {
        bool reached =
            race_whom(&rules->course, race, position->seat, race_waiting(&rules->course, race)) >> piece.camp &
            1U;
        return reached ? REFUSAL_NONE : REFUSAL_NOT_A_TARGET;
    }
    if (race->due != DUE_RIVAL) {
        return REFUSAL_OTHER_CHOICE;
    }
    return race_is_rival(&rules->course, race, position->seat, piece.camp) ? REFUSAL_NONE : REFUSAL_NOT_A_RIVAL;
}

static Refusal why_illegal(const Rules *rules, const Position *position, Action action) {
    const Race *race = &position->race;
    int hole = race->racers[position->seat].hole;
    if (action.kind == ACTION_SPLIT) {
        return REFUSAL_OTHER_GAME;
    }
    if (action.kind == ACTION_USE) {
        return REFUSAL_CANNOT_USE;
    }
    if (position->status == STATUS_THROW) {
        return REFUSAL_THROW_DUE;
    }
    if (action.kind == ACTION_MOVE && race->due == DUE_MOVE) {
        return action.move.from == hole ? REFUSAL_WRONG_HOLE : REFUSAL_ENEMY_PIECE;
    }
    if (action.kind == ACTION_PICK && race->due == DUE_OPTION) {
        bool exists = action.option >= 0 && action.option < race_waiting(&rules->course, race)->count;
        return exists ? REFUSAL_CANNOT_PAY : REFUSAL_NO_SUCH_OPTION;
    }
    if (action.kind == ACTION_PICK && race->due == DUE_TRICK) {
        return REFUSAL_NO_SUCH_OPTION;
    }
    if (action.kind == ACTION_CARD && race->due == DUE_CARD) {
        return REFUSAL_NO_SUCH_CARD;
    }
    if (action.kind == ACTION_TARGET && race->due == DUE_TARGET) {
        return REFUSAL_NOT_A_TARGET;
    }
    return action.kind == ACTION_REMOVE && race->due == DUE_RIVAL ? REFUSAL_NOT_A_RIVAL : REFUSAL_OTHER_CHOICE;
}

static void conclude(const Rules *rules, Position *position, TurnEnd end, Events *events) {
    Race *race = &position->race;
    if (end == TURN_OVER) {
        race_pass_sticks(&rules->course, race, &position->seat, events);
    }
    position->status = due_is_throw(race->due) ? STATUS_THROW : STATUS_CHOOSE;
    if (race->ending == RACE_WON) {
        game_end(position, race_winner(&rules->course, race), events);
    } else if (race->ending == RACE_LOST) {
        position->status = STATUS_LOST;
        EVENTS_ADD(events, EVENT_DEFEATED, .seat = position->seat, .camp = NO_CAMP);
    }
}

static void apply_choice(const Rules *rules, Position *position, Action action, Events *events) {
    conclude(rules, position, race_act(&rules->course, &position->race, position->seat, action, events),
             events);
}

void race_fire(const Rules *rules, Position *position, EffectRef effect, Events *events) {
    events->count = 0;
    conclude(rules, position, race_set_off(&rules->course, &position->race, position->seat, effect, events),
             events);
}

static void apply_throw(const Rules *rules, Position *position, Events *events) {
    apply_choice(rules, position, (Action){ACTION_THROW, position->faces}, events);
}

static int list_pieces(const Rules *rules, const Position *position, Piece pieces[MAX_PIECES]) {
    const Race *race = &position->race;
    int count = 0;
    for (int seat = 0; seat < rules->seats; seat++) {
        const Racer *racer = &race->racers[seat];
        if (racer->hole != HOLE_OUT) {
            pieces[count++] =
                (Piece){seat, racer->hole, racer->hole == HOLE_OUTSIDE, racer->held, racer->misses};
        }
    }
    if (race_hunter_is_awake(race)) {
        pieces[count++] = (Piece){CAMP_HUNTER, race->hunter, race->hunter == HOLE_OUTSIDE};
    }
    return count;
}

static int place_of(const Rules *rules, const Position *position, int camp) {
    return race_place(&rules->course, &position->race, camp);
}

const GameTable RACE_TABLE = GAME_TABLE(MAX_RACERS, false);
