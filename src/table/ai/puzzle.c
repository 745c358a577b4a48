#include "ai/puzzle.h"

#include "ai/evaluator_ref.h"
#include "ai/rows/levels.h"
#include "ai/rows/remarks.h"
#include "base/memory.h"
#include "system/calendar.h"

/* Left to chance, most puzzles would be about the same thing, so the seed first draws what to look for. */
typedef enum { THEME_WHICH_CAPTURE, THEME_NO_CAPTURE, THEME_QUIET_MOVE, THEME_RAID, THEME_ENTRY } Theme;

enum { MOST_GAMES = 2000, LEAST_PIECES = 3 };

/* A game that is as good as decided makes a dull puzzle. */
static const double LEAST_DOUBT = 0.15;

static int count_captures(const Choice *choice) {
    int captures = 0;
    for (int i = 0; i < choice->count; i++) {
        captures += board_move_captures(&choice->board, choice->side, choice->moves[i]);
    }
    return captures;
}

static bool has_theme(const RowsRules *rules, const Choice *choice, Move best, Theme theme) {
    bool captures = board_move_captures(&choice->board, choice->side, best);
    bool raids = rows_move_raids(rules, choice->side, best);
    if (bits_is_waiting(&choice->board, choice->side, best.from)) {
        return theme == THEME_ENTRY && count_captures(choice) != captures;
    }
    switch (theme) {
    case THEME_ENTRY: return false;
    case THEME_WHICH_CAPTURE: return captures && count_captures(choice) > 1;
    case THEME_NO_CAPTURE: return !captures && count_captures(choice) > 0;
    case THEME_QUIET_MOVE: return !captures && !raids;
    case THEME_RAID: break;
    }
    return !captures && raids;
}

static bool is_puzzle(const Evaluator *evaluator, const Record *game, Theme theme, Hint *answers) {
    Choice choice = choice_at(&game->rules, &game->position);
    if (choice.count < PUZZLE_LEAST_MOVES || bits_count(&choice.board, SIDE_PEBBLES) < LEAST_PIECES ||
        bits_count(&choice.board, SIDE_TWIGS) < LEAST_PIECES) {
        return false;
    }
    levels_rate(evaluator, LEVEL_MASTER, &choice, NULL);
    *answers = (Hint){0};
    for (int i = 0; i < choice.count; i++) {
        hint_add(answers, action_move(choice.moves[i]), choice.worth[i]);
    }
    return answers->win - answers->choices[1].win >= PUZZLE_LEAST_GAP && answers->win > LEAST_DOUBT &&
           answers->win < 1 - LEAST_DOUBT &&
           has_theme(&evaluator->rules, &choice, answers->choices[0].action.move, theme);
}

Action puzzle_foil(const Puzzle *puzzle) {
    const Record *game = puzzle->game;
    for (int i = 1; i < puzzle->answers.count && !game->track; i++) {
        Action action = puzzle->answers.choices[i].action;
        if (rows_kills(&game->position.board, game->rules.sides[game->position.seat], action.move) > 0) {
            return action;
        }
    }
    return puzzle->answers.choices[puzzle->answers.count > 1].action;
}

/* Two strong players play until a puzzle comes up. Returns whether one did. */
static bool play_for_puzzle(const Evaluator *evaluator, Theme theme, Random *random, Puzzle *puzzle) {
    Record *game = puzzle->game;
    while (!game_is_over(&game->position)) {
        Action action;
        if (game->position.status == STATUS_THROW) {
            action = record_next_throw(game);
        } else if (is_puzzle(evaluator, game, theme, &puzzle->answers)) {
            puzzle->foil = puzzle_foil(puzzle);
            return true;
        } else {
            action = action_move(levels_choose(evaluator, (Manner){LEVEL_STRONG, STYLE_PLAIN},
                                               choice_at(&game->rules, &game->position), random));
        }
        record_apply(game, action, NULL);
    }
    return false;
}

Puzzle puzzle_make(Engine *engine, uint64_t seed, const atomic_bool *cancel) {
    static const Theme THEMES[] = {THEME_WHICH_CAPTURE, THEME_WHICH_CAPTURE, THEME_NO_CAPTURE, THEME_QUIET_MOVE,
                                   THEME_QUIET_MOVE,    THEME_QUIET_MOVE,    THEME_RAID,       THEME_ENTRY};
    static const Table TABLE = {.seats = SIDES, .sides = {SIDE_PEBBLES, SIDE_TWIGS}};
    RowsRules rules = rows_preset_mzab(DEFAULT_COLUMNS);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    /* Whether there is a table differs from one machine to the next. */
    ref.evaluator.solution = NULL;
    Random random = random_seeded(random_mix(seed));
    Theme theme = THEMES[random_below(&random, COUNT_OF(THEMES))];
    Puzzle puzzle = {0};
    for (int i = 0; i < MOST_GAMES && !puzzle.game && ref.evaluator.networks[0] && !is_cancelled(cancel); i++) {
        puzzle.game = record_new_rows(&rules, &TABLE, i % SIDES, random_next(&random));
        if (!play_for_puzzle(&ref.evaluator, theme, &random, &puzzle)) {
            record_free(puzzle.game);
            puzzle.game = NULL;
        }
    }
    evaluator_release(&ref);
    return puzzle;
}

uint64_t puzzle_seed_of_day(int day) {
    Date date = calendar_date(day);
    return (uint64_t)date.year * 10000 + (uint64_t)date.month * 100 + (uint64_t)date.day;
}
