/* New game: the rules that a race begins with, and the people at its table. */
#include "scenes/new_game/new_game.h"
#include "scenes/routes.h"
#include "support/ledgers.h"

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

START_TEST(the_first_race_asks_once_for_its_rules) {
    Session session;
    open_spiral(&session);
    session_click(&session, "new.start");
    ck_assert_str_eq(session_scene(&session), "choose");
    session_key(&session, SDLK_RETURN, WITH_NOTHING); /* neither is chosen */
    session_click(&session, ID("choose.%d", _i));
    session_settle(&session);
    ck_assert_int_eq(course_preset(&fixture_play(&session)->record->rules.course), _i);
    loop_close(&session.loop);

    open_spiral(&session);
    ck_assert(house_rules_equal(rules_on_starting(&session), house_rules_of((Preset)_i)));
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
    ck_assert_ptr_nonnull(session_spot(&session, "new.building.1"));
    session_click(&session, "new.spiral");
    session_click(&session, "back");
    session_click(&session, "menu.new");
    ck_assert_ptr_null(session_spot(&session, "new.building.1"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_track_built_freely_has_the_rules_that_were_chosen) {
    Session session;
    open_spiral(&session);
    session_click(&session, "new.growing");
    session_click(&session, ID("new.preset.%d", 1 - _i));
    const char *route =
        "new.building.1 new.start ... together.share.less together.next builder.tray.0 hole.9 together.next "
        "builder.tray.0 hole.20 ... together.next ... together.next ...";
    ck_assert_str_eq(route_follow(&session, route, NULL, NULL).text, "");
    ck_assert_int_eq(course_preset(&fixture_play(&session)->record->rules.course),
                     _i == 0 ? PRESET_LIVELY : PRESET_TRADITIONAL);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_track_keeps_its_own_rules_unless_house_rules_overrule_them_for_one_game) {
    Session session;
    choose_own_track("\"goal\": \"hunt\"");
    open_spiral(&session);
    session.loop.app->settings.rules = table_rules_of(PRESET_LIVELY);
    ck_assert(house_rules_equal(rules_on_starting(&session), (HouseRules){.goal = GOAL_HUNT}));
    ck_assert_str_eq(route_follow(&session, "new.house house.goal.0.0 dialog.close", NULL, NULL).text, "");
    ck_assert_int_eq(rules_on_starting(&session).goal, GOAL_SURVIVE);
    ck_assert_int_eq(rules_on_starting(&session).goal, GOAL_HUNT);
    ck_assert_int_eq(table_rules_preset(session.loop.app->settings.rules), PRESET_LIVELY);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_track_that_never_ends_is_refused) {
    Session session;
    choose_own_track(
        "\"obstacles\": [{\"hole\": 6, \"barrier\": true, \"effect\": {\"do\": \"move\", \"by\": -2}}]");
    open_spiral(&session);
    session_click(&session, "new.preset.0");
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
    session_click(&session, "new.preset.0");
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
    session_click(&session, "new.preset.0");
    const Player *players = session.loop.app->settings.tables[GAME_SPIRAL].players;
    type_name(&session, "seat.1.name", "Amina");
    type_name(&session, "seat.2.name", "Omar");
    record_free(start(&session));
    session_click(&session, "new.people");
    session_click(&session, "people.1.rename");
    type_name(&session, "dialog.name", "Mina");
    session_click(&session, "people.2.remove");
    session_click(&session, "dialog.yes");
    ck_assert(session_spot(&session, "people.1.rename") && !session_spot(&session, "people.2.rename"));
    session_click(&session, "back");
    ck_assert_str_eq(players[0].name, "Mina");
    ck_assert_str_eq(players[1].name, "");
    loop_close(&session.loop);
}
END_TEST

START_TEST(rules_saved_in_the_builder_are_those_that_are_raced) {
    Session session;
    choose_own_track("\"goal\": \"hunt\"");
    open_spiral(&session);
    const char *route =
        "new.tracks ... gallery.edit ... builder.odds builder.preset.1 builder.save ... back ... "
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
    const char *route = _i ? "new.preset.0 ... new.match agree.tracks.1 agree.start ..." : "...";
    ck_assert_str_eq(route_follow(&session, route, NULL, NULL).text, "");
    ck_assert(has_colour(&session, session_spot(&session, "title")->seen, BRIGHT_PAPER));
    loop_close(&session.loop);
}
END_TEST

START_TEST(typing_over_a_seated_name_asks_whether_it_is_a_new_name_or_a_new_person) {
    Session session;
    open_spiral(&session);
    session_click(&session, "new.preset.0");
    type_name(&session, "seat.1.name", "Ami");
    type_name(&session, "seat.1.name", "Émi"); /* who has not played, so nothing is asked */
    record_free(start(&session));
    type_name(&session, "seat.1.name", " éMI ");
    type_name(&session, "seat.2.name", "émi");
    ck_assert_str_eq(session_scene(&session), "new");
    ck_assert_contains(session.loop.app->notices.items[0].text.text, "already at the table");
    type_name(&session, "seat.1.name", "Émilie");
    session_click(&session, ID("pick.%d", _i));
    Record *record = start(&session);
    ck_assert_str_eq(record->table.players[0].name, "Émilie");
    ck_assert_str_eq(careers_text(app_ledger(session.loop.app)).text,
                     _i ? "Émi 0/0, Émilie 0/0" : "Émilie 0/0");
    record_free(record);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_new_seat_takes_the_typing_and_tab_goes_from_name_to_name) {
    Session session;
    open_spiral(&session);
    session_click(&session, "new.preset.0");
    session_click(&session, "seat.add");
    session_input(&session, (Input){INPUT_TEXT, .text = "Lena"});
    session_click(&session, "seat.1.name");
    session_input(&session, (Input){INPUT_TEXT, .text = "Amina"});
    session_key(&session, SDLK_TAB, WITH_NOTHING);
    session_input(&session, (Input){INPUT_TEXT, .text = "Omar"});
    record_free(start(&session));
    ck_assert_str_eq(careers_text(app_ledger(session.loop.app)).text, "Amina 0/0, Omar 0/0, Lena 0/0");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_name_past_the_end_of_the_list_is_not_dropped_in_silence) {
    Session session;
    open_spiral(&session);
    for (int person = 0; person < MAX_PEOPLE; person++) {
        books_change(session.loop.app,
                     (Change){CHANGE_WELCOME, .table = TABLE(phrase("Friend %d", person).text)});
    }
    session_click(&session, "new.preset.0");
    type_name(&session, "seat.1.name", "Amina");
    session_click(&session, "new.start");
    session_settle(&session);
    ck_assert_str_eq(fixture_play(&session)->record->table.players[0].name, "Amina");
    ck_assert_contains(session.loop.app->notices.items[0].text.text, "100 names at most");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_track_has_the_same_rules_in_a_match_as_in_a_single_game) {
    Session session;
    open_spiral(&session);
    App *app = session.loop.app;
    session.loop.ui->proofreading = true; /* which spares the painting */
    session_click(&session, "new.preset.1");
    Slot *slots = NULL;
    Table table = TABLE("", "");
    Match *match = match_new(MATCH_PICKED, 3, &table, app->settings.rules, 1);
    for (int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots); count > 0; count--) {
        session_click(&session, "new.track.more");
        Track *track = app_chosen_track(app);
        match_take_track(match, track);
        HouseRules expected = course_keeps_own_rules(&track->course) ? course_house_rules(&track->course)
                                                                     : house_rules_of(PRESET_LIVELY);
        const Course *single = &((const NewGame *)stage_top(&app->stage))->preview->rules.course;
        ck_assert(course_equal(single, &match->track->course) &&
                  house_rules_equal(course_house_rules(single), expected));
        track_free(track);
    }
    free(slots);
    match_free(match);
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, the_first_race_asks_once_for_its_rules, 0, 2);
    tcase_add_test(tests, the_growing_track_is_remembered);
    tcase_add_loop_test(tests, a_track_built_freely_has_the_rules_that_were_chosen, 0, 2);
    tcase_add_test(tests, a_track_keeps_its_own_rules_unless_house_rules_overrule_them_for_one_game);
    tcase_add_test(tests, a_track_that_never_ends_is_refused);
    tcase_add_test(tests, a_person_is_seated_with_a_click_and_brings_their_piece);
    tcase_add_test(tests, renaming_and_removing_reach_the_table);
    tcase_add_test(tests, rules_saved_in_the_builder_are_those_that_are_raced);
    tcase_add_loop_test(tests, a_title_over_a_track_at_night_is_light, 0, 2);
    tcase_add_loop_test(tests, typing_over_a_seated_name_asks_whether_it_is_a_new_name_or_a_new_person, 0, 2);
    tcase_add_test(tests, a_new_seat_takes_the_typing_and_tab_goes_from_name_to_name);
    tcase_add_test(tests, a_name_past_the_end_of_the_list_is_not_dropped_in_silence);
    tcase_add_test(tests, a_track_has_the_same_rules_in_a_match_as_in_a_single_game);
}
