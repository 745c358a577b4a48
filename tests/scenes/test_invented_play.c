/* Invented rules in the play scene: things, cards, quizzes, duels, signs on the board, and how a game ends. */
#include "parts/summary.h"
#include "scenes/fixture.h"
#include "scenes/play/race/story.h"
#include "support/games.h"
#include "support/tracks.h"
#include "support/written.h"
#include "view/spiral/signs.h"

#define OPEN "'holes': 20, 'entry': 'free', 'collision': 'share', "
#define ARRIVE OPEN "'goal': 'arrive', "
#define BANANA                                                                                                 \
    ARRIVE "'things': [{'name': 'Banana', 'start': 1, 'use': {'do': 'drop', 'effect': {'do': 'skip', "         \
           "'turns': 2}}}]"
#define IN_HOLE_4(effect) "'obstacles': [{'hole': 4, 'name': 'Gate', 'effect': " effect "}]"

/* With the usual sticks. */
enum { THREE_STEPS = 1, BLANK = 2, ONE_STEP = 3, SIX_STEPS = 4 };

static Play *open_track(Session *session, Track *track, int seats, Level second) {
    Table table = {seats, {{"Amina"}, {"Omar", second, TOKEN_TWIG}, {"Zohra", .token = TOKEN_SHELL}}};
    fixture_open(session, 1);
    App *app = session->loop.app;
    app->settings.speed = SPEED_INSTANT;
    stage_push(&app->stage,
               play_scene(app, record_new_spiral(track, &table, 0, 7), (PlayPlan){.unsaved = true}));
    track_free(track);
    session_frame(session, 0);
    session_settle(session);
    return fixture_play(session);
}

static Play *open_race(Session *session, const char *keys) {
    return open_track(session, written_track(keys), 2, LEVEL_PERSON);
}

static void throw_by_hand(Session *session, int faces) {
    session->loop.app->settings.real_sticks = true;
    session_key(session, SDLK_0 + faces, WITH_NOTHING);
    session_settle(session);
}

static Racer racer(const Play *play, int seat) {
    return play->record->position.race.racers[seat];
}

static Phrase news(const Play *play) {
    return phrase_printable(chronicle_latest(&play->chronicle, play->record).text);
}

/* All that a tip says, read before it is drawn. */
static Phrase tip_at(Session *session, const char *id) {
    ck_assert_msg(session_spot(session, id), "%s is not on screen", id);
    Point at = box_centre(session_spot(session, id)->box);
    session_input(session, (Input){INPUT_MOTION, at.x, at.y});
    session_frame(session, 0);
    const char *title = session->loop.ui->tip.text;
    return phrase("%s: %s", title, *title ? title + strlen(title) + 1 : "");
}

