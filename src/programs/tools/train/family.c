#include "tools/train/family.h"

#include "ai/family/features.h"
#include "ai/family/players.h"
#include "tools/train/training_set.h"

enum { BEAM = 2 };

static void throw_hand(const RowsRules *rules, HandPlay *play, Random *random) {
    const RowsGame *game = rows_game(rules);
    play->hand = (Hand){0};
    do {
        const Throw *thrown = &game->sticks->throws[sticks_fall(game->sticks, random_next(random))];
        play->hand.of[thrown->steps] += thrown->steps > 0;
        play->again = thrown->again;
    } while (play->again && game->pooled);
}

static void explore(const RowsRules *rules, HandPlay *play, Random *random) {
    RowsMove moves[MAX_HAND_MOVES];
    int count = hand_play_moves(rules, play, moves);
    if (count > 0) {
        *play = hand_play_after(rules, play, moves[random_below(random, count)]);
    }
}

int family_play_game(Learner *learner) {
    RowsRules rules = training_rules(learner->kind, &learner->random);
    Evaluator evaluator = evaluator_new(&rules, learner->networks[SIDE_PEBBLES]);
    HandPlay play = {rows_start(&rules), .side = SIDE_TWIGS};
    int length = 0;
    while (length < LONGEST_GAME && rows_outcome(&rules, &play.board, play.side) == ROWS_GOES_ON) {
        Step *step = &learner->game[length++];
        Activity activity;
        play.side = step->sample.thrower = hand_play_next(&play);
        family_features(&rules, &play.board, play.side, &step->sample.features);
        step->glance = network_run(learner->networks[play.side], &step->sample.features, &activity);
        step->explored = random_below(&learner->random, 2 * THROWS_AN_EXPLORATION) == 0;
        throw_hand(&rules, &play, &learner->random);
        HandPlay thrown = play;
        step->sample.target = family_play_hand(&evaluator, &play, BEAM);
        if (step->explored) {
            play = thrown;
            explore(&rules, &play, &learner->random);
            family_play_hand(&evaluator, &play, 1);
        }
    }
    return length;
}
