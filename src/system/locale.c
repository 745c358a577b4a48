#include "system/locale.h"

#include <libintl.h>
#include <locale.h>

#include "rules/memory.h"
#include "system/folders.h"

/* `list` is like "fr_DZ.UTF-8:ar". */
static int first_known(const char *list, const char *const codes[], int count) {
    while (list && *list) {
        size_t length = strcspn(list, ":_-.@");
        for (int i = 0; i < count; i++) {
            if (strlen(codes[i]) == length && strncmp(list, codes[i], length) == 0) {
                return i;
            }
        }
        list += strcspn(list, ":");
        list += *list == ':';
    }
    return -1;
}

int locale_preferred(const char *const codes[], int count) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    int found = first_known(getenv("LANGUAGE"), codes, count);
    for (int i = 0; found < 0 && i < COUNT_OF(VARIABLES); i++) {
        const char *value = getenv(VARIABLES[i]);
        if (value && *value) {
            return first_known(value, codes, count);
        }
    }
    return found;
}

static bool heeds_language(const char *locale) {
    return locale && strcmp(locale, "C") != 0 && strncmp(locale, "C.", 2) != 0;
}

/* gettext ignores LANGUAGE in the C locale, and in newer glibc under the name C.UTF-8 too. Asked for with a
 * territory, that same locale is loaded under a name that passes. */
void locale_start(const char *domain) {
    static const char *const LOCALES[] = {"", "en_US.UTF-8", "C_XX.UTF-8", "C.UTF-8"};
    for (int i = 0; i < COUNT_OF(LOCALES); i++) {
        if (heeds_language(setlocale(LC_MESSAGES, LOCALES[i]))) {
            break;
        }
    }
    bindtextdomain(domain, folders_translations().text);
    bind_textdomain_codeset(domain, "UTF-8");
}

void locale_switch(const char *domain, const char *code) {
    setenv("LANGUAGE", code, 1);
    /* This also makes gettext forget the translations that it has cached. */
    textdomain(domain);
}