START_TEST(a_thing_is_used_by_a_click_a_key_or_beside_real_sticks) {
    Session session;
    Play *play = open_race(&session, BANANA);
    session.loop.app->settings.real_sticks = _i == 2;
    session_frame(&session, 0);
    ck_assert_contains(tip_at(&session, "carried.2.4").text, "Banana");
    ck_assert(session_spot(&session, "use.1") && (_i < 2 || session_spot(&session, "throw.1")));
    if (_i == 1) {
        session_key(&session, SDLK_u, WITH_NOTHING);
    } else {
        session_click(&session, "use.1");
    }
    session_settle(&session);
    ck_assert_int_eq(racer(play, 0).trap_hole, 1);
    ck_assert_str_eq(news(play).text, "Amina uses “Banana”. Amina leaves a trap in hole 1.");
    ck_assert_contains(signs_words(&play->show.figures, 1).text, "2 turns");
    ck_assert_ptr_null(session_spot(&session, "use.1"));
    session_click(&session, "play.undo");
    session_settle(&session);
    ck_assert(racer(play, 0).trap_hole == 0 && session_spot(&session, "use.1"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(throwing_for_us_stops_where_a_thing_could_be_used_and_a_hint_weighs_it) {
    Session session;
    Play *play = open_race(&session, BANANA);
    session_click(&session, "play.auto");
    session_settle(&session);
    ck_assert_int_eq(play->record->count, 0);
    session_click(&session, "play.hint");
    session_settle(&session);
    ck_assert(*play_hinted_chance(play, action_use(0)).text && *play_hinted_chance(play, action_throw(0)).text);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_computer_uses_a_thing_that_wins) {
    Session session;
    Play *play = open_track(&session, written_track(ARRIVE "'things': [{'start': 1, 'use': {'do': 'win'}}]"), 2,
                            LEVEL_MASTER);
    throw_by_hand(&session, ONE_STEP);
    ck_assert(record_has_won(play->record, 1) && play->record->actions[1].kind == ACTION_USE);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_card_is_drawn_by_lot_turned_over_in_the_middle_and_comes_again_after_undo) {
    Session session;
    Play *play = open_race(
        &session, ARRIVE IN_HOLE_4("{'do': 'draw'}") ", 'decks': [{'name': 'Luck', 'cards': ["
                                                     "{'say': 'Gust', 'effect': {'do': 'move', 'by': 2}}, "
                                                     "{'say': 'Gale', 'effect': {'do': 'move', 'by': 5}},"
                                                     "{'say': 'Storm', 'effect': {'do': 'move', 'by': 9}}]}]");
    throw_by_hand(&session, THREE_STEPS);
    int hole = racer(play, 0).hole;
    Story story = story_of(play);
    ck_assert(story.middle && story.dealt && session_spot(&session, "card"));
    ck_assert_str_eq(story.title.text, "Luck");
    ck_assert_str_eq(story.saying.text, hole == 6 ? "Gust" : hole == 9 ? "Gale" : "Storm");
    session_click(&session, "play.undo");
    ck_assert_int_eq(play->record->cursor, 0);
    throw_by_hand(&session, THREE_STEPS);
    ck_assert_int_eq(racer(play, 0).hole, hole);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_quiz_gives_away_only_the_answer_that_was_picked) {
    Session session;
    Play *play = open_race(
        &session, ARRIVE IN_HOLE_4(
                      "{'do': 'choose', 'secret': true, 'say': 'Humps?', 'options': ["
                      "{'label': 'None'}, {'label': 'One', 'effect': {'do': 'move', 'by': 7, 'say': 'Right!'}},"
                      "{'label': 'Two', 'effect': {'do': 'skip', 'turns': 9}}, {'label': 'Many'}]}"));
    Phrase tip = tip_at(&session, "hole.4");
    ck_assert(strstr(tip.text, "Gate") && !strpbrk(tip.text, "79"));
    throw_by_hand(&session, THREE_STEPS);
    session_click(&session, "play.undo");
    session_click(&session, "play.redo");
    session_settle(&session);
    Story story = story_of(play);
    ck_assert(story.middle && story.options && !*story.rule.text && session_spot(&session, "option.4"));
    ck_assert_str_eq(story.saying.text, "Humps?");
    session_key(&session, SDLK_h, WITH_NOTHING);
    session_settle(&session);
    ck_assert_str_eq(play_hinted_chance(play, action_pick(1)).text,
                     play_hinted_chance(play, action_pick(2)).text);
    session_key(&session, SDLK_2, WITH_NOTHING);
    session_settle(&session);
    story = story_of(play);
    ck_assert_str_eq(story.saying.text, "Right!");
    ck_assert(strchr(story.rule.text, '7') && !strchr(story.rule.text, '9') && racer(play, 0).hole == 11);
    session_click(&session, "play.undo");
    session_settle(&session);
    ck_assert(session_spot(&session, "dialog.yes") && racer(play, 0).hole == 11);
    loop_close(&session.loop);
}
END_TEST

#define DUEL                                                                                                   \
    ARRIVE IN_HOLE_4("{'do': 'duel', 'then': {'do': 'move', 'by': 5}, 'else': {'do': 'move', 'by': -2}}")

START_TEST(in_a_duel_each_throws_their_own_sticks) {
    Session session;
    Play *play = open_race(&session, DUEL);
    throw_by_hand(&session, THREE_STEPS);
    ck_assert(story_of(play).duel && play_shown_seat(play) == 0);
    throw_by_hand(&session, ONE_STEP);
    ck_assert(story_of(play).duel && play_shown_seat(play) == 1);
    throw_by_hand(&session, SIX_STEPS);
    ck_assert_contains(news(play).text, "Omar wins the duel, 6 to 1!");
    ck_assert_int_eq(racer(play, 0).hole, 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_computer_answers_a_duel_by_itself) {
    Session session;
    Play *play = open_track(&session, written_track(DUEL), 2, LEVEL_CASUAL);
    throw_by_hand(&session, THREE_STEPS);
    throw_by_hand(&session, BLANK);
    ck_assert_int_ge(play->record->count, 4);
    session_click(&session, "play.undo");
    ck_assert(play->record->position.race.due != DUE_REPLY || play_shown_seat(play) == 0);
    loop_close(&session.loop);
}
END_TEST

START_TEST(what_is_away_shows_and_says_when_it_comes) {
    Session session;
    Play *play =
        open_race(&session, ARRIVE "'obstacles': [{'hole': 4, 'effect': {'do': 'switch', 'hole': 9}},"
                                   "{'hole': 9, 'name': 'Bridge', 'off': true}, {'hole': 12, 'every': 3},"
                                   "{'hole': 14, 'off': true, 'hidden': true}, {'hole': 2, 'once': true, "
                                   "'effect': {'do': 'checkpoint'}}]");
    const Figures *figures = &play->show.figures;
    ck_assert_contains(tip_at(&session, "hole.9").text, "switched off");
    ck_assert_contains(tip_at(&session, "hole.12").text, "in 2 rounds");
    throw_by_hand(&session, THREE_STEPS);
    ck_assert_contains(news(play).text, "“Bridge” in hole 9 is switched on.");
    throw_by_hand(&session, ONE_STEP);
    ck_assert(!signs_is_away(figures, 9) && !signs_is_away(figures, 14) && !signs_is_away(figures, 2));
    ck_assert_contains(signs_words(figures, 12).text, "in 1 round");
    ck_assert_contains(signs_words(figures, 2).text, "Omar");
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_strip_says_how_to_win_and_a_rule_that_does_nothing_keeps_quiet) {
    Session session;
    Play *play = open_race(
        &session, OPEN "'goal': 'most', 'prize': 'thing1', 'laps': 2, 'rounds': 9, 'things': [{'name': 'Gem'}],"
                       "'rules': [{'name': 'Storm', 'when': 'round', 'effect': {'do': 'if', 'round': 3, 'then':"
                       "{'do': 'move', 'by': -1, 'who': 'leader'}}}]");
    ck_assert_contains(tip_at(&session, "quest.goal").text, "Gem");
    ck_assert_contains(tip_at(&session, "quest.laps").text, "2 laps");
    ck_assert_contains(tip_at(&session, "quest.rule.1").text, "leader");
    for (int round = 1; round <= 2; round++) {
        ck_assert_contains(tip_at(&session, "quest.clock").text, ID("Round %d out of 9", round));
        ck_assert(!play->headline.open && !strstr(news(play).text, "Storm"));
        throw_by_hand(&session, THREE_STEPS);
        throw_by_hand(&session, ONE_STEP);
    }
    ck_assert_str_eq(news(play).text, "“Storm” takes effect. Amina is carried back to hole 6.");
    ck_assert_str_eq(story_of(play).title.text, "Storm");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_game_is_won_or_lost_together) {
    Session session;
    Play *play = open_race(&session, "'holes': 7, 'entry': 'free', 'goal': 'together', 'rounds': 2");
    throw_by_hand(&session, SIX_STEPS);
    throw_by_hand(&session, ONE_STEP);
    throw_by_hand(&session, _i ? SIX_STEPS : ONE_STEP);
    ck_assert_str_eq(session_scene(&session), "result");
    ck_assert_str_eq(summary_outcome(play->record).text, _i ? "Everyone wins!" : "The desert wins");
    ck_assert_str_eq(summary_reason(play->record).text,
                     _i ? "" : "Time ran out, with 1 piece still on its way.");
    session_click(&session, "result.review");
    session_settle(&session);
    ck_assert_str_eq(session_scene(&session), "review");
    loop_close(&session.loop);
}
END_TEST

/* The widget that makes a person's action. */
static Id widget_of(const Play *play, Action action) {
    const Record *record = play->record;
    switch (action.kind) {
    case ACTION_USE: return ui_id("use.%d", action.option + 1);
    case ACTION_MOVE: return ui_id("end.%s", game_hole_name(&record->rules, action.move.to).text);
    case ACTION_PICK: return ui_id("option.%d", action.option + 1);
    case ACTION_THROW: return ui_id("sticks");
    default: return ui_id("rival.%d", action.rival + 1);
    }
}

static void choose_by_keyboard(Session *session, Play *play, Random *random) {
    const Record *record = play->record;
    Action legal[MAX_LEGAL];
    int count = game_usable(&record->rules, &record->position, legal);
    legal[count++] = action_throw(0);
    count =
        record->position.status == STATUS_CHOOSE ? game_legal(&record->rules, &record->position, legal) : count;
    Action action = legal[random_below(random, count)];
    bool trick = record->position.race.due == DUE_TRICK; /* one of them has the focus */
    Id id = play->referee.dare ? ui_id("card.done") : trick ? session->loop.ui->focus : widget_of(play, action);
    int cursor = record->cursor;
    bool dare = play->referee.dare;
    ck_assert_msg(session_spot(session, id.text), "%s is not on screen after %d actions", id.text, cursor);
    ui_focus(session->loop.ui, id.text);
    session_key(session, SDLK_RETURN, WITH_NOTHING);
    ck_assert(dare ? !play->referee.dare
                   : record->cursor > cursor && record->actions[cursor].kind == action.kind);
}

/* Each event is drawn part of the way through, and every choice has its widget. */
START_TEST(any_track_can_be_played_on_screen) {
    enum { FRAMES = 260 };
    Random random = random_seeded(40 + (uint64_t)_i);
    Session session;
    Play *play = open_track(&session, tracks_random(3, &random), 3, LEVEL_PERSON);
    session.loop.app->settings.speed = SPEED_NORMAL;
    session.loop.ui->proofreading = true;
    for (int frame = 0; frame < FRAMES && strcmp(session_scene(&session), "play") == 0; frame++) {
        session_frame(&session, 0.4);
        bool waits = play->referee.dare || referee_actor(&play->referee) == ACTOR_PERSON;
        if (waits && !show_is_running(&play->show) && strcmp(session_scene(&session), "play") == 0) {
            session_frame(&session, 2);
            choose_by_keyboard(&session, play, &random);
        }
    }
    ck_assert(play->record->cursor > 10 || game_is_over(&play->record->position));
    stage_push(&session.loop.app->stage, rules_scene(session.loop.app, play->record));
    session_frame(&session, 1);
    session_frame(&session, 1);
    ck_assert_str_eq(session_scene(&session), "rules");
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_thing_is_used_by_a_click_a_key_or_beside_real_sticks, 0, 3);
    tcase_add_test(tests, throwing_for_us_stops_where_a_thing_could_be_used_and_a_hint_weighs_it);
    tcase_add_test(tests, a_computer_uses_a_thing_that_wins);
    tcase_add_test(tests, a_card_is_drawn_by_lot_turned_over_in_the_middle_and_comes_again_after_undo);
    tcase_add_test(tests, a_quiz_gives_away_only_the_answer_that_was_picked);
    tcase_add_test(tests, in_a_duel_each_throws_their_own_sticks);
    tcase_add_test(tests, a_computer_answers_a_duel_by_itself);
    tcase_add_test(tests, what_is_away_shows_and_says_when_it_comes);
    tcase_add_test(tests, the_strip_says_how_to_win_and_a_rule_that_does_nothing_keeps_quiet);
    tcase_add_loop_test(tests, a_game_is_won_or_lost_together, 0, 2);
    tcase_add_loop_test(tests, any_track_can_be_played_on_screen, 0, 8);
}
