/* Pictures as files: whole or not at all, sized for paper, and silent about nothing. */
#include "scenes/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

static bool save(Track *track, const char *path, int width, int height, Report *report) {
    bool saved = picture_save(&(Document){.track = track}, path, (PictureForm){width, height}, report);
    track_free(track);
    return saved;
}

static void check_kept(const char *path) {
    FileContent content;
    ck_assert_int_eq(file_read(path, 100, &content), FILE_OK);
    ck_assert_mem_eq(content.bytes, "old", 3);
    free(content.bytes);
}

START_TEST(a_picture_prints_on_one_sheet_of_a4) {
    Report report = {0};
    ck_assert(save(track_new(9), "out.png", 585, 413, &report));
    ck_assert_str_eq(report.warnings.text, "");
    FileContent file;
    file_read("out.png", MAX_FILE_SIZE, &file);
    /* 50 dots to the inch are 1969 to the metre. The chunk follows the header. */
    ck_assert_mem_eq(file.bytes + 37, "pHYs\0\0\x07\xB1\0\0\x07\xB1\x01", 13);
    free(file.bytes);
}
END_TEST

START_TEST(a_device_is_not_taken_for_a_saved_file) {
    Report report = {0};
    ck_assert(!save(track_new(9), "/dev/full", 300, 200, &report));
    ck_assert_contains(report.error.text, "a device");
}
END_TEST

START_TEST(a_full_disk_keeps_the_old_picture) {
    Report report = {0};
    scratch_write("out.png", "old");
    host_limit_files(10000);
    bool saved = save(track_new(9), "out.png", 300, 200, &report);
    host_limit_files(0);
    ck_assert(!saved);
    ck_assert_contains(report.error.text, "The disk is full.");
    check_kept("out.png");
}
END_TEST

START_TEST(a_legend_that_is_too_long_says_so) {
    Report report = {0};
    Track *track = track_new(300);
    for (int hole = 2; hole < 300; hole++) {
        track->course.obstacles[hole].present = true;
        snprintf(track_dress(track, hole)->say, SAY_SIZE, "Tell us story number %d.", hole);
    }
    ck_assert(save(track, "out.png", 600, 400, &report));
    ck_assert_contains(report.warnings.text, "more obstacles");
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_picture_prints_on_one_sheet_of_a4);
    tcase_add_test(tests, a_device_is_not_taken_for_a_saved_file);
    if (host_is_unix()) {
        tcase_add_test(tests, a_full_disk_keeps_the_old_picture);
    }
    tcase_add_test(tests, a_legend_that_is_too_long_says_so);
}
