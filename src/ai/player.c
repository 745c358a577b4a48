#include "ai/player.h"

#include "ai/levels.h"
#include "ai/loan.h"

Action player_choose(Brain *brain, const Rules *rules, const Position *position, Level level, uint64_t whim,
                     const atomic_bool *cancel) {
    Random random = random_seeded(whim);
    if (rules->kind == GAME_SPIRAL) {
        /* Rivals in the last hole differ in nothing but their seats, and a fixed rule would pick on one person.
         */
        Action legal[MAX_LEGAL];
        return legal[random_below(&random, game_legal(rules, position, legal))];
    }
    Loan loan = brain_lend(brain, &rules->rows, cancel);
    RowsMove move = levels_choose(&loan.judge, level, choice_at(rules, position), &random);
    loan_end(&loan);
    return action_move(move);
}
