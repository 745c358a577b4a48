#include "ai/puzzle.h"
#include "fixture.h"
#include "formats/action_text.h"
#include "journey/progress.h"
#include "scenes/lessons/drills.h"
#include "scenes/puzzle/shelf.h"
#include "system/calendar.h"

static void make_move(Session *session, Action action) {
    const Rules *rules = &fixture_play(session)->record->rules;
    session_click(session, ID("hole.%s", game_hole_name(rules, action.move.from).text));
    session_click(session, ID("hole.%s", game_hole_name(rules, action.move.to).text));
    session_settle(session);
    ck_assert_str_eq(session_scene(session), "puzzle");
}

static Hint answers_on_screen(Session *session) {
    const Record *game = fixture_play(session)->record;
    Hint hint;
    hint_rate(app_engine(session->loop.app), &game->rules, &game->position, LEVEL_MASTER, NULL, &hint);
    return hint;
}

static void click(Session *session, const char *id) {
    session_click(session, id);
    session_settle(session);
}

START_TEST(a_puzzle_keeps_its_answer_until_it_is_found_or_asked_for) {
    Session session;
    fixture_open(&session, 1);
    click(&session, "menu.alone");
    const char *home = session_scene(&session);
    click(&session, "alone.puzzle");
    Hint hint = answers_on_screen(&session);
    make_move(&session, hint.choices[1].action);
    ck_assert(!session_spot(&session, "why.choice.0") && !session_spot(&session, "puzzle.next"));
    click(&session, _i ? "puzzle.retry" : "puzzle.answer");
    if (_i) {
        make_move(&session, hint.choices[0].action);
    }
    ck_assert_ptr_nonnull(session_spot(&session, "why.choice.0"));

    ck_assert_int_eq(puzzle_is_solved(app_ledger(session.loop.app), calendar_today()), _i);
    click(&session, "why.choice.1");
    click(&session, "why.line");
    click(&session, "puzzle.next");
    ck_assert_double_ne(answers_on_screen(&session).win, hint.win);
    click(&session, "play.menu");
    ck_assert_str_eq(session_scene(&session), home);
    Slot *slots = NULL;
    ck_assert_int_eq(shelf_list(SHELF_GAMES, &slots), 0);
    free(slots);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_drill_has_one_best_move_and_a_plain_reason) {
    Session session;
    fixture_open(&session, 1);
    click(&session, "menu.learn");
    click(&session, "learn.drills");
    click(&session, ID("drills.%d", _i + 1));
    for (int number = _i * DRILLS_A_TOPIC; number < (_i + 1) * DRILLS_A_TOPIC; number++) {
        const Record *game = fixture_play(&session)->record;
        Hint hint = answers_on_screen(&session);
        ck_assert_str_eq(action_write(&game->rules, hint.choices[0].action).text, drill_at(number)->answer);
        ck_assert_double_gt(hint.win - hint.choices[1].win, 0.04);
        ck_assert_int_ne(
            hint_reason(&game->rules, &game->position, hint.choices[0].action, hint.choices[1].action).kind,
            REASON_DEEPER);
        make_move(&session, hint.choices[0].action);
        bool drawn = session_spot(&session, "shot.0");
        click(&session, "why.choice.1");
        ck_assert(drawn || session_spot(&session, "shot.0"));
        click(&session, "puzzle.next");
    }
    ck_assert_str_eq(session_scene(&session), "drills");
    loop_close(&session.loop);
}
END_TEST

/* The person always makes the worst move. */
static void blunder_through(Session *session) {
    Play *play = fixture_play(session);
    for (session_settle(session); !game_is_over(&play->record->position); session_settle(session)) {
        Hint hint = answers_on_screen(session);
        play_act(play,
                 play->record->position.status == STATUS_CHOOSE ? hint.choices[hint.count - 1].action
                                                                : record_next_throw(play->record),
                 false);
    }
}

START_TEST(a_blunder_comes_back_as_a_puzzle_until_it_is_solved) {
    Session session;
    fixture_open(&session, 1);
    session.loop.app->settings.speed = SPEED_INSTANT;
    fixture_resume(&session, "{\"game\": \"rows\", \"columns\": 6}", "{}, {\"computer\": \"casual\"}", "");
    blunder_through(&session);
    loop_close(&session.loop);
    fixture_open(&session, 1);
    click(&session, "menu.alone");
    click(&session, "alone.progress");
    for (int left = app_ledger(session.loop.app)->riddle_count; left > 0; left--) {
        click(&session, "puzzles.own.1");
        make_move(&session, answers_on_screen(&session).choices[0].action);
        click(&session, "puzzle.next");
    }
    ck_assert_int_gt(app_ledger(session.loop.app)->riddle_count, 0);
    ck_assert_ptr_null(session_spot(&session, "puzzles.own.1"));
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, a_drill_has_one_best_move_and_a_plain_reason, 0, TOPIC_COUNT);
    tcase_add_test(tests, a_blunder_comes_back_as_a_puzzle_until_it_is_solved);
    tcase_add_loop_test(tests, a_puzzle_keeps_its_answer_until_it_is_found_or_asked_for, 0, 2);
}
