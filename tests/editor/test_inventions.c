#include "base/memory.h"
#include "editor/edit.h"
#include "editor/inventions.h"
#include "editor/tray.h"
#include "storage/shelf.h"
#include "support/scratch.h"
#include "support/suite.h"

static int kept_count(void) {
    Track *inventions = inventions_load(&(Report){0});
    int count = inventions_count(inventions);
    track_free(inventions);
    return count;
}

START_TEST(an_invention_comes_back_whole_on_another_track) {
    Report report = {0};
    Track *track = track_new(40);
    tray_place(track, 10, LOOK_DOOR);
    *edit_part(&track->course.obstacles[10], 1) = (Effect){DO_GOTO};
    edit_aim(&track->course, 10, 1, 4);
    ck_assert_int_eq(inventions_keep(track, 10, &report), KEPT_NOW);
    ck_assert_int_eq(inventions_keep(track, 10, &report), KEPT_BEFORE);
    Track *inventions = inventions_load(&report);
    ck_assert(edit_transplant(track, 30, inventions, FIRST_INVENTION));
    ck_assert_int_eq(track->course.obstacles[30].effect.children[1].children->amount, 24);
    ck_assert_int_eq(track->course.obstacles[30].effect.children[0].cost.of[ITEM_KEY], 1);
    ck_assert_str_eq(track->course.obstacles[30].effect.children[0].say, "Unlock it");
    ck_assert_str_eq(report.error.text, "");
    track_free(inventions);
    track_free(track);
}
END_TEST

START_TEST(the_tray_has_a_limit_and_forgets_only_the_one_meant) {
    Report report = {0};
    Track *track = track_new(40);
    Track *stale = NULL;
    for (int i = 0; i <= MAX_INVENTIONS; i++) {
        tray_place(track, 20, tray_look(i));
        ck_assert_int_eq(inventions_keep(track, 20, &report), i < MAX_INVENTIONS ? KEPT_NOW : KEPT_NO_ROOM);
        stale = i == 2 ? inventions_load(&report) : stale;
    }
    ck_assert(inventions_forget(stale, FIRST_INVENTION, &report));
    ck_assert(inventions_forget(stale, FIRST_INVENTION + 1, &report));
    Track *inventions = inventions_load(&report);
    ck_assert_int_eq(inventions_count(inventions), MAX_INVENTIONS - 2);
    ck_assert_int_eq(track_look(inventions, FIRST_INVENTION), tray_look(2));
    track_free(inventions);
    track_free(stale);
    track_free(track);
}
END_TEST

START_TEST(a_damaged_file_is_set_aside_and_a_newer_one_left_alone) {
    Report report = {0};
    Track *track = track_new(40);
    Path path = path_join(shelf_folder(SHELF_TRAY).text, "inventions.sigtrack");
    tray_place(track, 20, LOOK_KEY);
    inventions_keep(track, 20, &report);
    scratch_write(path.text, "{\"format\": \"sig-track\", \"version\": 99}");
    ck_assert_int_eq(inventions_keep(track, 20, &report), KEPT_FAILED);
    scratch_write(path.text, "{\"format\": ");
    ck_assert_int_eq(inventions_keep(track, 20, &report), KEPT_NOW);
    ck_assert_int_eq(kept_count(), 1);
    path = path_join(path_join(shelf_folder(SHELF_TRAY).text, "damaged").text, "inventions.sigtrack");
    ck_assert_int_eq(file_state(path.text, &(FileState){0}), FILE_OK);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, an_invention_comes_back_whole_on_another_track);
    tcase_add_test(tests, the_tray_has_a_limit_and_forgets_only_the_one_meant);
    tcase_add_test(tests, a_damaged_file_is_set_aside_and_a_newer_one_left_alone);
}
