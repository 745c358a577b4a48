#include "ai/rows/bits.h"

#include <string.h>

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

int bits_hole_at(const RowsRules *rules, Side side, int place) {
    int columns = rules->columns;
    int lap = (place >= columns) + (place >= 2 * columns) + (place >= 3 * columns);
    int row = row_for(side, lap);
    return rows_hole(row, along_arrows(rules, row, place - lap * columns));
}

int bits_place_of(const RowsRules *rules, Side side, int hole) {
    int row = hole / ROW_STRIDE;
    return row_for(side, row) * rules->columns + along_arrows(rules, row, hole % ROW_STRIDE);
}

RowsBits bits_of(const RowsBoard *board) {
    RowsBits bits = {.waiting = {board->waiting[0], board->waiting[ROWS - 1]}};
    memcpy(bits.pieces, board->pieces, sizeof bits.pieces);
    return bits;
}

RowsBits bits_start(const RowsRules *rules) {
    RowsBits board = {0};
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int place = rules->columns - rules->pieces; place < rules->columns; place++) {
            board.waiting[side] |= bit_of(bits_hole_at(rules, side, place));
        }
        board.pieces[side][row_for(side, 0)] = board.waiting[side];
    }
    return board;
}

bool bits_is_waiting(const RowsBits *board, Side side, int hole) {
    return hole / ROW_STRIDE == row_for(side, 0) && (board->waiting[side] & bit_of(hole));
}

int bits_count(const RowsBits *board, Side side) {
    const uint32_t *rows = board->pieces[side];
    return __builtin_popcountll((uint64_t)rows[0] << 32 | rows[1]) +
           __builtin_popcountll((uint64_t)rows[2] << 32 | rows[3]);
}

/* The bit of the waiting piece nearest the way out; some piece must be waiting. */
static uint32_t foremost(const RowsBits *board, Side side) {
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

static inline int piece_moves(const RowsRules *rules, const RowsBits *board, Side side, int faces, int hole,
                              Move moves[2]) {
    int place = bits_place_of(rules, side, hole);
    int ends[2];
    int count = 1;
    if (!bits_is_waiting(board, side, hole)) {
        count = places_ahead(rules, place, PALM_STICKS.throws[faces].steps, ends);
    } else if (!PALM_STICKS.throws[faces].enters) {
        return 0;
    } else {
        ends[0] = rules->entry == ENTRY_QUEUE ? rules->columns : place + 1;
    }
    int found = 0;
    for (int i = 0; i < count; i++) {
        int to = bits_hole_at(rules, side, ends[i]);
        if (!bits_has(board, side, to)) {
            moves[found++] = (Move){hole, to};
        }
    }
    return found;
}

int bits_moves(const RowsRules *rules, const RowsBits *board, Side side, int faces, Move moves[MAX_MOVES]) {
    int count = 0;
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
            count += piece_moves(rules, board, side, faces, rows_hole(row, __builtin_ctz(left)), moves + count);
        }
    }
    return count;
}

static void shuffle_queue(const RowsRules *rules, RowsBits *board, Side side) {
    int row = row_for(side, 0);
    uint32_t ahead = bit_of(bits_hole_at(rules, side, rules->columns - 1));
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

static void lift(RowsBits *board, Side side, int hole) {
    board->pieces[side][hole / ROW_STRIDE] &= ~bit_of(hole);
    board->waiting[side] &= board->pieces[side][row_for(side, 0)];
}

void bits_play(const RowsRules *rules, RowsBits *board, Side side, Move move) {
    bool enters = bits_is_waiting(board, side, move.from);
    lift(board, side, move.from);
    lift(board, side_other(side), move.to);
    board->pieces[side][move.to / ROW_STRIDE] |= bit_of(move.to);
    if (enters && rules->entry == ENTRY_QUEUE) {
        shuffle_queue(rules, board, side);
    }
}

static bool run_out(const RowsBits *board, Side side) {
    const uint32_t *own = board->pieces[side];
    return !(own[row_for(side, 0)] | own[1] | own[2] | board->pieces[side_other(side)][row_for(side, 3)]);
}

RowsOutcome bits_outcome(const RowsRules *rules, const RowsBits *board, Side mover) {
    const uint32_t *enemy = board->pieces[side_other(mover)];
    if (!(enemy[0] | enemy[1] | enemy[2] | enemy[3])) {
        return ROWS_WON;
    }
    if (rules->end == END_STOP && (run_out(board, SIDE_PEBBLES) || run_out(board, SIDE_TWIGS))) {
        return ROWS_DRAWN;
    }
    return ROWS_GOES_ON;
}
