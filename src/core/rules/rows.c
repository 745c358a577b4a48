#include "rules/rows.h"

RowsRules rows_preset_mzab(int columns) {
    return (RowsRules){columns, columns, ENTRY_QUEUE, END_CIRCUIT, true};
}

RowsRules rows_preset_one_way(int columns) {
    return (RowsRules){columns, columns, ENTRY_STEP, END_STOP, false};
}

const Sticks *rows_sticks(const RowsRules *rules) {
    (void)rules;
    return &PALM_STICKS;
}

int rows_version(const RowsRules *rules) {
    (void)rules;
    return 1;
}

/* Turns the order in which a side runs the rows into a row, and back. */
static int row_for(Side side, int lap) {
    return side == SIDE_PEBBLES ? lap : ROWS - 1 - lap;
}

/* Turns a distance along a row's arrows into a column, and back. */
static int along_arrows(const RowsRules *rules, int row, int distance) {
    return row % 2 == 0 ? distance : rules->columns - 1 - distance;
}

static uint32_t bit_of(int hole) {
    return 1U << (hole % ROW_STRIDE);
}

int rows_hole_at(const RowsRules *rules, Side side, int place) {
    int columns = rules->columns;
    int lap = (place >= columns) + (place >= 2 * columns) + (place >= 3 * columns);
    int row = row_for(side, lap);
    return rows_hole(row, along_arrows(rules, row, place - lap * columns));
}

int rows_place_of(const RowsRules *rules, Side side, int hole) {
    int row = hole / ROW_STRIDE;
    return row_for(side, row) * rules->columns + along_arrows(rules, row, hole % ROW_STRIDE);
}

RowsBoard rows_start(const RowsRules *rules) {
    RowsBoard board = {0};
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int place = rules->columns - rules->pieces; place < rules->columns; place++) {
            board.waiting[side] |= bit_of(rows_hole_at(rules, side, place));
        }
        board.pieces[side][row_for(side, 0)] = board.waiting[side];
    }
    return board;
}

bool rows_on_board(const RowsRules *rules, int hole) {
    return hole >= 0 && hole / ROW_STRIDE < ROWS && hole % ROW_STRIDE < rules->columns;
}

bool rows_is_waiting(const RowsBoard *board, Side side, int hole) {
    return hole / ROW_STRIDE == row_for(side, 0) && (board->waiting[side] & bit_of(hole));
}

int rows_count(const RowsBoard *board, Side side) {
    const uint32_t *rows = board->pieces[side];
    return __builtin_popcountll((uint64_t)rows[0] << 32 | rows[1]) +
           __builtin_popcountll((uint64_t)rows[2] << 32 | rows[3]);
}

bool rows_throws_again(const RowsRules *rules, int faces) {
    return rules->extra_throw && faces == FACES_SIG;
}

/* The bit of the waiting piece nearest the way out; some piece must be waiting. */
static uint32_t foremost(const RowsBoard *board, Side side) {
    uint32_t waiting = board->waiting[side];
    return 1U << (side == SIDE_PEBBLES ? 31 - __builtin_clz(waiting) : __builtin_ctz(waiting));
}

/* The places, at most two, that lie `steps` on. The shortest loop is 8 holes, so a move forks once at most. */
static int places_ahead(const RowsRules *rules, int place, int steps, int ends[2]) {
    int fork = 3 * rules->columns;
    int length = 4 * rules->columns;
    int loop = 2 * rules->columns;
    int end = place + steps;
    if (rules->end == END_STOP) {
        ends[0] = end;
        return end < length;
    }
    bool before_fork = place < fork || end >= length;
    if (end >= length) {
        end -= loop;
    }
    ends[0] = end;
    ends[1] = end - loop;
    return before_fork && end >= fork ? 2 : 1;
}

/* Lists the moves of one piece; when it has none, `why` gets the reason. */
static inline int piece_moves(const RowsRules *rules, const RowsBoard *board, Side side, int faces, int hole,
                              RowsMove moves[2], Refusal *why) {
    int place = rows_place_of(rules, side, hole);
    int ends[2];
    int count = 1;
    if (!rows_is_waiting(board, side, hole)) {
        count = places_ahead(rules, place, PALM_STICKS.throws[faces].steps, ends);
    } else if (!PALM_STICKS.throws[faces].enters) {
        *why = REFUSAL_NEEDS_ENTRY;
        return 0;
    } else if (rules->entry == ENTRY_QUEUE && bit_of(hole) != foremost(board, side)) {
        *why = REFUSAL_NOT_FOREMOST;
        return 0;
    } else {
        ends[0] = rules->entry == ENTRY_QUEUE ? rules->columns : place + 1;
    }
    int found = 0;
    for (int i = 0; i < count; i++) {
        int to = rows_hole_at(rules, side, ends[i]);
        if (!rows_has(board, side, to)) {
            moves[found++] = (RowsMove){hole, to};
        }
    }
    *why = found ? REFUSAL_NONE : count ? REFUSAL_OWN_PIECE : REFUSAL_OVERRUN;
    return found;
}

