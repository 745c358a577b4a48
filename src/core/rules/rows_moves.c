/* Which moves a value allows on a rows board, and why it allows no others. */
#include "rules/course.h"
#include "rules/rows.h"

/* One side with one value to spend. */
typedef struct {
    const RowsRules *rules;
    const RowsBoard *board;
    Side side;
    int steps;
    bool enters;
    bool must_enter;
} Mover;

typedef struct {
    RowsMove move;
    Refusal why; /* it may not be made */
} Landing;

static Stride stride_of(const RowsRules *rules, const RowsBoard *board, Side side, int hole) {
    return rows_stride_at(rules, side, hole, rows_marked(board->returning, hole));
}

static uint32_t queue_of(const Mover *mover) {
    return mover->board->waiting[rows_row_for(mover->rules, mover->side, 0)];
}

static int foremost_column(const Mover *mover) {
    return mover->side == SIDE_PEBBLES ? 31 - __builtin_clz(queue_of(mover)) : __builtin_ctz(queue_of(mover));
}

static Refusal why_not_from(const Mover *mover, int hole) {
    const RowsRules *rules = mover->rules;
    if (!rows_is_waiting(mover->board, hole)) {
        if (rows_is_far(rules, mover->side, hole) && rows_is_held(rules, mover->board, mover->side)) {
            return REFUSAL_HELD_BACK;
        }
        return mover->must_enter ? REFUSAL_MUST_ENTER : REFUSAL_NONE;
    }
    if (!mover->enters) {
        return rules->preset == ROWS_MZAB ? REFUSAL_NEEDS_ENTRY : REFUSAL_NEEDS_ONE;
    }
    bool queues = rules->entry == ENTRY_QUEUE && hole % ROW_STRIDE != foremost_column(mover);
    return queues ? REFUSAL_NOT_FOREMOST : REFUSAL_NONE;
}

/* No game that blocks has a fork. */
static Refusal why_not_past(const Mover *mover, Stride at, int steps) {
    Block block = rows_game(mover->rules)->block;
    Side blocker = block == BLOCK_FRIENDS ? mover->side : side_other(mover->side);
    for (int step = 1; step < steps && block != BLOCK_NONE; step++) {
        Stride next[2] = {at};
        rows_strides_ahead(mover->rules, at, 1, next);
        at = next[0];
        if (rows_has(mover->board, blocker, rows_stride_hole(mover->rules, mover->side, at))) {
            return block == BLOCK_FRIENDS ? REFUSAL_FRIEND_IN_WAY : REFUSAL_ENEMY_IN_WAY;
        }
    }
    return REFUSAL_NONE;
}

static Refusal why_not_on(const Mover *mover, int hole) {
    Side enemy = side_other(mover->side);
    if (rows_has(mover->board, mover->side, hole)) {
        if (!rows_game(mover->rules)->stacks) {
            return REFUSAL_OWN_PIECE;
        }
        return rows_is_waiting(mover->board, hole) ? REFUSAL_WAITING_FRIEND : REFUSAL_NONE;
    }
    bool safe = mover->rules->end == END_REFUGE && rows_has(mover->board, enemy, hole) &&
                rows_is_far(mover->rules, enemy, hole);
    return safe ? REFUSAL_SAFE_PIECE : REFUSAL_NONE;
}

/* Where the value would take a piece that may move, allowed or not. There is none past the end of the path. */
static int list_landings(const Mover *mover, int hole, Landing landings[2]) {
    const RowsRules *rules = mover->rules;
    Stride from = stride_of(rules, mover->board, mover->side, hole);
    int steps = mover->steps;
    if (rows_is_waiting(mover->board, hole)) {
        steps = rules->entry == ENTRY_QUEUE ? rules->columns - from.along : 1;
    }
    Stride ends[2];
    int count = rows_strides_ahead(rules, from, steps, ends);
    for (int i = 0; i < count; i++) {
        int to = rows_stride_hole(rules, mover->side, ends[i]);
        Refusal why = why_not_past(mover, from, steps);
        landings[i] = (Landing){{{hole, to}, mover->steps, .returning = ends[i].lap >= rows_game(rules)->rows},
                                why != REFUSAL_NONE ? why : why_not_on(mover, to)};
    }
    return count;
}

static int piece_moves(const Mover *mover, int hole, RowsMove moves[4]) {
    Landing landings[2];
    int ends = why_not_from(mover, hole) == REFUSAL_NONE ? list_landings(mover, hole, landings) : 0;
    int count = 0;
    for (int i = 0; i < ends; i++) {
        if (landings[i].why == REFUSAL_NONE) {
            moves[count++] = landings[i].move;
        }
    }
    for (int i = 0, whole = count; i < whole && mover->steps == 1 && mover->board->heights[hole] > 1; i++) {
        moves[count] = moves[i];
        moves[count++].split = true;
    }
    return count;
}

