#include "rules/game.h"

Action action_throw(int faces) {
    return (Action){.kind = ACTION_THROW, .faces = faces};
}

Action action_move(RowsMove move) {
    return (Action){.kind = ACTION_MOVE, .move = move};
}

Action action_remove(int rival) {
    return (Action){.kind = ACTION_REMOVE, .rival = rival};
}

bool action_equal(Action a, Action b) {
    return a.kind == b.kind && a.faces == b.faces && a.move.from == b.move.from && a.move.to == b.move.to &&
           a.rival == b.rival;
}

Position game_start(const Rules *rules) {
    Position position = {.seat = rules->first, .winner = NO_CAMP, .last_seat = {NO_SEAT, NO_SEAT}};
    if (rules->kind == GAME_ROWS) {
        position.board = rows_start(&rules->rows);
    } else {
        position.race.seats = rules->seats;
    }
    return position;
}

bool game_is_over(const Position *position) {
    return position->status == STATUS_WON || position->status == STATUS_DRAWN;
}

int game_camps(const Rules *rules) {
    return rules->kind == GAME_ROWS ? SIDES : rules->seats;
}

int game_camp_of(const Rules *rules, int seat) {
    return rules->kind == GAME_ROWS ? (int)rules->sides[seat] : seat;
}

int game_legal(const Rules *rules, const Position *position, Action legal[MAX_LEGAL]) {
    int count = 0;
    if (position->status == STATUS_CHOOSE && rules->kind == GAME_ROWS) {
        RowsMove moves[MAX_MOVES];
        count =
            rows_moves(&rules->rows, &position->board, rules->sides[position->seat], position->faces, moves);
        for (int i = 0; i < count; i++) {
            legal[i] = action_move(moves[i]);
        }
    } else if (position->status == STATUS_CHOOSE) {
        for (int rival = 0; rival < rules->seats; rival++) {
            if (spiral_is_rival(&rules->course, &position->race, position->seat, rival)) {
                legal[count++] = action_remove(rival);
            }
        }
    }
    return count;
}

static void end_game(Position *position, int winner, Events *events) {
    position->status = winner == NO_CAMP ? STATUS_DRAWN : STATUS_WON;
    position->winner = winner;
    EVENTS_ADD(events, winner == NO_CAMP ? EVENT_DRAWN : EVENT_WON, .seat = position->seat, .camp = winner);
}

static void end_rows_throw(const Rules *rules, Position *position, Events *events) {
    Side side = rules->sides[position->seat];
    position->status = STATUS_THROW;
    if (rows_throws_again(&rules->rows, position->faces)) {
        EVENTS_ADD(events, EVENT_AGAIN, .seat = position->seat, .camp = (int)side);
        return;
    }
    position->last_seat[side] = position->seat;
    int seat = position->last_seat[side_other(side)];
    do {
        seat = (seat + 1) % rules->seats;
    } while (rules->sides[seat] == side);
    position->seat = seat;
}

static void end_spiral_throw(const Rules *rules, Position *position, TurnEnd end, Events *events) {
    int winner = spiral_winner(&rules->course, &position->race);
    position->status = end == TURN_CHOOSES_RIVAL ? STATUS_CHOOSE : STATUS_THROW;
    if (winner != NO_SEAT) {
        end_game(position, winner, events);
    } else if (end == TURN_OVER) {
        position->seat = spiral_pass_sticks(&position->race, position->seat, events);
    }
}

static void apply_throw(const Rules *rules, Position *position, int faces, Events *events) {
    int seat = position->seat;
    int camp = game_camp_of(rules, seat);
    RowsMove moves[MAX_MOVES];
    position->faces = faces;
    position->throws++;
    EVENTS_ADD(events, EVENT_THREW, .seat = seat, .camp = camp, .count = faces);
    if (rules->kind == GAME_SPIRAL) {
        end_spiral_throw(rules, position, spiral_throw(&rules->course, &position->race, seat, faces, events),
                         events);
    } else if (rows_moves(&rules->rows, &position->board, (Side)camp, faces, moves) > 0) {
        position->status = STATUS_CHOOSE;
    } else {
        EVENTS_ADD(events, EVENT_PASSED, .seat = seat, .camp = camp,
                   .why = rows_why_no_move(&rules->rows, &position->board, (Side)camp, faces));
        end_rows_throw(rules, position, events);
    }
}

static void tell_move(const Rules *rules, const Position *position, RowsMove move, Events *events) {
    const RowsBoard *board = &position->board;
    Side side = rules->sides[position->seat];
    EventKind kind = rows_is_waiting(board, side, move.from) ? EVENT_ENTERED : EVENT_MOVED;
    Event moved = {kind, .seat = position->seat, .camp = (int)side, .from = move.from, .to = move.to};
    moved.count = rows_path(&rules->rows, board, side, position->faces, move, moved.path);
    events->items[events->count++] = moved;
    if (rows_has(board, side_other(side), move.to)) {
        EVENTS_ADD(events, EVENT_KILLED, .seat = position->seat, .camp = (int)side,
                   .other = (int)side_other(side), .to = move.to);
    }
}

