#include "tools/train/selfplay.h"

#include <math.h>
#include <stdio.h>

#include "ai/search.h"
#include "rules/memory.h"
#include "tools/train/learn.h"
#include "tools/train/syllabus.h"

enum { LONGEST_GAME = 2000, REMEMBERED = 1 << 15, STEPS_A_THROW = 2, THROWS_A_WHIM = 16, REPORTS = 10 };

static const float LAMBDA = 0.7F;
static const float FIRST_RATE = 0.15F;
static const float LAST_RATE = 0.0005F;

typedef struct {
    RowsRules rules;
    RowsBoard board;
    Side thrower;
    float target;
} Lesson;

typedef struct {
    Lesson lesson;
    float glance;  /* the network's own judgement */
    bool explored; /* the move that followed was a random one */
} Step;

typedef struct {
    Network *network;
    Random random;
    long throws;
    Step game[LONGEST_GAME];
    Lesson lessons[REMEMBERED]; /* the latest, drawn at random since those of one game are much alike */
} Pupil;

static void explore(const RowsRules *rules, RowsBoard *board, Side side, int faces, Random *random) {
    RowsMove moves[MAX_MOVES];
    int count = rows_moves(rules, board, side, faces, moves);
    if (count > 0) {
        rows_play(rules, board, side, moves[random_below(random, count)]);
    }
}

/* The target is the mean over every throw, not the result of the one thrown, so it carries no luck. */
static Step play_throw(const Judge *judge, RowsBoard *board, Side *side, Random *random) {
    const RowsRules *rules = &judge->rules;
    Step step = {{*rules, *board, *side, 0},
                 search_throw(judge, board, *side, 0),
                 random_below(random, THROWS_A_WHIM) == 0};
    int faces = sticks_faces(GAME_ROWS, random_next(random));
    for (int i = 0; i < THROW_KINDS; i++) {
        const ThrowKind *kind = &judge->throws.kinds[i];
        RowsBoard after = step.lesson.board;
        step.lesson.target += kind->chance * search_play_best(judge, &after, *side, kind->faces);
        if (!step.explored && sticks_steps(GAME_ROWS, kind->faces) == sticks_steps(GAME_ROWS, faces)) {
            *board = after;
        }
    }
    if (step.explored) {
        explore(rules, board, *side, faces, random);
    }
    *side = rows_throws_again(rules, faces) ? *side : side_other(*side);
    return step;
}

static int play_game(Pupil *pupil, School school) {
    RowsRules rules = syllabus_rules(school, &pupil->random);
    RowsBoard board = syllabus_board(&rules, &pupil->random);
    Judge judge = judge_new(&rules, pupil->network);
    Side side = SIDE_PEBBLES;
    int length = 0;
    bool goes_on = true;
    while (goes_on && length < LONGEST_GAME) {
        Side mover = side;
        pupil->game[length++] = play_throw(&judge, &board, &side, &pupil->random);
        goes_on = rows_outcome(&rules, &board, mover) == ROWS_GOES_ON;
    }
    return length;
}

/* Each position also learns a fading share of the errors found in those after it. */
static void remember_game(Pupil *pupil, int length) {
    float later_error = 0; /* for the pebbles */
    for (int i = length - 1; i >= 0; i--) {
        const Step *step = &pupil->game[i];
        Lesson lesson = step->lesson;
        float sign = lesson.thrower == SIDE_PEBBLES ? 1 : -1;
        lesson.target += step->explored ? 0 : LAMBDA * sign * later_error;
        later_error = sign * (lesson.target - step->glance);
        lesson.target = fminf(fmaxf(lesson.target, 0), 1);
        pupil->lessons[pupil->throws++ % REMEMBERED] = lesson;
    }
}

/* Returns the sum of the squared errors. */
static double study(Pupil *pupil, int steps, float rate) {
    int known = pupil->throws < REMEMBERED ? (int)pupil->throws : REMEMBERED;
    double squares = 0;
    for (int i = 0; i < steps; i++) {
        const Lesson *lesson = &pupil->lessons[random_below(&pupil->random, known)];
        Features features;
        features_of(&lesson->rules, &lesson->board, lesson->thrower, &features);
        float error = learn_step(pupil->network, &features, lesson->target, rate);
        squares += error * error;
    }
    return squares;
}

void selfplay_train(Network *network, School school, long throws) {
    Pupil *pupil = memory_new(1, sizeof *pupil);
    pupil->network = network;
    pupil->random = random_seeded(school);
    learn_randomise(network, &pupil->random);
    for (int report = 1; report <= REPORTS; report++) {
        double squares = 0;
        long before = pupil->throws;
        do {
            int length = play_game(pupil, school);
            float left = fmaxf(0, 1 - (float)pupil->throws / (float)throws);
            remember_game(pupil, length);
            squares += study(pupil, STEPS_A_THROW * length, LAST_RATE + (FIRST_RATE - LAST_RATE) * left);
        } while (pupil->throws < throws / REPORTS * report);
        fprintf(stderr, "%s: %ld throws, error %.4f\n", weights_name(school), pupil->throws,
                sqrt(squares / (double)(STEPS_A_THROW * (pupil->throws - before))));
    }
    free(pupil);
}
