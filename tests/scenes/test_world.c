/* Making a world round a track: paint, stickers, free tracing and the title card. */
#include "editor/tray.h"
#include "geometry/ground.h"
#include "scenes/building.h"
#include "scenes/scenes.h"

/* In hundredths of a spot, from its middle. */
static Point within(Session *session, const char *id, Point place) {
    Box box = session_spot(session, id)->seen;
    return point_plus(box_centre(box), (Point){place.x * box.w / 100, place.y * box.h / 100});
}

static void draw_on(Session *session, const char *id, const Point places[], int count) {
    Point at = within(session, id, places[0]);
    session_input(session, (Input){INPUT_PRESS, at.x, at.y, .clicks = 1});
    for (int i = 1; i < count; i++) {
        at = within(session, id, places[i]);
        session_input(session, (Input){INPUT_MOTION, .x = at.x, .y = at.y});
    }
    session_input(session, (Input){INPUT_RELEASE, .x = at.x, .y = at.y});
    session_frame(session, 1);
}

#define DRAW(session, id, ...)                                                                                 \
    draw_on(session, id, (Point[]){__VA_ARGS__}, (int)(sizeof((Point[]){__VA_ARGS__}) / sizeof(Point)))

static Paint saved_paint_at(Point place) {
    Track *track = saved_track();
    GroundMap ground = ground_new(box_around(place, 0, 0), 1);
    ground_paint(&ground, &track->scenery.painting);
    Paint paint = ground.cells[0];
    free(ground.cells);
    track_free(track);
    return paint;
}

