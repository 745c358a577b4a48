/* The Mzab's game behind the table of analyst.h. */
#include "ai/rows/analyst.h"

#include "ai/rows/levels.h"
#include "ai/rows/reasons.h"
#include "ai/rows/remarks.h"

void rows_analyst_open(Analyst *analyst, Engine *engine) {
    analyst->rows = engine_acquire_evaluator(engine, &analyst->rules->rows, analyst->cancel);
}

void rows_analyst_close(Analyst *analyst) {
    evaluator_release(&analyst->rows);
}

static void rate(Analyst *analyst, const Position *position, Level level, Random *random, Hint *hint) {
    Choice choice = choice_at(analyst->rules, position);
    levels_rate(&analyst->rows.evaluator, level, &choice, random);
    for (int i = 0; i < choice.count; i++) {
        hint_add(hint, action_move(choice.moves[i]), choice.worth[i]);
    }
}

static Chances chances(Analyst *analyst, const Position *position, Effort effort) {
    const Evaluator *evaluator = &analyst->rows.evaluator;
    Side side = analyst->rules->sides[position->seat];
    RowsBits board = bits_of(&position->board);
    int depth = effort == EFFORT_GLANCE ? 0 : levels_master_depth(&evaluator->rules);
    Chances both = {0};
    both.of[side] = position->status == STATUS_THROW
                        ? search_throw(evaluator, &board, side, depth)
                        : search_choice(evaluator, board, side, position->faces, depth);
    both.of[side_other(side)] = 1 - both.of[side];
    return both;
}

static Action choose(Analyst *analyst, const Position *position, Manner manner, Random *random) {
    return action_move(
        levels_choose(&analyst->rows.evaluator, manner, choice_at(analyst->rules, position), random));
}

static bool is_exact(const Analyst *analyst, const Position *position) {
    RowsBits board = bits_of(&position->board);
    return evaluator_is_exact(&analyst->rows.evaluator, &board);
}

bool rows_takes_skill(const Rules *rules, const Position *position) {
    Action legal[MAX_LEGAL];
    return game_legal(rules, position, legal) > 1;
}

static bool could_solve(const Rules *rules, const Position *position) {
    RowsBits board = bits_of(&position->board);
    return engine_could_solve(&rules->rows, &board);
}

void rows_prepare(Engine *engine, const Rules *rules, const atomic_bool *cancel) {
    engine_prepare(engine, &rules->rows, cancel);
}

int rows_standing(const Rules *rules, const Position *position, int camp) {
    (void)rules;
    return rows_count(&position->board, (Side)camp);
}

const AnalystTable ROWS_ANALYST = {
    rows_analyst_open, rows_analyst_close, chances,      rate,        choose,      is_exact,
    rows_takes_skill,  could_solve,        rows_prepare, rows_remark, rows_reason, rows_standing};
