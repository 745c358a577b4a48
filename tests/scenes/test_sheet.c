/* Inventing by mouse and keyboard, read back from the track's file. */
#include "base/memory.h"
#include "editor/ideas.h"
#include "editor/verbs.h"
#include "scenes/building.h"
#include "words/effect_words.h"
#include "words/sentences.h"

#define THORNS "builder.tray.1" /* three holes back */
#define PICK(value) ID("pick.%d", value)
#define WHO(value) ID("pick.who.%d", value)

enum { MOST_CLICKS = 12, IDEA_SHARES = 4 };

static void assert_says(int site, const char *words) {
    Track *track = saved_track();
    ck_assert_str_eq(phrase_printable(words_site(track, site).text).text, words);
    track_free(track);
}

static void press(Session *session, SDL_Keycode key) {
    session_key(session, key, WITH_NOTHING);
    session_frame(session, 1);
}

static void type(Session *session, const char *text) {
    session_input(session, (Input){INPUT_TEXT, .text = text});
    press(session, SDLK_RETURN);
}

static bool is_in_sight(const Session *session, const char *id) {
    const Spot *spot = session_spot(session, id);
    return spot && spot->seen.h >= spot->box.h && spot->seen.w >= spot->box.w;
}

/* The dearest such idea: each effect has its own players, verb and amount. */
START_TEST(three_effects_take_twelve_clicks_and_no_scrolling) {
    Session session;
    open_builder(&session, 1);
    session_resize(&session, 1366, 768);
    language_use((Language)_i);
    session_frame(&session, 1);
    const char *const clicks[] = {"builder.invent", WHO(WHO_LEADER), PICK(VERB_BACK), "pick.6",
                                  "sheet.0.add",    WHO(WHO_LAST),   PICK(VERB_GET),  "pick.0.2",
                                  "sheet.0.add",    WHO(WHO_OTHERS), PICK(VERB_MISS), "pick.2"};
    _Static_assert(COUNT_OF(clicks) <= MOST_CLICKS, "an idea of three effects");
    for (int i = 0; i < COUNT_OF(clicks); i++) {
        ck_assert_msg(is_in_sight(&session, clicks[i]), "%s", clicks[i]);
        CLICKS(&session, clicks[i]);
        session_frame(&session, 1);
        ck_assert(!session_spot(&session, "sheet.scroll") && !session_spot(&session, "pick.scroll"));
    }
    ck_assert(is_in_sight(&session, "sheet.1.who") && is_in_sight(&session, "sheet.3.n"));
    language_use(LANGUAGE_ENGLISH);
    assert_says(
        20, "The leader goes back 6 holes. Whoever is last gets 2 water. Every other player misses 2 turns.");
    loop_close(&session.loop);
}
END_TEST

START_TEST(an_invention_left_blank_leaves_its_hole_empty) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, THORNS, "hole.5", "hole.9", "builder.hole.invent");
    session_frame(&session, 1);
    ck_assert_str_eq(session_scene(&session), "picker");
    press(&session, SDLK_ESCAPE);
    ck_assert_str_eq(session_scene(&session), "sheet");
    press(&session, SDLK_ESCAPE);
    ck_assert_str_eq(session_scene(&session), "builder");
    Track *track = saved_track();
    ck_assert_int_eq(course_obstacle_count(&track->course), 1);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

START_TEST(one_click_goes_from_open_choices_to_another_word_or_out) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, THORNS, "hole.9", "builder.rule", "sheet.0.n", "sheet.0.when", PICK(WHEN_PASS),
           "sheet.0.n", "sheet.0.n");
    ck_assert_str_eq(session_scene(&session), "sheet");
    CLICKS(&session, "sheet.0.when", "sheet.done");
    ck_assert_str_eq(session_scene(&session), "builder");
    assert_says(9, "When you pass or land here, go back 3 holes.");
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_keys_alone_invent) {
    Session session;
    open_builder(&session, 1);
    press(&session, SDLK_i);
    session_frame(&session, 1);
    static const SDL_Keycode KEYS[] = {SDLK_RIGHT, SDLK_RIGHT,  SDLK_RETURN, SDLK_RIGHT,
                                       SDLK_RIGHT, SDLK_RETURN, SDLK_ESCAPE};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        press(&session, KEYS[i]);
        session_frame(&session, 1);
    }
    ck_assert_str_eq(session_scene(&session), "builder");
    assert_says(20, "Go back 5 holes.");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_typed_number_keeps_its_direction) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, THORNS, "hole.2", "builder.amount.number");
    type(&session, "7");
    assert_says(2, "Go back 7 holes.");
    CLICKS(&session, "builder.amount.number");
    type(&session, "0");
    assert_says(2, "Go back 1 hole.");
    loop_close(&session.loop);
}
END_TEST

