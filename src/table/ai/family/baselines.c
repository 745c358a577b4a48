/* The lookahead here sees three values ahead: those left in its hand, then throws, each played as it falls. */
#include <math.h>

#include "ai/family/players.h"

/* Scores are rounded to this many parts, so that those which differ only by rounding tie. */
static const float TIE_PARTS = 1e5F;

typedef struct {
    const RowsRules *rules;
    Pools throws;
} Lookahead;

static float score_moved(const Lookahead *look, const HandPlay *play, int depth);

/* Below 0 if the hand has no move. */
static float score_best_move(const Lookahead *look, const HandPlay *play, int depth) {
    RowsMove moves[MAX_HAND_MOVES];
    int count = hand_play_moves(look->rules, play, moves);
    /* At the last value, where no count can end the game, only a capture changes the score. */
    bool captures_only = depth == 0 && look->rules->end != END_REFUGE;
    float best = count > 0 && captures_only ? material_share(&play->board, play->side) : -1;
    for (int i = 0; i < count; i++) {
        if (!captures_only || rows_kills(&play->board, play->side, moves[i].holes) > 0) {
            HandPlay after = hand_play_after(look->rules, play, moves[i]);
            best = fmaxf(best, score_moved(look, &after, depth));
        }
    }
    return best;
}

static float score_moved(const Lookahead *look, const HandPlay *play, int depth) {
    RowsOutcome outcome = rows_outcome(look->rules, &play->board, play->side);
    if (outcome != ROWS_GOES_ON || depth == 0) {
        return outcome != ROWS_GOES_ON ? outcome_worth(outcome) : material_share(&play->board, play->side);
    }
    float score = score_best_move(look, play, depth - 1);
    if (score >= 0) {
        return score;
    }
    score = 0;
    for (const Thrown *pool = look->throws.items; pool < look->throws.items + look->throws.count; pool++) {
        HandPlay thrown = {play->board, pool->hand, hand_play_next(play), pool->again};
        float best = score_best_move(look, &thrown, depth - 1);
        thrown.hand = (Hand){0};
        score += pool->chance * (best >= 0 ? best : score_moved(look, &thrown, depth - 1));
    }
    return play->again ? score : 1 - score;
}

RowsMove family_baseline_choose(const RowsRules *rules, Baseline baseline, HandPlay play, Random *random) {
    Options options = options_of(rules, play);
    const Lookahead look = {rules, danger_throws(rules)};
    for (int i = 0; i < options.count && options.count > 1; i++) {
        if (baseline == BASELINE_GREEDY) {
            options.worth[i] = (float)rows_kills(&play.board, play.side, options.moves[i].holes);
        } else if (baseline == BASELINE_LOOKAHEAD) {
            HandPlay after = hand_play_after(rules, &play, options.moves[i]);
            options.worth[i] = roundf(TIE_PARTS * score_moved(&look, &after, LOOKAHEAD_THROWS));
        }
    }
    return options.moves[manner_best(options.worth, options.count, random)];
}
