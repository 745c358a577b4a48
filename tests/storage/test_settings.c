#include "base/memory.h"
#include "storage/settings.h"
#include "support/scratch.h"
#include "support/suite.h"

#define PATH ".config/sig/settings.json"
#define SETTINGS(keys) "{\"format\": \"sig-settings\", \"version\": 1, " keys "}"

static Settings load_sound(void) {
    Report report = {0};
    Settings settings = settings_load(&report);
    ck_assert_str_eq(report.error.text, "");
    return settings;
}

static bool save_volume(Settings before, int volume, Report *report) {
    Settings after = before;
    after.volume = volume;
    return settings_save(&after, &before, report);
}

START_TEST(a_first_launch_has_the_defaults_and_writes_nothing) {
    Settings settings = load_sound();
    ck_assert(settings.hole_numbers && settings.window_width == 1280 &&
              settings.tables[GAME_SPIRAL].seats == 2);
    ck_assert_int_eq(scratch_count("."), 0);
}
END_TEST

START_TEST(forced_moves_are_automatic_only_for_a_new_user) {
    Settings fresh = load_sound();
    ck_assert(fresh.auto_forced && save_volume(fresh, 2, &(Report){0}) && load_sound().auto_forced);
    scratch_write(PATH, SETTINGS("\"auto_forced\": false"));
    ck_assert(!load_sound().auto_forced);
    scratch_write(PATH, SETTINGS("\"volume\": 4"));
    ck_assert(!load_sound().auto_forced);
}
END_TEST

START_TEST(two_copies_keep_each_others_changes) {
    Settings before = load_sound();
    Settings other = before;
    other.language = LANGUAGE_ARABIC;
    ck_assert(save_volume(before, 2, &(Report){0}) && settings_save(&other, &before, &(Report){0}));
    Settings both = load_sound();
    ck_assert(both.volume == 2 && both.language == LANGUAGE_ARABIC);
}
END_TEST

START_TEST(an_edited_file_is_read_and_its_unknown_keys_are_kept) {
    scratch_write(PATH,
                  "\uFEFF" SETTINGS(
                      "\r\n\" Volume\": \"4\", \"speed\": \"FAST\", \"colour\": 1, \"track_file\": \"../a\""));
    Report report = {0};
    Settings settings = settings_load(&report);
    ck_assert(settings.volume == 4 && settings.speed == SPEED_FAST && !*settings.track_file);
    ck_assert(save_volume(settings, 5, &(Report){0}));
    report = (Report){0};
    ck_assert_int_eq(settings_load(&report).volume, 5);
    ck_assert_contains(report.warnings.text, "“colour”");
}
END_TEST

static const char *const DAMAGED[] = {"", "{\"format\": \"sig-set", "{}", SETTINGS("\"volume\": 11")};

START_TEST(damaged_settings_are_set_aside_and_never_overwritten) {
    scratch_write(".config/sig/damaged/settings.json", "earlier");
    scratch_write(PATH, DAMAGED[_i]);
    Report report = {0};
    Settings settings = settings_load(&report);
    ck_assert_int_eq(settings.volume, settings_default().volume);
    ck_assert_contains(report.error.text, path_join("damaged", "settings-2.json").text);

    scratch_write(PATH, "damaged while Sig was open");
    ck_assert(save_volume(settings, 1, &report));
    ck_assert_contains(report.warnings.text, path_join("damaged", "settings-3.json").text);
    ck_assert_int_eq(load_sound().volume, 1);
    ck_assert(scratch_holds(".config/sig/damaged/settings.json", "earlier"));
    ck_assert(scratch_holds(".config/sig/damaged/settings-2.json", DAMAGED[_i]));
    ck_assert(scratch_holds(".config/sig/damaged/settings-3.json", "damaged while Sig was open"));
}
END_TEST

START_TEST(settings_of_a_newer_version_are_left_alone) {
    const char *newer = "{\"format\": \"sig-settings\", \"version\": 2, \"volume\": 0.5}";
    scratch_write(PATH, newer);
    Report report = {0};
    Settings settings = settings_load(&report);
    ck_assert_int_eq(report.trouble, TROUBLE_NEWER);
    ck_assert(!save_volume(settings, 1, &report));
    ck_assert(scratch_holds(PATH, newer));
}
END_TEST

START_TEST(a_value_that_would_not_load_is_not_saved) {
    Settings before = settings_default();
    Settings squeezed = before;
    squeezed.window_width = 300;
    squeezed.tables[GAME_ROWS].sides[1] = SIDE_PEBBLES;
    squeezed.muted = true;
    ck_assert(settings_save(&squeezed, &before, &(Report){0}));
    Settings loaded = load_sound();
    ck_assert(loaded.muted && loaded.window_width == before.window_width);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_first_launch_has_the_defaults_and_writes_nothing);
    tcase_add_test(tests, forced_moves_are_automatic_only_for_a_new_user);
    tcase_add_test(tests, two_copies_keep_each_others_changes);
    tcase_add_test(tests, an_edited_file_is_read_and_its_unknown_keys_are_kept);
    tcase_add_loop_test(tests, damaged_settings_are_set_aside_and_never_overwritten, 0, COUNT_OF(DAMAGED));
    tcase_add_test(tests, settings_of_a_newer_version_are_left_alone);
    tcase_add_test(tests, a_value_that_would_not_load_is_not_saved);
}
