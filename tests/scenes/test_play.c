#include "scenes/fixture.h"

/* Pebbles have a piece on c3 and a throw of two, so the path forks to d4 and d2. */
#define AT_THE_FORK "\"throw 3\", \"move d1-d2\", \"throw 6\", \"move d2-c3\", \"throw 1\", \"throw 2\""

START_TEST(three_clicks_reach_the_first_throw) {
    Session session;
    fixture_open(&session, 1);
    session_click(&session, "menu.new");
    session_click(&session, "new.start");
    ck_assert_str_eq(session_scene(&session), "lots");
    session_settle(&session);
    session_click(&session, "sticks");
    ck_assert_int_eq(fixture_play(&session)->record->position.throws, 1);
    loop_close(&session.loop);
}
END_TEST

START_TEST(either_end_of_a_fork_can_be_taken) {
    const char *end = _i ? "d4" : "d2";
    Session session;
    fixture_open(&session, 1);
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, AT_THE_FORK);
    session_click(&session, "hole.c3");
    ck_assert(session_spot(&session, "end.d4") && session_spot(&session, "end.d2"));
    session_click(&session, ID("hole.%s", end));
    ck_assert_str_eq(game_hole_name(&play->record->rules, play->record->actions[6].move.to).text, end);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_piece_that_cannot_move_says_why) {
    Session session;
    fixture_open(&session, 1);
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, AT_THE_FORK);
    session_click(&session, "hole.d1");
    ck_assert_str_eq(play->remark.text, words_refusal(GAME_ROWS, REFUSAL_NEEDS_ENTRY));
    session_click(&session, "hole.a4");
    ck_assert_str_eq(play->remark.text, words_refusal(GAME_ROWS, REFUSAL_ENEMY_PIECE));
    ck_assert_int_eq(play->record->count, 6);
    loop_close(&session.loop);
}
END_TEST

START_TEST(input_during_a_show_only_ends_it) {
    Session session;
    fixture_open(&session, 1);
    Play *play = fixture_resume(
        &session,
        "{\"game\": \"spiral\", \"track\": {\"format\": \"sig-track\", \"version\": 1, \"holes\": 40}}",
        TWO_PEOPLE, "");
    for (int throws = 1; throws <= 6; throws++) {
        session_key(&session, SDLK_SPACE, WITH_NOTHING);
        session_frame(&session, 0.1);
        ck_assert(show_is_running(&play->show));
        if (throws % 2) {
            session_key(&session, SDLK_SPACE, WITH_NOTHING);
        } else {
            session_click(&session, "sticks");
        }
        ck_assert(!show_is_running(&play->show));
        ck_assert_int_eq(play->record->count, throws);
    }
    loop_close(&session.loop);
}
END_TEST

static void double_click(Session *session, const char *id) {
    Point at = box_centre(session_spot(session, id)->seen);
    for (int clicks = 1; clicks <= 2; clicks++) {
        session_input(session, (Input){INPUT_PRESS, at.x, at.y, .clicks = clicks});
        session_input(session, (Input){INPUT_RELEASE, at.x, at.y, .clicks = clicks});
        session_frame(session, 0.05);
    }
}

START_TEST(a_double_click_does_what_one_click_does) {
    Session session;
    fixture_open(&session, 1);
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, AT_THE_FORK);
    double_click(&session, "hole.c3");
    ck_assert_int_ne(play->selected, NO_HOLE);
    double_click(&session, "hole.d4");
    ck_assert(show_is_running(&play->show));
    session_settle(&session);
    double_click(&session, "sticks");
    ck_assert_int_eq(show_event(&play->show)->kind, EVENT_THREW);
    loop_close(&session.loop);
}
END_TEST

START_TEST(space_never_chooses_and_enter_does) {
    Session session;
    fixture_open(&session, 1);
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, AT_THE_FORK);
    for (int i = 0; i < 6; i++) {
        session_key(&session, SDLK_SPACE, WITH_NOTHING);
    }
    ck_assert_int_eq(play->record->count, 6);
    session_key(&session, SDLK_RETURN, WITH_NOTHING);
    session_frame(&session, 0.1);
    session_key(&session, SDLK_DOWN, WITH_NOTHING);
    session_key(&session, SDLK_RETURN, WITH_NOTHING);
    ck_assert_int_eq(play->record->count, 7);
    ck_assert_str_eq(game_hole_name(&play->record->rules, play->record->actions[6].move.to).text, "d2");
    loop_close(&session.loop);
}
END_TEST

