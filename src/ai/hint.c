#include "ai/hint.h"

#include "ai/evaluator_ref.h"
#include "ai/rows/levels.h"
#include "ai/rows/remarks.h"
#include "ai/spiral/playouts.h"

void hint_add(Hint *hint, Action action, double win) {
    int at = hint->count++;
    for (; at > 0 && hint->choices[at - 1].win < win; at--) {
        hint->choices[at] = hint->choices[at - 1];
    }
    hint->choices[at] = (RatedAction){action, win};
    hint->win = hint->choices[0].win;
}

static void rate_spiral(const Rules *rules, const Position *position, const atomic_bool *cancel, Hint *hint) {
    Action legal[MAX_LEGAL];
    int count = game_legal(rules, position, legal);
    for (int i = 0; i < count; i++) {
        Position after = *position;
        game_apply(rules, &after, legal[i], NULL);
        hint_add(hint, legal[i], playouts_run(rules, &after, cancel).win[position->seat]);
    }
    if (count == 0) {
        hint->win = playouts_run(rules, position, cancel).win[position->seat];
    }
}

static void rate_rows(const Evaluator *evaluator, const Rules *rules, const Position *position, Level level,
                      Hint *hint) {
    bool solved = evaluator_is_exact(evaluator, &position->board);
    if (position->status == STATUS_THROW) {
        hint->win = levels_chance(evaluator, &position->board, rules->sides[position->seat]);
        hint->exact = solved;
        return;
    }
    Choice choice = choice_at(rules, position);
    Random random = random_seeded((uint64_t)position->actions);
    levels_rate(evaluator, level, &choice, &random);
    for (int i = 0; i < choice.count; i++) {
        hint_add(hint, action_move(choice.moves[i]), choice.worth[i]);
    }
    hint->exact = solved && level == LEVEL_MASTER;
}

bool hint_rate(Engine *engine, const Rules *rules, const Position *position, Level level,
               const atomic_bool *cancel, Hint *hint) {
    *hint = (Hint){0};
    if (game_is_over(position)) {
        hint->win =
            position->status == STATUS_DRAWN ? 0.5 : position->winner == game_camp_of(rules, position->seat);
        hint->exact = true;
    } else if (rules->kind == GAME_SPIRAL) {
        rate_spiral(rules, position, cancel, hint);
    } else {
        EvaluatorRef ref = engine_acquire_evaluator(engine, &rules->rows, cancel);
        rate_rows(&ref.evaluator, rules, position, level, hint);
        evaluator_release(&ref);
    }
    return !is_cancelled(cancel);
}

Phrase hint_words(const Rules *rules, const Position *position, Action action) {
    if (action.kind != ACTION_MOVE) {
        return (Phrase){""};
    }
    Choice choice = choice_at(rules, position);
    return rows_remark(&rules->rows, &choice, action.move);
}

int hint_danger(const RowsRules *rules, const RowsBoard *board, Side side, int hole) {
    return board_shots_at(rules, board, side_other(side), hole);
}
