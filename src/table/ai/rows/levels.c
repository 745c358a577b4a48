#include "ai/rows/levels.h"

#include "ai/rows/habits.h"

/* A wide board has more replies to each throw, so the master looks less far there. */
enum { MASTER_DEPTH = 3, WIDE_DEPTH = 2, WIDE_COLUMNS = 13 };

/* A move this far behind after looking one throw ahead is not worth more of the master's time. */
static const float MASTER_MARGIN = 0.02F;
/* The most that the master gives up, by its own reckoning, to set the enemy a problem. */
static const float EXPLOIT_MARGIN = 0.015F;
/* How far it counts on the mistakes of a casual player: 0 for not at all, 1 for wholly. */
static const float EXPLOIT_WEIGHT = 0.6F;
/* Keeps the odds of a certainty finite. */
static const float LEAST_DOUBT = 1e-6F;

static float habit_bonus(const RowsRules *rules, const Habits *habits, const Choice *choice, Move move,
                         const RowsBits *after) {
    Side enemy = side_other(choice->side);
    float bonus = habits->racing * (float)bits_place_of(rules, choice->side, move.to) / (ROWS * rules->columns);
    if (bits_is_waiting(&choice->board, choice->side, move.from)) {
        bonus += habits->entering;
    }
    if (habits->caution > 0) {
        int escaped = board_shots_at(rules, &choice->board, enemy, move.from) -
                      board_shots_at(rules, after, enemy, move.to);
        bonus += habits->caution * (float)escaped / (float)PALM_STICKS.falls;
    }
    return bonus;
}

static void rate_by_habit(const RowsRules *rules, const Habits *habits, Choice *choice, Random *random) {
    bool needs_counting = PALM_STICKS.throws[choice->faces].steps > STEPS_SEEN_AT_ONCE;
    for (int i = 0; i < choice->count; i++) {
        Move move = choice->moves[i];
        RowsBits after = board_after(rules, &choice->board, choice->side, move);
        bool hard_to_see = needs_counting || move.from / ROW_STRIDE != move.to / ROW_STRIDE;
        bool overlooked = hard_to_see && random_unit(random) < habits->oversight;
        int theirs = bits_count(overlooked ? &choice->board : &after, side_other(choice->side));
        float bonus = habit_bonus(rules, habits, choice, move, &after) + habits->blur * manner_wobble(random);
        float mine = (float)bits_count(&after, choice->side) + bonus;
        choice->worth[i] = mine / (mine + (float)theirs);
    }
}

static void rate_by_search(const Evaluator *evaluator, int depth, Choice *choice) {
    for (int i = 0; i < choice->count; i++) {
        RowsBits after = board_after(&evaluator->rules, &choice->board, choice->side, choice->moves[i]);
        choice->worth[i] = search_moved(evaluator, &after, choice->side, choice->faces, depth);
    }
}

static void rate_by_feel(Evaluator evaluator, Choice *choice, Random *random) {
    evaluator.solution = NULL;
    rate_by_search(&evaluator, 0, choice);
    for (int i = 0; i < choice->count; i++) {
        bool captures = board_move_captures(&choice->board, choice->side, choice->moves[i]);
        choice->worth[i] = habit_feel(&evaluator.rules, choice->worth[i], captures, 1, random);
    }
}

int levels_master_depth(const RowsRules *rules) {
    return rules->columns < WIDE_COLUMNS ? MASTER_DEPTH : WIDE_DEPTH;
}

void levels_rate(const Evaluator *evaluator, Level level, Choice *choice, Random *random) {
    switch (level) {
    case LEVEL_BEGINNER: rate_by_habit(&evaluator->rules, &BEGINNER, choice, random); break;
    case LEVEL_CASUAL: rate_by_habit(&evaluator->rules, &CASUAL, choice, random); break;
    case LEVEL_STRONG: rate_by_feel(*evaluator, choice, random); break;
    case LEVEL_PERSON:
    case LEVEL_MASTER: rate_by_search(evaluator, levels_master_depth(&evaluator->rules), choice); break;
    }
}

static float log_odds(float chance) {
    chance = fminf(fmaxf(chance, LEAST_DOUBT), 1 - LEAST_DOUBT);
    return logf(chance / (1 - chance));
}

/* Among nearly equal moves, favours those that leave the enemy most room to go wrong. */
static void exploit_mistakes(const Evaluator *evaluator, Choice *choice) {
    Evaluator exploiting = evaluator_exploiting(&evaluator->rules, evaluator->opponent_model, choice->side);
    Evaluator fair = evaluator_new(&evaluator->rules, evaluator->networks[choice->side]);
    Choice hoped = *choice;
    Choice owed = *choice;
    rate_by_search(&exploiting, 1, &hoped);
    rate_by_search(&fair, 1, &owed);
    for (int i = 0; i < choice->count; i++) {
        float room = log_odds(hoped.worth[i]) - log_odds(owed.worth[i]);
        choice->worth[i] = log_odds(choice->worth[i]) + EXPLOIT_WEIGHT * room;
    }
}

static void weigh_as_master(const Evaluator *evaluator, Choice *choice) {
    bool has_network = evaluator->networks[choice->side] != NULL;
    if (has_network) {
        rate_by_search(evaluator, 1, choice);
        choice_narrow(choice, MASTER_MARGIN);
    }
    if (choice->count > 1) {
        levels_rate(evaluator, LEVEL_MASTER, choice, NULL);
    }
    choice_narrow(choice, EXPLOIT_MARGIN);
    if (choice->count > 1 && has_network && evaluator->opponent_model &&
        !evaluator_is_exact(evaluator, &choice->board)) {
        exploit_mistakes(evaluator, choice);
    }
}

static float share_of_shots(const RowsRules *rules, const RowsBits *board, Side side) {
    return (float)board_shots(rules, board, side) / (float)PALM_STICKS.falls;
}

/* From about -1 to 1. */
static float style_leaning(const RowsRules *rules, const Choice *choice, Move move, Style style) {
    Side side = choice->side;
    RowsBits after = board_after(rules, &choice->board, side, move);
    switch (style) {
    case STYLE_PLAIN: break;
    case STYLE_BOLD:
        return (float)board_move_captures(&choice->board, side, move) + share_of_shots(rules, &after, side);
    case STYLE_WARY: return -2 * share_of_shots(rules, &after, side_other(side));
    case STYLE_HASTY: return 2 * (float)bits_place_of(rules, side, move.to) / (float)(ROWS * rules->columns);
    }
    return 0;
}

Move levels_choose(const Evaluator *evaluator, Manner manner, Choice choice, Random *random) {
    if (choice.count > 1 && manner.level == LEVEL_MASTER && manner.style == STYLE_PLAIN) {
        weigh_as_master(evaluator, &choice);
    } else if (choice.count > 1) {
        float weight = STYLE_WEIGHT * (manner.level == LEVEL_MASTER ? MASTER_STYLE : 1);
        levels_rate(evaluator, manner.level, &choice, random);
        for (int i = 0; i < choice.count && manner.style != STYLE_PLAIN; i++) {
            choice.worth[i] +=
                weight * style_leaning(&evaluator->rules, &choice, choice.moves[i], manner.style);
        }
    }
    return choice.moves[manner_best(choice.worth, choice.count, random)];
}
