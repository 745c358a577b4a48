/* The Mzab's relatives at the table: choosing one, its hand and stacks, its lesson, and the agreed draw. */
#include "formats/game_file.h"
#include "scenes/table.h"

#define TAB "{\"game\": \"rows\", \"preset\": \"tab\", \"columns\": 5}"
#define CHASE "{\"game\": \"rows\", \"columns\": 4, \"pieces\": 1}"
#define AGAINST_COMPUTER "{\"name\": \"Amina\"}, {\"computer\": \"casual\"}"
/* It leaves the pebbles a stack on e2, and a 1 and a 3 to spend with nothing waiting. */
#define TAB_OF_TWO "{\"game\": \"rows\", \"preset\": \"tab\", \"columns\": 5, \"pieces\": 2}"
#define STACKED                                                                                                \
    "\"throw 1\", \"throw 1\", \"throw 1\", \"throw 1\", \"throw 3\", \"move e1-e2\", \"move d1-e1\", \"move " \
    "e1-e2\""

static Play *resume(Session *session, const char *rules, const char *players, const char *actions) {
    open_quick(session, 1);
    scratch_write("game", phrase("{\"format\": \"sig-game\", \"version\": 3, \"seed\": \"7\", \"rules\": %s, "
                                 "\"players\": [%s], \"actions\": [%s]}",
                                 rules, players, actions)
                              .text);
    session_input(session, (Input){INPUT_DROP, .text = "game"});
    session_settle(session);
    return fixture_play(session);
}

static Action last_action(const Play *play) {
    return play->record->actions[play->record->cursor - 1];
}

static void click_hole(Session *session, const char *widget, int hole) {
    session_click(session,
                  ID("%s.%s", widget, game_hole_name(&fixture_play(session)->record->rules, hole).text));
}

static void make_by_mouse(Session *session, Action action) {
    if (action.kind == ACTION_THROW) {
        session_click(session, "sticks");
    } else {
        click_hole(session, "hole", action.move.from);
        click_hole(session, action.kind == ACTION_SPLIT ? "split" : "hole", action.move.to);
    }
}

static void proofread(Session *session) {
    for (int language = LANGUAGE_COUNT - 1; language >= LANGUAGE_ENGLISH; language--) {
        language_use((Language)language);
        session_frame(session, 0);
        ck_assert_str_eq(session->loop.ui->clipped.text, "");
    }
}

