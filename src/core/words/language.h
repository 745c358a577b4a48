/* Translation through gettext, and the choice of language. */
#ifndef SIG_WORDS_LANGUAGE_H
#define SIG_WORDS_LANGUAGE_H

#include <libintl.h>
#include <stdbool.h>

#define _(message) gettext(message)
/* Marks a message in a table; it is translated where it is used. */
#define N_(message) message
/* The same with a context. Those of "track" are stored in English, and translated by words_of_track. */
#define NC_(context, message) message

typedef enum { LANGUAGE_SYSTEM, LANGUAGE_ENGLISH, LANGUAGE_FRENCH, LANGUAGE_ITALIAN, LANGUAGE_ARABIC } Language;

enum { LANGUAGE_COUNT = LANGUAGE_ARABIC + 1 };

/* Call it once before any thread starts; after that it may be called again to switch. */
void language_use(Language language);
/* The language in force: never LANGUAGE_SYSTEM. */
Language language_current(void);
bool language_is_right_to_left(void);
/* "system", "en", "fr", "it" or "ar". */
const char *language_code(Language language);
/* Its name in itself. */
const char *language_name(Language language);

#endif
