#include "base/memory.h"
#include "formats/json_layout.h"
#include "storage/user_file.h"
#include "support/scratch.h"
#include "support/suite.h"

#define PATH ".local/share/sig/count.json"

static void read_count(Fields *fields, void *value) {
    *(int *)value = fields_int(fields, "count", 0, 9, 0);
}

static void write_count(json_t *object, const void *value) {
    layout_set_int(object, "count", *(const int *)value);
}

static const UserFile COUNT = {"count.json", "sig-count", sizeof(int), read_count, write_count};

static int load(Report *report) {
    int count = -1;
    user_file_load(&COUNT, &count, report);
    return count;
}

START_TEST(a_missing_file_is_empty_and_a_saved_one_comes_back) {
    Report report = {0};
    ck_assert_int_eq(load(&report), 0);
    ck_assert_int_eq(scratch_count("."), 0);
    ck_assert(user_file_save(&COUNT, &(int){7}, &report));
    ck_assert_int_eq(load(&report), 7);
    ck_assert_str_eq(report.error.text, "");
}
END_TEST

START_TEST(a_damaged_file_is_set_aside_whether_loaded_or_saved_over) {
    const char *damaged = "{\"format\": \"sig-count\", \"version\": 1, \"count\": 12}";
    Report report = {0};
    scratch_write(PATH, damaged);
    ck_assert(_i ? user_file_save(&COUNT, &(int){7}, &report) : load(&report) == 0);
    ck_assert_contains(report.error.text, "“count”");
    ck_assert_contains(report.error.text, path_join("damaged", "count.json").text);
    ck_assert(scratch_holds(".local/share/sig/damaged/count.json", damaged));
}
END_TEST

START_TEST(a_newer_file_is_left_alone) {
    const char *newer = "{\"format\": \"sig-count\", \"version\": 99}";
    Report report = {0};
    scratch_write(PATH, newer);
    ck_assert_int_eq(load(&report), 0);
    ck_assert(!user_file_save(&COUNT, &(int){7}, &report));
    ck_assert_int_eq(report.trouble, TROUBLE_NEWER);
    ck_assert(scratch_holds(PATH, newer));
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_missing_file_is_empty_and_a_saved_one_comes_back);
    tcase_add_loop_test(tests, a_damaged_file_is_set_aside_whether_loaded_or_saved_over, 0, 2);
    tcase_add_test(tests, a_newer_file_is_left_alone);
}