static void open_small(Session *session) {
    open_quick(session, 1);
    session_resize(session, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    session_frame(session, 0);
    session_settle(session);
}

START_TEST(a_relative_is_chosen_read_and_learnt_with_no_text_clipped) {
    Session session;
    open_small(&session);
    follow(&session, ID("menu.new new.family family.%d", _i));
    ck_assert_int_eq(session.loop.app->settings.rows.columns, ROWS_GAMES[_i].columns);
    ck_assert_ptr_null(session_spot(&session, "new.house"));
    proofread(&session);
    follow(&session, "new.rules");
    proofread(&session);
    follow(&session, "rules.lesson");
    const Record *record = fixture_play(&session)->record;
    ck_assert_int_eq(record->rules.rows.preset, _i);
    for (int steps = 0; session_settle(&session), record->cursor < record->count; steps++) {
        ck_assert_int_lt(steps, record->count);
        proofread(&session);
        make_by_mouse(&session, record->actions[record->cursor]);
    }
    ck_assert(record_has_won(record, 0));
    ck_assert_str_eq(session_scene(&session), "result");
    proofread(&session);
    loop_close(&session.loop);
}
END_TEST

/* Three people by mouse, in the first round of a match, and then through its review. */
START_TEST(a_team_plays_a_round_of_a_match_and_reviews_it) {
    Session session;
    open_small(&session);
    session.loop.app->settings.rows = rows_preset((RowsPreset)_i, MIN_COLUMNS);
    session.loop.app->settings.rows.pieces = 2;
    session.loop.app->settings.show_danger = true;
    follow(&session, "menu.new seat.add new.match agree.start ... standings.next ...");
    const Record *record = fixture_play(&session)->record;
    ck_assert(record->rules.rows.preset == (RowsPreset)_i && record->rules.seats == 3 &&
              record->occasion.kind == OCCASION_MATCH);
    follow(&session, "... play.menu pause.tally");
    proofread(&session);
    follow(&session, "< <");
    for (int turn = 0; session_settle(&session), !game_is_over(&record->position); turn++) {
        Action legal[MAX_LEGAL];
        int count = game_legal(&record->rules, &record->position, legal);
        int cursor = record->cursor;
        if (turn % 8 == 0) {
            proofread(&session);
        }
        make_by_mouse(&session, count > 0 ? legal[turn % count] : action_throw(0));
        ck_assert(count == 0 ? record->cursor > cursor
                             : action_equal(record->actions[cursor], legal[turn % count]));
    }
    follow(&session, "result.review ... review.last review.previous");
    ck_assert_str_eq(session_scene(&session), "review");
    proofread(&session);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_stack_moves_whole_or_is_split_by_mouse_or_keyboard) {
    Session session;
    const Play *play = resume(&session, TAB_OF_TWO, TWO_PEOPLE, STACKED);
    const RowsBoard *board = &play->record->position.board;
    follow(&session, "hole.e2 hole.b2");
    ck_assert_int_eq(board->heights[rows_hole(1, 1)], 2);
    ck_assert_int_eq(figures_in_hole(&play->show.figures, rows_hole(1, 1)), 2);
    ck_assert(session_spot(&session, "pool.0.1") && session_spot(&session, "pool.4.spent.3"));
    session_key(&session, SDLK_RETURN, WITH_NOTHING);
    session_frame(&session, 0);
    session_key(&session, SDLK_TAB, WITH_NOTHING);
    for (int keys = 0; keys < 20 && !ui_has_focus(session.loop.ui, "split.a2"); keys++) {
        session_key(&session, SDLK_TAB, WITH_NOTHING);
    }
    session_key(&session, SDLK_RETURN, WITH_NOTHING);
    ck_assert(action_equal(last_action(play), action_split((Move){rows_hole(1, 1), rows_hole(1, 0)})));
    loop_close(&session.loop);
}
END_TEST

START_TEST(real_sticks_are_told_one_throw_of_a_pool_at_a_time) {
    Session session;
    const Play *play = resume(&session, "{\"game\": \"rows\", \"preset\": \"sahara\"}", TWO_PEOPLE, "");
    session.loop.app->settings.real_sticks = true;
    follow(&session, "... throw.4 ...");
    ck_assert_int_eq(play->record->cursor, 1);
    session_key(&session, SDLK_8, WITH_NOTHING);
    follow(&session, "... play.hint ...");
    ck_assert(session_spot(&session, "pool.0.4") && session_spot(&session, "pool.1.8"));
    ck_assert_int_gt(adviser_hint(&play->adviser)->count, 1);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_move_that_is_blocked_says_by_what) {
    Session session;
    const Play *play = resume(&session, "{\"game\": \"rows\", \"preset\": \"sahara\", \"columns\": 6}",
                              TWO_PEOPLE, "\"throw 1\", \"throw 1\", \"throw 3\", \"move f1-f2\"");
    follow(&session, "hole.e1 hole.a2");
    ck_assert_str_eq(play->remark.text, words_refusal(GAME_ROWS, REFUSAL_WRONG_HOLE));
    follow(&session, "hole.c2");
    ck_assert_str_eq(play->remark.text, words_refusal(GAME_ROWS, REFUSAL_FRIEND_IN_WAY));
    loop_close(&session.loop);
}
END_TEST

START_TEST(people_agree_a_draw_which_is_saved_as_version_3) {
    Session session;
    const Play *play = resume(&session, CHASE, TWO_PEOPLE, "\"throw 3\", \"move d1-d2\"");
    follow(&session, "play.draw <");
    ck_assert(!game_is_over(&play->record->position));
    follow(&session, "play.draw dialog.yes ...");
    ck_assert_int_eq(play->record->position.status, STATUS_DRAWN);
    char *text = game_write(play->record);
    ck_assert(strstr(text, "\"version\": 3") && strstr(text, "\"draw\""));
    free(text);
    loop_close(&session.loop);
}
END_TEST

/* By the network the twigs have 35% in the first, and 52% in the second. */
START_TEST(the_computer_takes_a_draw_unless_it_is_ahead) {
    static const char *const OPENINGS[] = {
        "\"throw 1\", \"throw 3\", \"move a4-a3\", \"throw 4\", \"move a3-d2\"",
        "\"throw 3\", \"move d1-d2\", \"throw 2\", \"move d2-b2\", \"throw 3\", \"move a4-a3\", \"throw 4\", "
        "\"move a3-d2\""};
    Session session;
    const Play *play = resume(&session, CHASE, AGAINST_COMPUTER, OPENINGS[_i]);
    follow(&session, "play.draw ...");
    ck_assert_int_eq(play->record->position.status, _i ? STATUS_THROW : STATUS_DRAWN);
    ck_assert_str_eq(session_scene(&session), _i ? "offer" : "result");
    loop_close(&session.loop);
}
END_TEST

START_TEST(no_draw_is_offered_before_the_chase) {
    Session session;
    resume(&session, TAB, TWO_PEOPLE, "");
    ck_assert(!session_spot(&session, "play.draw") && session_spot(&session, "play.volley"));
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, a_relative_is_chosen_read_and_learnt_with_no_text_clipped, ROWS_SAHARA,
                        ROWS_PRESETS);
    tcase_add_loop_test(tests, a_team_plays_a_round_of_a_match_and_reviews_it, ROWS_SAHARA, ROWS_PRESETS);
    tcase_add_test(tests, a_stack_moves_whole_or_is_split_by_mouse_or_keyboard);
    tcase_add_test(tests, real_sticks_are_told_one_throw_of_a_pool_at_a_time);
    tcase_add_test(tests, a_move_that_is_blocked_says_by_what);
    tcase_add_test(tests, people_agree_a_draw_which_is_saved_as_version_3);
    tcase_add_loop_test(tests, the_computer_takes_a_draw_unless_it_is_ahead, 0, 2);
    tcase_add_test(tests, no_draw_is_offered_before_the_chase);
}
