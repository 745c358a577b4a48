#include "rules/game_table.h"
#include "rules/random.h"

static const GameTable *table_of(GameKind kind) {
    switch (kind) {
    case GAME_ROWS: return &ROWS_TABLE;
    case GAME_SPIRAL: break;
    }
    return &RACE_TABLE;
}

Position game_start(const Rules *rules) {
    Position position = {.seat = rules->first, .winner = NO_CAMP, .last_seat = {NO_SEAT, NO_SEAT}};
    table_of(rules->kind)->start(rules, &position);
    return position;
}

bool game_is_over(const Position *position) {
    return position->status >= STATUS_WON;
}

int game_camps(const Rules *rules) {
    return table_of(rules->kind)->camps(rules);
}

int game_camp_of(const Rules *rules, int seat) {
    return table_of(rules->kind)->camp_of(rules, seat);
}

int game_most_seats(GameKind kind) {
    return table_of(kind)->most_seats;
}

bool game_has_duels(const Rules *rules) {
    return table_of(rules->kind)->has_duels(rules);
}

HoleName game_hole_name(const Rules *rules, int hole) {
    return table_of(rules->kind)->hole_name(rules, hole);
}

const Sticks *game_usual_sticks(GameKind kind) {
    return kind == GAME_ROWS ? &PALM_STICKS : &SPLIT_STICKS;
}

const Sticks *game_plain_sticks(const Rules *rules) {
    return table_of(rules->kind)->plain_sticks(rules);
}

Sticks game_sticks(const Rules *rules) {
    return table_of(rules->kind)->sticks(rules);
}

Sticks game_sticks_for(const Rules *rules, Due due) {
    return due == DUE_HUNTER ? course_hunter_sticks(&rules->course) : game_sticks(rules);
}

Due game_due(const Rules *rules, const Position *position) {
    return game_is_over(position) ? DUE_NOTHING : table_of(rules->kind)->due(rules, position);
}

Lull game_lull(const Rules *rules, const Position *position) {
    return game_is_over(position) ? LULL_NONE : table_of(rules->kind)->lull_of(rules, position);
}

bool game_has_lull(const Rules *rules, const Position *position, Lull lull) {
    return !game_is_over(position) && table_of(rules->kind)->has_lull(rules, position, lull);
}

int game_legal(const Rules *rules, const Position *position, Action legal[MAX_LEGAL]) {
    return position->status == STATUS_CHOOSE ? table_of(rules->kind)->list_legal(rules, position, legal) : 0;
}

int game_usable(const Rules *rules, const Position *position, Action usable[MAX_THINGS]) {
    return position->status == STATUS_THROW
               ? race_usable(&rules->course, &position->race, position->seat, usable)
               : 0;
}

Action game_next_card(const Rules *rules, const Position *position, uint64_t seed) {
    Action cards[MAX_LEGAL];
    Random lot = random_seeded(random_mix(~seed) ^ random_mix((uint64_t)position->race.draws));
    return cards[random_below(&lot, game_legal(rules, position, cards))];
}

Route game_route(const Rules *rules, const Position *position, Move move) {
    return table_of(rules->kind)->route(rules, position, move);
}

Refusal game_why_not(const Rules *rules, const Position *position, Piece piece) {
    if (position->status != STATUS_CHOOSE) {
        return game_is_over(position) ? REFUSAL_GAME_OVER : REFUSAL_THROW_DUE;
    }
    return table_of(rules->kind)->why_not(rules, position, piece);
}

int game_pieces(const Rules *rules, const Position *position, Piece pieces[MAX_PIECES]) {
    return table_of(rules->kind)->list_pieces(rules, position, pieces);
}

int game_place(const Rules *rules, const Position *position, int camp) {
    return position->status == STATUS_WON ? table_of(rules->kind)->place_of(rules, position, camp) : 0;
}

void game_end(Position *position, int winner, Events *events) {
    position->status = winner == NO_CAMP ? STATUS_DRAWN : STATUS_WON;
    position->winner = winner;
    EVENTS_ADD(events, winner == NO_CAMP ? EVENT_DRAWN : EVENT_WON, .seat = position->seat, .camp = winner);
}

bool game_can_resign(const Rules *rules, const Position *position) {
    return table_of(rules->kind)->resigns && !game_is_over(position);
}

static void resign(const Rules *rules, Position *position, Events *events) {
    int camp = game_camp_of(rules, position->seat);
    EVENTS_ADD(events, EVENT_RESIGNED, .seat = position->seat, .camp = camp);
    game_end(position, 1 - camp, events);
}

static Refusal check_choice(const Rules *rules, const Position *position, Action action) {
    Action legal[MAX_LEGAL];
    int count =
        action.kind == ACTION_USE ? game_usable(rules, position, legal) : game_legal(rules, position, legal);
    for (int i = 0; i < count; i++) {
        if (action_equal(action, legal[i])) {
            return REFUSAL_NONE;
        }
    }
    return table_of(rules->kind)->why_illegal(rules, position, action);
}

static Refusal check(const Rules *rules, const Position *position, Action action) {
    if (game_is_over(position)) {
        return REFUSAL_GAME_OVER;
    }
    if (action.kind == ACTION_RESIGN) {
        return game_can_resign(rules, position) ? REFUSAL_NONE : REFUSAL_OTHER_GAME;
    }
    if (action.kind == ACTION_DRAW) {
        return REFUSAL_NONE;
    }
    if (action.kind != ACTION_THROW) {
        return check_choice(rules, position, action);
    }
    if (action.faces < 0 || action.faces > game_plain_sticks(rules)->count) {
        return REFUSAL_NO_SUCH_THROW;
    }
    return position->status == STATUS_THROW ? REFUSAL_NONE : REFUSAL_CHOICE_DUE;
}

static void tell_throw(const Rules *rules, const Position *position, Events *events) {
    const Race *race = &position->race;
    Due due = game_due(rules, position);
    int seat = due == DUE_REPLY ? race_first_rival(race, position->seat, race->turn.them) : position->seat;
    EVENTS_ADD(events, EVENT_THREW, .seat = position->seat, .camp = game_camp_of(rules, seat),
               .count = position->faces, .due = due, .cause = race->turn.waiting,
               .pooling = hand_size(&position->hand) > 0);
}

Refusal game_apply(const Rules *rules, Position *position, Action action, Events *events) {
    if (events) {
        events->count = 0;
    }
    Refusal refusal = check(rules, position, action);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if (action.kind == ACTION_THROW) {
        position->faces = action.faces;
        position->throws++;
        if (events) {
            tell_throw(rules, position, events);
        }
        table_of(rules->kind)->apply_throw(rules, position, events);
    } else if (action.kind == ACTION_RESIGN) {
        resign(rules, position, events);
    } else if (action.kind == ACTION_DRAW) {
        position->status = STATUS_DRAWN;
        EVENTS_ADD(events, EVENT_DRAWN, .seat = position->seat, .camp = NO_CAMP, .count = 1);
    } else {
        table_of(rules->kind)->apply_choice(rules, position, action, events);
    }
    if (++position->actions == MAX_ACTIONS && !game_is_over(position)) {
        game_end(position, NO_CAMP, events);
    }
    return REFUSAL_NONE;
}
