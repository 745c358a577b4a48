#include "ai/rows/baselines.h"

#include <math.h>

#include "ai/rows/board.h"

/* Scores closer than this differ only by rounding. */
static const float TIE = 1e-6F;

typedef struct {
    const RowsRules *rules;
    Throws throws;
} Lookahead;

static float score_throw(const Lookahead *look, const RowsBits *board, Side side, int depth);

static float score_moved(const Lookahead *look, const RowsBits *board, Side side, int faces, int depth) {
    RowsOutcome outcome = bits_outcome(look->rules, board, side);
    if (outcome != ROWS_GOES_ON) {
        return outcome == ROWS_WON ? 1 : 0.5F;
    }
    if (depth == 0) {
        return board_material(board, side);
    }
    return bits_throws_again(look->rules, faces) ? score_throw(look, board, side, depth)
                                                 : 1 - score_throw(look, board, side_other(side), depth);
}

static float score_best_move(const Lookahead *look, const RowsBits *board, Side side, int faces, int depth) {
    Move moves[MAX_MOVES];
    int count = bits_moves(look->rules, board, side, faces, moves);
    /* At the last throw, where no move can draw, only a capture changes the score. */
    bool captures_only = depth == 0 && look->rules->end == END_CIRCUIT;
    float best = count == 0 || captures_only ? score_moved(look, board, side, faces, depth) : 0;
    for (int i = 0; i < count; i++) {
        if (!captures_only || board_move_captures(board, side, moves[i])) {
            RowsBits after = board_after(look->rules, board, side, moves[i]);
            best = fmaxf(best, score_moved(look, &after, side, faces, depth));
        }
    }
    return best;
}

static float score_throw(const Lookahead *look, const RowsBits *board, Side side, int depth) {
    float score = 0;
    for (int i = 0; i < THROW_KINDS; i++) {
        const ThrowKind *kind = &look->throws.kinds[i];
        score += kind->chance * score_best_move(look, board, side, kind->faces, depth - 1);
    }
    return score;
}

Move baseline_choose(const RowsRules *rules, Baseline baseline, Choice choice, Random *random) {
    const Lookahead look = {rules, board_throws()};
    for (int i = 0; i < choice.count && choice.count > 1; i++) {
        if (baseline == BASELINE_GREEDY) {
            choice.worth[i] = board_move_captures(&choice.board, choice.side, choice.moves[i]);
        } else if (baseline == BASELINE_LOOKAHEAD) {
            RowsBits after = board_after(rules, &choice.board, choice.side, choice.moves[i]);
            choice.worth[i] = score_moved(&look, &after, choice.side, choice.faces, LOOKAHEAD_THROWS);
        }
    }
    choice_narrow(&choice, TIE);
    return choice.moves[random_below(random, choice.count)];
}
