/* The spiral in the play scene: its choices, its cards, and the turns that need no click. */
#include <SDL.h>

#include "app/page.h"
#include "parts/throw_table.h"
#include "platform/events.h"
#include "scenes/fixture.h"
#include "support/games.h"

#define THREE_PEOPLE TWO_PEOPLE ", {\"name\": \"Zohra\"}"
#define LIVELY "\"entry\": \"free\", \"rest\": true, \"collision\": \"swap\", \"goal\": \"arrive\""

/* `actions` is a list such as "3 3 0", of throws. */
static Play *open_race(Session *session, const char *track, const char *players, const char *throws) {
    Phrase actions = {""};
    for (const char *faces = throws; *faces; faces++) {
        phrase_append(&actions, ", ", *faces == ' ' ? "" : phrase("\"throw %c\"", *faces).text);
    }
    fixture_open(session, 1);
    scratch_write("game",
                  phrase("{\"format\": \"sig-game\", \"version\": 2, \"seed\": \"7\", \"rules\": {\"game\": "
                         "\"spiral\", \"track\": {\"format\": \"sig-track\", \"version\": 2, %s}}, "
                         "\"players\": [%s], \"actions\": [%s]}",
                         track, players, actions.text)
                      .text);
    session_input(session, (Input){INPUT_DROP, .text = "game"});
    session_settle(session);
    return fixture_play(session);
}

static Racer racer(const Play *play, int seat) {
    return play->record->position.race.racers[seat];
}

static void throw_by_hand(Session *session, int faces) {
    session->loop.app->settings.real_sticks = true;
    session_key(session, SDLK_0 + faces, WITH_NOTHING);
    session_settle(session);
}

START_TEST(a_landing_is_one_click_on_its_hole_its_line_or_enter) {
    Session session;
    Play *play = open_race(&session, "\"holes\": 20, " LIVELY, TWO_PEOPLE, "2 2 1");
    ck_assert(session_spot(&session, "end.4") && session_spot(&session, "end.5"));
    session_click(&session, "hole.9");
    session_key(&session, SDLK_SPACE, WITH_NOTHING);
    session_key(&session, SDLK_SPACE, WITH_NOTHING);
    ck_assert_int_eq(play->record->count, 3);
    if (_i == 2) {
        ui_focus(session.loop.ui, "end.5");
        session_key(&session, SDLK_RETURN, WITH_NOTHING);
    } else {
        session_click(&session, _i ? "choice.2" : "hole.5");
    }
    ck_assert_int_eq(racer(play, 0).hole, 5);
    ck_assert_int_eq(racer(play, 0).items[ITEM_WATER], 0);
    loop_close(&session.loop);
}
END_TEST

START_TEST(an_option_and_then_a_victim_are_chosen) {
    Session session;
    Play *play =
        open_race(&session,
                  "\"holes\": 20, " LIVELY ", \"obstacles\": [{\"hole\": 4, \"effect\": {\"do\": \"choose\", "
                  "\"options\": [{\"cost\": {\"key\": 1}}, {}, {\"effect\": {\"do\": \"skip\", \"turns\": 3, "
                  "\"who\": \"chosen\"}}]}}]",
                  THREE_PEOPLE, "1");
    session_click(&session, "option.1");
    session_settle(&session);
    ck_assert_int_eq(play->record->count, 1);
    session_click(&session, "option.3");
    session_settle(&session);
    ck_assert_contains(play->preview.text, "3 turns");
    session_click(&session, "rival.3");
    ck_assert_int_eq(racer(play, 2).misses, 3);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_card_keeps_clear_of_where_its_obstacle_sends_the_piece) {
    Session session;
    open_race(&session,
              phrase("\"holes\": 40, " LIVELY
                     ", \"obstacles\": [{\"hole\": 4, \"effect\": {\"do\": \"goto\", \"hole\": %d}}]",
                     11 + 4 * _i)
                  .text,
              TWO_PEOPLE, "");
    throw_by_hand(&session, 1);
    Box card = session_spot(&session, "card")->box;
    ck_assert(box_overlap(card, session_spot(&session, "hole.4")->box).w *
                  box_overlap(card, session_spot(&session, "hole.4")->box).h <=
              0);
    ck_assert(!box_has(card, box_centre(session_spot(&session, ID("hole.%d", 11 + 4 * _i))->box)));
    ck_assert_contains(
        chronicle_latest(&fixture_play(&session)->chronicle, fixture_play(&session)->record).text, "lands on");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_dare_stops_throwing_for_us_until_it_is_done) {
    Session session;
    Play *play = open_race(&session,
                           "\"holes\": 9, \"obstacles\": [{\"hole\": 2, \"barrier\": true, \"shelter\": true, "
                           "\"say\": \"Sing!\"}]",
                           TWO_PEOPLE, "");
    session_click(&session, "play.auto");
    session_settle(&session);
    int count = play->record->count;
    ck_assert(racer(play, 0).hole == 2 || racer(play, 1).hole == 2);
    session_frame(&session, 60);
    ck_assert_int_eq(play->record->count, count);
    session_click(&session, "card.done");
    session_settle(&session);
    ck_assert_int_gt(play->record->count, count);
    loop_close(&session.loop);
}
END_TEST