static int row_moves(const Mover *mover, int row, uint32_t columns, RowsMove *moves) {
    int count = 0;
    for (; columns; columns &= columns - 1) {
        count += piece_moves(mover, rows_hole(row, __builtin_ctz(columns)), moves + count);
    }
    return count;
}

static Mover mover_of(const RowsRules *rules, const RowsBoard *board, Side side, int steps) {
    Mover mover = {rules, board, side, .steps = steps};
    mover.enters = queue_of(&mover) && rows_value_enters(rules, steps);
    if (mover.enters && rules->entry == ENTRY_FORCED) {
        RowsMove entries[MAX_MOVES];
        mover.must_enter = row_moves(&mover, rows_row_for(rules, side, 0), queue_of(&mover), entries) > 0;
    }
    return mover;
}

int rows_moves(const RowsRules *rules, const RowsBoard *board, Side side, int steps,
               RowsMove moves[MAX_MOVES]) {
    Mover mover = mover_of(rules, board, side, steps);
    int count = 0;
    for (int lap = 0; lap < rows_game(rules)->rows && steps > 0; lap++) {
        int row = rows_row_for(rules, side, lap);
        uint32_t stuck = mover.enters ? 0 : board->waiting[row];
        count += row_moves(&mover, row, board->pieces[side][row] & ~stuck, moves + count);
    }
    return count;
}

int rows_piece_moves(const RowsRules *rules, const RowsBoard *board, Side side, int steps, int hole,
                     RowsMove moves[4]) {
    Mover mover = mover_of(rules, board, side, steps);
    return steps > 0 ? piece_moves(&mover, hole, moves) : 0;
}

int rows_hand_moves(const RowsRules *rules, const RowsBoard *board, Side side, const Hand *hand,
                    RowsMove moves[MAX_HAND_MOVES]) {
    int count = 0;
    for (int steps = 1; steps <= MAX_VALUE; steps++) {
        count += hand->of[steps] ? rows_moves(rules, board, side, steps, moves + count) : 0;
    }
    return count;
}

static Refusal why_not_by(const Mover *mover, Move move) {
    Refusal why = why_not_from(mover, move.from);
    if (why != REFUSAL_NONE) {
        return why;
    }
    Landing landings[2];
    int count = list_landings(mover, move.from, landings);
    why = count > 0 ? REFUSAL_WRONG_HOLE : REFUSAL_OVERRUN;
    for (int i = 0; i < count && why != REFUSAL_NONE; i++) {
        why = move.to == NO_HOLE || move.to == landings[i].move.holes.to ? landings[i].why : why;
    }
    return why;
}

/* The smallest value that bears on the move gives the reason, since it is the one that enters. */
Refusal rows_why_not(const RowsRules *rules, const RowsBoard *board, Side side, const Hand *hand, Move move) {
    if (!rows_on_board(rules, move.from) || board->heights[move.from] == 0) {
        return REFUSAL_NO_PIECE;
    }
    if (!rows_has(board, side, move.from)) {
        return REFUSAL_ENEMY_PIECE;
    }
    Refusal reason = REFUSAL_NO_STEPS;
    for (int steps = 1; steps <= MAX_VALUE; steps++) {
        if (hand->of[steps] > 0) {
            Mover mover = mover_of(rules, board, side, steps);
            Refusal why = why_not_by(&mover, move);
            bool tells_more = reason == REFUSAL_NO_STEPS || reason == REFUSAL_WRONG_HOLE;
            reason = why == REFUSAL_NONE || tells_more ? why : reason;
        }
    }
    return reason;
}

/* The piece furthest on is the one that a player expects to move, so its reason is given. */
Refusal rows_why_no_move(const RowsRules *rules, const RowsBoard *board, Side side, const Hand *hand) {
    int place = rows_game(rules)->rows * rules->columns - 1;
    while (place > 0 && !rows_has(board, side, rows_hole_at(rules, side, place))) {
        place--;
    }
    return rows_why_not(rules, board, side, hand, (Move){rows_hole_at(rules, side, place), NO_HOLE});
}

static bool leads_to(const RowsRules *rules, Side side, Stride from, int steps, int hole) {
    Stride ends[2];
    int count = rows_strides_ahead(rules, from, steps, ends);
    return rows_stride_hole(rules, side, ends[0]) == hole ||
           rows_stride_hole(rules, side, ends[count - 1]) == hole;
}

int rows_route(const RowsRules *rules, const RowsBoard *board, Side side, RowsMove move, int holes[MAX_STEPS]) {
    if (rows_is_waiting(board, move.holes.from)) {
        holes[0] = move.holes.to;
        return 1;
    }
    Stride at = stride_of(rules, board, side, move.holes.from);
    for (int step = 1; step <= move.steps; step++) {
        Stride next[2];
        bool forks = rows_strides_ahead(rules, at, 1, next) > 1;
        at = next[forks && !leads_to(rules, side, next[0], move.steps - step, move.holes.to)];
        holes[step - 1] = rows_stride_hole(rules, side, at);
    }
    return move.steps;
}
