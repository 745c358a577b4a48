/* What each player, without tables, gives away against exact values. */
#include <math.h>
#include <stdio.h>

#include "ai/rows/levels.h"
#include "setup.h"

enum { CHOICES = 10000 };

typedef struct {
    Evaluator unaided;
    Evaluator exact;
    Random random;
    int choices;
    double losses[CONTESTANT_COUNT];
    double error; /* of the master's estimate of the best move */
} Trial;

static void weigh_choice(void *context, const Rules *rules, const Position *position, Action action) {
    Trial *trial = context;
    RowsBits board = bits_of(&position->board);
    if (action.kind != ACTION_MOVE || !evaluator_is_exact(&trial->exact, &board)) {
        return;
    }
    Choice choice = choice_at(rules, position);
    if (choice.count < 2 || trial->choices == CHOICES) {
        return;
    }
    Choice solved = choice;
    levels_rate(&trial->exact, LEVEL_MASTER, &solved, NULL);
    int best = manner_best(solved.worth, solved.count, &trial->random);
    for (int who = 0; who < CONTESTANT_COUNT; who++) {
        Move move = contestant_choose(&trial->unaided, (Contestant)who, choice, &trial->random);
        trial->losses[who] += solved.worth[best] - solved.worth[choice_index(&solved, move)];
    }
    levels_rate(&trial->unaided, LEVEL_MASTER, &choice, NULL);
    trial->error += fabsf(choice.worth[best] - solved.worth[best]);
    trial->choices++;
}

static void print_trial(const Evaluator *evaluator, const Solution *solution, Contestant player) {
    Trial trial = {*evaluator, *evaluator, .random = random_seeded(1)};
    trial.exact.solution = solution;
    const Contest contest = {&trial.exact, {player, player}, .seed = 1};
    for (int game = 0; trial.choices < CHOICES; game++) {
        contest_play_game(&contest, game, weigh_choice, &trial);
    }
    printf("%d columns, up to %d pieces, in %s games:", evaluator->rules.columns, solution->total,
           CONTESTANT_KEYWORDS.words[player]);
    for (int who = CONTESTANT_COUNT - 1; who >= 0; who--) {
        printf(" %s %.3f,", CONTESTANT_KEYWORDS.words[who], 100 * trial.losses[who] / CHOICES);
    }
    printf(" mean error of the master's chance %.2f\n", 100 * trial.error / CHOICES);
}

static void print_losses(Engine *engine, int columns, int total) {
    RowsRules rules = rows_preset_mzab(columns);
    Solution *solution = setup_solution(&rules, total);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    print_trial(&ref.evaluator, solution, CONTESTANT_MASTER);
    print_trial(&ref.evaluator, solution, CONTESTANT_RANDOM);
    evaluator_release(&ref);
    solution_free(solution);
}

void measure_loss(void) {
    Engine *engine = setup_engine(NULL);
    printf("Percentage points lost a choice, over %d choices\n", CHOICES);
    print_losses(engine, 4, 8);
    print_losses(engine, 8, 6);
    engine_close(engine);
}
