/* How a rows board starts, changes and ends. */
#include "rules/rows.h"

static void mark(uint32_t rows[ROWS], int hole, bool on) {
    uint32_t bit = 1U << (hole % ROW_STRIDE);
    rows[hole / ROW_STRIDE] = on ? rows[hole / ROW_STRIDE] | bit : rows[hole / ROW_STRIDE] & ~bit;
}

int hand_size(const Hand *hand) {
    int size = 0;
    for (int steps = 1; steps <= MAX_VALUE; steps++) {
        size += hand->of[steps];
    }
    return size;
}

static void add(RowsBoard *board, Side side, int hole, int pieces) {
    board->heights[hole] = (uint8_t)(board->heights[hole] + pieces);
    board->counts[side] = (uint8_t)(board->counts[side] + pieces);
    mark(board->pieces[side], hole, board->heights[hole] > 0);
    mark(board->waiting, hole, false);
    mark(board->returning, hole, false);
}

void rows_put(RowsBoard *board, Side side, int hole, bool waiting) {
    add(board, side, hole, 1);
    mark(board->waiting, hole, waiting);
}

RowsBoard rows_start(const RowsRules *rules) {
    RowsBoard board = {0};
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int place = rules->columns - rules->pieces; place < rules->columns; place++) {
            rows_put(&board, side, rows_hole_at(rules, side, place), rules->entry != ENTRY_FREE);
        }
    }
    return board;
}

static bool has_all_arrived(const RowsRules *rules, const RowsBoard *board, Side side) {
    const uint32_t *own = board->pieces[side];
    return !(own[rows_row_for(rules, side, 0)] | own[1] | own[2]);
}

bool rows_is_held(const RowsRules *rules, const RowsBoard *board, Side side) {
    return rows_game(rules)->held && !has_all_arrived(rules, board, side);
}

static void shuffle_queue(const RowsRules *rules, RowsBoard *board, Side side) {
    for (int along = rules->columns - 2; along >= 0; along--) {
        int hole = rows_stride_hole(rules, side, (Stride){0, along});
        int ahead = rows_stride_hole(rules, side, (Stride){0, along + 1});
        if (rows_is_waiting(board, hole) && board->heights[ahead] == 0) {
            add(board, side, hole, -1);
            rows_put(board, side, ahead, true);
        }
    }
}

void rows_play(const RowsRules *rules, RowsBoard *board, Side side, RowsMove move) {
    int from = move.holes.from;
    int to = move.holes.to;
    bool enters = rows_is_waiting(board, from);
    int pieces = move.split ? 1 : board->heights[from];
    add(board, side, from, -pieces);
    if (rows_has(board, side_other(side), to)) {
        add(board, side_other(side), to, -board->heights[to]);
    }
    add(board, side, to, pieces);
    mark(board->returning, to, move.returning);
    if (enters && rules->entry == ENTRY_QUEUE) {
        shuffle_queue(rules, board, side);
    }
}

static bool has_run_out(const RowsRules *rules, const RowsBoard *board, Side side) {
    Side enemy = side_other(side);
    return has_all_arrived(rules, board, side) && !board->pieces[enemy][rows_row_for(rules, enemy, 0)];
}

static bool have_passed(const RowsBoard *board) {
    int lowest_pebble = 0;
    int highest_twig = ROWS - 1;
    while (!board->pieces[SIDE_PEBBLES][lowest_pebble]) {
        lowest_pebble++;
    }
    while (!board->pieces[SIDE_TWIGS][highest_twig]) {
        highest_twig--;
    }
    return lowest_pebble > highest_twig;
}

static bool could_move(const RowsRules *rules, const RowsBoard *board, Side side) {
    const Sticks *sticks = rows_game(rules)->sticks;
    for (int row = 0; row < ROWS; row++) {
        for (uint32_t left = board->pieces[side][row]; left; left &= left - 1) {
            for (int faces = 0; faces <= sticks->count; faces++) {
                RowsMove moves[4];
                if (rows_piece_moves(rules, board, side, sticks->throws[faces].steps,
                                     rows_hole(row, __builtin_ctz(left)), moves) > 0) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool is_time_to_count(const RowsRules *rules, const RowsBoard *board) {
    return has_all_arrived(rules, board, SIDE_PEBBLES) || has_all_arrived(rules, board, SIDE_TWIGS) ||
           have_passed(board) ||
           !(could_move(rules, board, SIDE_TWIGS) || could_move(rules, board, SIDE_PEBBLES));
}

RowsOutcome rows_outcome(const RowsRules *rules, const RowsBoard *board, Side mover) {
    int lead = rows_count(board, mover) - rows_count(board, side_other(mover));
    if (rows_count(board, side_other(mover)) == 0) {
        return ROWS_WON;
    }
    if (rules->end == END_STOP &&
        (has_run_out(rules, board, SIDE_PEBBLES) || has_run_out(rules, board, SIDE_TWIGS))) {
        return ROWS_DRAWN;
    }
    if (rules->end == END_REFUGE && is_time_to_count(rules, board)) {
        return lead > 0 ? ROWS_WON : lead < 0 ? ROWS_LOST : ROWS_DRAWN;
    }
    return ROWS_GOES_ON;
}
