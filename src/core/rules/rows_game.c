/* Rows behind the interface of game.h: whose turn it is, and the events of a move. */
#include "rules/rows_game.h"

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

static bool has_lull(const Rules *rules, const Position *position, Lull lull) {
    const RowsBoard *board = &position->board;
    bool throws = position->status == STATUS_THROW;
    bool all_wait = true;
    (void)rules;
    for (int row = 0; row < ROWS; row++) {
        all_wait &= board->waiting[row] == (board->pieces[SIDE_PEBBLES][row] | board->pieces[SIDE_TWIGS][row]);
    }
    switch (lull) {
    case LULL_ENTERING: return throws && all_wait;
    case LULL_POOL: return throws && hand_size(&position->hand) > 0;
    case LULL_CHASE: return rows_count(board, SIDE_PEBBLES) == 1 && rows_count(board, SIDE_TWIGS) == 1;
    case LULL_NONE:
    case LULL_DUEL:
    case LULL_ALONE: break;
    }
    return false;
}

static Lull lull_of(const Rules *rules, const Position *position) {
    return has_lull(rules, position, LULL_POOL)       ? LULL_POOL
           : has_lull(rules, position, LULL_CHASE)    ? LULL_CHASE
           : has_lull(rules, position, LULL_ENTERING) ? LULL_ENTERING
                                                      : LULL_NONE;
}

static const Sticks *plain_sticks(const Rules *rules) {
    return rows_game(&rules->rows)->sticks;
}

