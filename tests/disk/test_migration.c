/* Taking in Sig 1's files while killed or short of room. The linker sends each call that changes the disk
 * through the wrappers here, so that the fault can strike at every step in turn. */
#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "disk/wrap.h"
#include "support/ledgers.h"
#include "support/suite.h"

enum { WRITE_PIECE = 512 };
typedef enum { MISHAP_KILL, MISHAP_FULL_DISK, MISHAP_COUNT } Mishap;

static Mishap mishap;
static int steps_left = -1; /* before the mishap; negative for never */

static bool step_fails(void) {
    if (steps_left != 0) {
        steps_left -= steps_left > 0;
        return false;
    }
    if (mishap == MISHAP_KILL) {
        raise(SIGKILL);
    }
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */
WRAP(ssize_t, write, int file, const void *bytes, size_t size) {
    return step_fails() ? -1
                        : __real_write(file, bytes, steps_left >= 0 && size > WRITE_PIECE ? WRITE_PIECE : size);
}

WRAP(int, fsync, int file) {
    return step_fails() ? -1 : __real_fsync(file);
}

WRAP(int, rename, const char *from, const char *to) {
    return step_fails() ? -1 : __real_rename(from, to);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */

static void put_or_check_old_files(bool put) {
    for (int file = 0; file < OLD_FILE_COUNT; file++) {
        char *text = scratch_read(path_join(TEST_DATA "/v1", OLD_FILE_NAMES.words[file]).text);
        Path path = path_join(folders_user(FOLDER_DATA).text, OLD_FILE_NAMES.words[file]);
        if (put) {
            scratch_write(path.text, text);
        }
        ck_assert(scratch_holds(path.text, text));
        free(text);
    }
}

/* As Sig does when it starts. Returns whether the players are shown all that they had. */
static bool start_and_show(const char *whole, Report *report) {
    LedgerSync sync = {0};
    ledger_sync(&sync, report);
    char *shown = sync.ledger ? ledger_text(sync.ledger) : NULL;
    bool same = shown && strcmp(shown, whole) == 0;
    free(shown);
    ledger_free(sync.ledger);
    return same;
}

/* Returns whether it got through before the mishap. No assertion in the child: Check writes them to a file. */
static bool start_with_mishap(const char *whole, int steps) {
    enum { UNTOUCHED = 10, COPED, FAILED };
    pid_t child = fork();
    if (child == 0) {
        Report report = {0};
        steps_left = steps;
        bool shown = start_and_show(whole, &report);
        bool honest = access(LEDGER_PATH, F_OK) == 0 || strstr(report.error.text, "The disk is full.");
        _exit(!shown || !honest ? FAILED : steps_left > 0 ? UNTOUCHED : COPED);
    }
    int status = 0;
    ck_assert(child > 0 && waitpid(child, &status, 0) == child);
    ck_assert(WIFSIGNALED(status) ? mishap == MISHAP_KILL && WTERMSIG(status) == SIGKILL
                                  : WEXITSTATUS(status) == UNTOUCHED || WEXITSTATUS(status) == COPED);
    return WIFEXITED(status) && WEXITSTATUS(status) == UNTOUCHED;
}

START_TEST(a_mishap_at_any_step_loses_nothing_and_counts_nothing_twice) {
    put_or_check_old_files(true);
    Ledger *ledger = ledger_on_disk();
    char *whole = ledger_text(ledger);
    mishap = (Mishap)_i;
    int steps = 0;
    for (; !start_with_mishap(whole, steps); steps++) {
        Report report = {0};
        ck_assert(start_and_show(whole, &report) && !*report.error.text && scratch_holds(LEDGER_PATH, whole));
        put_or_check_old_files(false);
        ck_assert_int_eq(scratch_count(folders_user(FOLDER_DATA).text), OLD_FILE_COUNT + 1);
        ck_assert_int_eq(remove(LEDGER_PATH), 0);
    }
    ck_assert_int_gt(steps, (int)strlen(whole) / WRITE_PIECE + 2); /* so the wrappers are in place */
    free(whole);
    ledger_free(ledger);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, a_mishap_at_any_step_loses_nothing_and_counts_nothing_twice, 0, MISHAP_COUNT);
}
