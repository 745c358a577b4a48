/* The score of an evening and the course of a match, against undo, other windows and bad files. */
#include "app/roster.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/routes.h"
#include "storage/people_file.h"
#include "support/games.h"

#define SHORT_RACE                                                                                             \
    "{\"game\": \"spiral\", \"track\": {\"format\": \"sig-track\", \"version\": 2, \"holes\": 5, "             \
    "\"entry\": \"free\", \"goal\": \"arrive\"}}"

static void follow(Session *session, const char *route) {
    ck_assert_str_eq(route_follow(session, route, NULL, NULL).text, "");
}

static void finish(Session *session) {
    const Record *record = fixture_play(session)->record;
    for (int keys = 0; keys < 100 && !game_is_over(&record->position); keys++) {
        session_key(session, SDLK_SPACE, WITH_NOTHING);
        session_settle(session);
    }
    ck_assert(game_is_over(&record->position));
}

static void open_race(Session *session) {
    fixture_open(session, 1);
    session->loop.app->settings.speed = SPEED_INSTANT;
    roster_welcome(session->loop.app, &fixture_resume(session, SHORT_RACE, TWO_PEOPLE, "")->record->table,
                   false);
}

static void check_on_disk(int scored, int recorded) {
    Evening *evening = memory_new(1, sizeof *evening);
    People *people = memory_new(1, sizeof *people);
    user_file_load(&EVENING_FILE, evening, &(Report){0});
    user_file_load(&PEOPLE_FILE, people, &(Report){0});
    ck_assert_int_eq(evening->round_count, scored);
    ck_assert_int_eq(people->outcome_count, recorded);
    free(evening);
    free(people);
}

START_TEST(a_result_counts_only_while_it_stands) {
    Session session;
    open_race(&session);
    finish(&session);
    check_on_disk(1, 1);
    session_click(&session, "result.board");
    session_key(&session, SDLK_z, WITH_CTRL);
    check_on_disk(0, 0);
    session_key(&session, SDLK_y, WITH_CTRL);
    check_on_disk(1, 1);
    session_key(&session, SDLK_z, WITH_CTRL);
    loop_close(&session.loop);
    check_on_disk(0, 0);
}
END_TEST

START_TEST(what_another_window_counted_during_the_game_is_kept) {
    Session session;
    open_race(&session);
    session_settle(&session);
    Evening *evening = memory_copy(&(Evening){.round_count = 1, .rounds = {{.game = 99}}}, sizeof *evening);
    ck_assert(user_file_save(&EVENING_FILE, evening, &(Report){0}));
    finish(&session);
    user_file_load(&EVENING_FILE, evening, &(Report){0});
    ck_assert_int_eq(evening->round_count, 2);
    free(evening);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_score_that_could_not_be_saved_is_shown_and_saved_at_the_end) {
    Session session;
    scratch_block_saving();
    open_race(&session);
    finish(&session);
    Evening *evening = scoreboard_load_evening(session.loop.app);
    ck_assert_int_eq(evening->round_count, 1);
    free(evening);
    scratch_allow_saving();
    loop_close(&session.loop);
    check_on_disk(1, 1);
}
END_TEST

/* Returns the path of the round's game, which is left holding this text. */
static Path leave_match_with(Session *session, const char *game) {
    Series *series = series_new(SERIES_PICKED, 3, &(Table){2, {[1].token = TOKEN_TWIG}}, 5);
    series->track.course = (Course){.holes = MIN_HOLES, .free_entry = true, .goal = GOAL_ARRIVE};
    series->racing = true;
    Path path = path_join(shelf_folder(SHELF_GAMES).text, series_slot(series).name);
    ck_assert(user_file_save(&SERIES_FILE, series, &(Report){0}));
    free(series);
    fixture_open(session, 1);
    session->loop.app->settings.speed = SPEED_INSTANT;
    if (game) {
        scratch_write(path.text, game);
    }
    session_click(session, "menu.match");
    return path;
}

