/* The drawing thread never touches a user's file, nor waits for the saver. The linker sends the calls that
 * would do so through the wrappers here. */
#include <dirent.h>
#include <fcntl.h>
#include <semaphore.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <unistd.h>

#include "disk/wrap.h"
#include "scenes/routes.h"
#include "scenes/scenes.h"
#include "support/ledgers.h"

static _Thread_local bool drawing;
static _Thread_local bool testing;
static atomic_int syncs_elsewhere;
static atomic_bool disk_is_slow;
static bool disk_is_stuck;
static sem_t unstuck;

static void touch(const char *call, const char *path) {
    if (drawing) {
        drawing = false;
        const char *home = getenv("HOME");
        bool users = *path != '/' || (home && strncmp(path, home, strlen(home)) == 0);
        ck_assert_msg(!users, "the drawing thread calls %s on %s", call, path);
        drawing = true;
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */
WRAP(int, open, const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    touch("open", path);
    return __real_open(path, flags, mode);
}

WRAP(DIR *, opendir, const char *path) {
    touch("opendir", path);
    return __real_opendir(path);
}

WRAP(int, stat, const char *path, struct stat *status) {
    touch("stat", path);
    return __real_stat(path, status);
}

WRAP(int, fsync, int file) {
    touch("fsync", "a file");
    syncs_elsewhere += !testing;
    sleep(disk_is_slow ? 1 : 0);
    return __real_fsync(file);
}

WRAP(void, saver_wait, Saver *saver) {
    ck_assert_msg(!disk_is_stuck, "the drawing thread waits for the saver");
    __real_saver_wait(saver);
}

WRAP(void, loop_handle, Loop *loop, Input input, double now) {
    drawing = true;
    __real_loop_handle(loop, input, now);
    drawing = false;
}

WRAP(void, loop_paint, Loop *loop, double now) {
    drawing = true;
    __real_loop_paint(loop, now);
    drawing = false;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */

static void open_session(Session *session) {
    testing = true;
    fixture_open(session, 1);
    session->loop.ui->proofreading = true; /* which paints next to nothing */
    session->loop.app->settings.speed = SPEED_INSTANT;
}

static void close_session(Session *session) {
    loop_close(&session->loop);
    ck_assert_int_gt(syncs_elsewhere, 0); /* so the wrappers are in place */
}

START_TEST(no_way_to_a_scene_touches_a_file) {
    Session session;
    Routes routes;
    open_session(&session);
    routes_load(&routes);
    routes_follow_all(&session, &routes, NULL, NULL);
    close_session(&session);
}
END_TEST

/* Written as in routes.txt. */
static const Routes CHORES = {
    12,
    {"menu.tracks gallery.duplicate gallery.rename dialog.yes gallery.delete gallery.restore",
     "menu.tracks gallery.share share.file gallery.edit builder.holes.more back pick.1",
     "menu.tracks gallery.edit builder.new builder.holes.more builder.surprise",
     "menu.build builder.holes.more ... builder.try", "menu.tracks ... gallery.play ... new.start",
     "rows:93 play.menu pause.review ... review.play play.menu pause.leave menu.continue",
     "+people menu.people people.1.rename dialog.yes people.1.remove dialog.yes",
     "+match-builds menu.match standings.keep keep.save",
     "menu.new new.spiral ... new.match choose.0 agree.tracks.1 agree.start replace.new",
     "menu.match standings.track gallery.track.0 gallery.play standings.next", "menu.match",
     "menu.alone traveller.guest journey.play"}};

START_TEST(no_change_to_a_file_touches_one) {
    Session session;
    open_session(&session);
    routes_follow_all(&session, &CHORES, NULL, NULL);
    close_session(&session);
}
END_TEST

static void stick(Request *request) {
    (void)request;
    sem_wait(&unstuck);
}

static void stick_disk(Session *session) {
    sem_init(&unstuck, 0, 0);
    saver_send(session->loop.app->saver, (Request){stick});
    disk_is_stuck = true;
}

static void free_disk(Session *session) {
    disk_is_stuck = false;
    disk_is_slow = false;
    sem_post(&unstuck);
    session_settle(session);
}

static void click_in_haste(Session *session, const char *id) {
    const Spot *spot = session_spot(session, id);
    ck_assert_msg(spot, "%s is not on screen", id);
    Point at = box_centre(spot->seen);
    loop_handle(&session->loop, (Input){INPUT_PRESS, at.x, at.y, .clicks = 1}, session->now);
    loop_handle(&session->loop, (Input){INPUT_RELEASE, at.x, at.y, .clicks = 1}, session->now);
    for (int frame = 0; frame < 3; frame++) {
        session_frame(session, 0.1);
    }
}

START_TEST(a_game_is_played_and_left_while_the_disk_is_stuck_or_slow) {
    Session session;
    open_session(&session);
    const Record *record =
        fixture_resume(
            &session,
            "{\"game\": \"spiral\", \"track\": {\"format\": \"sig-track\", \"version\": 1, \"holes\": 40}}",
            TWO_PEOPLE, "")
            ->record;
    stick_disk(&session);
    if (_i) { /* it goes on, but takes a second over each write */
        disk_is_slow = true;
        sem_post(&unstuck);
    }
    for (int throws = 1; throws <= 6; throws++) {
        if (throws % 2) {
            click_in_haste(&session, "sticks");
        } else {
            loop_handle(&session.loop, (Input){INPUT_KEY, .key = SDLK_SPACE}, session.now);
            session_frame(&session, 1);
        }
        ck_assert_int_eq(record->count, throws);
    }
    click_in_haste(&session, "play.menu");
    click_in_haste(&session, "pause.leave");
    ck_assert_str_eq(session_scene(&session), "menu");
    free_disk(&session);
    session_click(&session, "menu.continue");
    ck_assert_int_eq(fixture_play(&session)->record->count, 6);
    close_session(&session);
}
END_TEST

START_TEST(a_track_is_left_once_a_slow_disk_has_every_edit) {
    Session session;
    open_session(&session);
    session_click(&session, "menu.build");
    stick_disk(&session);
    click_in_haste(&session, "builder.holes.more");
    click_in_haste(&session, "builder.holes.more");
    click_in_haste(&session, "back");
    ck_assert_str_eq(session_scene(&session), "builder");
    free_disk(&session);
    ck_assert_str_eq(session_scene(&session), "menu");
    Slot *slots = NULL;
    ck_assert_int_eq(shelf_list(SHELF_TRACKS, &slots), 1);
    Track *track = shelf_load(SHELF_TRACKS, slots, &(Report){0}).track;
    ck_assert_int_eq(track->course.holes, DEFAULT_HOLES + 2);
    track_free(track);
    free(slots);
    close_session(&session);
}
END_TEST

START_TEST(a_scene_that_is_overtaken_while_it_waits_is_forgotten) {
    static const char *const WAYS[] = {"menu.tracks", "menu.games"};
    Session session;
    open_session(&session);
    stick_disk(&session);
    click_in_haste(&session, WAYS[_i]);
    ck_assert_str_eq(session_scene(&session), "menu");
    stage_push(&session.loop.app->stage, keys_scene(session.loop.app));
    free_disk(&session);
    ck_assert_str_eq(session_scene(&session), "keys");
    ck_assert_int_eq(session.loop.app->stage.count, 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(keys_pressed_during_a_wait_are_obeyed_in_order) {
    static const SDL_Keycode KEYS[] = {SDLK_d, SDLK_d, SDLK_e};
    Session session;
    open_session(&session);
    stick_disk(&session);
    click_in_haste(&session, "menu.tracks");
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        loop_handle(&session.loop, (Input){INPUT_KEY, .key = KEYS[i], .with = WITH_CTRL}, session.now);
    }
    free_disk(&session);
    ck_assert_str_eq(session_scene(&session), "builder");
    ck_assert_int_eq(scratch_count(shelf_folder(SHELF_TRACKS).text), 2);
    close_session(&session);
}
END_TEST

START_TEST(a_match_goes_from_round_to_round_while_the_disk_is_stuck) {
    static const char *const CLICKS[] = {"new.start",        "building.pass",  "building.pass", "building.race",
                                         "title.go",         "play.menu",      "pause.end",     "dialog.yes",
                                         "result.standings", "standings.next", "building.pass"};
    Session session;
    open_session(&session);
    ck_assert_str_eq(route_follow(&session, "menu.new new.growing new.preset.1 ...", NULL, NULL).text, "");
    stick_disk(&session);
    for (int i = 0; i < COUNT_OF(CLICKS); i++) {
        session_frame(&session, 3);
        session_frame(&session, 3);
        click_in_haste(&session, CLICKS[i]);
    }
    free_disk(&session);
    close_session(&session);
    Ledger *ledger = ledger_on_disk();
    ck_assert(ledger->match->round == 1 && ledger->match->build_count == 1 && ledger->outcome_count == 1);
    ledger_free(ledger);
}
END_TEST

START_TEST(a_click_during_a_wait_is_obeyed_afterwards) {
    Session session;
    open_session(&session);
    ck_assert_str_eq(route_follow(&session, "menu.tracks ...", NULL, NULL).text, "");
    Point back = box_centre(session_spot(&session, "back")->seen);
    stick_disk(&session);
    click_in_haste(&session, "gallery.duplicate");
    loop_handle(&session.loop, (Input){INPUT_PRESS, back.x, back.y, .clicks = 1}, session.now);
    loop_handle(&session.loop, (Input){INPUT_RELEASE, back.x, back.y, .clicks = 1}, session.now);
    free_disk(&session);
    ck_assert_str_eq(session_scene(&session), "menu");
    ck_assert_int_eq(scratch_count(shelf_folder(SHELF_TRACKS).text), 1);
    close_session(&session);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, no_way_to_a_scene_touches_a_file);
    tcase_add_test(tests, no_change_to_a_file_touches_one);
    tcase_add_loop_test(tests, a_game_is_played_and_left_while_the_disk_is_stuck_or_slow, 0, 2);
    tcase_add_test(tests, a_track_is_left_once_a_slow_disk_has_every_edit);
    tcase_add_test(tests, keys_pressed_during_a_wait_are_obeyed_in_order);
    tcase_add_loop_test(tests, a_scene_that_is_overtaken_while_it_waits_is_forgotten, 0, 2);
    tcase_add_test(tests, a_match_goes_from_round_to_round_while_the_disk_is_stuck);
    tcase_add_test(tests, a_click_during_a_wait_is_obeyed_afterwards);
}
