#include "ai/family/search.h"

#include <string.h>

#include "ai/family/features.h"

/* Of a freak hand only so many values are planned at once. */
enum { MOST_PLANNED = 8 };

typedef struct {
    HandPlay play;
    float worth; /* were the hand to end here */
    bool over;
} Line;

/* The best lines of one length, best first. */
typedef struct {
    int width;
    int count;
    Line lines[MAX_BEAM];
} Beam;

float family_glance(const Evaluator *evaluator, const RowsBoard *board, Side thrower) {
    if (!evaluator->networks[thrower]) {
        return material_share(board, thrower);
    }
    Features features;
    Activity activity;
    family_features(&evaluator->rules, board, thrower, &features);
    return network_run(evaluator->networks[thrower], &features, &activity);
}

static Line line_of(const Evaluator *evaluator, HandPlay play) {
    RowsOutcome outcome = rows_outcome(&evaluator->rules, &play.board, play.side);
    if (outcome != ROWS_GOES_ON) {
        return (Line){play, outcome_worth(outcome), true};
    }
    float chance = family_glance(evaluator, &play.board, hand_play_next(&play));
    return (Line){play, play.again ? chance : 1 - chance, false};
}

static void offer(Beam *beam, const Line *line) {
    int at = beam->count;
    while (at > 0 && beam->lines[at - 1].worth < line->worth) {
        at--;
    }
    bool known = at > 0 && memcmp(&beam->lines[at - 1].play.board, &line->play.board, sizeof(RowsBoard)) == 0;
    if (at < beam->width && !known) {
        beam->count += beam->count < beam->width;
        memmove(beam->lines + at + 1, beam->lines + at, (size_t)(beam->count - 1 - at) * sizeof *line);
        beam->lines[at] = *line;
    }
}

/* Returns whether the hand had a move. */
static bool extend(const Evaluator *evaluator, const HandPlay *play, Beam *beam) {
    RowsMove moves[MAX_HAND_MOVES];
    int count = hand_play_moves(&evaluator->rules, play, moves);
    for (int i = 0; i < count; i++) {
        Line line = line_of(evaluator, hand_play_after(&evaluator->rules, play, moves[i]));
        offer(beam, &line);
    }
    return count > 0;
}

float family_play_hand(const Evaluator *evaluator, HandPlay *play, int beam) {
    Beam beams[2];
    Beam *now = beams;
    now->count = 0;
    now->width = beam;
    if (rows_outcome(&evaluator->rules, &play->board, play->side) != ROWS_GOES_ON ||
        !extend(evaluator, play, now)) {
        return line_of(evaluator, *play).worth;
    }
    float best = -1;
    for (int length = 1; now->count > 0; length++) {
        Beam *next = beams + length % 2;
        next->count = 0;
        next->width = beam;
        bool stops = length == MOST_PLANNED || is_cancelled(evaluator->cancel);
        for (const Line *line = now->lines; line < now->lines + now->count; line++) {
            if ((stops || line->over || !extend(evaluator, &line->play, next)) && line->worth > best) {
                best = line->worth;
                *play = line->play;
            }
        }
        now = next;
    }
    return best;
}

float family_after_hand(const Evaluator *evaluator, const Pools *pools, const HandPlay *play, int depth) {
    if (depth == 0 || is_cancelled(evaluator->cancel) ||
        rows_outcome(&evaluator->rules, &play->board, play->side) != ROWS_GOES_ON) {
        return line_of(evaluator, *play).worth;
    }
    float chance =
        family_before_pool(evaluator, pools, &(HandPlay){play->board, .side = hand_play_next(play)}, depth);
    return play->again ? chance : 1 - chance;
}

/* Only the reply that looks best is followed, so the tree branches on throws alone. */
float family_before_pool(const Evaluator *evaluator, const Pools *pools, const HandPlay *play, int depth) {
    float chance = 0;
    for (const Thrown *pool = pools->items; pool < pools->items + pools->count; pool++) {
        HandPlay thrown = *play;
        thrown.again = pool->again;
        for (int steps = 1; steps <= MAX_VALUE; steps++) {
            thrown.hand.of[steps] += pool->hand.of[steps];
        }
        float glance = family_play_hand(evaluator, &thrown, 1);
        chance += pool->chance * (depth > 1 ? family_after_hand(evaluator, pools, &thrown, depth - 1) : glance);
    }
    return chance;
}