START_TEST(every_term_of_a_choice_is_set) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, THORNS, "hole.9", "builder.rule", "sheet.0.trait", PICK(TRAIT_ONCE), "pick.done",
           "sheet.0.do", PICK(VERB_CHOICE), "sheet.0.chooser", "pick.1", "sheet.0.branch", "sheet.3.remove",
           "sheet.4.do", PICK(VERB_JUMP), "pick.33", "sheet.3.cost", "pick.1.2", "sheet.2.do", WHO(WHO_LEADER),
           PICK(VERB_LOSE), "pick.2.1", "sheet.1.say");
    session_frame(&session, 1);
    type(&session, "Boo");
    assert_says(
        9, "The others decide: the leader loses 1 charm, or pay 2 keys and go to hole 33. Works only once.");
    Track *track = saved_track();
    ck_assert_str_eq(course_node(&track->course, (EffectRef){9, 1})->say, "Boo");
    track_free(track);
    ck_assert_ptr_nonnull(session_spot(&session, "sheet.warning")); /* nothing gives a key */
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_new_thing_is_named_and_described_on_the_same_sheet) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.invent");
    session_frame(&session, 1);
    CLICKS(&session, PICK(VERB_GET), ID("pick.%d.3", ITEM_THING));
    session_frame(&session, 1);
    type(&session, "Boot");
    CLICKS(&session, ID("sheet.%d:0.bonus", SITE_THING), "pick.2", ID("sheet.%d:0.fades", SITE_THING),
           "pick.1");
    assert_says(20, "Get 3 × Boot.");
    assert_says(SITE_THING, "While you have one, your throws are 2 steps longer. You lose one at each throw.");
    CLICKS(&session, ID("sheet.%d:0.discard", SITE_THING));
    assert_says(20, "Nothing happens to a piece here.");
    CLICKS(&session, "builder.undo");
    assert_says(20, "Get 3 × Boot.");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_rule_the_goal_and_the_hunter_are_set) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tab.2", "builder.add.rule", "sheet.0.add", PICK(VERB_PROWL), "pick.4",
           "sheet.0.every", "pick.2", ID("sheet.%d:0.do", SITE_HUNTER), PICK(VERB_RESTART), "sheet.done",
           "builder.site.0", "sheet.0.goal", PICK(GOAL_TOGETHER), "sheet.0.laps", "pick.2", "sheet.0.rounds",
           "pick.30");
    assert_says(SITE_RULE, "When a new round begins, the hunter prowls 4 holes. This happens every 2 rounds.");
    assert_says(SITE_HUNTER, "The hunter walks down from the start. It moves only when a rule makes it prowl. "
                             "When it catches you, go back to the start.");
    assert_says(SITE_GOAL, "Everyone wins together once all are home. If one is out, all lose. The race is 2 "
                           "laps. After 30 rounds, time is up and everyone loses.");
    loop_close(&session.loop);
}
END_TEST

START_TEST(every_idea_is_one_click_and_one_undo) {
    Session session;
    open_builder(&session, 1);
    session_resize(&session, 800, 600);
    session_frame(&session, 1);
    CLICKS(&session, THORNS, "hole.3");
    for (int idea = _i; idea < IDEA_COUNT; idea += IDEA_SHARES) {
        CLICKS(&session, "builder.ideas", ID("idea.%s", idea_at(idea)->key));
        ck_assert_str_eq(session_scene(&session), "sheet");
        ck_assert_str_eq(session.loop.ui->clipped.text, "");
        ck_assert_msg(!session_spot(&session, "sheet.warning"), "%s", idea_at(idea)->key);
        Track *track = saved_track();
        ck_assert(course_obstacle_count(&track->course) > 1 || track_version(track) == 3);
        track_free(track);
        CLICKS(&session, "sheet.done", "builder.undo");
    }
    Track *track = saved_track();
    ck_assert_int_eq(track_version(track), 1);
    ck_assert_int_eq(course_obstacle_count(&track->course), 1);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

START_TEST(inventions_spread_out_along_the_track) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.ideas", "idea.boots", "sheet.done", "builder.ideas", "idea.duel", "sheet.done",
           "builder.ideas", "idea.quiz");
    Track *track = saved_track();
    ck_assert(track->course.obstacles[10].present && track->course.obstacles[20].present &&
              track->course.obstacles[30].present);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

/* The jar gives a charm, goes forward 4, gives water, goes back 3, or holds up for two turns. */
START_TEST(any_outcome_is_tried_with_no_throw) {
    static const Racer AFTER[SPIRAL_THROWS] = {
        {20, .items[ITEM_CHARM] = 1}, {24}, {20, .items[ITEM_WATER] = 1}, {17}, {20, .misses = 2}};
    Session session;
    open_builder(&session, 1);
    session_resize(&session, 1366, 768);
    session_frame(&session, 1);
    CLICKS(&session, "builder.page.1", "builder.tray.24", "hole.20", "builder.rule");
    ck_assert_ptr_null(session_spot(&session, "sheet.scroll"));
    CLICKS(&session, ID("sheet.%d.try", 1 + _i));
    session_settle(&session);
    const Record *record = fixture_play(&session)->record;
    const Racer *racer = record->position.race.racers;
    ck_assert_int_eq(record->count, 0);
    ck_assert_int_eq(racer->hole, AFTER[_i].hole);
    ck_assert_int_eq(racer->misses, AFTER[_i].misses);
    ck_assert_mem_eq(racer->items, AFTER[_i].items, sizeof racer->items);
    press(&session, SDLK_ESCAPE);
    ck_assert_str_eq(session_scene(&session), "sheet");
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, three_effects_take_twelve_clicks_and_no_scrolling, LANGUAGE_ENGLISH,
                        LANGUAGE_COUNT);
    tcase_add_test(tests, an_invention_left_blank_leaves_its_hole_empty);
    tcase_add_test(tests, one_click_goes_from_open_choices_to_another_word_or_out);
    tcase_add_test(tests, the_keys_alone_invent);
    tcase_add_test(tests, a_typed_number_keeps_its_direction);
    tcase_add_test(tests, every_term_of_a_choice_is_set);
    tcase_add_test(tests, a_new_thing_is_named_and_described_on_the_same_sheet);
    tcase_add_test(tests, a_rule_the_goal_and_the_hunter_are_set);
    tcase_add_loop_test(tests, every_idea_is_one_click_and_one_undo, 0, IDEA_SHARES);
    tcase_add_test(tests, inventions_spread_out_along_the_track);
    tcase_add_loop_test(tests, any_outcome_is_tried_with_no_throw, 0, SPIRAL_THROWS);
}
