#include "ai/review.h"

#include <math.h>

#include "ai/evaluator_ref.h"
#include "ai/rows/levels.h"
#include "rules/memory.h"
#include "words/language.h"

/* The least loss that earns each grade. */
static const double GRADE_LOSS[GRADE_COUNT] = {0, 0.02, 0.04, 0.08};

typedef struct {
    const Evaluator *evaluator;
    const Record *record;
    Review *review;
    double stakes[SIDES]; /* the sum of what lay between the side's worst and best moves */
} Reviewer;

static Grade grade_of(double loss) {
    Grade grade = GRADE_BLUNDER;
    while (grade > GRADE_GOOD && loss < GRADE_LOSS[grade]) {
        grade--;
    }
    return grade;
}

/* Turns a side's chance into the pebbles', and back. */
static double for_pebbles(Side side, double chance) {
    return side == SIDE_PEBBLES ? chance : 1 - chance;
}

/* Returns the chance that the best move gives. */
static double review_move(Reviewer *reviewer, const Position *position) {
    Review *review = reviewer->review;
    Choice choice = choice_at(&reviewer->record->rules, position);
    levels_rate(reviewer->evaluator, LEVEL_MASTER, &choice, NULL);
    bool made = position->actions < review->actions;
    Action action = made ? reviewer->record->actions[position->actions] : action_move(choice.moves[0]);
    int played = choice_index(&choice, action.move);
    int best = played;
    float worst = 1;
    for (int i = 0; i < choice.count; i++) {
        best = choice.worth[i] > choice.worth[best] ? i : best;
        worst = fminf(worst, choice.worth[i]);
    }
    if (made && choice.count > 1) {
        double loss = (double)choice.worth[best] - choice.worth[played];
        review->choices[review->choice_count++] =
            (ReviewedChoice){position->actions,
                             position->seat,
                             choice.side,
                             action,
                             action_move(choice.moves[best]),
                             choice.worth[played],
                             loss,
                             grade_of(loss),
                             evaluator_is_exact(reviewer->evaluator, &choice.board)};
        ReviewedSide *side = &review->sides[choice.side];
        side->choices++;
        side->grades[grade_of(loss)]++;
        side->loss += loss;
        reviewer->stakes[choice.side] += (double)choice.worth[best] - worst;
    }
    return choice.worth[best];
}

/* The pebbles' chance, with the best move made if one is due. */
static double review_position(Reviewer *reviewer, const Position *position) {
    Side side = reviewer->record->rules.sides[position->seat];
    switch (position->status) {
    case STATUS_THROW: return for_pebbles(side, levels_chance(reviewer->evaluator, &position->board, side));
    case STATUS_CHOOSE: return for_pebbles(side, review_move(reviewer, position));
    case STATUS_WON: return position->winner == SIDE_PEBBLES;
    case STATUS_DRAWN: break;
    }
    return 0.5;
}

static void review_actions(Reviewer *reviewer, atomic_int *progress) {
    const Record *record = reviewer->record;
    Review *review = reviewer->review;
    Position position = game_start(&record->rules);
    review->chances[0] = review_position(reviewer, &position);
    for (int cursor = 0; cursor < record->count && !is_cancelled(reviewer->evaluator->cancel); cursor++) {
        Side side = record->rules.sides[position.seat];
        game_apply(&record->rules, &position, record->actions[cursor], NULL);
        review->chances[cursor + 1] = review_position(reviewer, &position);
        if (record->actions[cursor].kind == ACTION_THROW) {
            review->sides[side].luck +=
                for_pebbles(side, review->chances[cursor + 1]) - for_pebbles(side, review->chances[cursor]);
        }
        if (progress) {
            *progress = cursor + 1;
        }
    }
}

Review *review_game(Engine *engine, const Record *record, atomic_int *progress, const atomic_bool *cancel) {
    Review *review = memory_new(1, sizeof *review);
    review->actions = record->count;
    review->chances = memory_new((size_t)record->count + 1, sizeof *review->chances);
    review->choices = memory_new((size_t)record->count / 2 + 1, sizeof *review->choices);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &record->rules.rows, cancel);
    Reviewer reviewer = {&ref.evaluator, record, .review = review};
    review_actions(&reviewer, progress);
    evaluator_release(&ref);
    for (int side = 0; side < SIDES; side++) {
        double stakes = reviewer.stakes[side];
        review->sides[side].accuracy = stakes > 0 ? 1 - review->sides[side].loss / stakes : 1;
    }
    if (is_cancelled(cancel)) {
        review_free(review);
        return NULL;
    }
    return review;
}

void review_free(Review *review) {
    if (review) {
        free(review->chances);
        free(review->choices);
        free(review);
    }
}

static int compare_cursor(const void *cursor, const void *choice) {
    return *(const int *)cursor - ((const ReviewedChoice *)choice)->cursor;
}

const ReviewedChoice *review_choice_at(const Review *review, int cursor) {
    return bsearch(&cursor, review->choices, (size_t)review->choice_count, sizeof *review->choices,
                   compare_cursor);
}

const char *review_grade_name(Grade grade) {
    static const char *const NAMES[GRADE_COUNT] = {N_("good"), N_("doubtful"), N_("mistake"), N_("blunder")};
    return _(NAMES[grade]);
}
