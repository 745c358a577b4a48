#include "tools/train/selfplay.h"

#include "ai/rows/levels.h"
#include "base/memory.h"
#include "tools/train/family.h"
#include "tools/train/gradient.h"
#include "tools/train/training_set.h"

static const float FIRST_RATE = 0.15F;
static const float FAMILY_FIRST_RATE = 0.02F;
static const float OPPONENT_MODEL_FIRST_RATE = 0.05F;

static void explore(const RowsRules *rules, RowsBits *board, Side side, int faces, Random *random) {
    Move moves[MAX_MOVES];
    int count = bits_moves(rules, board, side, faces, moves);
    if (count > 0) {
        bits_play(rules, board, side, moves[random_below(random, count)]);
    }
}

static bool learns_opponent_model(const Evaluator *evaluator) {
    return evaluator->networks[SIDE_PEBBLES] != evaluator->networks[SIDE_TWIGS];
}

/* Makes the side's move and returns its chance then. For the opponent model, the twigs play as the casual level
 * does. */
static float answer_throw(const Evaluator *evaluator, RowsBits *board, Side side, int faces, Random *random) {
    if (side == SIDE_PEBBLES || !learns_opponent_model(evaluator)) {
        return search_play_best(evaluator, board, side, faces);
    }
    Choice choice = choice_of(&evaluator->rules, board, side, faces);
    if (choice.count > 0) {
        bits_play(&evaluator->rules, board, side,
                  levels_choose(evaluator, (Manner){LEVEL_CASUAL, STYLE_PLAIN}, choice, random));
    }
    return search_moved(evaluator, board, side, faces, 0);
}

/* The target is the mean over every throw, not the result of the one thrown, so it carries no luck. */
static Step play_throw(const Evaluator *evaluator, RowsBits *board, Side *side, Random *random) {
    const RowsRules *rules = &evaluator->rules;
    const RowsBits before = *board;
    Step step = {{.thrower = *side},
                 search_throw(evaluator, board, *side, 0),
                 random_below(random, THROWS_AN_EXPLORATION) == 0};
    features_of(rules, board, *side, &step.sample.features);
    int faces = sticks_fall(&PALM_STICKS, random_next(random));
    for (int i = 0; i < THROW_KINDS; i++) {
        const ThrowKind *kind = &evaluator->throws.kinds[i];
        RowsBits after = before;
        step.sample.target += kind->chance * answer_throw(evaluator, &after, *side, kind->faces, random);
        if (!step.explored && PALM_STICKS.throws[kind->faces].steps == PALM_STICKS.throws[faces].steps) {
            *board = after;
        }
    }
    if (step.explored) {
        explore(rules, board, *side, faces, random);
    }
    *side = bits_throws_again(rules, faces) ? *side : side_other(*side);
    return step;
}

static int play_game(Learner *learner) {
    RowsRules rules = training_rules(learner->kind, &learner->random);
    RowsBits board = training_board(&rules, &learner->random);
    Evaluator evaluator = evaluator_new(&rules, learner->networks[SIDE_PEBBLES]);
    evaluator.networks[SIDE_TWIGS] = learner->networks[SIDE_TWIGS];
    Side side = SIDE_PEBBLES;
    int length = 0;
    bool goes_on = true;
    while (goes_on && length < LONGEST_GAME) {
        Side mover = side;
        learner->game[length++] = play_throw(&evaluator, &board, &side, &learner->random);
        goes_on = bits_outcome(&rules, &board, mover) == ROWS_GOES_ON;
    }
    return length;
}

void selfplay_train(Network *network, NetworkKind kind, long throws) {
    Learner *learner =
        learner_new(kind, network, network, kind < NETWORK_FAMILY ? play_game : family_play_game);
    gradient_randomise(network, &learner->random);
    learner_practise(learner, weights_name(kind), throws,
                     kind < NETWORK_FAMILY ? FIRST_RATE : FAMILY_FIRST_RATE);
    free(learner);
}

void selfplay_train_opponent_model(OpponentModel *opponent_model, const Network *fair, long throws) {
    opponent_model->own = opponent_model->other = *fair;
    Learner *learner = learner_new(NETWORK_MZAB, &opponent_model->own, &opponent_model->other, play_game);
    learner_practise(learner, OPPONENT_MODEL_NAME, throws, OPPONENT_MODEL_FIRST_RATE);
    free(learner);
}
