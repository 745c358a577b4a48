#include "tools/train/selfplay.h"

#include <math.h>
#include <stdio.h>

#include "ai/levels.h"
#include "rules/memory.h"
#include "tools/train/learn.h"
#include "tools/train/syllabus.h"

enum { LONGEST_GAME = 2000, REMEMBERED = 1 << 15, STEPS_A_THROW = 2, THROWS_A_WHIM = 16, REPORTS = 10 };

static const float LAMBDA = 0.7F;
static const float FIRST_RATE = 0.15F;
static const float GUILE_FIRST_RATE = 0.05F;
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
    School school;
    Network *networks[SIDES]; /* by thrower; two different ones only for guile */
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

static bool learns_guile(const Judge *judge) {
    return judge->networks[SIDE_PEBBLES] != judge->networks[SIDE_TWIGS];
}

/* Makes the side's move and returns its chance then. For guile, the twigs play as the casual level does. */
static float answer_throw(const Judge *judge, RowsBoard *board, Side side, int faces, Random *random) {
    if (side == SIDE_PEBBLES || !learns_guile(judge)) {
        return search_play_best(judge, board, side, faces);
    }
    Choice choice = choice_of(&judge->rules, board, side, faces);
    if (choice.count > 0) {
        rows_play(&judge->rules, board, side, levels_choose(judge, LEVEL_CASUAL, choice, random));
    }
    return search_moved(judge, board, side, faces, 0);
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
        step.lesson.target += kind->chance * answer_throw(judge, &after, *side, kind->faces, random);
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

static int play_game(Pupil *pupil) {
    RowsRules rules = syllabus_rules(pupil->school, &pupil->random);
    RowsBoard board = syllabus_board(&rules, &pupil->random);
    Judge judge = judge_new(&rules, pupil->networks[SIDE_PEBBLES]);
    judge.networks[SIDE_TWIGS] = pupil->networks[SIDE_TWIGS];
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
        float error = learn_step(pupil->networks[lesson->thrower], &features, lesson->target, rate);
        squares += error * error;
    }
    return squares;
}

static Pupil *pupil_new(School school, Network *pebbles, Network *twigs) {
    Pupil *pupil = memory_new(1, sizeof *pupil);
    pupil->school = school;
    pupil->networks[SIDE_PEBBLES] = pebbles;
    pupil->networks[SIDE_TWIGS] = twigs;
    pupil->random = random_seeded(school);
    return pupil;
}

static void practise(Pupil *pupil, const char *name, long throws, float first_rate) {
    for (int report = 1; report <= REPORTS; report++) {
        double squares = 0;
        long before = pupil->throws;
        do {
            int length = play_game(pupil);
            float left = fmaxf(0, 1 - (float)pupil->throws / (float)throws);
            remember_game(pupil, length);
            squares += study(pupil, STEPS_A_THROW * length, LAST_RATE + (first_rate - LAST_RATE) * left);
        } while (pupil->throws < throws / REPORTS * report);
        fprintf(stderr, "%s: %ld throws, error %.4f\n", name, pupil->throws,
                sqrt(squares / (double)(STEPS_A_THROW * (pupil->throws - before))));
    }
}

void selfplay_train(Network *network, School school, long throws) {
    Pupil *pupil = pupil_new(school, network, network);
    learn_randomise(network, &pupil->random);
    practise(pupil, weights_name(school), throws, FIRST_RATE);
    free(pupil);
}

void selfplay_train_guile(Guile *guile, const Network *fair, long throws) {
    guile->own = guile->other = *fair;
    Pupil *pupil = pupil_new(SCHOOL_MZAB, &guile->own, &guile->other);
    practise(pupil, GUILE_NAME, throws, GUILE_FIRST_RATE);
    free(pupil);
}
