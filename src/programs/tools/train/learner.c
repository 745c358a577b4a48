#include "tools/train/learner.h"

#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "tools/train/gradient.h"

enum { STEPS_A_THROW = 2, REPORTS = 10 };

static const float LAMBDA = 0.7F;
static const float LAST_RATE = 0.0005F;

/* Each position also learns a fading share of the errors found in those after it. */
static void remember_game(Learner *learner, int length) {
    float later_error = 0; /* for the pebbles */
    for (int i = length - 1; i >= 0; i--) {
        const Step *step = &learner->game[i];
        Sample sample = step->sample;
        float sign = sample.thrower == SIDE_PEBBLES ? 1 : -1;
        sample.target += step->explored ? 0 : LAMBDA * sign * later_error;
        later_error = sign * (sample.target - step->glance);
        sample.target = fminf(fmaxf(sample.target, 0), 1);
        learner->samples[learner->throws++ % REMEMBERED] = sample;
    }
}

/* Returns the sum of the squared errors. */
static double study(Learner *learner, int steps, float rate) {
    int known = learner->throws < REMEMBERED ? (int)learner->throws : REMEMBERED;
    double squares = 0;
    for (int i = 0; i < steps; i++) {
        const Sample *sample = &learner->samples[random_below(&learner->random, known)];
        float error =
            gradient_step(learner->networks[sample->thrower], &sample->features, sample->target, rate);
        squares += error * error;
    }
    return squares;
}

Learner *learner_new(NetworkKind kind, Network *pebbles, Network *twigs, int (*play_game)(Learner *learner)) {
    Learner *learner = memory_new(1, sizeof *learner);
    learner->kind = kind;
    learner->play_game = play_game;
    learner->networks[SIDE_PEBBLES] = pebbles;
    learner->networks[SIDE_TWIGS] = twigs;
    learner->random = random_seeded(kind);
    return learner;
}

void learner_practise(Learner *learner, const char *name, long throws, float first_rate) {
    for (int report = 1; report <= REPORTS; report++) {
        double squares = 0;
        long before = learner->throws;
        do {
            int length = learner->play_game(learner);
            float left = fmaxf(0, 1 - (float)learner->throws / (float)throws);
            remember_game(learner, length);
            squares += study(learner, STEPS_A_THROW * length, LAST_RATE + (first_rate - LAST_RATE) * left);
        } while (learner->throws < throws / REPORTS * report);
        fprintf(stderr, "%s: %ld throws, error %.4f\n", name, learner->throws,
                sqrt(squares / (double)(STEPS_A_THROW * (learner->throws - before))));
    }
}
