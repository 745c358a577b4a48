/* The course of a match, against other windows, bad files and people who come and go. */
#include "scenes/evening/evening_scenes.h"
#include "scenes/table.h"
#include "support/games.h"
#include "support/suite.h"

/* As another window would. */
static void put_on_disk(Match *match) {
    Ledger *ledger = ledger_on_disk();
    match->revision = ledger->match ? ledger->match->revision : 0;
    change_on_disk(change_of_match(ledger, match));
    ledger_free(ledger);
}

/* Returns the path of the round's game, which is left holding this text. */
static Path leave_match_with(Session *session, const char *game) {
    Table table = TABLE("Amina", "Omar");
    Match *match = match_new(MATCH_PICKED, 3, &table, table_rules_of(PRESET_LIVELY), 5);
    Record *race = short_race(&table, 0, "");
    match_take_track(match, race->track);
    match->track->course.holes = 12;
    match->game = 77;
    Path path = path_join(shelf_folder(SHELF_GAMES).text, match_slot(match).name);
    change_on_disk((Change){CHANGE_WELCOME, .table = table});
    put_on_disk(match);
    match_free(match);
    record_free(race);
    open_quick(session, 1);
    if (game) {
        scratch_write(path.text, game);
    }
    follow(session, "menu.match ...");
    return path;
}

START_TEST(a_round_from_a_newer_sig_is_not_begun_again) {
    const char *newer = "{\"format\": \"sig-game\", \"version\": 99}";
    Session session;
    Path path = leave_match_with(&session, newer);
    ck_assert_str_eq(session_scene(&session), "menu");
    ck_assert_contains(only_notice(&session), "newer Sig");
    loop_close(&session.loop);
    ck_assert(scratch_holds(path.text, newer));
}
END_TEST

