#include "words/language.h"

#include <stdatomic.h>

#include "system/locale.h"

#define DOMAIN "sig"

static const char *const CODES[LANGUAGE_COUNT] = {"system", "en", "fr", "it", "ar"};

/* gettext's language belongs to the whole process, and so must these. Both are unset until the first use. */
static Language of_system;
static _Atomic Language in_force;

void language_use(Language language) {
    if (of_system == LANGUAGE_SYSTEM) {
        int preferred = locale_preferred(CODES + LANGUAGE_ENGLISH, LANGUAGE_COUNT - LANGUAGE_ENGLISH);
        of_system = preferred < 0 ? LANGUAGE_ENGLISH : (Language)(LANGUAGE_ENGLISH + preferred);
        locale_start(DOMAIN);
    }
    in_force = language == LANGUAGE_SYSTEM ? of_system : language;
    locale_switch(DOMAIN, CODES[in_force]);
}

Language language_current(void) {
    Language language = in_force;
    return language == LANGUAGE_SYSTEM ? LANGUAGE_ENGLISH : language;
}

bool language_is_right_to_left(void) {
    return language_current() == LANGUAGE_ARABIC;
}

const char *language_code(Language language) {
    return CODES[language];
}

const char *language_name(Language language) {
    static const char *const NAMES[LANGUAGE_COUNT] = {"", "English", "Français", "Italiano", "العربية"};
    /* TRANSLATORS: in the list of languages, the choice to follow the computer's own. */
    return language == LANGUAGE_SYSTEM ? _("System") : NAMES[language];
}
