#include <locale.h>

#include "base/memory.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "system/directory.h"
#include "words/language.h"
#include "words/track_words.h"

static const struct {
    const char *values[4];
    Language language;
} SYSTEMS[] = {
    {{"", "", "", ""}, LANGUAGE_ENGLISH},
    {{"", "", "", "ar_DZ.UTF-8"}, LANGUAGE_ARABIC},
    {{"", "", "it_IT@euro", "fr_FR"}, LANGUAGE_ITALIAN},
    {{"", "de_DE", "it_IT", "fr_FR"}, LANGUAGE_ENGLISH},
    {{"de:fr_CA:it", "ar", "", ""}, LANGUAGE_FRENCH},
    {{"fry", "", "", "it"}, LANGUAGE_ITALIAN},
    {{"fr", "C", "", ""}, LANGUAGE_FRENCH},
    {{"", "", "", "C.UTF-8"}, LANGUAGE_ENGLISH},
};

/* A catalogue of one message, in gettext's binary form. */
static void write_catalogue(const char *code, const char *translation) {
    struct {
        uint32_t header[7];
        uint32_t table[4];
        char original[16];
        char translation[16];
    } file = {
        {0x950412DE, 0, 1, 28, 36, 0, 0}, {10, 44, (uint32_t)strlen(translation), 60}, "track\004Dune", ""};
    utf8_copy(file.translation, sizeof file.translation, translation);
    Path folder = path_join(code, "LC_MESSAGES");
    ck_assert_int_eq(directory_make(folder.text), FILE_OK);
    ck_assert_int_eq(file_replace(path_join(folder.text, "sig.mo").text, &file, sizeof file), FILE_OK);
}

START_TEST(languages_switch_and_that_of_the_system_is_remembered) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    static const char *const DUNES[LANGUAGE_COUNT] = {"", "Dune", "La dune", "Duna", "كثيب"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        setenv(VARIABLES[i], SYSTEMS[_i].values[i], 1);
    }
    for (Language language = LANGUAGE_FRENCH; language <= LANGUAGE_ARABIC; language++) {
        write_catalogue(language_code(language), DUNES[language]);
    }
    language_use(LANGUAGE_ITALIAN);
    bindtextdomain("sig", getenv("HOME"));
    for (int chosen = LANGUAGE_ARABIC; chosen >= LANGUAGE_SYSTEM; chosen--) {
        Language expected = chosen == LANGUAGE_SYSTEM ? SYSTEMS[_i].language : (Language)chosen;
        language_use((Language)chosen);
        ck_assert_int_eq(language_current(), expected);
        ck_assert_str_eq(words_of_track("Dune"), DUNES[expected]);
        ck_assert(language_is_right_to_left() == (expected == LANGUAGE_ARABIC));
    }
    ck_assert_str_eq(setlocale(LC_NUMERIC, NULL), "C");
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    /* The system's language is read once in a process. */
    tcase_add_loop_test(tests, languages_switch_and_that_of_the_system_is_remembered, host_is_unix() ? 0 : 1,
                        host_is_unix() ? COUNT_OF(SYSTEMS) : 2);
}