START_TEST(undo_against_a_computer_returns_to_the_last_choice) {
    Session session;
    fixture_open(&session, 1);
    Play *play = fixture_resume(
        &session, ROWS_OF_4, "{\"name\": \"Amina\"}, {\"name\": \"C\", \"computer\": \"strong\"}", AT_THE_FORK);
    session_click(&session, "hole.c3");
    session_click(&session, "hole.d4");
    session_settle(&session);
    int reached = play->record->cursor;
    ck_assert_int_gt(reached, 7);
    session_click(&session, "play.undo");
    session_settle(&session);
    ck_assert_int_eq(play->record->cursor, 6);
    session_click(&session, "play.redo");
    ck_assert_int_eq(play->record->cursor, reached);
    loop_close(&session.loop);
}
END_TEST

START_TEST(throwing_for_us_stops_at_a_real_choice) {
    Session session;
    Action legal[MAX_LEGAL];
    fixture_open(&session, 1);
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "");
    session_click(&session, "play.auto");
    session_settle(&session);
    ck_assert(play_awaits(play, STATUS_CHOOSE));
    ck_assert_int_gt(game_legal(&play->record->rules, &play->record->position, legal), 1);
    loop_close(&session.loop);
}
END_TEST

START_TEST(real_sticks_are_entered_and_a_forced_move_follows) {
    Session session;
    fixture_open(&session, 1);
    session.loop.app->settings.real_sticks = session.loop.app->settings.auto_forced = true;
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "");
    session_click(&session, "sticks");
    ck_assert_int_eq(play->record->count, 0);
    session_click(&session, "throw.3");
    session_settle(&session);
    session_key(&session, SDLK_5, WITH_NOTHING);
    ck_assert_int_eq(play->record->count, 3);
    ck_assert_int_eq(play->record->actions[1].kind, ACTION_MOVE);
    ck_assert_int_eq(play->record->actions[2].faces, 5);
    loop_close(&session.loop);
}
END_TEST

START_TEST(giving_up_is_confirmed_and_can_be_undone) {
    Session session;
    fixture_open(&session, 1);
    Play *play = fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, "\"throw 1\"");
    session_click(&session, "play.menu");
    session_click(&session, "pause.resign");
    ck_assert(!game_is_over(&play->record->position));
    session_click(&session, "dialog.yes");
    session_settle(&session);
    ck_assert_str_eq(session_scene(&session), "result");
    ck_assert(record_has_won(play->record, 0));
    session_click(&session, "result.board");
    session_click(&session, "play.undo");
    session_settle(&session);
    session_click(&session, "sticks");
    ck_assert_int_eq(play->record->actions[1].kind, ACTION_THROW);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_rematch_starts_clean_and_keeps_the_score) {
    Session session;
    fixture_open(&session, 1);
    fixture_resume(&session, "{\"game\": \"rows\", \"columns\": 4, \"pieces\": 1}", TWO_PEOPLE,
                   "\"throw 3\", \"move d1-d2\", \"throw 1\", \"throw 3\", \"move a4-a3\", \"throw 1\", "
                   "\"throw 4\", \"move d2-a3\"");
    session_click(&session, "result.rematch");
    session_settle(&session);
    const Play *play = fixture_play(&session);
    ck_assert_int_eq(play->record->count + play->chronicle.count + play->show.trace.count, 0);
    ck_assert_int_eq(play->show.figures.count, 2);
    ck_assert(play->record->seed != 7);
    loop_close(&session.loop);
}
END_TEST

START_TEST(nothing_is_drawn_while_the_game_waits) {
    Session session;
    fixture_open(&session, 1);
    fixture_resume(&session, ROWS_OF_4, TWO_PEOPLE, AT_THE_FORK);
    session_click(&session, "hole.c3");
    session_frame(&session, 1);
    session_frame(&session, 1);
    ck_assert(isinf(session.loop.ui->wake_at) && !session.loop.stale);
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, three_clicks_reach_the_first_throw);
    tcase_add_loop_test(tests, either_end_of_a_fork_can_be_taken, 0, 2);
    tcase_add_test(tests, a_piece_that_cannot_move_says_why);
    tcase_add_test(tests, input_during_a_show_only_ends_it);
    tcase_add_test(tests, a_double_click_does_what_one_click_does);
    tcase_add_test(tests, space_never_chooses_and_enter_does);
    tcase_add_test(tests, undo_against_a_computer_returns_to_the_last_choice);
    tcase_add_test(tests, throwing_for_us_stops_at_a_real_choice);
    tcase_add_test(tests, real_sticks_are_entered_and_a_forced_move_follows);
    tcase_add_test(tests, giving_up_is_confirmed_and_can_be_undone);
    tcase_add_test(tests, a_rematch_starts_clean_and_keeps_the_score);
    tcase_add_test(tests, nothing_is_drawn_while_the_game_waits);
}
