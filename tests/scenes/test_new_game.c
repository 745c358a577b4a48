/* New game: the rules that a race begins with, and the people at its table. */
#include "app/roster.h"
#include "scenes/routes.h"

static void open_spiral(Session *session) {
    fixture_open(session, 1);
    session_click(session, "menu.new");
    session_click(session, "new.spiral");
}

/* Starts the game, and comes back to New game. The caller frees the record. */
static Record *start(Session *session) {
    session_click(session, "new.start");
    session_settle(session);
    Record *record = record_clone(fixture_play(session)->record);
    stage_restart(&session->loop.app->stage, NULL);
    session_settle(session);
    session_click(session, "menu.new");
    return record;
}

static HouseRules rules_on_starting(Session *session) {
    Record *record = start(session);
    HouseRules rules = course_house_rules(&record->rules.course);
    record_free(record);
    return rules;
}

static void choose_own_track(const char *keys) {
    scratch_write(".local/share/sig/tracks/own.sigtrack",
                  phrase("{\"format\": \"sig-track\", \"version\": 2, \"holes\": 12, %s}", keys).text);
    scratch_write(".config/sig/settings.json",
                  "{\"format\": \"sig-settings\", \"version\": 1, \"game\": \"spiral\", "
                  "\"track_shelf\": \"own\", \"track_file\": \"own.sigtrack\"}");
}

static void type_name(Session *session, const char *id, const char *name) {
    session_click(session, id);
    session_key(session, SDLK_a, WITH_CTRL);
    session_input(session, (Input){INPUT_TEXT, .text = name});
    session_key(session, SDLK_RETURN, WITH_NOTHING);
}

