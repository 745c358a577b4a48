/* The ledger on disk, and the taking in of what earlier releases saved. */
#include <sys/stat.h>

#include "journey/progress.h"
#include "match/growing.h"
#include "support/host.h"
#include "support/ledgers.h"
#include "support/suite.h"

#define DATA ".local/share/sig/"

static char *sample_of(int file) {
    return scratch_read(path_join(TEST_DATA "/v1", OLD_FILE_NAMES.words[file]).text);
}

static Path old_path(int file) {
    return path_join(folders_user(FOLDER_DATA).text, OLD_FILE_NAMES.words[file]);
}

/* `as_user` goes on as one whom permissions stop, and who may not be able to reach the samples. */
static void put_samples(bool as_user) {
    char *texts[OLD_FILE_COUNT];
    for (int file = 0; file < OLD_FILE_COUNT; file++) {
        texts[file] = sample_of(file);
    }
    if (as_user) {
        scratch_drop_privileges();
    }
    for (int file = 0; file < OLD_FILE_COUNT; file++) {
        scratch_write(old_path(file).text, texts[file]);
        free(texts[file]);
    }
}

static void check_samples_untouched(void) {
    for (int file = 0; file < OLD_FILE_COUNT; file++) {
        char *text = sample_of(file);
        ck_assert(scratch_holds(old_path(file).text, text));
        free(text);
    }
}

static void check_whole(const Ledger *ledger) {
    ck_assert_str_eq(careers_text(ledger).text, "Amina 1/5, عمر 2/3, Léa 1/2");
    ck_assert_str_eq(score_text(score_of_evening(ledger, NULL)).text, "1 Amina 9, 2 Fennec 4, 3 Player 3 0");
    ck_assert_str_eq(score_text(score_of_match(ledger)).text, "1 عمر 4, 2 Amina 0");
    Match *match = ledger_match(ledger);
    Track *track = growing_track(match);
    ck_assert(match->kind == MATCH_GROWING && match->rounds == 3 && match->round == 1 &&
              growing_builder(match, 1) == 0);
    ck_assert(growing_owner(track, &match->table, 4) == 1 && track->course.obstacles[9].hidden);
    ck_assert_int_eq(match->rules.rules.rest, true);
    Progress progress = progress_of(ledger, progress_traveller(ledger).id);
    ck_assert(progress.legs[leg_find("dune")].won && progress_stars(&progress) == 1 &&
              progress.legs[leg_find("den")].games == 3);
    ck_assert(progress_is_open(&progress, leg_find("oasis")) && progress_is_open(&progress, leg_find("den")) &&
              !progress_is_open(&progress, leg_find("salt")));
    track_free(track);
    match_free(match);
}

static Report sync_with(const Change *change, bool *saved) {
    Report report = {0};
    LedgerSync sync = {&change, change != NULL};
    ledger_sync(&sync, &report);
    ledger_free(sync.ledger);
    *saved = sync.saved;
    return report;
}

static const Change WELCOME_IDIR = {CHANGE_WELCOME, .table = {1, {{"Idir"}}}};

START_TEST(the_old_files_are_taken_in_once_and_left_as_they_were) {
    bool saved;
    put_samples(false);
    Ledger *peeked = ledger_on_disk();
    check_whole(peeked);
    ck_assert_int_eq(scratch_count(folders_user(FOLDER_DATA).text), OLD_FILE_COUNT);
    for (int launch = 0; launch < 2; launch++) {
        ck_assert_str_eq(sync_with(NULL, &saved).error.text, "");
        Ledger *ledger = ledger_on_disk();
        check_whole(ledger);
        ck_assert_uint_eq(ledger->awaiting, 0);
        ledger_free(ledger);
    }
    check_samples_untouched();
    char *text = ledger_text(peeked);
    ck_assert(scratch_holds(LEDGER_PATH, text));
    free(text);
    ledger_free(peeked);
}
END_TEST

START_TEST(the_sample_of_the_ledger_opens_whole) {
    char *text = scratch_read(TEST_DATA "/v1/ledger.json");
    scratch_write(LEDGER_PATH, text);
    Ledger *ledger = ledger_on_disk();
    check_whole(ledger);
    ck_assert_uint_eq(ledger->people.persons[0].player.id, name_key("AMINA"));
    ledger_free(ledger);
    free(text);
}
END_TEST

