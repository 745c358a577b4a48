/* Short text as a value, so that a sentence can be built inside a call: show(phrase(_("%s wins"), name).text).
 */
#ifndef SIG_WORDS_PHRASE_H
#define SIG_WORDS_PHRASE_H

#include <stddef.h>

enum { PHRASE_SIZE = 2560, UTF8_BROKEN = -1 };

typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

/* What does not fit is cut, between two characters. */
__attribute__((format(printf, 1, 2))) Phrase phrase(const char *format, ...);
/* Translations need the numbered arguments of POSIX, which -Wpedantic would refuse. */
#define phrase(...) (__extension__ phrase(__VA_ARGS__))
/* Adds `more`, after `separator` if the phrase is not empty. Empty `more` adds nothing. */
void phrase_append(Phrase *whole, const char *separator, const char *more);
/* Wraps a user's text in Unicode isolates, so that its direction cannot disturb the sentence around it. */
Phrase phrase_isolate(const char *text);
/* Replaces control characters and broken UTF-8, so that the text is safe on a terminal. Drops isolates. */
Phrase phrase_printable(const char *text);

/* Reads the character at *text, which is not the end, and steps past it. A broken byte gives UTF8_BROKEN. */
int utf8_next(const char **text);
/* The number of characters in UTF-8 text. */
int utf8_length(const char *text);
/* Copies what fits, cutting between two characters. */
void utf8_copy(char *to, size_t size, const char *from);

#endif