static const char *only_notice(const Session *session) {
    ck_assert_int_eq(session->loop.app->notices.count, 1);
    return session->loop.app->notices.items[0].text.text;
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
    Series *series = scoreboard_load_series(session.loop.app);
    ck_assert_str_eq(match_round_words(series).text, "Round 2 of 3");
    free(series);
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

/* As another window would, at round `round` of a match of rows. */
static void save_match(uint64_t seed, int round) {
    Table table = {2, {[1].token = TOKEN_TWIG}, {SIDE_PEBBLES, SIDE_TWIGS}};
    Series *series = series_new(SERIES_ROWS, 5, &table, seed);
    series->rows = rows_preset_mzab(4);
    Random random = random_seeded(seed);
    while (series_round(series) < round) {
        Record *game = series_new_game(series);
        games_play(game, MAX_ACTIONS, &random);
        series_end_round(series, game, NULL);
        record_free(game);
    }
    ck_assert(user_file_save(&SERIES_FILE, series, &(Report){0}));
    free(series);
}

static void check_saved_match(uint64_t seed, int round) {
    Series *series = memory_new(1, sizeof *series);
    user_file_load(&SERIES_FILE, series, &(Report){0});
    ck_assert_uint_eq(series->seed, seed);
    ck_assert_int_eq(series_round(series), round);
    ck_assert_int_eq(series->rounds, 5);
    free(series);
}

START_TEST(a_match_just_begun_in_another_window_is_asked_about) {
    Session session;
    fixture_open(&session, 1);
    follow(&session, "menu.new new.growing ...");
    save_match(5, 1);
    session_click(&session, "new.start");
    ck_assert_str_eq(session_scene(&session), "replace");
    loop_close(&session.loop);
    check_saved_match(5, 1);
}
END_TEST

START_TEST(a_window_that_has_fallen_behind_goes_on_from_the_saved_match) {
    static const char *const ROUTES[][2] = {{"", "standings.next"},
                                            {"standings.finish", "dialog.yes"},
                                            {"standings.players", "reseat.done standings.next"}};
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

START_TEST(starting_afresh_clears_the_score_and_keeps_the_records) {
    Session session;
    open_race(&session);
    finish(&session);
    follow(&session, "result.score evening.afresh dialog.yes");
    loop_close(&session.loop);
    check_on_disk(0, 1);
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
    ck_assert_int_eq(course_preset(&fixture_play(&session)->record->rules.course), PRESET_LIVELY);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_drawn_track_gives_way_to_the_one_that_new_game_had) {
    Session session;
    fixture_open(&session, 1);
    follow(&session, "menu.new new.spiral new.track.more new.track.more ... new.match agree.start");
    Series *drawn = scoreboard_load_series(session.loop.app);
    Track *chosen = app_chosen_track(session.loop.app);
    ck_assert_str_ne(drawn->track.name, chosen->name);
    follow(&session, "standings.track ... gallery.play standings.next");
    const Track *raced = fixture_play(&session)->record->track;
    ck_assert_str_eq(raced->name, chosen->name);
    ck_assert(course_equal(&raced->course, &chosen->course));
    free(drawn);
    free(chosen);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_track_that_the_agreed_rules_would_spoil_keeps_its_own) {
    Series *series = series_new(SERIES_PICKED, 3, &(Table){2, {[1].token = TOKEN_TWIG}}, 5);
    Track *track = track_new(MIN_HOLES);
    series->house_rules = (HouseRules){.free_entry = true, .goal = GOAL_ARRIVE, .finish = FINISH_EXACT};
    series_take_track(series, track);
    ck_assert_int_eq(series->track.course.finish, FINISH_EXACT);
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        course_set_steps(&track->course, faces, MIN_HOLES);
    }
    series_take_track(series, track);
    ck_assert(course_equal(&series->track.course, &track->course));
    free(track);
    free(series);
}
END_TEST

START_TEST(pointing_at_a_buried_obstacle_does_not_tell_the_next_builder_what_it_is) {
    Session session;
    fixture_open(&session, 1);
    follow(&session, "menu.new new.growing ... new.start ... building.hide hole.5 ...");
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
    fixture_open(&session, 1);
    follow(&session, "menu.match standings.players");
    Series *before = scoreboard_load_series(session.loop.app);
    int leader = series_points(before, 1) > series_points(before, 0);
    for (int names = 0; names <= _i; names++) {
        follow(&session, names ? phrase("standings.players seat.%d.remove", leader + 1).text : "");
        session_click(&session, ID("seat.%d.name", leader + 1));
        session_input(&session, (Input){INPUT_TEXT, .text = names ? "Omar" : "Amina"});
        session_click(&session, "reseat.done");
    }
    Series *after = scoreboard_load_series(session.loop.app);
    ck_assert_int_eq(series_points(after, leader), _i ? 0 : POINTS_A_RIVAL);
    ck_assert_int_eq(after->evening.member_count, 2 + _i);
    free(before);
    free(after);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_game_played_on_from_a_review_does_not_count_even_after_a_restart) {
    Session session;
    open_race(&session);
    finish(&session);
    follow(&session, "result.review ... review.first review.play");
    if (_i) {
        Path path = path_join(shelf_folder(SHELF_GAMES).text, fixture_play(&session)->plan.slot.name);
        loop_close(&session.loop);
        fixture_open(&session, 2);
        session_input(&session, (Input){INPUT_DROP, .text = path.text});
    }
    ck_assert(!game_is_over(&fixture_play(&session)->record->position));
    finish(&session);
    loop_close(&session.loop);
    check_on_disk(1, 1);
}
END_TEST

START_TEST(a_stage_of_the_journey_is_one_however_it_is_opened) {
    static const char *const ROUTES[] = {"back ... menu.continue ...", "back menu.games ... game.0.resume ..."};
    Session session;
    fixture_open(&session, 1);
    session.loop.app->settings.speed = SPEED_INSTANT;
    follow(&session, "menu.alone journey.play sticks ... play.menu");
    follow(&session, ROUTES[_i]);
    ck_assert_int_gt(fixture_play(&session)->record->count, 0);
    finish(&session);
    ck_assert_str_eq(session_scene(&session), "journey-result");
    loop_close(&session.loop);
    check_on_disk(0, 0);
}
END_TEST

START_TEST(a_round_opened_among_the_saved_games_is_still_a_round) {
    Session session;
    save_match(5, 1);
    fixture_open(&session, 1);
    follow(&session,
           "menu.match standings.next sticks ... play.menu pause.leave menu.games ... game.0.resume ...");
    const Play *play = fixture_play(&session);
    ck_assert_ptr_nonnull(play->plan.context);
    ck_assert_str_eq(play->plan.heading(play->record, play->plan.context).text, "Round 2 of 5");
    loop_close(&session.loop);
}
END_TEST

static void rename_first_person(Session *session, const char *name) {
    follow(session, "menu.people people.1.rename");
    session_key(session, SDLK_a, WITH_CTRL);
    session_input(session, (Input){INPUT_TEXT, .text = name});
    follow(session, "dialog.yes back");
}

START_TEST(someone_renamed_among_the_people_is_still_one_person_in_every_score) {
    Session session;
    open_race(&session);
    finish(&session);
    Series *series = series_new(SERIES_PICKED, 3, &fixture_play(&session)->record->table, 5);
    series->track.course = fixture_play(&session)->record->rules.course;
    series->track.course.holes = 12;
    ck_assert(user_file_save(&SERIES_FILE, series, &(Report){0}));
    follow(&session, "result.menu ... menu.match standings.next sticks ... play.menu pause.leave");
    rename_first_person(&session, "Zohra");
    rename_first_person(&session, " Lalla ");
    follow(&session, "... menu.match");
    finish(&session);
    follow(&session, "result.standings");
    loop_close(&session.loop);
    user_file_load(&SERIES_FILE, series, &(Report){0});
    ck_assert(series_round(series) == 1 && series->evening.member_count == 2);
    ck_assert_str_eq(series->evening.members[0].player.name, "Lalla");
    user_file_load(&EVENING_FILE, &series->evening, &(Report){0});
    ck_assert(series->evening.round_count == 2 && series->evening.member_count == 2);
    free(series);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_result_counts_only_while_it_stands);
    tcase_add_test(tests, what_another_window_counted_during_the_game_is_kept);
    tcase_add_test(tests, a_score_that_could_not_be_saved_is_shown_and_saved_at_the_end);
    tcase_add_test(tests, a_round_from_a_newer_sig_is_not_begun_again);
    tcase_add_test(tests, a_round_that_cannot_be_read_is_not_begun_again);
    tcase_add_test(tests, a_damaged_round_is_set_aside_and_begun_again);
    tcase_add_test(tests, a_round_that_ended_just_before_sig_did_is_counted);
    tcase_add_test(tests, a_match_of_rows_is_taken_up_again);
    tcase_add_test(tests, a_new_match_need_not_replace_one_under_way);
    tcase_add_test(tests, a_match_just_begun_in_another_window_is_asked_about);
    tcase_add_loop_test(tests, a_window_that_has_fallen_behind_goes_on_from_the_saved_match, 0, 6);
    tcase_add_test(tests, starting_afresh_clears_the_score_and_keeps_the_records);
    tcase_add_loop_test(tests, a_lively_match_stays_lively_whatever_is_chosen_later, 1, 4);
    tcase_add_test(tests, a_drawn_track_gives_way_to_the_one_that_new_game_had);
    tcase_add_test(tests, a_track_that_the_agreed_rules_would_spoil_keeps_its_own);
    tcase_add_test(tests, pointing_at_a_buried_obstacle_does_not_tell_the_next_builder_what_it_is);
    tcase_add_loop_test(tests, a_new_name_keeps_its_points_and_a_new_player_does_not, 0, 2);
    tcase_add_loop_test(tests, a_game_played_on_from_a_review_does_not_count_even_after_a_restart, 0, 2);
    tcase_add_loop_test(tests, a_stage_of_the_journey_is_one_however_it_is_opened, 0, 2);
    tcase_add_test(tests, a_round_opened_among_the_saved_games_is_still_a_round);
    tcase_add_test(tests, someone_renamed_among_the_people_is_still_one_person_in_every_score);
}
