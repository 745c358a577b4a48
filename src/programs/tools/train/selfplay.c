#include "tools/train/selfplay.h"

#include <math.h>
#include <stdio.h>

#include "ai/rows/levels.h"
#include "base/memory.h"
#include "tools/train/gradient.h"
#include "tools/train/training_set.h"

enum { LONGEST_GAME = 2000, REMEMBERED = 1 << 15, STEPS_A_THROW = 2, THROWS_AN_EXPLORATION = 16, REPORTS = 10 };

static const float LAMBDA = 0.7F;
static const float FIRST_RATE = 0.15F;
static const float OPPONENT_MODEL_FIRST_RATE = 0.05F;
static const float LAST_RATE = 0.0005F;

typedef struct {
    RowsRules rules;
    RowsBoard board;
    Side thrower;
    float target;
} Sample;

typedef struct {
    Sample sample;
    float glance;  /* the network's own judgement */
    bool explored; /* the move that followed was a random one */
} Step;

typedef struct {
    NetworkKind kind;
    Network *networks[SIDES]; /* by thrower; two different ones only for the opponent model */
    Random random;
    long throws;
    Step game[LONGEST_GAME];
    Sample samples[REMEMBERED]; /* the latest, drawn at random since those of one game are much alike */
} Trainer;

static void explore(const RowsRules *rules, RowsBoard *board, Side side, int faces, Random *random) {
    Move moves[MAX_MOVES];
    int count = rows_moves(rules, board, side, faces, moves);
    if (count > 0) {
        rows_play(rules, board, side, moves[random_below(random, count)]);
    }
}

static bool learns_opponent_model(const Evaluator *evaluator) {
    return evaluator->networks[SIDE_PEBBLES] != evaluator->networks[SIDE_TWIGS];
}

/* Makes the side's move and returns its chance then. For the opponent model, the twigs play as the casual level
 * does. */
static float answer_throw(const Evaluator *evaluator, RowsBoard *board, Side side, int faces, Random *random) {
    if (side == SIDE_PEBBLES || !learns_opponent_model(evaluator)) {
        return search_play_best(evaluator, board, side, faces);
    }
    Choice choice = choice_of(&evaluator->rules, board, side, faces);
    if (choice.count > 0) {
        rows_play(&evaluator->rules, board, side,
                  levels_choose(evaluator, (Manner){LEVEL_CASUAL, STYLE_PLAIN}, choice, random));
    }
    return search_moved(evaluator, board, side, faces, 0);
}

/* The target is the mean over every throw, not the result of the one thrown, so it carries no luck. */
static Step play_throw(const Evaluator *evaluator, RowsBoard *board, Side *side, Random *random) {
    const RowsRules *rules = &evaluator->rules;
    Step step = {{*rules, *board, *side, 0},
                 search_throw(evaluator, board, *side, 0),
                 random_below(random, THROWS_AN_EXPLORATION) == 0};
    int faces = sticks_fall(&PALM_STICKS, random_next(random));
    for (int i = 0; i < THROW_KINDS; i++) {
        const ThrowKind *kind = &evaluator->throws.kinds[i];
        RowsBoard after = step.sample.board;
        step.sample.target += kind->chance * answer_throw(evaluator, &after, *side, kind->faces, random);
        if (!step.explored && PALM_STICKS.throws[kind->faces].steps == PALM_STICKS.throws[faces].steps) {
            *board = after;
        }
    }
    if (step.explored) {
        explore(rules, board, *side, faces, random);
    }
    *side = rows_throws_again(rules, faces) ? *side : side_other(*side);
    return step;
}

static int play_game(Trainer *trainer) {
    RowsRules rules = training_rules(trainer->kind, &trainer->random);
    RowsBoard board = training_board(&rules, &trainer->random);
    Evaluator evaluator = evaluator_new(&rules, trainer->networks[SIDE_PEBBLES]);
    evaluator.networks[SIDE_TWIGS] = trainer->networks[SIDE_TWIGS];
    Side side = SIDE_PEBBLES;
    int length = 0;
    bool goes_on = true;
    while (goes_on && length < LONGEST_GAME) {
        Side mover = side;
        trainer->game[length++] = play_throw(&evaluator, &board, &side, &trainer->random);
        goes_on = rows_outcome(&rules, &board, mover) == ROWS_GOES_ON;
    }
    return length;
}

/* Each position also learns a fading share of the errors found in those after it. */
static void remember_game(Trainer *trainer, int length) {
    float later_error = 0; /* for the pebbles */
    for (int i = length - 1; i >= 0; i--) {
        const Step *step = &trainer->game[i];
        Sample sample = step->sample;
        float sign = sample.thrower == SIDE_PEBBLES ? 1 : -1;
        sample.target += step->explored ? 0 : LAMBDA * sign * later_error;
        later_error = sign * (sample.target - step->glance);
        sample.target = fminf(fmaxf(sample.target, 0), 1);
        trainer->samples[trainer->throws++ % REMEMBERED] = sample;
    }
}

/* Returns the sum of the squared errors. */
static double study(Trainer *trainer, int steps, float rate) {
    int known = trainer->throws < REMEMBERED ? (int)trainer->throws : REMEMBERED;
    double squares = 0;
    for (int i = 0; i < steps; i++) {
        const Sample *sample = &trainer->samples[random_below(&trainer->random, known)];
        Features features;
        features_of(&sample->rules, &sample->board, sample->thrower, &features);
        float error = gradient_step(trainer->networks[sample->thrower], &features, sample->target, rate);
        squares += error * error;
    }
    return squares;
}

static Trainer *trainer_new(NetworkKind kind, Network *pebbles, Network *twigs) {
    Trainer *trainer = memory_new(1, sizeof *trainer);
    trainer->kind = kind;
    trainer->networks[SIDE_PEBBLES] = pebbles;
    trainer->networks[SIDE_TWIGS] = twigs;
    trainer->random = random_seeded(kind);
    return trainer;
}

static void practise(Trainer *trainer, const char *name, long throws, float first_rate) {
    for (int report = 1; report <= REPORTS; report++) {
        double squares = 0;
        long before = trainer->throws;
        do {
            int length = play_game(trainer);
            float left = fmaxf(0, 1 - (float)trainer->throws / (float)throws);
            remember_game(trainer, length);
            squares += study(trainer, STEPS_A_THROW * length, LAST_RATE + (first_rate - LAST_RATE) * left);
        } while (trainer->throws < throws / REPORTS * report);
        fprintf(stderr, "%s: %ld throws, error %.4f\n", name, trainer->throws,
                sqrt(squares / (double)(STEPS_A_THROW * (trainer->throws - before))));
    }
}

void selfplay_train(Network *network, NetworkKind kind, long throws) {
    Trainer *trainer = trainer_new(kind, network, network);
    gradient_randomise(network, &trainer->random);
    practise(trainer, weights_name(kind), throws, FIRST_RATE);
    free(trainer);
}

void selfplay_train_opponent_model(OpponentModel *opponent_model, const Network *fair, long throws) {
    opponent_model->own = opponent_model->other = *fair;
    Trainer *trainer = trainer_new(NETWORK_MZAB, &opponent_model->own, &opponent_model->other);
    practise(trainer, OPPONENT_MODEL_NAME, throws, OPPONENT_MODEL_FIRST_RATE);
    free(trainer);
}
