/* Which game Continue opens, and what its players are called. */
#include <utime.h>

#include "parts/summary.h"
#include "scenes/fixture.h"

static void shelve(const char *name, const char *players, const char *actions, int days_old) {
    Path path = path_join(shelf_folder(SHELF_GAMES).text, name);
    scratch_write(path.text,
                  phrase("{\"format\": \"sig-game\", \"version\": 1, \"title\": \"%s\", \"rules\": %s, "
                         "\"players\": [%s], \"actions\": [%s]}",
                         name, ROWS_OF_4, players, actions)
                      .text);
    time_t then = time(NULL) - (time_t)days_old * 24 * 3600;
    ck_assert_int_eq(utime(path.text, &(struct utimbuf){then, then}), 0);
}

static const Record *continued(Session *session) {
    session_click(session, "menu.continue");
    return fixture_play(session)->record;
}

START_TEST(neither_a_future_date_nor_an_empty_game_takes_over) {
    Session session;
    shelve("future.siggame", TWO_PEOPLE, "\"throw 1\"", -365);
    shelve("empty.siggame", TWO_PEOPLE, "", 1);
    shelve("real.siggame", TWO_PEOPLE, "\"throw 1\"", 2);
    fixture_open(&session, 1);
    ck_assert_str_eq(continued(&session)->title, "real.siggame");
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_game_played_last_wins_over_any_date) {
    Session session;
    shelve("played.siggame", TWO_PEOPLE, "\"throw 1\"", 1);
    fixture_open(&session, 1);
    continued(&session);
    session_click(&session, "sticks");
    loop_close(&session.loop);
    shelve("played.siggame", TWO_PEOPLE, "\"throw 1\"", 30);
    shelve("copied.siggame", TWO_PEOPLE, "\"throw 1\"", 0);
    fixture_open(&session, 1);
    ck_assert_str_eq(continued(&session)->title, "played.siggame");
    loop_close(&session.loop);
}
END_TEST

START_TEST(what_another_copy_has_played_since_is_there) {
    Session session;
    shelve("shared.siggame", TWO_PEOPLE, "\"throw 1\"", 1);
    fixture_open(&session, 1);
    shelve("shared.siggame", TWO_PEOPLE, "\"throw 1\", \"throw 5\"", 0);
    ck_assert_int_eq(continued(&session)->count, 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(default_names_follow_the_language_and_namesakes_differ) {
    Session session;
    shelve("old.siggame", "{\"name\": \"Player 1\"}, {}, {\"name\": \"Ali\"}, {\"name\": \"ali \"}",
           "\"throw 1\"", 1);
    fixture_open(&session, 1);
    const Record *record = continued(&session);
    language_use(LANGUAGE_FRENCH);
    ck_assert_str_eq(phrase_printable(summary_names(record, NO_CAMP).text).text,
                     "Joueur 1, Joueur 2, Ali (1), ali (2)");
    loop_close(&session.loop);
}
END_TEST

START_TEST(no_default_name_is_saved) {
    Session session;
    fixture_open(&session, 1);
    session_click(&session, "menu.new");
    session_click(&session, "new.start");
    char *text = document_game_text(fixture_play(&session)->record);
    ck_assert_ptr_null(strstr(text, "Player"));
    free(text);
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, neither_a_future_date_nor_an_empty_game_takes_over);
    tcase_add_test(tests, the_game_played_last_wins_over_any_date);
    tcase_add_test(tests, what_another_copy_has_played_since_is_there);
    tcase_add_test(tests, default_names_follow_the_language_and_namesakes_differ);
    tcase_add_test(tests, no_default_name_is_saved);
}
