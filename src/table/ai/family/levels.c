#include <string.h>

#include "ai/family/players.h"
#include "ai/rows/habits.h"

enum { MASTER_POOL = 3, CASUAL_POOL = 2, STRONG_BEAM = 2, MOST_STUDIED = 4 };

/* Habits are worth more in some games than in others. These keep the levels apart. */
static const struct {
    float care;      /* the strong player errs by this many times less than in the Mzab's game */
    float oversight; /* the two below it overlook this many more of the captures that take counting */
    float insight;   /* the share of the casual player's judgement that is the network's */
} TUNING[ROWS_PRESETS] = {
    [ROWS_SAHARA] = {1, 0.1F},     [ROWS_TAB] = {1, 0.1F},        [ROWS_DELEB] = {1.5F, 0.2F, 0.07F},
    [ROWS_ISSIREN] = {1.2F, 0.2F}, [ROWS_EL_OUED] = {0.8F, 0.6F}, [ROWS_DJELFA] = {1.5F, 0.3F}};

/* A move this far behind at a glance is not worth more of the master's time. */
static const float MASTER_MARGIN = 0.025F;

Pools family_master_pools(const RowsRules *rules) {
    return danger_pools(rules, MASTER_POOL);
}

int family_master_depth(const RowsRules *rules) {
    return rows_game(rules)->pooled ? 1 : 2;
}

/* From 0 to 1. */
static float progress(const RowsRules *rules, Side side, RowsMove move) {
    Stride stride = rows_stride_at(rules, side, move.holes.to, move.returning);
    return (float)(stride.lap * rules->columns + stride.along) /
           (float)(rows_path(rules)->count * rules->columns);
}

static void rate_by_habit(const RowsRules *rules, const Habits *habits, Options *options, Random *random) {
    const HandPlay *play = &options->play;
    Side enemy = side_other(play->side);
    Pools pools = danger_pools(rules, CASUAL_POOL);
    pools.count = habits->caution > 0 ? pools.count : 0;
    Shots before = danger_shots(rules, &pools, &play->board, enemy);
    for (int i = 0; i < options->count; i++) {
        RowsMove move = options->moves[i];
        int from = move.holes.from;
        int to = move.holes.to;
        RowsBoard after = hand_play_after(rules, play, move).board;
        bool hard_to_see = move.steps > STEPS_SEEN_AT_ONCE || from / ROW_STRIDE != to / ROW_STRIDE;
        bool overlooked =
            hard_to_see && random_unit(random) < habits->oversight + TUNING[rules->preset].oversight;
        float escaped = before.at[from] * (float)(play->board.heights[from] - after.heights[from]) -
                        danger_shots(rules, &pools, &after, enemy).at[to] * (float)after.heights[to];
        float mine = (float)rows_count(&after, play->side) +
                     habits->racing * progress(rules, play->side, move) +
                     (rows_is_waiting(&play->board, from) ? habits->entering : 0) + habits->caution * escaped +
                     habits->blur * manner_wobble(random);
        mine = fmaxf(mine, 0.1F);
        options->worth[i] = mine / (mine + (float)rows_count(overlooked ? &play->board : &after, enemy));
    }
}

static void rate_casually(const Evaluator *evaluator, Options *options, Random *random) {
    float insight = TUNING[evaluator->rules.preset].insight;
    rate_by_habit(&evaluator->rules, &CASUAL, options, random);
    for (int i = 0; i < options->count && insight > 0; i++) {
        HandPlay after = hand_play_after(&evaluator->rules, &options->play, options->moves[i]);
        options->worth[i] += insight * (family_after_hand(evaluator, NULL, &after, 0) - options->worth[i]);
    }
}

static void rate_by_feel(const Evaluator *evaluator, Options *options, Random *random) {
    for (int i = 0; i < options->count; i++) {
        HandPlay after = hand_play_after(&evaluator->rules, &options->play, options->moves[i]);
        bool captures = rows_kills(&options->play.board, after.side, options->moves[i].holes) > 0;
        options->worth[i] = habit_feel(&evaluator->rules, family_play_hand(evaluator, &after, STRONG_BEAM),
                                       captures, TUNING[evaluator->rules.preset].care, random);
    }
}

