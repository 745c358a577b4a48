/* Files and text that come from outside, and the notices that tell of them. */
#include <SDL.h>

#include "platform/events.h"
#include "scenes/building.h"
#include "storage/sharing.h"

#define TRACK(holes) "{\"format\": \"sig-track\", \"version\": 1, \"holes\": " #holes "}"

/* As SDL hands it over: a file or a line at a time. */
static void drop(Session *session, Uint32 type, const char *const parts[]) {
    EventReader reader = {0};
    for (; *parts; parts++) {
        events_read(&reader, &(SDL_Event){.drop = {type, .file = SDL_strdup(*parts)}});
    }
    session_input(session, events_read(&reader, &(SDL_Event){.type = SDL_DROPCOMPLETE}));
    session_frame(session, 0.1);
    free(reader.text);
}

#define DROP(session, type, ...) drop(session, type, (const char *const[]){__VA_ARGS__, NULL})

static int own_tracks(void) {
    return scratch_count(shelf_folder(SHELF_TRACKS).text);
}

START_TEST(every_dropped_track_is_kept_and_none_opens_in_the_builder) {
    Session session;
    fixture_open(&session, 1);
    scratch_write("a", TRACK(9));
    scratch_write("b", TRACK(10));
    scratch_write("c", TRACK(11));
    DROP(&session, SDL_DROPFILE, "a", "b", "missing", "c", "a");
    const Notices *notices = &session.loop.app->notices;
    ck_assert_str_eq(session_scene(&session), "gallery");
    ck_assert_int_eq(own_tracks(), 3);
    ck_assert_contains(notices->items[0].text.text, "missing");
    ck_assert_str_eq(notices->items[1].text.text, "3 tracks were added to yours. You had 1 already.");
    loop_close(&session.loop);
}
END_TEST

START_TEST(text_is_received_and_so_is_a_file_offered_as_text) {
    Session session;
    fixture_open(&session, 1);
    DROP(&session, SDL_DROPTEXT, "Try this:", "/ with love /", TRACK(9));
    ck_assert_int_eq(own_tracks(), 1);
    Path folder = folders_user(FOLDER_DATA);
    scratch_write(path_join(folder.text, "a b").text, TRACK(10));
    DROP(&session, SDL_DROPTEXT,
         phrase("file://host/%s/a%%20b", folder.text + strspn(folder.text, "/\\")).text);
    ck_assert_int_eq(own_tracks(), 2);
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_track_opened_to_edit_is_saved_as_a_friends) {
    Session session;
    Slot *slots = NULL;
    fixture_open(&session, 1);
    scratch_write("gift", TRACK(9));
    arrival_edit(session.loop.app, "gift");
    session_settle(&session);
    CLICKS(&session, "builder.save");
    ck_assert_int_eq(shelf_list(SHELF_TRACKS, &slots), 1);
    ck_assert(sharing_was_received(slots, "", ""));
    free(slots);
    loop_close(&session.loop);
}
END_TEST

START_TEST(each_of_many_notices_is_seen) {
    Session session;
    fixture_open(&session, 1);
    DROP(&session, SDL_DROPFILE, "one", "two", "three", "four", "five");
    const Notices *notices = &session.loop.app->notices;
    ck_assert_int_eq(notices->count, 5);
    CLICKS(&session, "notice.2.close", "notice.2.close", "notice.2.close", "notice.1.close");
    ck_assert_contains(notices->items[0].text.text, "one");
    ck_assert_ptr_nonnull(session_spot(&session, "notice.0"));
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_refusal_stays_on_its_own_screen) {
    Session session;
    fixture_open(&session, 1);
    CLICKS(&session, "menu.tracks", "gallery.paste", "gallery.share");
    ck_assert_int_eq(session.loop.app->notices.count, 1);
    session_key(&session, SDLK_ESCAPE, WITH_NOTHING);
    CLICKS(&session, "back");
    ck_assert_int_eq(session.loop.app->notices.count, 0);
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, every_dropped_track_is_kept_and_none_opens_in_the_builder);
    tcase_add_test(tests, text_is_received_and_so_is_a_file_offered_as_text);
    tcase_add_test(tests, a_track_opened_to_edit_is_saved_as_a_friends);
    tcase_add_test(tests, each_of_many_notices_is_seen);
    tcase_add_test(tests, a_refusal_stays_on_its_own_screen);
}
