/* Saving while killed, short of room, or beside another copy. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "storage/settings.h"
#include "support/saves.h"
#include "support/suite.h"

/* Returns how many saves the child had reported as done when it was killed. */
static int save_until_killed(Slot slot, long nanoseconds) {
    int news[2];
    char byte = 0;
    Record *record = load(&slot);
    ck_assert_int_eq(pipe(news), 0);
    pid_t child = fork();
    if (child == 0) {
        while (add_and_save(&slot, record, &(Report){0}) == SAVE_DONE && write(news[1], &byte, 1) == 1) {
        }
        _exit(EXIT_FAILURE);
    }
    record_free(record);
    close(news[1]);
    ck_assert(child > 0 && read(news[0], &byte, 1) == 1);
    nanosleep(&(struct timespec){.tv_nsec = nanoseconds}, NULL);
    int status = 0;
    ck_assert(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    int saves = 1;
    while (read(news[0], &byte, 1) == 1) {
        saves++;
    }
    close(news[0]);
    return saves;
}

START_TEST(killed_200_times_while_saving_loses_nothing_and_leaves_no_litter) {
    Random random = random_seeded(1);
    Slot slot = first_save();
    for (int round = 0; round < 200; round++) {
        int promised = actions_in(slot);
        promised += save_until_killed(slot, random_below(&random, 4000000));
        int found = actions_in(slot);
        ck_assert(found == promised || found == promised + 1);
        Slot *slots;
        ck_assert_int_eq(shelf_list(SHELF_GAMES, &slots), 1);
        ck_assert_int_eq(scratch_count(GAMES), 1);
        free(slots);
    }
}
END_TEST

START_TEST(a_full_disk_leaves_the_last_save_and_the_next_one_works) {
    Slot slot = first_save();
    Record *record = load(&slot);
    Settings settings = settings_default();
    Report of_game = {0};
    Report of_settings = {0};
    struct rlimit usual;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    /* No assertion in between: Check writes them to a file. */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    Saved saved = add_and_save(&slot, record, &of_game);
    bool settings_saved = settings_save(&settings, &settings, &of_settings);
    setrlimit(RLIMIT_FSIZE, &usual);

    ck_assert(saved == SAVE_FAILED && !settings_saved);
    ck_assert_contains(of_game.error.text, "The disk is full.");
    ck_assert_contains(of_settings.error.text, "The disk is full.");
    ck_assert(actions_in(slot) == 1 && scratch_count(GAMES) == 1 && scratch_count(".config/sig") == 0);
    ck_assert_int_eq(add_and_save(&slot, record, &of_game), SAVE_DONE);
    ck_assert_int_eq(actions_in(slot), 3);
    record_free(record);
}
END_TEST

enum { RACES = 40 };

/* Each copy marks its game with a seed of its own, and starts when the pipe closes. */
static void save_as_copy(Slot slot, int copy, const int start[2]) {
    Record *record = games_rows((uint64_t)copy);
    char byte;
    close(start[1]);
    bool sound = read(start[0], &byte, 1) == 0;
    for (int i = 0; i < SAVES_A_RACE; i++) {
        sound &= add_and_save(&slot, record, &(Report){0}) != SAVE_FAILED;
    }
    _exit(sound ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void race_to_save(Slot slot) {
    int start[2];
    ck_assert_int_eq(pipe(start), 0);
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            save_as_copy(slot, copy, start);
        }
    }
    close(start[0]);
    close(start[1]);
    for (int copy = 0; copy < COPIES; copy++) {
        int status = -1;
        ck_assert(wait(&status) > 0 && status == 0);
    }
}

START_TEST(two_copies_saving_one_game_each_keep_their_own) {
    for (int race = 0; race < RACES; race++) {
        race_to_save(first_save());
    }
    check_each_copy_kept_its_own(RACES);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, killed_200_times_while_saving_loses_nothing_and_leaves_no_litter);
    tcase_add_test(tests, a_full_disk_leaves_the_last_save_and_the_next_one_works);
    tcase_add_test(tests, two_copies_saving_one_game_each_keep_their_own);
}
