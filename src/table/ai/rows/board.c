#include "ai/rows/board.h"

enum { ANY_ENEMY = -1 };

Throws board_throws(void) {
    Throws throws = {0};
    for (int faces = 0; faces <= ROWS_STICKS; faces++) {
        ThrowKind *kind = throws.kinds;
        while (kind->ways > 0 && PALM_STICKS.throws[kind->faces].steps != PALM_STICKS.throws[faces].steps) {
            kind++;
        }
        kind->faces = faces;
        kind->ways += PALM_STICKS.throws[faces].ways;
        kind->chance += (float)sticks_share(&PALM_STICKS, faces);
    }
    return throws;
}

RowsBits board_after(const RowsRules *rules, const RowsBits *board, Side side, Move move) {
    RowsBits after = *board;
    bits_play(rules, &after, side, move);
    return after;
}

void board_put(RowsBits *board, Side side, int hole, bool waiting) {
    uint32_t bit = 1U << (hole % ROW_STRIDE);
    board->pieces[side][hole / ROW_STRIDE] |= bit;
    board->waiting[side] |= waiting ? bit : 0;
}

void board_lift(RowsBits *board, Side side, int hole) {
    uint32_t bit = 1U << (hole % ROW_STRIDE);
    board->waiting[side] &= bits_is_waiting(board, side, hole) ? ~bit : ~0U;
    board->pieces[side][hole / ROW_STRIDE] &= ~bit;
}

float board_material(const RowsBits *board, Side side) {
    int mine = bits_count(board, side);
    return (float)mine / (float)(mine + bits_count(board, side_other(side)));
}

int board_shots_at(const RowsRules *rules, const RowsBits *board, Side side, int hole) {
    int ways = 0;
    for (int faces = 0; faces <= ROWS_STICKS; faces++) {
        Move moves[MAX_MOVES];
        int count = bits_moves(rules, board, side, faces, moves);
        bool hits = false;
        for (int i = 0; i < count; i++) {
            hits |= hole == ANY_ENEMY ? board_move_captures(board, side, moves[i]) : moves[i].to == hole;
        }
        ways += hits ? PALM_STICKS.throws[faces].ways : 0;
    }
    return ways;
}

int board_shots(const RowsRules *rules, const RowsBits *board, Side side) {
    return board_shots_at(rules, board, side, ANY_ENEMY);
}
