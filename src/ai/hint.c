#include "ai/hint.h"

#include "ai/evaluator_ref.h"
#include "ai/rows/levels.h"
#include "ai/spiral/playouts.h"
#include "words/language.h"

/* Keeps the list best first, and equals in the order that they came. */
static void add_choice(Hint *hint, Action action, double win) {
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
        add_choice(hint, legal[i], playouts_run(rules, &after, cancel).win[position->seat]);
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
        add_choice(hint, action_move(choice.moves[i]), choice.worth[i]);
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

static const char *move_words(const RowsRules *rules, const RowsBoard *board, Side side, RowsMove move) {
    int from = rows_place_of(rules, side, move.from) / rules->columns;
    int to = rows_place_of(rules, side, move.to) / rules->columns;
    if (board_move_kills(board, side, move)) {
        return side == SIDE_PEBBLES ? _("kills a twig") : _("kills a pebble");
    }
    if (rows_is_waiting(board, side, move.from)) {
        return _("brings a piece in");
    }
    if (to == ROWS - 1 && from != to) {
        return _("enters the enemy threshold");
    }
    return hint_danger(rules, board, side, move.from) > 0 ? _("moves a threatened piece") : "";
}

/* After a sīg the mover throws again, so the shot that matters is its own. */
static Phrase outlook_words(const RowsRules *rules, const RowsBoard *after, Side side, int faces) {
    if (rows_throws_again(rules, faces)) {
        int shots = board_shots(rules, after, side);
        return shots > 0 ? phrase(_("throws again with a shot of %d in 64"), shots)
                         : phrase("%s", _("throws again"));
    }
    int shots = board_shots(rules, after, side_other(side));
    return shots > 0 ? phrase(_("leaves a %d in 64 shot"), shots) : phrase("%s", _("leaves no shot"));
}

Phrase hint_words(const Rules *rules, const Position *position, Action action) {
    if (action.kind != ACTION_MOVE) {
        return (Phrase){""};
    }
    Side side = rules->sides[position->seat];
    RowsBoard after = board_after(&rules->rows, &position->board, side, action.move);
    RowsOutcome outcome = rows_outcome(&rules->rows, &after, side);
    if (outcome != ROWS_GOES_ON) {
        return phrase("%s", outcome == ROWS_WON ? _("wins the game") : _("draws the game"));
    }
    const char *move = move_words(&rules->rows, &position->board, side, action.move);
    Phrase outlook = outlook_words(&rules->rows, &after, side, position->faces);
    /* TRANSLATORS: two remarks on a move, such as "kills a twig" and "leaves no shot". */
    return move[0] ? phrase(_("%s, %s"), move, outlook.text) : outlook;
}

int hint_danger(const RowsRules *rules, const RowsBoard *board, Side side, int hole) {
    return board_shots_at(rules, board, side_other(side), hole);
}