static Sticks sticks(const Rules *rules) {
    Sticks own = *plain_sticks(rules);
    for (int faces = 0; faces <= own.count; faces++) {
        own.throws[faces].again = rows_throws_again(&rules->rows, faces);
    }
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

static int list_moves(const Rules *rules, const Position *position, RowsMove moves[MAX_HAND_MOVES]) {
    return rows_hand_moves(&rules->rows, &position->board, rules->sides[position->seat], &position->hand,
                           moves);
}

static int list_legal(const Rules *rules, const Position *position, Action legal[MAX_LEGAL]) {
    _Static_assert((int)MAX_HAND_MOVES <= (int)MAX_LEGAL, "every move of a hand can be listed");
    RowsMove moves[MAX_HAND_MOVES];
    int count = list_moves(rules, position, moves);
    for (int i = 0; i < count; i++) {
        legal[i] = rows_action(moves[i]);
    }
    return count;
}

RowsMove rows_move_of(const Rules *rules, const Position *position, Action action) {
    RowsMove moves[MAX_HAND_MOVES];
    int index = list_moves(rules, position, moves) - 1;
    while (index > 0 && !action_equal(rows_action(moves[index]), action)) {
        index--;
    }
    return moves[index];
}

static Route route(const Rules *rules, const Position *position, Move move) {
    Route way = {0};
    way.count = rows_route(&rules->rows, &position->board, rules->sides[position->seat],
                           rows_move_of(rules, position, action_move(move)), way.holes);
    return way;
}

static Refusal why_no_such_move(const Rules *rules, const Position *position, Move move) {
    return rows_why_not(&rules->rows, &position->board, rules->sides[position->seat], &position->hand, move);
}

static Refusal why_not(const Rules *rules, const Position *position, Piece piece) {
    return why_no_such_move(rules, position, (Move){piece.hole, NO_HOLE});
}

static Refusal why_illegal(const Rules *rules, const Position *position, Action action) {
    if (action.kind != ACTION_MOVE && action.kind != ACTION_SPLIT) {
        return REFUSAL_OTHER_GAME;
    }
    if (position->status == STATUS_THROW) {
        return REFUSAL_THROW_DUE;
    }
    Refusal why = why_not(rules, position, (Piece){.hole = action.move.from});
    why = why != REFUSAL_NONE ? why : why_no_such_move(rules, position, action.move);
    return why != REFUSAL_NONE ? why : action.kind == ACTION_SPLIT ? REFUSAL_NO_SPLIT : REFUSAL_WRONG_HOLE;
}

/* The same seat throws on if its last throw earned that, which the last of a pool never did. */
static void pass_sticks(const Rules *rules, Position *position, Events *events) {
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

static void play_on(const Rules *rules, Position *position, bool has_moved, Events *events) {
    Side side = rules->sides[position->seat];
    RowsMove moves[MAX_HAND_MOVES];
    if (list_moves(rules, position, moves) > 0) {
        position->status = STATUS_CHOOSE;
        return;
    }
    if (!has_moved || hand_size(&position->hand) > 0) {
        EVENTS_ADD(events, EVENT_PASSED, .seat = position->seat, .camp = (int)side,
                   .count = has_moved ? hand_size(&position->hand) : 0,
                   .why = rows_why_no_move(&rules->rows, &position->board, side, &position->hand));
    }
    position->hand = (Hand){0};
    pass_sticks(rules, position, events);
}

static void apply_throw(const Rules *rules, Position *position, Events *events) {
    int steps = plain_sticks(rules)->throws[position->faces].steps;
    position->hand.of[steps] += steps > 0;
    if (rows_game(&rules->rows)->pooled && rows_throws_again(&rules->rows, position->faces)) {
        pass_sticks(rules, position, events);
    } else {
        play_on(rules, position, false, events);
    }
}

static void tell_move(const Rules *rules, const Position *position, RowsMove move, Events *events) {
    const RowsBoard *board = &position->board;
    Side side = rules->sides[position->seat];
    Move holes = move.holes;
    Event moved = {rows_is_waiting(board, holes.from) ? EVENT_ENTERED : EVENT_MOVED,
                   .seat = position->seat,
                   .camp = (int)side,
                   .from = holes.from,
                   .to = holes.to,
                   .pieces = move.split ? 1 : board->heights[holes.from]};
    moved.count = rows_route(&rules->rows, board, side, move, moved.path);
    events->items[events->count++] = moved;
    if (rows_kills(board, side, holes) > 0) {
        EVENTS_ADD(events, EVENT_KILLED, .seat = position->seat, .camp = (int)side,
                   .other = (int)side_other(side), .to = holes.to, .pieces = board->heights[holes.to]);
    }
}

/* The queue keeps its order, so its pieces before and after a move pair off from the front. */
static void tell_shuffle(const Rules *rules, const Position *position, const RowsBoard *before, int entered,
                         Events *events) {
    Side side = rules->sides[position->seat];
    for (int place = rules->rows.columns - 2, front = place + 1; place >= 0; place--) {
        int from = rows_hole_at(&rules->rows, side, place);
        if (from == entered || !rows_is_waiting(before, from)) {
            continue;
        }
        while (!rows_is_waiting(&position->board, rows_hole_at(&rules->rows, side, front))) {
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
    RowsMove move = rows_move_of(rules, position, action);
    Side side = rules->sides[position->seat];
    RowsBoard before = position->board;
    if (events) {
        tell_move(rules, position, move, events);
    }
    rows_play(&rules->rows, &position->board, side, move);
    position->hand.of[move.steps]--;
    if (events && rules->rows.entry == ENTRY_QUEUE && rows_is_waiting(&before, move.holes.from)) {
        tell_shuffle(rules, position, &before, move.holes.from, events);
    }
    RowsOutcome outcome = rows_outcome(&rules->rows, &position->board, side);
    if (outcome == ROWS_GOES_ON) {
        play_on(rules, position, true, events);
    } else {
        Side winner = outcome == ROWS_WON ? side : side_other(side);
        position->hand = (Hand){0};
        game_end(position, outcome == ROWS_DRAWN ? NO_CAMP : (int)winner, events);
    }
}

static int list_pieces(const Rules *rules, const Position *position, Piece pieces[MAX_PIECES]) {
    const RowsRules *rows = &rules->rows;
    const RowsBoard *board = &position->board;
    int count = 0;
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int place = 0; place < rows_game(rows)->rows * rows->columns; place++) {
            int hole = rows_hole_at(rows, side, place);
            bool far = rows_is_far(rows, side, hole);
            for (int left = rows_has(board, side, hole) ? board->heights[hole] : 0; left > 0; left--) {
                pieces[count++] =
                    (Piece){(int)side,
                            hole,
                            .waiting = rows_is_waiting(board, hole),
                            .held = far && left == 1 && rows_is_held(rows, board, side),
                            .returning = rows_marked(board->returning, hole),
                            .safe = far && rows->end == END_REFUGE,
                            .stack = left == 1 && board->heights[hole] > 1 ? board->heights[hole] : 0};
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