int rows_moves(const RowsRules *rules, const RowsBoard *board, Side side, int faces,
               RowsMove moves[MAX_MOVES]) {
    int count = 0;
    Refusal why;
    if (PALM_STICKS.throws[faces].steps == 0) {
        return 0;
    }
    for (int lap = 0; lap < ROWS; lap++) {
        int row = row_for(side, lap);
        uint32_t left = board->pieces[side][row];
        if (lap == 0 && left && rules->entry == ENTRY_QUEUE) {
            left = foremost(board, side);
        }
        for (; left; left &= left - 1) {
            count += piece_moves(rules, board, side, faces, rows_hole(row, __builtin_ctz(left)), moves + count,
                                 &why);
        }
    }
    return count;
}

Refusal rows_why_stuck(const RowsRules *rules, const RowsBoard *board, Side side, int faces, int hole) {
    if (!rows_on_board(rules, hole)) {
        return REFUSAL_NO_PIECE;
    }
    if (!rows_has(board, side, hole)) {
        return rows_has(board, side_other(side), hole) ? REFUSAL_ENEMY_PIECE : REFUSAL_NO_PIECE;
    }
    RowsMove moves[2];
    Refusal why = REFUSAL_NO_STEPS;
    if (PALM_STICKS.throws[faces].steps > 0) {
        piece_moves(rules, board, side, faces, hole, moves, &why);
    }
    return why;
}

/* The piece furthest on is the one that a player expects to move, so its reason is given. */
Refusal rows_why_no_move(const RowsRules *rules, const RowsBoard *board, Side side, int faces) {
    int place = ROWS * rules->columns - 1;
    while (place > 0 && !rows_has(board, side, rows_hole_at(rules, side, place))) {
        place--;
    }
    return rows_why_stuck(rules, board, side, faces, rows_hole_at(rules, side, place));
}

static void walk(const RowsRules *rules, Side side, int place, int steps, bool turn_back, int path[MAX_STEPS]) {
    for (int step = 0; step < steps; step++) {
        place++;
        if (place == 4 * rules->columns || (turn_back && place == 3 * rules->columns)) {
            place -= 2 * rules->columns;
        }
        path[step] = rows_hole_at(rules, side, place);
    }
}

int rows_path(const RowsRules *rules, const RowsBoard *board, Side side, int faces, RowsMove move,
              int path[MAX_STEPS]) {
    int steps = PALM_STICKS.throws[faces].steps;
    if (steps <= 1 || rows_is_waiting(board, side, move.from)) {
        path[0] = move.to;
        return 1;
    }
    int place = rows_place_of(rules, side, move.from);
    walk(rules, side, place, steps, false, path);
    if (path[steps - 1] != move.to) {
        walk(rules, side, place, steps, true, path);
    }
    return steps;
}

static void shuffle_queue(const RowsRules *rules, RowsBoard *board, Side side) {
    int row = row_for(side, 0);
    uint32_t ahead = bit_of(rows_hole_at(rules, side, rules->columns - 1));
    uint32_t enemies = board->pieces[side_other(side)][row];
    uint32_t queue = board->waiting[side];
    for (int place = rules->columns - 2; place >= 0; place--) {
        uint32_t here = side == SIDE_PEBBLES ? ahead >> 1 : ahead << 1;
        if ((queue & here) && !((queue | enemies) & ahead)) {
            queue ^= here | ahead;
        }
        ahead = here;
    }
    board->waiting[side] = queue;
    board->pieces[side][row] = queue;
}

static void lift(RowsBoard *board, Side side, int hole) {
    board->pieces[side][hole / ROW_STRIDE] &= ~bit_of(hole);
    board->waiting[side] &= board->pieces[side][row_for(side, 0)];
}

void rows_play(const RowsRules *rules, RowsBoard *board, Side side, RowsMove move) {
    bool enters = rows_is_waiting(board, side, move.from);
    lift(board, side, move.from);
    lift(board, side_other(side), move.to);
    board->pieces[side][move.to / ROW_STRIDE] |= bit_of(move.to);
    if (enters && rules->entry == ENTRY_QUEUE) {
        shuffle_queue(rules, board, side);
    }
}

static bool run_out(const RowsBoard *board, Side side) {
    const uint32_t *own = board->pieces[side];
    return !(own[row_for(side, 0)] | own[1] | own[2] | board->pieces[side_other(side)][row_for(side, 3)]);
}

RowsOutcome rows_outcome(const RowsRules *rules, const RowsBoard *board, Side mover) {
    const uint32_t *enemy = board->pieces[side_other(mover)];
    if (!(enemy[0] | enemy[1] | enemy[2] | enemy[3])) {
        return ROWS_WON;
    }
    if (rules->end == END_STOP && (run_out(board, SIDE_PEBBLES) || run_out(board, SIDE_TWIGS))) {
        return ROWS_DRAWN;
    }
    return ROWS_GOES_ON;
}
