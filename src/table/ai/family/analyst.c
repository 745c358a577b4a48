/* The Mzab's relatives behind the table of analyst.h. Nothing in them is solved. */
#include "ai/analyst.h"

#include "ai/family/players.h"
#include "ai/rows/analyst.h"
#include "ai/rows/reasons.h"
#include "ai/rows/remarks.h"

static void rate(Analyst *analyst, const Position *position, Level level, Random *random, Hint *hint) {
    Options options = options_of(&analyst->rules->rows, hand_play_at(analyst->rules, position));
    family_rate(&analyst->rows.evaluator, level, &options, random);
    for (int i = 0; i < options.count; i++) {
        hint_add(hint, rows_action(options.moves[i]), options.worth[i]);
    }
}

static float chance_to_act(const Evaluator *evaluator, HandPlay play, bool throws, Effort effort) {
    const RowsRules *rules = &evaluator->rules;
    if (effort == EFFORT_GLANCE && !(throws && hand_size(&play.hand) > 0)) {
        return throws ? family_glance(evaluator, &play.board, play.side)
                      : family_play_hand(evaluator, &play, 1);
    }
    int depth = family_master_depth(rules);
    /* What is added to a pool that has begun is seldom more than one value. */
    Pools pools = throws && hand_size(&play.hand) > 0 ? danger_pools(rules, effort == EFFORT_GLANCE ? 1 : 2)
                                                      : family_master_pools(rules);
    if (throws) {
        return family_before_pool(evaluator, &pools, &play, depth);
    }
    family_play_hand(evaluator, &play, MAX_BEAM);
    return family_after_hand(evaluator, &pools, &play, depth);
}

static Chances chances(Analyst *analyst, const Position *position, Effort effort) {
    HandPlay play = hand_play_at(analyst->rules, position);
    Chances both = {0};
    both.of[play.side] =
        chance_to_act(&analyst->rows.evaluator, play, position->status == STATUS_THROW, effort);
    both.of[side_other(play.side)] = 1 - both.of[play.side];
    return both;
}

static Action choose(Analyst *analyst, const Position *position, Manner manner, Random *random) {
    return rows_action(
        family_choose(&analyst->rows.evaluator, manner, hand_play_at(analyst->rules, position), random));
}

static bool is_exact(const Analyst *analyst, const Position *position) {
    (void)analyst;
    (void)position;
    return false;
}

static bool could_solve(const Rules *rules, const Position *position) {
    (void)rules;
    (void)position;
    return false;
}

const AnalystTable FAMILY_ANALYST = {
    rows_analyst_open, rows_analyst_close, chances,      rate,        choose,      is_exact,
    rows_takes_skill,  could_solve,        rows_prepare, rows_remark, rows_reason, rows_standing};
