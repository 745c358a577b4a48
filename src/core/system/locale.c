#include "system/locale.h"

#include <libintl.h>
#include <stdio.h>

#include "base/memory.h"
#include "system/os.h"

/* LANGUAGE as Sig found it. Like the variable itself, it belongs to the whole process. */
static char users_language[128];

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
    char chosen[256];
    os_languages(chosen, sizeof chosen);
    return found >= 0 ? found : first_known(chosen, codes, count);
}

void locale_start(const char *domain) {
    const char *language = getenv("LANGUAGE");
    snprintf(users_language, sizeof users_language, "%s", language ? language : "");
    os_start_locale();
    bindtextdomain(domain, folders_translations().text);
    bind_textdomain_codeset(domain, "UTF-8");
}

void locale_switch(const char *domain, const char *code) {
    os_set_variable("LANGUAGE", code);
    /* This also makes gettext forget the translations that it has cached. */
    textdomain(domain);
}

const char *locale_users_language(void) {
    return users_language;
}
