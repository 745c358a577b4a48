/* Links, pipes, devices and permissions, and what other programs inherit. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "storage/shelf.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "system/machine.h"
#include "words/language.h"

#define GAMES ".local/share/sig/games"

static const char *const NOT_FILES[][2] = {
    {"pipe", "a pipe or a device"}, {"/dev/zero", "a pipe or a device"}, {"empty/below", "not a folder"}};

START_TEST(what_is_not_a_file_is_named_for_what_it_is) {
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    scratch_write("empty", "");
    Report report = {0};
    Document document = document_load(NOT_FILES[_i][0], &report);
    ck_assert(!document.track && !document.game);
    ck_assert_contains(report.error.text, NOT_FILES[_i][1]);
}
END_TEST

START_TEST(pipes_devices_and_loops_are_not_on_a_shelf) {
    scratch_write(GAMES "/notes.txt", "");
    ck_assert(mkfifo(GAMES "/pipe.siggame", 0600) == 0 && symlink("/dev/zero", GAMES "/device.siggame") == 0);
    ck_assert(symlink("loop.siggame", GAMES "/loop.siggame") == 0);
    Slot *slots;
    Report report = {0};
    ck_assert_int_eq(shelf_list(SHELF_GAMES, &slots), 0);
    ck_assert_ptr_null(shelf_load(SHELF_GAMES, &(Slot){.name = "pipe.siggame"}, &report).game);
    ck_assert_contains(report.error.text, "a pipe");
    free(slots);
}
END_TEST

START_TEST(a_save_keeps_a_link_and_the_permissions) {
    scratch_write("real", "old");
    ck_assert(chmod("real", 0640) == 0 && symlink("real", "link") == 0);
    ck_assert(document_write("link", "new", &(Report){0}));
    struct stat status;
    ck_assert(scratch_holds("real", "new") && stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);
}
END_TEST

START_TEST(the_file_manager_keeps_the_language_of_the_desktop) {
    scratch_write("xdg-open", "#!/bin/sh\necho \"${LANGUAGE-none} $1\" >pipe");
    ck_assert(chmod("xdg-open", 0700) == 0 && mkfifo("pipe", 0600) == 0);
    setenv("PATH", ".", 1);
    ck_assert_int_eq(_i ? setenv("LANGUAGE", "de:fr", 1) : unsetenv("LANGUAGE"), 0);
    language_use(LANGUAGE_ARABIC);
    ck_assert(machine_show_folder("/my $tracks"));
    char told[64] = "";
    FILE *pipe = fopen("pipe", "r");
    ck_assert(pipe && fgets(told, sizeof told, pipe) && fclose(pipe) == 0);
    ck_assert_str_eq(told, _i ? "de:fr /my $tracks\n" : "none /my $tracks\n");
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, what_is_not_a_file_is_named_for_what_it_is, 0, COUNT_OF(NOT_FILES));
    tcase_add_test(tests, pipes_devices_and_loops_are_not_on_a_shelf);
    tcase_add_test(tests, a_save_keeps_a_link_and_the_permissions);
    tcase_add_loop_test(tests, the_file_manager_keeps_the_language_of_the_desktop, 0, 2);
}
