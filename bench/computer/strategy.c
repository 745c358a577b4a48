/* Puts maxims to the test. Wherever some moves follow one and some do not, it compares the best of each sort.
 */
#include <math.h>
#include <stdio.h>

#include "ai/rows/levels.h"
#include "base/memory.h"
#include "setup.h"

enum { GAMES = 1000 };

typedef enum { BESIDE_THE_POINT, FOLLOWS, BREAKS } Bearing;

typedef struct {
    const RowsRules *rules;
    const Choice *choice;
    Move move;
} Option;

static Bearing bearing(bool applies, bool follows) {
    return !applies ? BESIDE_THE_POINT : follows ? FOLLOWS : BREAKS;
}

static int lap_of(Option option, int hole) {
    return bits_place_of(option.rules, option.choice->side, hole) / option.rules->columns;
}

static int shots_left(Option option) {
    RowsBits after = board_after(option.rules, &option.choice->board, option.choice->side, option.move);
    return board_shots(option.rules, &after, side_other(option.choice->side));
}

static int pieces_in_play(Option option) {
    const Choice *choice = option.choice;
    return bits_count(&choice->board, choice->side) - __builtin_popcount(choice->board.waiting[choice->side]);
}

static bool enters(Option option) {
    return bits_is_waiting(&option.choice->board, option.choice->side, option.move.from);
}

static bool enemy_waits(Option option) {
    return option.choice->board.waiting[side_other(option.choice->side)] != 0;
}

/* Of the two ways at the fork, whether the move goes on into the enemy threshold. */
static Bearing at_fork(Option option, bool applies) {
    int to = lap_of(option, option.move.to);
    return bearing(applies && lap_of(option, option.move.from) == 2 && to != 2, to == 3);
}

static Bearing capture_when_able(Option option) {
    return bearing(true, board_move_captures(&option.choice->board, option.choice->side, option.move));
}

static Bearing capture_in_houses(Option option) {
    return bearing(capture_when_able(option) == FOLLOWS, lap_of(option, option.move.to) != 3);
}

static Bearing leave_least_shot(Option option) {
    int shots = shots_left(option);
    bool least = true;
    for (int i = 0; i < option.choice->count; i++) {
        least &= shots <= shots_left((Option){option.rules, option.choice, option.choice->moves[i]});
    }
    return bearing(!bits_throws_again(option.rules, option.choice->faces), least);
}

static Bearing enter_with_few(Option option) {
    return bearing(pieces_in_play(option) <= 2, enters(option));
}

static Bearing enter_with_many(Option option) {
    return bearing(pieces_in_play(option) > 2, enters(option));
}

static Bearing raid_queue(Option option) {
    return at_fork(option, enemy_waits(option));
}

static Bearing go_on_to_empty(Option option) {
    return at_fork(option, !enemy_waits(option));
}

static Bearing stay_on_threshold(Option option) {
    return bearing(true, lap_of(option, option.move.from) != 3 || lap_of(option, option.move.to) == 3);
}

static const struct {
    const char *words;
    Bearing (*evaluator)(Option option);
    bool of_captures; /* the others are tried only where there is no capture */
} MAXIMS[] = {{"capture when you can", capture_when_able, true},
              {"capture in the houses before the queue", capture_in_houses, true},
              {"leave the smallest shot", leave_least_shot, false},
              {"enter, with one or two in play", enter_with_few, false},
              {"enter, with three or more in play", enter_with_many, false},
              {"go on at the fork, while enemies wait", raid_queue, false},
              {"go on at the fork, when none waits", go_on_to_empty, false},
              {"do not leave the enemy threshold", stay_on_threshold, false}};

typedef struct {
    const Evaluator *evaluator;
    int cases[COUNT_OF(MAXIMS)];
    int right[COUNT_OF(MAXIMS)];
    double gain[COUNT_OF(MAXIMS)];
} Study;

static void try_maxims(void *context, const Rules *rules, const Position *position, Action action) {
    Study *study = context;
    if (action.kind != ACTION_MOVE) {
        return;
    }
    Choice choice = choice_at(rules, position);
    bool can_capture = false;
    for (int i = 0; i < choice.count; i++) {
        can_capture |= board_move_captures(&choice.board, choice.side, choice.moves[i]);
    }
    levels_rate(study->evaluator, LEVEL_MASTER, &choice, NULL);
    for (int maxim = 0; maxim < COUNT_OF(MAXIMS); maxim++) {
        float best[] = {[BESIDE_THE_POINT] = -1, [FOLLOWS] = -1, [BREAKS] = -1};
        for (int i = 0; i < choice.count && MAXIMS[maxim].of_captures == can_capture; i++) {
            Bearing sort = MAXIMS[maxim].evaluator((Option){&rules->rows, &choice, choice.moves[i]});
            best[sort] = fmaxf(best[sort], choice.worth[i]);
        }
        if (best[FOLLOWS] >= 0 && best[BREAKS] >= 0) {
            study->cases[maxim]++;
            study->right[maxim] += best[FOLLOWS] >= best[BREAKS];
            study->gain[maxim] += best[FOLLOWS] - best[BREAKS];
        }
    }
}

static void print_study(Engine *engine, int columns, int games, bool solved) {
    RowsRules rules = rows_preset_mzab(columns);
    Solution *solution = solved ? setup_solution(&rules, SIDES * columns) : NULL;
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    ref.evaluator.solution = solution;
    Study study = {.evaluator = &ref.evaluator};
    const Contest contest = {&ref.evaluator, {CONTESTANT_MASTER, CONTESTANT_MASTER}, .seed = 1};
    for (int game = 0; game < games; game++) {
        contest_play_game(&contest, game, try_maxims, &study);
    }
    printf("%d columns, %d games, by %s\n", columns, games, solved ? "exact values" : "the master");
    for (int i = 0; i < COUNT_OF(MAXIMS); i++) {
        printf("  %-40s right in %3.0f%% of %6d, worth %+.1f points\n", MAXIMS[i].words,
               100.0 * study.right[i] / study.cases[i], study.cases[i], 100 * study.gain[i] / study.cases[i]);
    }
    evaluator_release(&ref);
    solution_free(solution);
}

void measure_strategy(void) {
    Engine *engine = setup_engine(NULL);
    print_study(engine, MIN_COLUMNS, 20 * GAMES, true);
    print_study(engine, DEFAULT_COLUMNS, GAMES, false);
    engine_close(engine);
}
