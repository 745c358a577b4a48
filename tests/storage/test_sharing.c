#include "base/memory.h"
#include "storage/sharing.h"
#include "support/scratch.h"
#include "support/suite.h"

static Track *named(const char *name) {
    Track *track = track_new(9);
    utf8_copy(track->name, sizeof track->name, name);
    return track;
}

static const char *const NAMES[][2] = {{"Thorn Road", "Thorn Road.pdf"},
                                       {"../../.bashrc", "bashrc.pdf"},
                                       {"-a:b\\c/d*e?\n", "a b c d e.pdf"},
                                       {"Zoé’s درب", "Zoés درب.pdf"},
                                       {"Nul", "Nul Sig.pdf"},
                                       {"com1", "com1 Sig.pdf"},
                                       {"?!", "Sig.pdf"},
                                       {"", "Untitled track.pdf"},
                                       {"a\u2028b", "a b.pdf"}};

START_TEST(a_file_is_named_after_its_track_and_is_never_a_path) {
    Track *track = named(NAMES[_i][0]);
    Phrase name = sharing_file_name(track, "pdf");
    ck_assert_str_eq(name.text, NAMES[_i][1]);
    track_free(track);
}
END_TEST

START_TEST(a_track_that_comes_twice_is_kept_once) {
    Track *track = named("Thorn Road");
    Report report = {0};
    Shelf shelf;
    Slot first;
    Slot again;
    ck_assert_int_eq(sharing_receive(track, &shelf, &first, &report), RECEIPT_NEW);
    ck_assert_int_eq(sharing_receive(track, &shelf, &again, &report), RECEIPT_KNOWN);
    ck_assert_str_eq(again.name, first.name);
    track->course.obstacles[4].present = true;
    ck_assert_int_eq(sharing_receive(track, &shelf, &again, &report), RECEIPT_NEW);
    ck_assert_str_ne(again.name, first.name);
    track_free(track);

    track = shelf_load(SHELF_SHIPPED_TRACKS, &(Slot){"01-the-old-dune.sigtrack"}, &report).track;
    ck_assert_int_eq(sharing_receive(track, &shelf, &again, &report), RECEIPT_KNOWN);
    ck_assert_int_eq(shelf, SHELF_SHIPPED_TRACKS);
    track_free(track);
}
END_TEST

START_TEST(a_friends_track_is_not_ones_own) {
    Track *track = named("Thorn Road");
    Report report = {0};
    Shelf shelf;
    Slot pasted;
    Slot built = {0};
    sharing_receive(track, &shelf, &pasted, &report);
    shelf_save_track(&built, track, &report);
    ck_assert(sharing_was_received(&pasted, "", "Amina") && sharing_was_received(&pasted, "Ali", ""));
    ck_assert(!sharing_was_received(&built, "", "Amina") && !sharing_was_received(&pasted, "Amina", "Amina"));
    ck_assert(sharing_was_received(&built, "Ali", "Amina"));
    track_free(track);
}
END_TEST

START_TEST(an_exported_track_reads_back) {
    Track *track = named("Thorn Road");
    Report report = {0};
    Path path = sharing_export(track, &report);
    Document document = document_load(path.text, &report);
    ck_assert_str_eq(path_name(path.text), "Thorn Road.sigtrack");
    ck_assert_str_eq(document.track->name, "Thorn Road");
    document_free(&document);
    track_free(track);
}
END_TEST

START_TEST(two_tracks_of_one_name_get_a_file_each) {
    Track *track = named("Thorn Road");
    Report report = {0};
    Path first = sharing_export(track, &report);
    Path picture = sharing_reserve_picture(track, "pdf", &report);
    track->course.obstacles[4].present = true;
    Path second = sharing_export(track, &report);
    Path again = sharing_export(track, &report);
    Path other = sharing_reserve_picture(track, "pdf", &report);
    ck_assert_str_ne(first.text, second.text);
    ck_assert_str_eq(again.text, second.text);
    ck_assert_str_ne(picture.text, other.text);
    track_free(track);
}
END_TEST

/* Pictures of single dots take the most room, and characters of four bytes do. */
START_TEST(the_fullest_track_is_saved_and_loads) {
    enum { DOTS = 300 }; /* the most that are written as a list */
    Track *track = track_new(MAX_HOLES);
    Report report = {0};
    Slot slot = {0};
    for (int hole = 2; hole < MAX_HOLES; hole++) {
        Dressing *dressing = track_dress(track, hole);
        track->course.obstacles[hole].present = true;
        for (size_t i = 0; i < MAX_SAY; i++) {
            memcpy(dressing->say + 4 * i, "🐪", sizeof "🐪");
        }
        while (dressing->drawing.count < DOTS) {
            drawing_add_stroke(&dressing->drawing,
                               (PenPoint){{PAD_SIZE, PAD_SIZE}, true, PAINT_YELLOW, NIB_THICK}, 1);
        }
    }
    ck_assert_msg(shelf_save_track(&slot, track, &report) == SAVE_DONE, "%s", report.error.text);
    track_free(track);
    track = shelf_load(SHELF_TRACKS, &slot, &report).track;
    ck_assert_int_eq(track_dressing(track, MAX_HOLES - 1)->drawing.count, DOTS);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, two_tracks_of_one_name_get_a_file_each);
    tcase_add_test(tests, the_fullest_track_is_saved_and_loads);
    tcase_add_loop_test(tests, a_file_is_named_after_its_track_and_is_never_a_path, 0, COUNT_OF(NAMES));
    tcase_add_test(tests, a_track_that_comes_twice_is_kept_once);
    tcase_add_test(tests, a_friends_track_is_not_ones_own);
    tcase_add_test(tests, an_exported_track_reads_back);
}