START_TEST(a_round_that_cannot_be_read_is_not_begun_again) {
    Session session;
    Path path = leave_match_with(&session, NULL);
    session_click(&session, "play.menu");
    session_click(&session, "pause.leave");
    scratch_write(path_join(path.text, "inside").text, "");
    session_click(&session, "menu.match");
    ck_assert_str_eq(session_scene(&session), "menu");
    ck_assert_contains(only_notice(&session), "Cannot read");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_damaged_round_is_set_aside_and_begun_again) {
    Session session;
    Path path = leave_match_with(&session, "{\"form");
    Path aside = path_join(path_join(path_folder(path.text).text, "damaged").text, path_name(path.text));
    ck_assert_int_eq(fixture_play(&session)->record->count, 0);
    ck_assert_contains(only_notice(&session), "set aside");
    ck_assert(scratch_holds(aside.text, "{\"form"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_round_that_ended_just_before_sig_did_is_counted) {
    Session session;
    leave_match_with(&session, NULL);
    finish(&session);
    loop_close(&session.loop);
    fixture_open(&session, 1);
    session_click(&session, "menu.match");
    ck_assert_str_eq(session_scene(&session), "standings");
    ck_assert_str_eq(match_round_words(app_ledger(session.loop.app)->match).text, "Round 2 of 3");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_match_of_rows_is_taken_up_again) {
    Session session;
    fixture_open(&session, 1);
    session.loop.app->settings.rows = rows_preset_mzab(6);
    follow(&session, "menu.new new.rows ... new.match agree.start");
    loop_close(&session.loop);
    fixture_open(&session, 1);
    follow(&session, "menu.match standings.next");
    const Rules *rules = &fixture_play(&session)->record->rules;
    ck_assert(rules->kind == GAME_ROWS && rules->rows.columns == 6);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_new_match_need_not_replace_one_under_way) {
    Session session;
    leave_match_with(&session, NULL);
    session_click(&session, "sticks");
    const char *route = "play.menu pause.leave menu.new new.rows ... new.match agree.start replace.old";
    follow(&session, route);
    const Record *record = fixture_play(&session)->record;
    ck_assert(record->rules.kind == GAME_SPIRAL && record->count > 0);
    loop_close(&session.loop);
}
END_TEST

/* As another window would, at round `round` of a match of rows between guests. */
static void save_match(uint64_t seed, int round) {
    Table table = TABLE("", "");
    Match *match = match_new(MATCH_ROWS, 5, &table, (TableRules){0}, seed);
    match->id = seed;
    match->rows = rows_preset_mzab(4);
    Random random = random_seeded(seed);
    while (match->round < round) {
        match->game = match_game_seed(match);
        put_on_disk(match);
        Record *game = match_new_game(match);
        games_play(game, MAX_ACTIONS, &random);
        change_on_disk(change_of_game(game));
        match_advance(match, game);
        record_free(game);
    }
    put_on_disk(match);
    match_free(match);
}

static void check_saved_match(uint64_t seed, int round) {
    Ledger *ledger = ledger_on_disk();
    ck_assert(ledger->match->seed == seed && match_is_under_way(ledger->match));
    ck_assert_int_eq(ledger->match->round, round);
    ledger_free(ledger);
}

START_TEST(a_match_just_begun_in_another_window_is_not_replaced) {
    Session session;
    fixture_open(&session, 1);
    follow(&session, "menu.new new.growing new.preset.1 ...");
    save_match(5, 1);
    session_click(&session, "new.start");
    ck_assert_str_eq(session_scene(&session), "standings");
    ck_assert_contains(only_notice(&session), "another window");
    loop_close(&session.loop);
    check_saved_match(5, 1);
}
END_TEST

START_TEST(a_window_that_has_fallen_behind_goes_on_from_the_saved_match) {
    static const char *const ROUTES[][2] = {
        {"", "standings.next"}, {"standings.finish", "dialog.yes"}, {"standings.players", "reseat.done"}};
    const char *const *route = ROUTES[_i / 2];
    uint64_t seed = _i % 2 ? 5 : 6;
    Session session;
    save_match(5, 1);
    fixture_open(&session, 1);
    session_click(&session, "menu.match");
    follow(&session, route[0]);
    save_match(seed, 3);
    follow(&session, route[1]);
    ck_assert_str_eq(session_scene(&session), "standings");
    loop_close(&session.loop);
    check_saved_match(seed, 3);
}
END_TEST

START_TEST(a_lively_match_stays_lively_whatever_is_chosen_later) {
    Session session;
    fixture_open(&session, 1);
    follow(&session, "menu.new new.spiral new.preset.1 ... new.match agree.tracks.1 agree.start back "
                     "menu.new new.preset.0 back");
    loop_close(&session.loop);
    fixture_open(&session, 1);
    follow(&session, phrase("menu.match standings.track ... gallery.track.%d ...", _i).text);
    follow(&session, "gallery.play standings.next");
    Track *track = app_chosen_track(session.loop.app);
    table_rules_apply(table_rules_of(PRESET_LIVELY), &track->course);
    ck_assert(course_equal(&fixture_play(&session)->record->rules.course, &track->course));
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_drawn_track_gives_way_to_the_one_that_new_game_had) {
    Session session;
    fixture_open(&session, 1);
    follow(&session,
           "menu.new new.spiral new.preset.0 new.track.more new.track.more ... new.match agree.start");
    Match *drawn = ledger_match(app_ledger(session.loop.app));
    Track *chosen = app_chosen_track(session.loop.app);
    ck_assert_str_ne(drawn->track->name, chosen->name);
    follow(&session, "standings.track ... gallery.play standings.next");
    const Track *raced = fixture_play(&session)->record->track;
    ck_assert_str_eq(raced->name, chosen->name);
    ck_assert(course_equal(&raced->course, &chosen->course));
    match_free(drawn);
    track_free(chosen);
    loop_close(&session.loop);
}
END_TEST

START_TEST(pointing_at_a_buried_obstacle_does_not_tell_the_next_builder_what_it_is) {
    Session session;
    fixture_open(&session, 1);
    follow(&session, "menu.new new.growing new.preset.1 ... new.start ... building.hide dialog.yes hole.5 ...");
    Point at = box_centre(session_spot(&session, "hole.5")->seen);
    session_input(&session, (Input){INPUT_MOTION, at.x, at.y});
    session_settle(&session);
    ck_assert_contains(session.loop.ui->tip.text, "Something is hidden");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_new_name_keeps_its_points_and_a_new_player_does_not) {
    Session session;
    save_match(5, 1);
    open_quick(&session, 1);
    App *app = session.loop.app;
    int leader = score_of_match(app_ledger(app)).standings[0].seat + 1;
    Id field = ui_id("seat.%d.name", leader);
    follow(&session, "menu.match standings.players");
    type_over(&session, field.text, "Ami"); /* a guest gives their name */
    follow(&session, "reseat.done standings.players");
    type_over(&session, field.text, "Amina");
    follow(&session, phrase("pick.%d reseat.done", _i).text);
    Score score = score_of_match(app_ledger(app));
    ck_assert_int_eq(score.count, 2 + _i);
    ck_assert_int_eq(score_find(&score, people_id_for(&app_ledger(app)->people, "Amina"))->points,
                     _i ? 0 : POINTS_A_RIVAL);
    ck_assert_str_eq(standing_name(&score.standings[0]).text, _i ? "Ami" : "Amina");
    ck_assert_str_eq(app->settings.tables[GAME_ROWS].players[leader - 1].name, "Amina");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_round_opened_among_the_saved_games_is_still_a_round) {
    Session session;
    save_match(5, 1);
    fixture_open(&session, 1);
    follow(&session,
           "menu.match standings.next ... sticks ... play.menu pause.leave menu.games ... game.0.resume ...");
    const Play *play = fixture_play(&session);
    ck_assert_ptr_nonnull(play->plan.context);
    ck_assert_str_eq(play->plan.heading(play->record, play->plan.context).text, "Round 2 of 5");
    loop_close(&session.loop);
}
END_TEST

START_TEST(someone_renamed_among_the_people_is_still_one_person_in_every_score) {
    Session session;
    leave_match_with(&session, NULL);
    follow(&session, "sticks ... play.menu pause.leave menu.people people.1.rename");
    type_over(&session, "dialog.name", " Lalla ");
    follow(&session, "back ... menu.match ...");
    finish(&session);
    follow(&session, "result.standings");
    loop_close(&session.loop);
    Ledger *ledger = ledger_on_disk();
    Phrase score = score_text(score_of_match(ledger));
    ck_assert_contains(score.text, " Lalla ");
    ck_assert_str_eq(score_text(score_of_evening(ledger, NULL)).text, score.text);
    ck_assert_int_eq(score_of_match(ledger).count, 2);
    ledger_free(ledger);
}
END_TEST

START_TEST(whoever_joins_starts_level_with_the_last_in_the_match_alone) {
    Session session;
    leave_match_with(&session, NULL);
    follow(&session,
           "play.menu pause.end dialog.yes ... result.standings standings.players seat.add reseat.done");
    const Ledger *ledger = app_ledger(session.loop.app);
    ck_assert_str_eq(score_text(score_of_match(ledger)).text, "1 Amina 1, 1 Omar 1, 1 Player 3 1");
    ck_assert_str_eq(score_text(score_of_evening(ledger, NULL)).text, "1 Amina 1, 1 Omar 1");
    follow(&session, "standings.players seat.add reseat.done standings.finish dialog.yes");
    for (int step = 1; step <= 4; step++) {
        ck_assert_ptr_nonnull(session_spot(&session, ID("podium.%d", step)));
    }
    loop_close(&session.loop);
}
END_TEST

START_TEST(two_windows_building_one_round_do_not_overwrite_each_other) {
    Session session;
    open_quick(&session, 1);
    follow(&session, "menu.new new.growing new.preset.1 ... new.start ...");
    Match *other = ledger_match(app_ledger(session.loop.app));
    other->builds[other->build_count++] = (Build){BUILD_PLACE, 9, LOOK_THORNS};
    put_on_disk(other);
    match_free(other);
    follow(&session, "hole.5 ...");
    ck_assert_contains(only_notice(&session), "another window");
    follow(&session, "hole.6 ...");
    loop_close(&session.loop);
    Ledger *ledger = ledger_on_disk();
    ck_assert(ledger->match->builds[0].hole == 9 && ledger->match->builds[1].hole == 6);
    ledger_free(ledger);
}
END_TEST

START_TEST(closing_at_the_standings_asks_first_if_the_round_cannot_be_saved) {
    Session session;
    scratch_block_saving();
    open_quick(&session, 1);
    follow(&session,
           "menu.new new.growing new.preset.1 ... new.start building.pass building.pass building.race ... "
           "play.menu pause.end dialog.yes ... result.standings");
    session_input(&session, (Input){.kind = INPUT_QUIT});
    ck_assert(!session.loop.app->quitting);
    follow(&session, "... dialog.no");
    scratch_allow_saving();
    session_input(&session, (Input){.kind = INPUT_QUIT});
    ck_assert(session.loop.app->quitting);
    loop_close(&session.loop);
    check_on_disk(1, 1);
    ck_assert_int_eq(scratch_count(shelf_folder(SHELF_GAMES).text), 1);
}
END_TEST

START_TEST(the_last_round_is_announced_and_the_score_waits_for_the_winner_to_land) {
    Session session;
    save_match(5, 4);
    fixture_open(&session, 1);
    follow(&session, "menu.match");
    ck_assert_ptr_nonnull(session_spot(&session, "standings.stakes"));
    session_click(&session, "standings.finish");
    session_click(&session, "dialog.yes");
    session_frame(&session, 0.1);
    ck_assert_str_eq(session_scene(&session), "podium");
    ck_assert_ptr_null(session_spot(&session, "podium.again"));
    session_settle(&session);
    ck_assert_ptr_nonnull(session_spot(&session, "podium.again"));
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, the_last_round_is_announced_and_the_score_waits_for_the_winner_to_land);
    tcase_add_test(tests, a_round_from_a_newer_sig_is_not_begun_again);
    tcase_add_test(tests, a_round_that_cannot_be_read_is_not_begun_again);
    tcase_add_test(tests, a_damaged_round_is_set_aside_and_begun_again);
    tcase_add_test(tests, a_round_that_ended_just_before_sig_did_is_counted);
    tcase_add_test(tests, a_match_of_rows_is_taken_up_again);
    tcase_add_test(tests, a_new_match_need_not_replace_one_under_way);
    tcase_add_test(tests, a_match_just_begun_in_another_window_is_not_replaced);
    tcase_add_loop_test(tests, a_window_that_has_fallen_behind_goes_on_from_the_saved_match, 0, 6);
    tcase_add_loop_test(tests, a_lively_match_stays_lively_whatever_is_chosen_later, 0, 3);
    tcase_add_test(tests, a_drawn_track_gives_way_to_the_one_that_new_game_had);
    tcase_add_test(tests, pointing_at_a_buried_obstacle_does_not_tell_the_next_builder_what_it_is);
    tcase_add_loop_test(tests, a_new_name_keeps_its_points_and_a_new_player_does_not, 0, 2);
    tcase_add_test(tests, a_round_opened_among_the_saved_games_is_still_a_round);
    tcase_add_test(tests, someone_renamed_among_the_people_is_still_one_person_in_every_score);
    tcase_add_test(tests, whoever_joins_starts_level_with_the_last_in_the_match_alone);
    tcase_add_test(tests, two_windows_building_one_round_do_not_overwrite_each_other);
    tcase_add_test(tests, closing_at_the_standings_asks_first_if_the_round_cannot_be_saved);
}