/* The move that looks best of those not yet done, or -1. */
static int next_to_study(const Options *options, const bool done[]) {
    int best = -1;
    for (int i = 0; i < options->count; i++) {
        best = !done[i] && (best < 0 || options->worth[i] > options->worth[best]) ? i : best;
    }
    return best;
}

/* Each move is followed by the best use of the rest of the hand, and the few best boards so reached are
 * studied. The others are taken to be misjudged as the first was. With `to_play`, a move that has no rival is
 * not studied. */
static void rate_by_search(const Evaluator *evaluator, Options *options, bool to_play) {
    HandPlay ends[MAX_HAND_MOVES];
    for (int i = 0; i < options->count; i++) {
        ends[i] = hand_play_after(&evaluator->rules, &options->play, options->moves[i]);
        options->worth[i] = family_play_hand(evaluator, &ends[i], MAX_BEAM);
    }
    bool done[MAX_HAND_MOVES] = {false};
    int first = next_to_study(options, done);
    float glance = options->worth[first];
    bool rivalled = !to_play;
    for (int i = 0; i < options->count; i++) {
        rivalled |= options->worth[i] >= glance - MASTER_MARGIN &&
                    memcmp(&ends[i].board, &ends[first].board, sizeof(RowsBoard)) != 0;
    }
    Pools pools = family_master_pools(&evaluator->rules);
    for (int studied = 0, at = first;
         rivalled && at >= 0 && studied < MOST_STUDIED && options->worth[at] >= glance - MASTER_MARGIN;
         studied++) {
        float chance = family_after_hand(evaluator, &pools, &ends[at], family_master_depth(&evaluator->rules));
        for (int i = 0; i < options->count; i++) {
            if (memcmp(&ends[i].board, &ends[at].board, sizeof(RowsBoard)) == 0) {
                options->worth[i] = chance;
                done[i] = true;
            }
        }
        at = next_to_study(options, done);
    }
    float found = options->worth[first];
    for (int i = 0; i < options->count; i++) {
        options->worth[i] *= done[i] || glance == 0 ? 1 : found / glance;
    }
}

void family_rate(const Evaluator *evaluator, Level level, Options *options, Random *random) {
    switch (level) {
    case LEVEL_BEGINNER: rate_by_habit(&evaluator->rules, &BEGINNER, options, random); break;
    case LEVEL_CASUAL: rate_casually(evaluator, options, random); break;
    case LEVEL_STRONG: rate_by_feel(evaluator, options, random); break;
    case LEVEL_PERSON:
    case LEVEL_MASTER: rate_by_search(evaluator, options, false); break;
    }
}

/* From about -1 to 1. */
static float style_leaning(const RowsRules *rules, const HandPlay *play, RowsMove move, Style style) {
    RowsBoard after = hand_play_after(rules, play, move).board;
    Pools pools = danger_throws(rules);
    switch (style) {
    case STYLE_PLAIN: break;
    case STYLE_BOLD:
        return (float)(rows_kills(&play->board, play->side, move.holes) > 0) +
               danger_shots(rules, &pools, &after, play->side).any;
    case STYLE_WARY: return -2 * danger_shots(rules, &pools, &after, side_other(play->side)).any;
    case STYLE_HASTY: return 2 * progress(rules, play->side, move);
    }
    return 0;
}

RowsMove family_choose(const Evaluator *evaluator, Manner manner, HandPlay play, Random *random) {
    Options options = options_of(&evaluator->rules, play);
    if (options.count == 1) {
        return options.moves[0];
    }
    if (manner.level == LEVEL_MASTER) {
        rate_by_search(evaluator, &options, true);
    } else {
        family_rate(evaluator, manner.level, &options, random);
    }
    float weight = STYLE_WEIGHT * (manner.level == LEVEL_MASTER ? MASTER_STYLE : 1);
    for (int i = 0; i < options.count && manner.style != STYLE_PLAIN; i++) {
        options.worth[i] += weight * style_leaning(&evaluator->rules, &play, options.moves[i], manner.style);
    }
    return options.moves[manner_best(options.worth, options.count, random)];
}
