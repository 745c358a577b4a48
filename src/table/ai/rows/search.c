#include "ai/rows/search.h"

Evaluator evaluator_new(const RowsRules *rules, const Network *network) {
    return (Evaluator){.rules = *rules, .throws = board_throws(), .networks = {network, network}};
}

Evaluator evaluator_exploiting(const RowsRules *rules, const OpponentModel *opponent_model, Side side) {
    Evaluator evaluator = evaluator_new(rules, &opponent_model->other);
    evaluator.networks[side] = &opponent_model->own;
    return evaluator;
}

bool evaluator_is_exact(const Evaluator *evaluator, const RowsBits *board) {
    float chance;
    return solution_chance(evaluator->solution, board, SIDE_PEBBLES, &chance);
}

float search_moved(const Evaluator *evaluator, const RowsBits *board, Side mover, int faces, int depth) {
    RowsOutcome outcome = bits_outcome(&evaluator->rules, board, mover);
    if (outcome != ROWS_GOES_ON) {
        return outcome == ROWS_WON ? 1 : 0.5F;
    }
    return bits_throws_again(&evaluator->rules, faces)
               ? search_throw(evaluator, board, mover, depth)
               : 1 - search_throw(evaluator, board, side_other(mover), depth);
}

static float play_best_of(const Evaluator *evaluator, RowsBits *board, Side mover, int faces, const Move *moves,
                          int count) {
    const RowsBits before = *board;
    float best = count > 0 ? -1 : search_moved(evaluator, board, mover, faces, 0);
    for (int i = 0; i < count; i++) {
        RowsBits after = board_after(&evaluator->rules, &before, mover, moves[i]);
        float chance = search_moved(evaluator, &after, mover, faces, 0);
        if (chance > best) {
            best = chance;
            *board = after;
        }
    }
    return best;
}

float search_play_best(const Evaluator *evaluator, RowsBits *board, Side mover, int faces) {
    Move moves[MAX_MOVES];
    int count = bits_moves(&evaluator->rules, board, mover, faces, moves);
    return play_best_of(evaluator, board, mover, faces, moves, count);
}

/* Only the reply that looks best is followed, so the tree branches on throws alone. */
float search_choice(const Evaluator *evaluator, RowsBits board, Side mover, int faces, int depth) {
    Move moves[MAX_MOVES];
    int count = bits_moves(&evaluator->rules, &board, mover, faces, moves);
    if (count == 1) {
        bits_play(&evaluator->rules, &board, mover, moves[0]);
    } else if (count > 1) {
        float glance = play_best_of(evaluator, &board, mover, faces, moves, count);
        if (depth == 0) {
            return glance;
        }
    }
    return search_moved(evaluator, &board, mover, faces, depth);
}

float search_throw(const Evaluator *evaluator, const RowsBits *board, Side thrower, int depth) {
    float chance = 0;
    if (solution_chance(evaluator->solution, board, thrower, &chance)) {
        return chance;
    }
    if (depth == 0 || is_cancelled(evaluator->cancel)) {
        const Network *network = evaluator->networks[thrower];
        return network ? network_chance(network, &evaluator->rules, board, thrower)
                       : board_material(board, thrower);
    }
    for (int i = 0; i < THROW_KINDS; i++) {
        const ThrowKind *kind = &evaluator->throws.kinds[i];
        chance += kind->chance * search_choice(evaluator, *board, thrower, kind->faces, depth - 1);
    }
    return chance;
}