START_TEST(the_first_race_is_traditional_and_lively_is_remembered) {
    Session session;
    open_spiral(&session);
    ck_assert(house_rules_equal(rules_on_starting(&session), house_rules_of(PRESET_TRADITIONAL)));
    session_click(&session, "new.preset.1");
    loop_close(&session.loop);
    open_spiral(&session);
    ck_assert(house_rules_equal(rules_on_starting(&session), house_rules_of(PRESET_LIVELY)));
    session_click(&session, "new.house");
    session_click(&session, "house.entry.0.0");
    session_click(&session, "dialog.close");
    HouseRules rules = rules_on_starting(&session);
    ck_assert(!rules.free_entry && rules.rest && rules.goal == GOAL_ARRIVE);
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_growing_track_is_remembered) {
    Session session;
    open_spiral(&session);
    session_click(&session, "new.growing");
    loop_close(&session.loop);
    fixture_open(&session, 1);
    session_click(&session, "menu.new");
    ck_assert_ptr_nonnull(session_spot(&session, "new.together"));
    session_click(&session, "new.spiral");
    session_click(&session, "back");
    session_click(&session, "menu.new");
    ck_assert_ptr_null(session_spot(&session, "new.together"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_track_built_freely_has_the_rules_that_were_chosen) {
    Session session;
    open_spiral(&session);
    session_click(&session, "new.growing");
    session_click(&session, ID("new.growing.rules.%d", _i));
    const char *route = "new.together together.share.less together.next builder.tray.0 hole.9 together.next "
                        "builder.tray.0 hole.20 ... together.next ... together.next ...";
    ck_assert_str_eq(route_follow(&session, route, NULL, NULL).text, "");
    ck_assert_int_eq(course_preset(&fixture_play(&session)->record->rules.course),
                     _i == 0 ? PRESET_LIVELY : PRESET_TRADITIONAL);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_track_keeps_its_own_rules_until_others_are_chosen_for_it) {
    Session session;
    choose_own_track("\"goal\": \"hunt\"");
    open_spiral(&session);
    ck_assert_int_eq(rules_on_starting(&session).goal, GOAL_HUNT);
    session_click(&session, "new.preset.0");
    ck_assert_int_eq(rules_on_starting(&session).goal, GOAL_SURVIVE);
    session_click(&session, "new.own");
    ck_assert_int_eq(rules_on_starting(&session).goal, GOAL_HUNT);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_track_that_never_ends_is_refused) {
    Session session;
    choose_own_track(
        "\"obstacles\": [{\"hole\": 6, \"barrier\": true, \"effect\": {\"do\": \"move\", \"by\": -2}}]");
    open_spiral(&session);
    session_click(&session, "new.start");
    session_settle(&session);
    ck_assert_str_eq(session_scene(&session), "new");
    ck_assert_int_eq(session_spot(&session, "new.start")->reach, REACH_NEITHER);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_person_is_seated_with_a_click_and_brings_their_piece) {
    Session session;
    open_spiral(&session);
    type_name(&session, "seat.2.name", "Amina");
    session_click(&session, "seat.2.piece");
    record_free(start(&session));
    session_click(&session, "new.rows");
    ck_assert_str_eq(session.loop.app->settings.tables[GAME_ROWS].players[1].name, "Amina");
    session_click(&session, "seat.2.remove");
    session_click(&session, "new.spiral");
    session_click(&session, "person.1");
    Record *record = start(&session);
    ck_assert_str_eq(record->table.players[0].name, "Amina");
    ck_assert_int_eq(record->table.players[0].token, TOKEN_SHELL);
    ck_assert(!*record->table.players[1].name && record->table.players[1].token != TOKEN_SHELL);
    record_free(record);
    loop_close(&session.loop);
}
END_TEST

START_TEST(renaming_and_removing_reach_the_table) {
    Session session;
    open_spiral(&session);
    const Player *players = session.loop.app->settings.tables[GAME_SPIRAL].players;
    type_name(&session, "seat.1.name", "Amina");
    type_name(&session, "seat.2.name", "Omar");
    record_free(start(&session));
    session_click(&session, "new.people");
    session_click(&session, "people.1.rename");
    type_name(&session, "dialog.name", "Mina");
    session_click(&session, "people.2.remove");
    session_click(&session, "dialog.yes");
    ck_assert_str_eq(players[0].name, "Mina");
    ck_assert_str_eq(players[1].name, "");
    ck_assert(session_spot(&session, "people.1.rename") && !session_spot(&session, "people.2.rename"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_win_that_is_undone_and_played_again_counts_once) {
    Session session;
    Roster *roster = memory_new(1, sizeof *roster);
    fixture_open(&session, 1);
    App *app = session.loop.app;
    app->settings.speed = SPEED_INSTANT;
    Play *play = fixture_resume(&session,
                                "{\"game\": \"spiral\", \"track\": {\"format\": \"sig-track\", \"version\": 2, "
                                "\"holes\": 5, \"entry\": \"free\", \"goal\": \"arrive\"}}",
                                TWO_PEOPLE, "");
    roster_welcome(app, &play->record->table, false);
    for (int ending = 0; ending < 2; ending++) {
        for (int keys = 0; keys < 100 && !game_is_over(&play->record->position); keys++) {
            session_key(&session, SDLK_SPACE, WITH_NOTHING);
            session_settle(&session);
        }
        roster_load(app, roster);
        int winner = play->record->position.winner;
        ck_assert(roster->scores.games[0] == 1 && roster->scores.ahead[winner][1 - winner] == 1);
        session_click(&session, "result.board");
        session_key(&session, SDLK_z, WITH_CTRL);
        ck_assert(!game_is_over(&play->record->position));
    }
    free(roster);
    loop_close(&session.loop);
}
END_TEST

START_TEST(rules_saved_in_the_builder_undo_an_earlier_choice_for_that_track) {
    Session session;
    choose_own_track("\"goal\": \"hunt\"");
    open_spiral(&session);
    const char *route =
        "new.preset.0 new.tracks ... gallery.edit ... builder.preset.1 builder.save ... back ... "
        "gallery.play ...";
    ck_assert_str_eq(route_follow(&session, route, NULL, NULL).text, "");
    ck_assert(house_rules_equal(rules_on_starting(&session), house_rules_of(PRESET_LIVELY)));
    loop_close(&session.loop);
}
END_TEST

static bool has_colour(const Session *session, Box box, Colour colour) {
    Image frame = window_frame(session->loop.window);
    for (int y = (int)box.y; y < box.y + box.h; y++) {
        for (int x = (int)box.x; x < box.x + box.w; x++) {
            if (frame.pixels[y * frame.width + x] == colour) {
                return true;
            }
        }
    }
    return false;
}

START_TEST(a_title_over_a_track_at_night_is_light) {
    Session session;
    choose_own_track("\"scenery\": {\"hour\": \"night\"}");
    open_spiral(&session);
    const char *route = _i ? "... new.match agree.tracks.1 agree.start ..." : "...";
    ck_assert_str_eq(route_follow(&session, route, NULL, NULL).text, "");
    ck_assert(has_colour(&session, session_spot(&session, "title")->seen, BRIGHT_PAPER));
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_win_that_is_undone_and_played_again_counts_once);
    tcase_add_test(tests, the_first_race_is_traditional_and_lively_is_remembered);
    tcase_add_test(tests, the_growing_track_is_remembered);
    tcase_add_loop_test(tests, a_track_built_freely_has_the_rules_that_were_chosen, 0, 2);
    tcase_add_test(tests, a_track_keeps_its_own_rules_until_others_are_chosen_for_it);
    tcase_add_test(tests, a_track_that_never_ends_is_refused);
    tcase_add_test(tests, a_person_is_seated_with_a_click_and_brings_their_piece);
    tcase_add_test(tests, renaming_and_removing_reach_the_table);
    tcase_add_test(tests, rules_saved_in_the_builder_undo_an_earlier_choice_for_that_track);
    tcase_add_loop_test(tests, a_title_over_a_track_at_night_is_light, 0, 2);
}