START_TEST(nothing_is_written_until_there_is_something_to_keep) {
    bool saved;
    ck_assert_str_eq(sync_with(NULL, &saved).error.text, "");
    ck_assert_int_eq(scratch_count("."), 0);
}
END_TEST

START_TEST(the_names_in_the_first_release_s_settings_begin_the_list) {
    scratch_write(".config/sig/settings.json",
                  "{\"format\": \"sig-settings\", \"version\": 1, \"rows_players\": "
                  "[{\"name\": \"Amina\"}, {\"name\": \"Player 2\"}]}");
    Ledger *ledger = ledger_on_disk();
    ck_assert_str_eq(careers_text(ledger).text, "Amina 0/0");
    ledger_free(ledger);
}
END_TEST

START_TEST(a_folder_that_cannot_be_written_loses_nothing_of_the_old_files) {
    if (!host_is_unix()) {
        return;
    }
    put_samples(true);
    ck_assert_int_eq(chmod(DATA, 0500), 0);
    Report report = {0};
    LedgerSync sync = {0};
    ledger_sync(&sync, &report);
    check_whole(sync.ledger);
    ledger_free(sync.ledger);
    ck_assert_int_eq(report.trouble, TROUBLE_ACCESS);
    ck_assert_int_eq(chmod(DATA, 0700), 0);
    change_on_disk((Change){CHANGE_TRAVEL, GUEST_TRAVELLER});
    Ledger *ledger = ledger_on_disk();
    check_whole(ledger);
    ledger_free(ledger);
    scratch_restore_privileges();
    check_samples_untouched();
}
END_TEST

/* The old list, and then the ledger itself. */
START_TEST(a_file_that_cannot_be_read_is_never_written_over) {
    if (!host_is_unix()) {
        return;
    }
    bool saved;
    put_samples(true);
    const char *path = _i ? DATA "ledger.json" : DATA "people.json";
    if (_i) {
        sync_with(NULL, &saved);
    }
    ck_assert_int_eq(chmod(path, 0), 0);
    ck_assert_contains(sync_with(&WELCOME_IDIR, &saved).error.text, path_name(path));
    ck_assert_int_eq(saved, !_i);
    ck_assert_int_eq(chmod(path, 0600), 0);
    sync_with(&WELCOME_IDIR, &saved);
    Ledger *ledger = ledger_on_disk();
    static const char *const KEPT[] = {"Amina 1/5", "عمر 2/3", "Léa 1/2", "Idir 0/0"};
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        ck_assert_contains(careers_text(ledger).text, KEPT[i]);
    }
    ck_assert_int_eq(people_listed(&ledger->people), COUNT_OF(KEPT));
    ledger_free(ledger);
    scratch_restore_privileges();
}
END_TEST

START_TEST(a_damaged_ledger_is_set_aside_with_its_cause) {
    const char *damaged =
        "{\"format\": \"sig-ledger\", \"version\": 1, \"results\": [{\"players\": [{\"person\": 3}]}]}";
    bool saved;
    scratch_write(LEDGER_PATH, damaged);
    Report report = sync_with(_i ? &WELCOME_IDIR : NULL, &saved);
    ck_assert_int_eq(saved, _i);
    ck_assert_contains(report.error.text, "“person”");
    ck_assert(scratch_holds(DATA "damaged/ledger.json", damaged));
}
END_TEST

START_TEST(a_newer_ledger_is_left_alone) {
    const char *newer = "{\"format\": \"sig-ledger\", \"version\": 99}";
    bool saved;
    scratch_write(LEDGER_PATH, newer);
    ck_assert_int_eq(sync_with(&WELCOME_IDIR, &saved).trouble, TROUBLE_NEWER);
    ck_assert(!saved && scratch_holds(LEDGER_PATH, newer));
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, the_old_files_are_taken_in_once_and_left_as_they_were);
    tcase_add_test(tests, the_sample_of_the_ledger_opens_whole);
    tcase_add_test(tests, nothing_is_written_until_there_is_something_to_keep);
    tcase_add_test(tests, the_names_in_the_first_release_s_settings_begin_the_list);
    tcase_add_test(tests, a_folder_that_cannot_be_written_loses_nothing_of_the_old_files);
    tcase_add_loop_test(tests, a_file_that_cannot_be_read_is_never_written_over, 0, 2);
    tcase_add_loop_test(tests, a_damaged_ledger_is_set_aside_with_its_cause, 0, 2);
    tcase_add_test(tests, a_newer_ledger_is_left_alone);
}
