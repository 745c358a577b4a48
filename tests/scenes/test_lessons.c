/* The lessons: a script for every mix of house rules, and the ways to them. */
#include "scenes/fixture.h"
#include "scenes/lessons/lesson.h"
#include "scenes/lessons/script.h"

enum { ROWS_MIXES = 2 * 2 * 2, RACE_MIXES = 2 * 2 * 2 * COLLISION_COUNT * (GOAL_HUNT + 1) };

static RowsRules rows_mix(int mix) {
    return (RowsRules){DEFAULT_COLUMNS, DEFAULT_COLUMNS, (Entry)(mix & 1), (PathEnd)(mix >> 1 & 1), mix >> 2};
}

static HouseRules race_mix(int mix) {
    return (HouseRules){mix & 1, mix >> 1 & 1, (Collision)(mix / 8 % COLLISION_COUNT),
                        (Goal)(mix / 8 / COLLISION_COUNT), (Finish)(mix >> 2 & 1)};
}

static int count_events(const Record *record, EventKind kind, int seat) {
    Position position = record_position_at(record, 0);
    int count = 0;
    for (int action = 0; action < record->count; action++) {
        Events events;
        game_apply(&record->rules, &position, record->actions[action], &events);
        for (int i = 0; i < events.count; i++) {
            count += events.items[i].kind == kind && events.items[i].seat == seat;
        }
    }
    return count;
}

START_TEST(a_race_shows_each_of_its_house_rules_and_the_learner_wins) {
    for (int mix = 0; mix < RACE_MIXES; mix++) {
        HouseRules rules = race_mix(mix);
        Record *record = script_for_race(rules).record;
        ck_assert(house_rules_equal(course_house_rules(&record->rules.course), rules));
        ck_assert(record_has_won(record, LEARNER));
        ck_assert_int_eq(count_events(record, EVENT_ENTERED, LEARNER), !rules.free_entry);
        ck_assert_int_eq(count_events(record, EVENT_PAID, LEARNER), rules.rest);
        ck_assert_int_eq(count_events(record, EVENT_BUMPED, LEARNER), rules.collision == COLLISION_RESTART);
        ck_assert_int_eq(count_events(record, EVENT_DISPLACED, LEARNER), rules.collision == COLLISION_SWAP);
        ck_assert_int_eq(count_events(record, EVENT_WOKE, LEARNER), rules.goal == GOAL_HUNT);
        record_free(record);
    }
}
END_TEST

START_TEST(a_race_with_tricks_has_the_learner_play_all_three_and_win) {
    for (int mix = 0; mix < RACE_MIXES; mix++) {
        HouseRules rules = race_mix(mix);
        rules.tricks = true;
        Record *record = script_for_race(rules).record;
        ck_assert(record_has_won(record, LEARNER));
        ck_assert_int_eq(count_events(record, EVENT_TRICK, LEARNER), TRICK_COUNT);
        ck_assert_int_eq(count_events(record, EVENT_SWAPPED, LEARNER), 1);
        ck_assert_int_eq(count_events(record, EVENT_DISPLACED, LEARNER), rules.collision == COLLISION_SWAP);
        record_free(record);
    }
}
END_TEST

/* It makes each of the learner's actions by mouse. Only the move that the lesson wants is ever marked. */
static void pass_lesson(Session *session) {
    const Play *play = fixture_play(session);
    const Record *record = play->record;
    session->loop.app->settings.speed = SPEED_INSTANT;
    for (int steps = 0; session_settle(session), record->cursor < record->count; steps++) {
        Action due = record->actions[record->cursor];
        Action choices[MAX_LEGAL];
        ck_assert_int_lt(steps, record->count);
        if (due.kind == ACTION_MOVE) {
            ck_assert_int_eq(
                play_choices(play, choices),
                play->plan.coached ? game_legal(&record->rules, &record->position, (Action[MAX_LEGAL]){0}) : 1);
            session_click(session, ID("hole.%s", game_hole_name(&record->rules, due.move.from).text));
            session_click(session, ID("hole.%s", game_hole_name(&record->rules, due.move.to).text));
        } else {
            session_click(session, due.kind == ACTION_PICK ? "choice.1" : "sticks");
        }
    }
    ck_assert(record_has_won(record, LEARNER));
    ck_assert_str_eq(session_scene(session), "result");
    ck_assert_int_eq(play->file, 0);
}