START_TEST(nobody_is_asked_alone_in_the_last_hole_or_among_one_rival) {
    Session session;
    Play *play = open_race(&session, "\"holes\": 5", TWO_PEOPLE, "3 3 4");
    for (int turn = 0; turn < 3; turn++) {
        throw_by_hand(&session, 2);
        ck_assert_int_eq(play->record->position.seat, 1);
    }
    ck_assert_int_eq(play->record->count, 9);
    throw_by_hand(&session, 4);
    throw_by_hand(&session, 0);
    ck_assert_str_eq(session_scene(&session), "result");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_volley_throws_for_those_outside_and_for_nobody_else) {
    Session session;
    Play *play = open_race(&session, "\"holes\": 40", THREE_PEOPLE, "");
    session_click(&session, "play.volley");
    session_settle(&session);
    const Record *record = play->record;
    ck_assert_int_eq(racer(play, record->position.seat).hole, 1);
    for (int i = 0; i < record->count; i++) {
        Position position = record_position_at(record, i);
        ck_assert_int_eq(position.race.racers[position.seat].hole, HOLE_OUTSIDE);
    }
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_duel_is_one_click_and_its_result_offers_lively) {
    Session session;
    open_race(&session, "\"holes\": 5", TWO_PEOPLE, "3 3 4 4");
    session_click(&session, "play.volley");
    session_settle(&session);
    session_click(&session, "result.lively");
    session_settle(&session);
    const Record *record = fixture_play(&session)->record;
    ck_assert_int_eq(course_preset(&record->rules.course), PRESET_LIVELY);
    ck_assert_int_eq(record->position.race.racers[0].hole, 1);
    ck_assert_int_eq(app_ledger(session.loop.app)->outcome_count, 1);
    loop_close(&session.loop);
}
END_TEST

/* By mouse and by Space, at the normal speed and the instant one. At the first a click also hurries a throw. */
START_TEST(only_the_second_half_of_a_double_click_is_ignored) {
    Session session;
    Play *play = open_race(&session, "\"holes\": 40", TWO_PEOPLE, "");
    Point at = box_centre(session_spot(&session, "sticks")->seen);
    EventReader reader = {.ratio = 1, .typing = true};
    session.loop.app->settings.speed = _i % 2 ? SPEED_INSTANT : SPEED_NORMAL;
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_DOUBLE_CLICK_TIME, "500", SDL_HINT_OVERRIDE);
    for (Uint8 nth = 1; nth <= 8; nth++) {
        SDL_Event space = {.key = {SDL_KEYDOWN, 300U * nth, .keysym.sym = SDLK_SPACE}};
        SDL_Event click = {.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED,
                                      .clicks = nth, .x = (int)at.x, .y = (int)at.y}};
        session_input(&session, events_read(&reader, _i < 2 ? &click : &space));
        click.button.state = SDL_RELEASED;
        session_input(&session, _i < 2 ? events_read(&reader, &click) : (Input){.kind = INPUT_WAKE});
        session_frame(&session, 0.3);
        ck_assert(nth != 2 || play->record->count == 1);
    }
    ck_assert_int_ge(play->record->count, _i % 2 ? 7 : 4);
    loop_close(&session.loop);
}
END_TEST

static bool overlaps(const Session *session, const char *id, Box box) {
    Box both = box_overlap(session_spot(session, id)->box, box);
    return both.w > 0 && both.h > 0;
}

static Layout layout_of(const Session *session, const Play *play) {
    return layout_play(page_area(session->loop.ui), &play->record->rules, false);
}

