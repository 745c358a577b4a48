/* Saving while killed, beside another copy, or while a scanner holds the file. The other copies are this
 * program, started again with SIG_TEST_COPY set. */
#include <windows.h>

#include "base/memory.h"
#include "support/saves.h"
#include "support/suite.h"
#include "system/directory.h"
#include "system/locale.h"

enum { KILLS = 40, RACES = 10 };

typedef struct {
    HANDLE process;
    HANDLE news; /* a byte when it is ready, and one for each save */
} Copy;

static void tell_parent(void) {
    WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), "", 1, &(DWORD){0}, NULL);
}

static bool hear(Copy copy) {
    return ReadFile(copy.news, &(char){0}, 1, &(DWORD){0}, NULL);
}

/* A racing copy marks its game with its number as the seed, and starts when the file "go" appears. */
static void be_copy(const char *role) {
    Slot *slots;
    shelf_list(SHELF_GAMES, &slots);
    Slot slot = slots[0];
    bool racing = strcmp(role, "victim") != 0;
    Record *record = racing ? games_rows((uint64_t)strtol(role, NULL, 10))
                            : shelf_load(SHELF_GAMES, &slot, &(Report){0}).game;
    tell_parent();
    while (racing && file_state("go", &(FileState){0}) != FILE_OK) {
        Sleep(0);
    }
    for (int i = 0; !racing || i < SAVES_A_RACE; i++) {
        if (add_and_save(&slot, record, &(Report){0}) == SAVE_FAILED) {
            exit(EXIT_FAILURE);
        }
        tell_parent();
    }
    exit(EXIT_SUCCESS);
}

static Copy start_copy(const char *role) {
    Path program;
    Copy copy;
    STARTUPINFOA start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    GetModuleFileNameA(NULL, program.text, PATH_SIZE);
    ck_assert(CreatePipe(&copy.news, &start.hStdOutput,
                         &(SECURITY_ATTRIBUTES){sizeof(SECURITY_ATTRIBUTES), NULL, TRUE}, 0));
    setenv("SIG_TEST_COPY", role, 1);
    bool running = CreateProcessA(program.text, NULL, NULL, NULL, TRUE, 0, NULL, NULL, &start, &started);
    ck_assert_msg(running, "no copy could be started: error %lu", GetLastError());
    CloseHandle(start.hStdOutput);
    CloseHandle(started.hThread);
    copy.process = started.hProcess;
    ck_assert(hear(copy));
    return copy;
}

/* Waits for its end, and returns how many saves it reported. */
static int saves_of(Copy copy) {
    int saves = 0;
    while (hear(copy)) {
        saves++;
    }
    WaitForSingleObject(copy.process, INFINITE);
    CloseHandle(copy.process);
    CloseHandle(copy.news);
    return saves;
}

START_TEST(killed_while_saving_loses_nothing_and_leaves_no_litter) {
    Random random = random_seeded(1);
    Slot slot = first_save();
    for (int round = 0; round < KILLS; round++) {
        int promised = actions_in(slot) + 1;
        Copy victim = start_copy("victim");
        ck_assert(hear(victim));
        Sleep((DWORD)random_below(&random, 10));
        ck_assert(TerminateProcess(victim.process, 9));
        promised += saves_of(victim);
        int found = actions_in(slot);
        ck_assert(found == promised || found == promised + 1);
        directory_sweep(GAMES);
        ck_assert_int_eq(scratch_count(GAMES), 1);
    }
}
END_TEST

START_TEST(two_copies_saving_one_game_each_keep_their_own) {
    for (int race = 0; race < RACES; race++) {
        first_save();
        Copy copies[COPIES] = {start_copy("0"), start_copy("1")};
        scratch_write("go", "");
        ck_assert(saves_of(copies[0]) == SAVES_A_RACE && saves_of(copies[1]) == SAVES_A_RACE);
        ck_assert_int_eq(remove("go"), 0);
    }
    check_each_copy_kept_its_own(RACES);
}
END_TEST

START_TEST(a_file_that_is_held_open_keeps_its_last_save_and_the_next_one_works) {
    Slot slot = first_save();
    Record *record = load(&slot);
    Report report = {0};
    HANDLE held = CreateFileA(path_join(GAMES, slot.name).text, GENERIC_READ, FILE_SHARE_READ, NULL,
                              OPEN_EXISTING, 0, NULL);
    ck_assert_int_eq(add_and_save(&slot, record, &report), SAVE_FAILED);
    ck_assert(strstr(report.error.text, "Another program has it open") && CloseHandle(held));
    ck_assert(actions_in(slot) == 1 && scratch_count(GAMES) == 1);
    ck_assert_int_eq(add_and_save(&slot, record, &report), SAVE_DONE);
    ck_assert_int_eq(actions_in(slot), 3);
    record_free(record);
}
END_TEST

START_TEST(paths_are_as_windows_writes_them) {
    ck_assert_str_eq(path_join("C:\\a b", "c/d").text, "C:\\a b\\c\\d");
    ck_assert_str_eq(path_folder("C:\\a/b\\c").text, "C:\\a/b");
    ck_assert(!path_is_name("..\\x.sigtrack") && !path_is_name("C:x.sigtrack"));
    scratch_write("مجلد لي/ملف", "a\n\x1A\r\n");
    ck_assert(scratch_holds("مجلد لي\\ملف", "a\n\x1A\r\n"));
    ck_assert_int_ne(GetFileAttributesW(L"مجلد لي\\ملف"), INVALID_FILE_ATTRIBUTES);
    scratch_write("other", "");
    ck_assert(file_is_same("other", ".\\OTHER") && !file_is_same("other", "مجلد لي/ملف"));
}
END_TEST

START_TEST(with_no_variable_the_language_is_that_of_windows) {
    static const char *const CODES[] = {"it", "en"};
    unsetenv("LANGUAGE");
    unsetenv("LANG");
    unsetenv("LC_ALL");
    ck_assert_int_eq(locale_preferred(CODES, COUNT_OF(CODES)), 1);
}
END_TEST

void add_tests(TCase *tests) {
    const char *role = getenv("SIG_TEST_COPY");
    if (role) {
        be_copy(role);
    }
    scratch_use(tests);
    tcase_add_test(tests, with_no_variable_the_language_is_that_of_windows);
    tcase_add_test(tests, paths_are_as_windows_writes_them);
    tcase_add_test(tests, killed_while_saving_loses_nothing_and_leaves_no_litter);
    tcase_add_test(tests, two_copies_saving_one_game_each_keep_their_own);
    tcase_add_test(tests, a_file_that_is_held_open_keeps_its_last_save_and_the_next_one_works);
}