START_TEST(rows_follows_the_rules_last_chosen) {
    Session session;
    fixture_open(&session, 1);
    RowsRules chosen = session.loop.app->settings.rows = rows_mix(_i);
    session_click(&session, "menu.learn");
    session_click(&session, "learn.rows");
    RowsRules taught = fixture_play(&session)->record->rules.rows;
    ck_assert(taught.entry == chosen.entry && taught.end == chosen.end &&
              taught.extra_throw == chosen.extra_throw);
    pass_lesson(&session);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_real_race_follows_by_the_rules_that_were_learnt) {
    static const char *const LESSONS[] = {"learn.spiral", "learn.lively", "learn.house"};
    const HouseRules own = {.rest = true, .goal = GOAL_HUNT, .finish = FINISH_EXACT};
    Session session;
    fixture_open(&session, 1);
    session.loop.app->settings.rules = (TableRules){true, own};
    session_click(&session, "menu.learn");
    session_click(&session, LESSONS[_i]);
    HouseRules taught = course_house_rules(&fixture_play(&session)->record->rules.course);
    ck_assert(house_rules_equal(taught, _i == PRESET_OWN ? own : house_rules_of((Preset)_i)));
    pass_lesson(&session);
    session_click(&session, "result.play");
    ck_assert(house_rules_equal(session.loop.app->settings.rules.rules, taught));
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_rules_of_a_game_offer_its_lesson_and_the_game_waits) {
    Session session;
    fixture_open(&session, 1);
    const Play *game =
        fixture_resume(&session,
                       "{\"game\": \"spiral\", \"track\": {\"format\": \"sig-track\", \"version\": 1, "
                       "\"holes\": 40, \"collision\": \"restart\"}}",
                       TWO_PEOPLE, "");
    session_click(&session, "play.rules");
    session_click(&session, "rules.lesson");
    ck_assert_int_eq(fixture_play(&session)->record->rules.course.collision, COLLISION_RESTART);
    session_click(&session, "play.rules");
    ck_assert_ptr_null(session_spot(&session, "rules.lesson"));
    session_click(&session, "back");
    pass_lesson(&session);
    ck_assert_ptr_null(session_spot(&session, "result.play"));
    session_click(&session, "result.menu");
    ck_assert_ptr_eq(fixture_play(&session), game);
    loop_close(&session.loop);
}
END_TEST

static void proofread_lesson(Session *session, const Rules *rules) {
    App *app = session->loop.app;
    stage_push(&app->stage, lesson_by_rules_scene(app, rules, THEN_BACK));
    session_frame(session, 0);
    Play *play = fixture_play(session);
    for (int step = 0; step < play->record->count; step++) {
        record_seek(play->referee.record, step);
        show_jump(&play->show, play->record);
        play->referee.paused = true;
        for (int language = LANGUAGE_COUNT - 1; language >= LANGUAGE_ENGLISH; language--) {
            language_use((Language)language);
            session_frame(session, 0);
            ck_assert_str_eq(session->loop.ui->clipped.text, "");
        }
    }
    session_click(session, "play.menu");
}

START_TEST(the_teachers_words_fit_the_banner_in_every_language) {
    Session session;
    fixture_open(&session, 1);
    session.loop.ui->proofreading = true;
    session_resize(&session, _i ? MIN_WINDOW_WIDTH : DEFAULT_WINDOW_WIDTH,
                   _i ? MIN_WINDOW_HEIGHT : DEFAULT_WINDOW_HEIGHT);
    proofread_lesson(&session, &(Rules){GAME_ROWS, .rows = rows_preset_mzab(DEFAULT_COLUMNS)});
    proofread_lesson(&session, &(Rules){GAME_ROWS, .rows = rows_preset_one_way(DEFAULT_COLUMNS)});
    for (int way = 0; way < COLLISION_COUNT; way++) {
        Rules rules = {GAME_SPIRAL, .course.holes = DEFAULT_HOLES};
        course_set_house_rules(&rules.course,
                               (HouseRules){way == 2, way >= 2, (Collision)way, (Goal)(way % (GOAL_HUNT + 1)),
                                            (Finish)(way & 1), way == 2});
        proofread_lesson(&session, &rules);
    }
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_race_shows_each_of_its_house_rules_and_the_learner_wins);
    tcase_add_test(tests, a_race_with_tricks_has_the_learner_play_all_three_and_win);
    tcase_add_loop_test(tests, rows_follows_the_rules_last_chosen, 0, ROWS_MIXES);
    tcase_add_loop_test(tests, a_real_race_follows_by_the_rules_that_were_learnt, 0, PRESET_OWN + 1);
    tcase_add_loop_test(tests, the_teachers_words_fit_the_banner_in_every_language, 0, 2);
    tcase_add_test(tests, the_rules_of_a_game_offer_its_lesson_and_the_game_waits);
}