/* The queue keeps its order, so its pieces before and after a move pair off from the front. */
static void tell_shuffle(const Rules *rules, const Position *position, const RowsBoard *before, int entered,
                         Events *events) {
    Side side = rules->sides[position->seat];
    for (int place = rules->rows.columns - 2, front = place + 1; place >= 0; place--) {
        int from = rows_hole_at(&rules->rows, side, place);
        if (from == entered || !rows_is_waiting(before, side, from)) {
            continue;
        }
        while (!rows_is_waiting(&position->board, side, rows_hole_at(&rules->rows, side, front))) {
            front--;
        }
        int to = rows_hole_at(&rules->rows, side, front--);
        if (to != from) {
            EVENTS_ADD(events, EVENT_SHUFFLED, .seat = position->seat, .camp = (int)side, .from = from,
                       .to = to);
        }
    }
}

static void apply_move(const Rules *rules, Position *position, RowsMove move, Events *events) {
    Side side = rules->sides[position->seat];
    RowsBoard before = position->board;
    if (events) {
        tell_move(rules, position, move, events);
    }
    rows_play(&rules->rows, &position->board, side, move);
    if (events && rules->rows.entry == ENTRY_QUEUE && rows_is_waiting(&before, side, move.from)) {
        tell_shuffle(rules, position, &before, move.from, events);
    }
    RowsOutcome outcome = rows_outcome(&rules->rows, &position->board, side);
    if (outcome == ROWS_GOES_ON) {
        end_rows_throw(rules, position, events);
    } else {
        end_game(position, outcome == ROWS_WON ? (int)side : NO_CAMP, events);
    }
}

static Refusal check_choice(const Rules *rules, const Position *position, Action action) {
    Action legal[MAX_LEGAL];
    int count = game_legal(rules, position, legal);
    for (int i = 0; i < count; i++) {
        if (action_equal(action, legal[i])) {
            return REFUSAL_NONE;
        }
    }
    if (action.kind == ACTION_REMOVE) {
        return REFUSAL_NOT_A_RIVAL;
    }
    Side side = rules->sides[position->seat];
    Refusal stuck = rows_why_stuck(&rules->rows, &position->board, side, position->faces, action.move.from);
    return stuck != REFUSAL_NONE ? stuck : REFUSAL_WRONG_HOLE;
}

static Refusal check(const Rules *rules, const Position *position, Action action) {
    if (game_is_over(position)) {
        return REFUSAL_GAME_OVER;
    }
    if (action.kind == ACTION_THROW) {
        if (action.faces < 0 || action.faces > sticks_count(rules->kind)) {
            return REFUSAL_NO_SUCH_THROW;
        }
        return position->status == STATUS_THROW ? REFUSAL_NONE : REFUSAL_CHOICE_DUE;
    }
    if ((action.kind == ACTION_MOVE) != (rules->kind == GAME_ROWS)) {
        return REFUSAL_OTHER_GAME;
    }
    return position->status == STATUS_THROW ? REFUSAL_THROW_DUE : check_choice(rules, position, action);
}

Refusal game_apply(const Rules *rules, Position *position, Action action, Events *events) {
    if (events) {
        events->count = 0;
    }
    Refusal refusal = check(rules, position, action);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    switch (action.kind) {
    case ACTION_THROW: apply_throw(rules, position, action.faces, events); break;
    case ACTION_MOVE: apply_move(rules, position, action.move, events); break;
    case ACTION_REMOVE:
        spiral_remove(&position->race, position->seat, action.rival, events);
        end_spiral_throw(rules, position, TURN_OVER, events);
        break;
    }
    if (++position->actions == MAX_ACTIONS && !game_is_over(position)) {
        end_game(position, NO_CAMP, events);
    }
    return REFUSAL_NONE;
}

Refusal game_why_not(const Rules *rules, const Position *position, Piece piece) {
    if (position->status != STATUS_CHOOSE) {
        return game_is_over(position) ? REFUSAL_GAME_OVER : REFUSAL_THROW_DUE;
    }
    if (rules->kind == GAME_SPIRAL) {
        return check_choice(rules, position, action_remove(piece.camp));
    }
    return rows_why_stuck(&rules->rows, &position->board, rules->sides[position->seat], position->faces,
                          piece.hole);
}

static int rows_pieces(const RowsRules *rules, const RowsBoard *board, Piece pieces[MAX_PIECES]) {
    int count = 0;
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int place = 0; place < ROWS * rules->columns; place++) {
            int hole = rows_hole_at(rules, side, place);
            if (rows_has(board, side, hole)) {
                pieces[count++] = (Piece){(int)side, hole, .waiting = rows_is_waiting(board, side, hole)};
            }
        }
    }
    return count;
}

int game_pieces(const Rules *rules, const Position *position, Piece pieces[MAX_PIECES]) {
    if (rules->kind == GAME_ROWS) {
        return rows_pieces(&rules->rows, &position->board, pieces);
    }
    int count = 0;
    for (int seat = 0; seat < rules->seats; seat++) {
        const Racer *racer = &position->race.racers[seat];
        if (racer->hole != HOLE_OUT) {
            pieces[count++] =
                (Piece){seat, racer->hole, racer->hole == HOLE_OUTSIDE, racer->held, racer->misses};
        }
    }
    return count;
}
