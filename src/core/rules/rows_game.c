/* Rows behind the interface of game.h: whose turn it is, and the events of a move. */
#include "rules/game_table.h"

static void start(const Rules *rules, Position *position) {
    position->board = rows_start(&rules->rows);
}

static int camps(const Rules *rules) {
    (void)rules;
    return SIDES;
}

static int camp_of(const Rules *rules, int seat) {
    return (int)rules->sides[seat];
}

static Due due(const Rules *rules, const Position *position) {
    (void)rules;
    return position->status == STATUS_CHOOSE ? DUE_MOVE : DUE_THROW;
}

static const Sticks *plain_sticks(const Rules *rules) {
    return rows_sticks(&rules->rows);
}

static Sticks sticks(const Rules *rules) {
    Sticks own = PALM_STICKS;
    own.throws[FACES_SIG].again = rules->rows.extra_throw;
    return own;
}

static bool has_duels(const Rules *rules) {
    (void)rules;
    return false;
}

static HoleName hole_name(const Rules *rules, int hole) {
    (void)rules;
    return (HoleName){{(char)('a' + hole % ROW_STRIDE), (char)('1' + hole / ROW_STRIDE)}};
}

static int list_legal(const Rules *rules, const Position *position, Action legal[MAX_LEGAL]) {
    Move moves[MAX_MOVES];
    int count =
        rows_moves(&rules->rows, &position->board, rules->sides[position->seat], position->faces, moves);
    for (int i = 0; i < count; i++) {
        legal[i] = action_move(moves[i]);
    }
    return count;
}

static Route route(const Rules *rules, const Position *position, Move move) {
    Route way = {0};
    way.count = rows_path(&rules->rows, &position->board, rules->sides[position->seat], position->faces, move,
                          way.holes);
    return way;
}

static Refusal why_not(const Rules *rules, const Position *position, Piece piece) {
    return rows_why_stuck(&rules->rows, &position->board, rules->sides[position->seat], position->faces,
                          piece.hole);
}

static Refusal why_illegal(const Rules *rules, const Position *position, Action action) {
    if (action.kind != ACTION_MOVE) {
        return REFUSAL_OTHER_GAME;
    }
    if (position->status == STATUS_THROW) {
        return REFUSAL_THROW_DUE;
    }
    Refusal stuck = why_not(rules, position, (Piece){.hole = action.move.from});
    return stuck != REFUSAL_NONE ? stuck : REFUSAL_WRONG_HOLE;
}

static void end_throw(const Rules *rules, Position *position, Events *events) {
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

static void apply_throw(const Rules *rules, Position *position, Events *events) {
    Side side = rules->sides[position->seat];
    Move moves[MAX_MOVES];
    if (rows_moves(&rules->rows, &position->board, side, position->faces, moves) > 0) {
        position->status = STATUS_CHOOSE;
        return;
    }
    EVENTS_ADD(events, EVENT_PASSED, .seat = position->seat, .camp = (int)side,
               .why = rows_why_no_move(&rules->rows, &position->board, side, position->faces));
    end_throw(rules, position, events);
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

static void apply_choice(const Rules *rules, Position *position, Action action, Events *events) {
    Move move = action.move;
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
        end_throw(rules, position, events);
    } else {
        game_end(position, outcome == ROWS_WON ? (int)side : NO_CAMP, events);
    }
}

static int list_pieces(const Rules *rules, const Position *position, Piece pieces[MAX_PIECES]) {
    const RowsBoard *board = &position->board;
    int count = 0;
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int place = 0; place < ROWS * rules->rows.columns; place++) {
            int hole = rows_hole_at(&rules->rows, side, place);
            if (rows_has(board, side, hole)) {
                pieces[count++] = (Piece){(int)side, hole, .waiting = rows_is_waiting(board, side, hole)};
            }
        }
    }
    return count;
}

static int place_of(const Rules *rules, const Position *position, int camp) {
    (void)rules;
    return camp == position->winner ? 1 : 2;
}

const GameTable ROWS_TABLE = GAME_TABLE(MAX_SEATS, true);
