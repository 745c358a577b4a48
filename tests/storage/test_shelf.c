#include <stdio.h>

#include "base/memory.h"
#include "storage/shelf.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#define GAMES ".local/share/sig/games"
#define TRACKS ".local/share/sig/tracks"

static Saved save_track(Slot *slot, const char *name, int holes) {
    Track *track = track_new(holes);
    utf8_copy(track->name, NAME_SIZE, name);
    Saved saved = shelf_save_track(slot, track, &(Report){0});
    track_free(track);
    return saved;
}

/* 0 if it does not load. */
static int holes_in(Slot slot) {
    Document document = shelf_load(SHELF_TRACKS, &slot, &(Report){0});
    int holes = document.track ? document.track->course.holes : 0;
    document_free(&document);
    return holes;
}

START_TEST(two_tracks_of_one_name_are_two_files_newest_first) {
    Slot first = {0};
    Slot second = {0};
    ck_assert_int_eq(save_track(&first, "Dune", 10), SAVE_DONE);
    ck_assert_int_eq(save_track(&second, "Dune", 20), SAVE_DONE);
    ck_assert_int_eq(save_track(&first, "Dune", 30), SAVE_DONE);
    Slot *slots;
    ck_assert_int_eq(shelf_list(SHELF_TRACKS, &slots), 2);
    ck_assert(holes_in(slots[0]) == 30 && holes_in(slots[1]) == 20);
    ck_assert(slots[0].stamp == first.stamp && slots[1].stamp == second.stamp);
    free(slots);
}
END_TEST

START_TEST(a_track_that_would_not_load_is_not_saved) {
    Slot slot = {0};
    save_track(&slot, "", 10);
    ck_assert_int_eq(save_track(&slot, "", MIN_HOLES - 1), SAVE_FAILED);
    ck_assert_int_eq(holes_in(slot), 10);
}
END_TEST

START_TEST(a_name_is_never_a_path) {
    Slot slot = {0};
    Slot forged = {.name = "../forged.sigtrack"};
    ck_assert_int_eq(save_track(&slot, "../a/b", 10), SAVE_DONE);
    ck_assert_int_eq(save_track(&forged, "", 10), SAVE_DONE);
    ck_assert(scratch_count(".local/share/sig") == 1 && scratch_count(TRACKS) == 2);

    ck_assert_int_eq(rename(path_join(TRACKS, slot.name).text, TRACKS "/../outside.sigtrack"), 0);
    Slot outside = {.name = "../outside.sigtrack"};
    ck_assert_int_eq(holes_in(outside), 0);
    ck_assert(!shelf_delete(SHELF_TRACKS, &outside, &(Report){0}));
}
END_TEST

START_TEST(a_file_that_another_changed_is_left_to_them) {
    Slot mine = {0};
    save_track(&mine, "", 10);
    Slot theirs = mine;
    ck_assert_int_eq(save_track(&theirs, "", 20), SAVE_DONE);
    ck_assert_int_eq(save_track(&mine, "", 30), SAVE_AS_COPY);
    ck_assert_int_eq(save_track(&mine, "", 40), SAVE_DONE);
    ck_assert(holes_in(theirs) == 20 && holes_in(mine) == 40);
}
END_TEST

START_TEST(what_is_deleted_comes_back_over_no_other) {
    Report report = {0};
    Slot slot = {0};
    save_track(&slot, "", 10);
    Slot successor = slot;
    ck_assert(shelf_delete(SHELF_TRACKS, &slot, &report));
    ck_assert_int_eq(holes_in(successor), 0);
    ck_assert_int_eq(save_track(&successor, "", 20), SAVE_DONE);
    ck_assert(shelf_restore(SHELF_TRACKS, &slot, &report));
    ck_assert(holes_in(slot) == 10 && holes_in(successor) == 20);
    ck_assert_int_eq(save_track(&slot, "", 30), SAVE_DONE);
}
END_TEST

START_TEST(a_damaged_autosave_is_set_aside_and_never_overwritten) {
    static const char *const DAMAGE[] = {"{\"format\": \"sig-ga", ""};
    Record *record = games_rows(1);
    Path kept[2];
    for (int i = 0; i < 2; i++) {
        scratch_write(GAMES "/last.siggame", DAMAGE[i]);
        Slot slot;
        Report report = {0};
        ck_assert(shelf_find(SHELF_GAMES, GAMES "/last.siggame", &slot));
        ck_assert_ptr_null(shelf_load(SHELF_GAMES, &slot, &report).game);
        ck_assert_int_eq(report.trouble, TROUBLE_CONTENT);
        ck_assert_contains(report.error.text, "last.siggame");
        Slot reused = slot;
        ck_assert_int_eq(shelf_save_game(&reused, record, &report), SAVE_AS_COPY);
        kept[i] = shelf_set_aside(SHELF_GAMES, &slot);
    }
    ck_assert(scratch_holds(kept[0].text, DAMAGE[0]) && scratch_holds(kept[1].text, DAMAGE[1]));
    record_free(record);
}
END_TEST

START_TEST(only_ordinary_files_of_its_kind_are_on_a_shelf) {
    Slot track = {0};
    save_track(&track, "", 10);
    scratch_write(GAMES "/notes.txt", "");
    scratch_write(GAMES "/folder.siggame/inside.siggame", "");
    char *text = scratch_read(path_join(TRACKS, track.name).text);
    scratch_write(GAMES "/TRACK.SIGGAME", text);
    free(text);
    Slot *slots;
    Report report = {0};
    ck_assert_int_eq(shelf_list(SHELF_GAMES, &slots), 1);
    ck_assert_ptr_null(shelf_load(SHELF_GAMES, &slots[0], &report).track);
    ck_assert_contains(report.error.text, "is a track, not a game");
    ck_assert(!shelf_find(SHELF_GAMES, GAMES "/folder.siggame/inside.siggame", &track));
    free(slots);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, two_tracks_of_one_name_are_two_files_newest_first);
    tcase_add_test(tests, a_track_that_would_not_load_is_not_saved);
    tcase_add_test(tests, a_name_is_never_a_path);
    tcase_add_test(tests, a_file_that_another_changed_is_left_to_them);
    tcase_add_test(tests, what_is_deleted_comes_back_over_no_other);
    tcase_add_test(tests, a_damaged_autosave_is_set_aside_and_never_overwritten);
    tcase_add_test(tests, only_ordinary_files_of_its_kind_are_on_a_shelf);
}
