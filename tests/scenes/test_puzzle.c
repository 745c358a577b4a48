#include "ai/puzzle.h"
#include "fixture.h"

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
    Id best =
        ui_id("better.%s",
              game_hole_name(&fixture_play(&session)->record->rules, hint.choices[0].action.move.to).text);
    make_move(&session, hint.choices[1].action);
    ck_assert(!session_spot(&session, best.text) && !session_spot(&session, "puzzle.next"));
    click(&session, _i ? "puzzle.retry" : "puzzle.answer");
    if (_i) {
        make_move(&session, hint.choices[0].action);
    }
    ck_assert_ptr_nonnull(session_spot(&session, best.text));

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

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, a_puzzle_keeps_its_answer_until_it_is_found_or_asked_for, 0, 2);
}
