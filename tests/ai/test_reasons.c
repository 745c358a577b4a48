/* An explanation is held against the rules themselves. */
#include "ai/hint.h"
#include "ai/player.h"
#include "ai/puzzle.h"
#include "ai/rows/reasons.h"
#include "ai/variation.h"
#include "fixtures.h"

enum { POSITIONS = 1000, RELATIVES_POSITIONS = 40 };

typedef struct {
    Position after;
    int kills;
} Played;

static Played play(const Rules *rules, const Position *position, Action action) {
    Side enemy = side_other(rules->sides[position->seat]);
    Played played = {*position};
    ck_assert_int_eq(game_apply(rules, &played.after, action, NULL), REFUSAL_NONE);
    played.kills = rows_count(&position->board, enemy) - rows_count(&played.after.board, enemy);
    return played;
}

/* By really throwing each fall and making each move. With `unanswered`, less the chance of revenge. */
static double capture_chance(const Rules *rules, const RowsBoard *board, int seat, bool unanswered) {
    Sticks sticks = game_sticks(rules);
    double chance = 0;
    for (int faces = 0; faces <= sticks.count; faces++) {
        Position position = game_start(rules);
        Action legal[MAX_LEGAL];
        double best = 0;
        position.board = *board;
        position.seat = seat;
        game_apply(rules, &position, action_throw(faces), NULL);
        for (int i = game_legal(rules, &position, legal); i-- > 0;) {
            Played played = play(rules, &position, legal[i]);
            bool answerable = unanswered && played.kills && !game_is_over(&played.after);
            best = fmax(best, answerable ? 1 - capture_chance(rules, &played.after.board, 1 - seat, false)
                                         : played.kills > 0);
        }
        chance += sticks_share(&sticks, faces) * best;
    }
    return chance;
}

static void check_chances(const Rules *rules, int seat, Reason reason, const Played *good, const Played *bad) {
    bool own = reason.kind == REASON_THREATENS;
    ck_assert(own ? reason.better > reason.worse + 0.09 : reason.better < reason.worse - 0.09);
    if (!rows_game(&rules->rows)->pooled) {
        bool unanswered = reason.kind == REASON_GUARDED;
        ck_assert_double_eq_tol(
            reason.better, capture_chance(rules, &good->after.board, own ? seat : 1 - seat, unanswered), 1e-4);
        ck_assert_double_eq_tol(
            reason.worse, capture_chance(rules, &bad->after.board, own ? seat : 1 - seat, unanswered), 1e-4);
    }
}

static ReasonKind check_reason(const Rules *rules, const Position *position, Action better, Action worse) {
    Reason reason = hint_reason(rules, position, better, worse);
    Played good = play(rules, position, better);
    Played bad = play(rules, position, worse);
    if (reason.kind == REASON_WINS) {
        ck_assert(good.after.winner == position->seat && bad.after.winner != position->seat);
    } else if (reason.kind == REASON_CAPTURES) {
        ck_assert(good.kills > 0 && bad.kills == 0);
    } else if (reason.kind == REASON_CAPTURES_MORE) {
        ck_assert(rows_game(&rules->rows)->pooled);
    } else if (reason.kind == REASON_ACTIVE_VICTIM) {
        ck_assert(good.kills > 0 && !rows_is_waiting(&position->board, better.move.to) &&
                  rows_is_waiting(&position->board, worse.move.to));
    } else if (reason.kind != REASON_DEEPER) {
        ck_assert_int_ge(good.kills, bad.kills);
        check_chances(rules, position->seat, reason, &good, &bad);
    }
    return reason.kind;
}

START_TEST(a_reason_favours_the_better_move) {
    Engine *engine = shipped_engine(NULL);
    Rules rules = two_seats(rows_preset((RowsPreset)_i, _i == ROWS_MZAB ? DEFAULT_COLUMNS : 6));
    Random random = random_seeded(1);
    Sticks sticks = game_sticks(&rules);
    Position position = game_start(&rules);
    int kinds[REASON_KIND_COUNT] = {0};
    int wanted = _i == ROWS_MZAB ? POSITIONS : RELATIVES_POSITIONS;
    for (int checked = 0; checked < wanted;) {
        Action action = action_throw(sticks_fall(&sticks, random_next(&random)));
        if (position.status == STATUS_CHOOSE) {
            Hint hint;
            hint_rate(engine, &rules, &position, LEVEL_STRONG, NULL, &hint);
            const RatedAction *other = &hint.choices[random_below(&random, hint.count)];
            if (hint.win - other->win >= 0.02) {
                kinds[check_reason(&rules, &position, hint.choices[0].action, other->action)]++;
                checked++;
            }
            action = random_below(&random, 2) ? other->action : hint.choices[0].action;
        }
        game_apply(&rules, &position, action, NULL);
        position = game_is_over(&position) ? game_start(&rules) : position;
    }
    ck_assert_int_lt(kinds[REASON_DEEPER], _i == ROWS_MZAB ? wanted / 2 : wanted);
    ck_assert(_i != ROWS_MZAB || (kinds[REASON_SAFER] && kinds[REASON_THREATENS] && kinds[REASON_CAPTURES]));
    engine_close(engine);
}
END_TEST

START_TEST(a_best_move_that_risks_more_is_not_explained_by_its_risk) {
    Engine *engine = shipped_engine(NULL);
    Puzzle puzzle = puzzle_make(engine, 20261229, NULL);
    const Record *game = puzzle.game;
    Action choices[COMPARED] = {puzzle.answers.choices[0].action, puzzle.foil};
    Variation variations[COMPARED];
    ck_assert_int_ne(check_reason(&game->rules, &game->position, choices[0], choices[1]), REASON_SAFER);
    ck_assert_ptr_null(strstr(hint_words(&game->rules, &game->position, choices[0]).text, "risk"));
    variation_find(engine, &game->rules, &game->position, choices, NULL, variations);
    for (int i = 0; i < COMPARED; i++) {
        Position position = game->position;
        ck_assert(variations[i].count > 2 && action_equal(variations[i].actions[0], choices[i]));
        for (int step = 0; step < variations[i].count; step++) {
            ck_assert_int_eq(game_apply(&game->rules, &position, variations[i].actions[step], NULL),
                             REFUSAL_NONE);
        }
    }
    record_free(puzzle.game);
    engine_close(engine);
}
END_TEST

START_TEST(shots_name_the_throws_that_capture) {
    RowsRules rules = rows_preset_mzab(8);
    RowsBoard board = board_of_bits(board_named("b2", "f2 e2 c2"));
    Shot shots[MAX_HAND_MOVES];
    ck_assert_int_eq(rows_shots(&rules, &board, SIDE_TWIGS, shots), 2);
    ck_assert(shots[0].steps == 1 && shots[0].move.from == hole_named("c2"));
    ck_assert(shots[1].steps == 4 && shots[1].move.from == hole_named("f2"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_reason_favours_the_better_move, 0, ROWS_PRESETS);
    tcase_add_test(tests, a_best_move_that_risks_more_is_not_explained_by_its_risk);
    tcase_add_test(tests, shots_name_the_throws_that_capture);
}
