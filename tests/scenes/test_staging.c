/* What a race shows on its board: tricks, shouts, and the card in the middle. */
#include "app/page.h"
#include "scenes/fixture.h"
#include "scenes/play/race/staging.h"

enum { FOUR_STEPS, THREE_STEPS, BLANK, ONE_STEP, SIX_STEPS };

#define TRAP ", \"obstacles\": [{\"hole\": 4, \"hidden\": true, \"effect\": {\"do\": \"move\", \"by\": -2}}]"
/* Amina takes water, Omar goes to hole 7, and Amina throws another blank. */
#define AT_TRICK "\"throw 2\", \"pick 1\", \"throw 4\", \"throw 2\""

static Play *open_race(Session *session, const char *more, const char *actions) {
    fixture_open(session, 1);
    session->loop.app->settings.real_sticks = true;
    scratch_write(
        "game",
        phrase("{\"format\": \"sig-game\", \"version\": 3, \"seed\": \"7\", \"rules\": {\"game\": "
               "\"spiral\", \"track\": {\"format\": \"sig-track\", \"version\": 3, \"holes\": 30, "
               "\"entry\": \"free\", \"tricks\": true, \"collision\": \"swap\", \"goal\": \"arrive\"%s}}, "
               "\"players\": [" TWO_PEOPLE "], \"actions\": [%s]}",
               more, actions)
            .text);
    session_input(session, (Input){INPUT_DROP, .text = "game"});
    session_settle(session);
    return fixture_play(session);
}

static Racer racer(const Play *play, int seat) {
    return play->record->position.race.racers[seat];
}

static void throw_by_hand(Session *session, int faces) {
    session_key(session, SDLK_0 + faces, WITH_NOTHING);
    session_settle(session);
}

START_TEST(each_trick_is_one_click_or_enter_and_one_undo) {
    static const struct {
        const char *id;
        int hole;
        int water;
    } TRICKS[] = {{"trick.1", 1, 3}, {"end.4", 4, 2},  {"end.6", 6, 0},
                  {"trick.3", 7, 1}, {"hole.7", 7, 1}, {"choice.3", 5, 1}};
    Session session;
    Play *play = open_race(&session, "", AT_TRICK);
    int trick = _i % COUNT_OF(TRICKS);
    if (_i == trick) {
        session_click(&session, TRICKS[trick].id);
    } else {
        ui_focus(session.loop.ui, TRICKS[trick].id);
        session_key(&session, SDLK_RETURN, WITH_NOTHING);
    }
    ck_assert_int_eq(racer(play, 0).hole, TRICKS[trick].hole);
    ck_assert_int_eq(racer(play, 0).items[ITEM_WATER], TRICKS[trick].water);
    ck_assert_int_eq(play->record->position.seat, 1);
    session_key(&session, SDLK_z, WITH_CTRL);
    ck_assert_int_eq(play->record->position.race.due, DUE_TRICK);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_hit_is_shouted_clear_of_the_pieces_and_then_lies_still) {
    Session session;
    Play *play = open_race(&session, "", "\"throw 3\", \"throw 0\"");
    session.loop.app->settings.reduced_motion = _i;
    throw_by_hand(&session, THREE_STEPS);
    const Shouts *shouts = &play->shouts;
    ck_assert_int_eq(shouts->count, 2);
    ck_assert(shouts->cries[0].kind == CRY_STEPS && shouts->cries[0].amount == 3);
    ck_assert(shouts->cries[1].camp == 1 && shouts->cries[1].amount == -3);
    ck_assert_int_eq(shouts->ribbon.event.kind, EVENT_DISPLACED);
    ck_assert(shouts->ribbon.box.w > 0 && !box_has(shouts->ribbon.box, play->shape.at[2]) &&
              !box_has(shouts->ribbon.box, play->shape.at[5]));
    ck_assert(isinf(session.loop.ui->wake_at));
    session_key(&session, SDLK_z, WITH_CTRL);
    ck_assert(shouts->count == 0 && shouts->ribbon.kind == RIBBON_NONE);
    loop_close(&session.loop);
}
END_TEST

static void score_for_omar(const Record *record, int points[MAX_SEATS], void *context) {
    (void)context;
    points[0] = 0;
    points[1] = hole_set_has(&record->position.race.found, 4) ? 7 : 5;
}

START_TEST(a_trap_takes_the_middle_pays_its_owner_and_is_not_undone_unasked) {
    Session session;
    Play *play = open_race(&session, TRAP, "");
    play->plan.score = score_for_omar;
    session_settle(&session);
    throw_by_hand(&session, THREE_STEPS);
    ck_assert_float_eq_tol(box_centre(session_spot(&session, "card")->box).x,
                           box_centre(play->shape.plan.area).x, 2);
    const Cry *points = &play->shouts.cries[1];
    ck_assert(points->kind == CRY_POINTS && points->camp == 1 && points->amount == 2 && points->from == 4);
    session_click(&session, "play.undo");
    session_settle(&session);
    ck_assert_int_eq(play->record->cursor, 1);
    session_click(&session, "dialog.yes");
    ck_assert_int_eq(play->record->cursor, 0);
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, each_trick_is_one_click_or_enter_and_one_undo, 0, 10);
    tcase_add_loop_test(tests, a_hit_is_shouted_clear_of_the_pieces_and_then_lies_still, 0, 2);
    tcase_add_test(tests, a_trap_takes_the_middle_pays_its_owner_and_is_not_undone_unasked);
}