START_TEST(three_options_leave_the_players_in_sight_on_the_smallest_screen) {
    Session session;
    Play *play =
        open_race(&session,
                  "\"holes\": 20, " LIVELY ", \"obstacles\": [{\"hole\": 4, \"say\": \"Sing one line of a "
                  "song, as loudly as you can, while standing on one leg.\", "
                  "\"effect\": {\"do\": \"choose\", \"options\": [{\"label\": \"A\"}, {\"label\": "
                  "\"B\"}, {\"label\": \"C\"}]}}]",
                  THREE_PEOPLE ", " TWO_PEOPLE, "1");
    session_resize(&session, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    session_settle(&session);
    ck_assert(!overlaps(&session, "card.options", layout_of(&session, play).camps));
    ck_assert(!overlaps(&session, "card", session_spot(&session, "hole.4")->box));
    session_click(&session, "option.3");
    ck_assert_int_eq(play->record->count, 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_card_leaves_a_full_board_in_sight_where_the_log_has_room) {
    Session session;
    Play *play = open_race(
        &session, "\"holes\": 60, " LIVELY ", \"obstacles\": [{\"hole\": 4, \"effect\": {\"do\": \"again\"}}]",
        THREE_PEOPLE, "");
    session_resize(&session, 1366, 768);
    session_settle(&session);
    throw_by_hand(&session, 1);
    Layout layout = layout_of(&session, play);
    layout.camps.h -= play_under_camps(play, layout.camps).h + 1;
    ck_assert(!overlaps(&session, "card", layout.board) && !overlaps(&session, "card", layout.camps));
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_hunter_is_not_hidden_by_its_card) {
    Session session;
    Play *play = open_race(
        &session, "\"holes\": 30, \"goal\": \"hunt\", \"entry\": \"free\", \"steps\": [4, 3, 0, 1, 12]",
        TWO_PEOPLE, "4 2 4 2");
    session_resize(&session, _i ? MIN_WINDOW_WIDTH : 1366, _i ? MIN_WINDOW_HEIGHT : 768);
    session_settle(&session);
    throw_by_hand(&session, 4);
    ck_assert_int_eq(play->headline.event.kind, EVENT_WOKE);
    ck_assert(!box_has(session_spot(&session, "card")->box, play->shape.at[HOLE_OUTSIDE]));
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_volley_keeps_off_the_board_and_away_from_real_sticks) {
    Session session;
    Play *play = open_race(&session, "\"holes\": 40", TWO_PEOPLE, "");
    session_resize(&session, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    session_settle(&session);
    ck_assert(!overlaps(&session, "play.volley", layout_of(&session, play).board));
    throw_by_hand(&session, 2);
    ck_assert_ptr_null(session_spot(&session, "play.volley"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(neighbours_on_a_long_track_do_not_cover_each_other) {
    Session session;
    Play *play = open_race(&session, "\"holes\": 400, " LIVELY, TWO_PEOPLE, "1 0");
    BoardShape *whole = memory_new(1, sizeof *whole);
    shape_lay_out(whole, play->shape.plan);
    Pose first = figure_pose(&play->show.figures, 0, whole);
    Pose second = figure_pose(&play->show.figures, 1, whole);
    ck_assert_float_gt(first.width, 1.15F * whole->pitch);
    ck_assert_float_gt(point_distance(first.centre, second.centre), 0.95F * first.width);
    free(whole);
    loop_close(&session.loop);
}
END_TEST

/* What a player could click to go on, or NULL. */
static const char *way_on(const Session *session, const Play *play) {
    static const char *const CHOICES[] = {"option.1", "option.2", "option.3", "choice.1"};
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        const Spot *spot = session_spot(session, CHOICES[i]);
        if (spot && spot->reach != REACH_NEITHER) {
            return CHOICES[i];
        }
    }
    return play->referee.dare ? "card.done" : play_awaits(play, STATUS_THROW) ? "sticks" : NULL;
}

START_TEST(a_race_on_any_track_always_has_a_way_on) {
    Session session;
    Random random = random_seeded((uint64_t)_i);
    Record *record = games_random(GAME_SPIRAL, &random);
    fixture_open(&session, 1);
    App *app = session.loop.app;
    app->settings.speed = SPEED_INSTANT;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        record->table.players[seat].computer = LEVEL_PERSON;
    }
    games_play(record, 40, &random);
    session_resize(&session, 800, 600);
    stage_push(&app->stage, play_scene(app, record, (PlayPlan){.unsaved = true}));
    for (int clicks = 0; session_settle(&session), clicks < 40 && !game_is_over(&record->position); clicks++) {
        const Play *play = fixture_play(&session);
        const char *id = way_on(&session, play);
        int count = record->count;
        bool dare = play->referee.dare;
        if (id) {
            session_click(&session, id);
        } else {
            session_key(&session, SDLK_RETURN, WITH_NOTHING);
        }
        ck_assert_msg(record->count > count || (dare && !play->referee.dare), "stuck at %d on %s", count,
                      id ? id : "Enter");
    }
    loop_close(&session.loop);
}
END_TEST

START_TEST(keeping_the_track_twice_makes_one_file) {
    Session session;
    Slot *slots = NULL;
    open_race(&session, "\"holes\": 40", TWO_PEOPLE, "");
    session_click(&session, "play.menu");
    session_click(&session, "pause.keep");
    session_click(&session, "pause.keep");
    ck_assert_contains(session.loop.app->notices.items[0].text.text, "among your tracks");
    ck_assert_int_eq(shelf_list(SHELF_TRACKS, &slots), 1);
    free(slots);
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_table_of_throws_follows_the_rules) {
    static Rules rules = {GAME_SPIRAL, .course = {.holes = 20}};
    ThrowTable table = throw_table_in_play(&rules, DUE_THROW);
    ck_assert_str_eq(throw_meaning(&table, 0).text, "4 steps, or duel");
    course_apply_preset(&rules.course, PRESET_LIVELY);
    table = throw_table_in_play(&rules, DUE_THROW);
    ck_assert_str_eq(throw_meaning(&table, 0).text, "4 steps");
    ck_assert_str_eq(throw_meaning(&table, 2).text, "a trick");
    ck_assert_str_eq(throw_meaning(&table, 3).text, "1 step");
    table = throw_table_in_play(&rules, DUE_HUNTER);
    ck_assert_str_eq(throw_meaning(&table, 2).text, "8 steps");
}
END_TEST

START_TEST(the_zoom_buttons_hide_neither_end_of_the_track) {
    static const char *const LINES[] = {"-500, -480, 500, 480", "500, 480, 500, -480, -500, -480, -500, 480"};
    static const char *const BUTTONS[] = {"view.in", "view.out"};
    Session session;
    const Play *play = open_race(
        &session,
        phrase("\"holes\": 200, " LIVELY ", \"layout\": {\"shape\": \"traced\", \"line\": [%s]}", LINES[_i])
            .text,
        TWO_PEOPLE, "");
    ck_assert_int_eq(play->record->track->layout.kind, LAYOUT_TRACED);
    session_key(&session, SDLK_c, WITH_NOTHING);
    session_settle(&session);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        Box near = box_inset(session_spot(&session, BUTTONS[i])->seen, -20, -20);
        ck_assert(!box_has(near, play->shape.at[1]) && !box_has(near, play->shape.at[200]));
    }
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, the_zoom_buttons_hide_neither_end_of_the_track, 0, 2);
    tcase_add_loop_test(tests, a_landing_is_one_click_on_its_hole_its_line_or_enter, 0, 3);
    tcase_add_test(tests, an_option_and_then_a_victim_are_chosen);
    tcase_add_loop_test(tests, a_card_keeps_clear_of_where_its_obstacle_sends_the_piece, 3, 6);
    tcase_add_test(tests, a_dare_stops_throwing_for_us_until_it_is_done);
    tcase_add_test(tests, nobody_is_asked_alone_in_the_last_hole_or_among_one_rival);
    tcase_add_test(tests, a_volley_throws_for_those_outside_and_for_nobody_else);
    tcase_add_test(tests, a_duel_is_one_click_and_its_result_offers_lively);
    tcase_add_loop_test(tests, only_the_second_half_of_a_double_click_is_ignored, 0, 4);
    tcase_add_loop_test(tests, a_race_on_any_track_always_has_a_way_on, 0, 4);
    tcase_add_test(tests, three_options_leave_the_players_in_sight_on_the_smallest_screen);
    tcase_add_test(tests, a_card_leaves_a_full_board_in_sight_where_the_log_has_room);
    tcase_add_loop_test(tests, the_hunter_is_not_hidden_by_its_card, 0, 2);
    tcase_add_test(tests, the_volley_keeps_off_the_board_and_away_from_real_sticks);
    tcase_add_test(tests, neighbours_on_a_long_track_do_not_cover_each_other);
    tcase_add_test(tests, keeping_the_track_twice_makes_one_file);
    tcase_add_test(tests, the_table_of_throws_follows_the_rules);
}
