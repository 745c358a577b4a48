/* Saving while the machine misbehaves. */
#include <sys/stat.h>

#include "base/memory.h"
#include "storage/settings.h"
#include "support/saves.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "system/directory.h"

START_TEST(an_unfinished_file_is_removed_unless_its_writer_lives) {
    scratch_write(GAMES "/.sig-saving-0123", "{");
    scratch_write(".config/sig/.sig-saving-0123", "{");
    Lock lock;
    ck_assert_int_eq(directory_lock(GAMES, &lock), FILE_OK);
    directory_sweep(GAMES);
    ck_assert_int_eq(scratch_count(GAMES), 1);
    directory_unlock(lock);
    directory_sweep(GAMES);
    settings_load(&(Report){0});
    ck_assert_int_eq(scratch_count(GAMES) + scratch_count(".config/sig"), 0);
}
END_TEST

static void check_nothing_saves(Slot slot, const char *cause) {
    Record *record = games_rows(1);
    Report report = {0};
    Settings settings = settings_load(&report);
    ck_assert_str_eq(report.error.text, "");
    ck_assert(!settings_save(&settings, &settings, &report));
    ck_assert_contains(report.error.text, cause);
    report = (Report){0};
    ck_assert_int_eq(shelf_save_game(&slot, record, &report), SAVE_FAILED);
    ck_assert_contains(report.error.text, cause);
    record_free(record);
}

START_TEST(a_read_only_home_is_named_and_still_read) {
    scratch_drop_privileges();
    Slot slot = first_save();
    ck_assert(chmod(GAMES, 0500) == 0 && chmod(".", 0500) == 0);
    check_nothing_saves(slot, "read-only");
    ck_assert(!shelf_delete(SHELF_GAMES, &slot, &(Report){0}));
    ck_assert_int_eq(actions_in(slot), 1);
    ck_assert(chmod(".", 0700) == 0 && chmod(GAMES, 0700) == 0);
    scratch_restore_privileges();
}
END_TEST

START_TEST(a_missing_home_is_named) {
    scratch_write("file", "");
    host_set_home(path_join(getenv("HOME"), "file").text);
    check_nothing_saves((Slot){0}, "not a folder");
    host_set_home(NULL);
    check_nothing_saves((Slot){0}, "no home folder");
    Slot *slots;
    ck_assert_int_eq(shelf_list(SHELF_GAMES, &slots), 0);
    free(slots);
}
END_TEST

START_TEST(a_copy_that_hangs_does_not_hang_this_one) {
    Slot slot = first_save();
    Record *record = load(&slot);
    Report report = {0};
    Lock lock;
    ck_assert_int_eq(directory_lock(GAMES, &lock), FILE_OK);
    ck_assert_int_eq(add_and_save(&slot, record, &report), SAVE_FAILED);
    ck_assert_contains(report.error.text, "Another copy of Sig");
    directory_unlock(lock);
    record_free(record);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, an_unfinished_file_is_removed_unless_its_writer_lives);
    if (host_is_unix()) {
        tcase_add_test(tests, a_read_only_home_is_named_and_still_read);
    }
    tcase_add_test(tests, a_missing_home_is_named);
    tcase_add_test(tests, a_copy_that_hangs_does_not_hang_this_one);
}
