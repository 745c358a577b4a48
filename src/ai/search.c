#include "ai/search.h"

Judge judge_new(const RowsRules *rules, const Network *network) {
    return (Judge){.rules = *rules, .throws = board_throws(), .networks = {network, network}};
}

Judge judge_guileful(const RowsRules *rules, const Guile *guile, Side side) {
    Judge judge = judge_new(rules, &guile->other);
    judge.networks[side] = &guile->own;
    return judge;
}

bool judge_is_exact(const Judge *judge, const RowsBoard *board) {
    float chance;
    return solution_chance(judge->solution, board, SIDE_PEBBLES, &chance);
}

float search_moved(const Judge *judge, const RowsBoard *board, Side mover, int faces, int depth) {
    RowsOutcome outcome = rows_outcome(&judge->rules, board, mover);
    if (outcome != ROWS_GOES_ON) {
        return outcome == ROWS_WON ? 1 : 0.5F;
    }
    return rows_throws_again(&judge->rules, faces) ? search_throw(judge, board, mover, depth)
                                                   : 1 - search_throw(judge, board, side_other(mover), depth);
}

static float play_best_of(const Judge *judge, RowsBoard *board, Side mover, int faces, const RowsMove *moves,
                          int count) {
    const RowsBoard before = *board;
    float best = count > 0 ? -1 : search_moved(judge, board, mover, faces, 0);
    for (int i = 0; i < count; i++) {
        RowsBoard after = board_after(&judge->rules, &before, mover, moves[i]);
        float chance = search_moved(judge, &after, mover, faces, 0);
        if (chance > best) {
            best = chance;
            *board = after;
        }
    }
    return best;
}

float search_play_best(const Judge *judge, RowsBoard *board, Side mover, int faces) {
    RowsMove moves[MAX_MOVES];
    int count = rows_moves(&judge->rules, board, mover, faces, moves);
    return play_best_of(judge, board, mover, faces, moves, count);
}

/* Only the reply that looks best is followed, so the tree branches on throws alone. */
static float follow_throw(const Judge *judge, RowsBoard board, Side mover, int faces, int depth) {
    RowsMove moves[MAX_MOVES];
    int count = rows_moves(&judge->rules, &board, mover, faces, moves);
    if (count == 1) {
        rows_play(&judge->rules, &board, mover, moves[0]);
    } else if (count > 1) {
        float glance = play_best_of(judge, &board, mover, faces, moves, count);
        if (depth == 0) {
            return glance;
        }
    }
    return search_moved(judge, &board, mover, faces, depth);
}

float search_throw(const Judge *judge, const RowsBoard *board, Side thrower, int depth) {
    float chance = 0;
    if (solution_chance(judge->solution, board, thrower, &chance)) {
        return chance;
    }
    if (depth == 0 || is_cancelled(judge->cancel)) {
        const Network *network = judge->networks[thrower];
        return network ? network_chance(network, &judge->rules, board, thrower)
                       : board_material(board, thrower);
    }
    for (int i = 0; i < THROW_KINDS; i++) {
        const ThrowKind *kind = &judge->throws.kinds[i];
        chance += kind->chance * follow_throw(judge, *board, thrower, kind->faces, depth - 1);
    }
    return chance;
}