START_TEST(the_builder_opens_on_making_with_the_odds_a_click_away) {
    Session session;
    open_builder(&session, 1);
    ck_assert(session_spot(&session, "builder.paint.0") && !session_spot(&session, "builder.histogram"));
    CLICKS(&session, "builder.tab.1", "builder.odds");
    ck_assert_ptr_nonnull(session_spot(&session, "builder.histogram"));
    CLICKS(&session, "builder.odds", "builder.shape.2", "hole.9", "builder.odds");
    ck_assert_ptr_nonnull(session_spot(&session, "builder.histogram"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_pot_makes_an_island_and_a_stroke_is_undone_whole) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, ID("builder.brush.%d", NIB_FILL));
    DRAW(&session, "builder.track", {-48, -48});
    ck_assert(saved_paint_at((Point){1900, 1900}) == PAINT_SEA && saved_paint_at((Point){0, 0}) == PAINT_SAND);
    CLICKS(&session, ID("builder.brush.%d", NIB_BROAD), ID("builder.paint.%d", PAINT_LAVA));
    Point from = within(&session, "builder.track", (Point){-10, 0});
    session_input(&session, (Input){INPUT_PRESS, from.x, from.y, .clicks = 1});
    for (int step = 1; step <= 6; step++) {
        session_frame(&session, 0.2);
        session_input(&session,
                      (Input){step < 6 ? INPUT_MOTION : INPUT_RELEASE, .x = from.x + 20 * step, .y = from.y});
    }
    ck_assert_int_eq(saved_paint_at((Point){0, 0}), PAINT_LAVA);
    CLICKS(&session, "builder.undo");
    Track *track = saved_track();
    const Drawing *painting = &track->scenery.painting;
    ck_assert_int_eq(stroke_length(painting, 0), painting->count);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

static Sticker saved_sticker(int count) {
    Track *track = saved_track();
    ck_assert_int_eq(track->scenery.sticker_count, count);
    Sticker sticker = count > 0 ? track->scenery.stickers[count - 1] : (Sticker){0};
    track_free(track);
    return sticker;
}

START_TEST(a_palm_dropped_on_open_ground_stays_and_is_moved_sized_and_flipped) {
    Session session;
    open_builder(&session, 1);
    drag_to(&session, "builder.tray.8", within(&session, "builder.track", (Point){40, -40}));
    Sticker dropped = saved_sticker(1);
    ck_assert_int_eq(dropped.picture, tray_look(8));
    drag_to(&session, "builder.sticker", within(&session, "builder.sticker", (Point){-40, 60}));
    drag_to(&session, "builder.sticker.size", within(&session, "builder.sticker", (Point){80, 80}));
    CLICKS(&session, "builder.sticker.2");
    Sticker changed = saved_sticker(1);
    ck_assert(changed.at.x < dropped.at.x && changed.at.y > dropped.at.y && changed.size > dropped.size &&
              changed.flipped);
    session_key(&session, SDLK_DELETE, WITH_NOTHING);
    saved_sticker(0);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_drawing_is_a_sticker_until_it_is_wiped) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tab.4", "builder.picture.new");
    DRAW(&session, "pad.sheet", {-30, 0}, {0, -30}, {30, 0});
    CLICKS(&session, "pad.done");
    DRAW(&session, "builder.track", {40, 40});
    DRAW(&session, "builder.track", {-40, 40});
    ck_assert_int_eq(saved_sticker(2).picture, PICTURE_OWN);
    CLICKS(&session, "builder.picture.change", "pad.clear", "pad.done");
    saved_sticker(0);
    CLICKS(&session, "builder.undo");
    saved_sticker(2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(two_strokes_close_a_loop_which_offers_laps) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.tab.1", "builder.trace");
    DRAW(&session, "builder.track", {0, -35}, {-35, -30}, {-35, 30}, {0, 35});
    DRAW(&session, "builder.track", {1, 35}, {35, 30}, {35, -30}, {0, -35});
    CLICKS(&session, "builder.offer", "builder.loop.laps.more");
    Track *track = saved_track();
    ck_assert(track->layout.loop && track->course.extra_laps == 2);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

static void type_into(Session *session, const char *id, const char *text) {
    session_key(session, SDLK_TAB, WITH_NOTHING);
    session_click_at(session, within(session, id, (Point){48, 0}));
    session_input(session, (Input){INPUT_TEXT, .text = text});
    session_key(session, SDLK_RETURN, WITH_NOTHING);
}

START_TEST(typing_replaces_stock_words_but_adds_to_ones_own) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.surprise");
    type_into(&session, "builder.name", "Mia");
    type_into(&session, "builder.name", "'s isle");
    Track *track = saved_track();
    ck_assert_str_eq(track->name, "Mia's isle");
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

static bool comes_to(Session *session, const char *scene) {
    for (int frames = 0; frames < 4 && strcmp(session_scene(session), scene) != 0; frames++) {
        session_frame(session, 0);
    }
    return strcmp(session_scene(session), scene) == 0;
}

START_TEST(a_title_card_opens_a_race_and_waits_for_one_click) {
    Session session;
    fixture_open(&session, 1);
    CLICKS(&session, "menu.new", "new.spiral", "new.preset.0");
    session_settle(&session);
    CLICKS(&session, "new.start");
    ck_assert(comes_to(&session, "title"));
    session_frame(&session, 600);
    ck_assert_str_eq(session_scene(&session), "title");
    session_click_at(&session, (Point){30, 300});
    ck_assert(comes_to(&session, "lots"));
    session_settle(&session);
    ck_assert_int_eq(fixture_play(&session)->record->count, 0);
    loop_close(&session.loop);
}
END_TEST

START_TEST(the_question_on_leaving_can_be_cancelled) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, "builder.holes.more", "builder.save", "builder.holes.more", "back", "dialog.no");
    ck_assert_str_eq(session_scene(&session), "builder");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_long_message_offers_the_file_as_well) {
    Session session;
    Random random = random_seeded(1);
    Track *track = track_new(DEFAULT_HOLES);
    for (int i = 0; i < 400 * _i; i++) {
        LinePoint at = {(int16_t)random_below(&random, 900), (int16_t)random_below(&random, 900)};
        scenery_add_sticker(&track->scenery, (Sticker){at, USUAL_STICKER, LOOK_FISH});
    }
    fixture_open(&session, 1);
    stage_push(&session.loop.app->stage, share_scene(session.loop.app, track));
    session_settle(&session);
    CLICKS(&session, "share.copy");
    ck_assert_int_eq(session_spot(&session, "share.file") != NULL, _i);
    track_free(track);
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, the_builder_opens_on_making_with_the_odds_a_click_away);
    tcase_add_test(tests, the_pot_makes_an_island_and_a_stroke_is_undone_whole);
    tcase_add_test(tests, a_palm_dropped_on_open_ground_stays_and_is_moved_sized_and_flipped);
    tcase_add_test(tests, a_drawing_is_a_sticker_until_it_is_wiped);
    tcase_add_test(tests, two_strokes_close_a_loop_which_offers_laps);
    tcase_add_test(tests, typing_replaces_stock_words_but_adds_to_ones_own);
    tcase_add_test(tests, a_title_card_opens_a_race_and_waits_for_one_click);
    tcase_add_test(tests, the_question_on_leaving_can_be_cancelled);
    tcase_add_loop_test(tests, a_long_message_offers_the_file_as_well, 0, 2);
}
