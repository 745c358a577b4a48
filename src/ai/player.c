#include "ai/player.h"

#include "ai/evaluator_ref.h"
#include "ai/rows/levels.h"

Action player_choose(Engine *engine, const Rules *rules, const Position *position, Level level, uint64_t noise,
                     const atomic_bool *cancel) {
    Random random = random_seeded(noise);
    if (rules->kind == GAME_SPIRAL) {
        /* Rivals in the last hole differ in nothing but their seats, and a fixed rule would pick on one person.
         */
        Action legal[MAX_LEGAL];
        return legal[random_below(&random, game_legal(rules, position, legal))];
    }
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules->rows, cancel);
    RowsMove move = levels_choose(&ref.evaluator, level, choice_at(rules, position), &random);
    evaluator_release(&ref);
    return action_move(move);
}
