/* Text on its way through chat programs, mail and editors. */
#ifndef SIG_FORMATS_MESSAGE_H
#define SIG_FORMATS_MESSAGE_H

#include <stdbool.h>
#include <stddef.h>

/* Mail cuts a word only when it is longer than a line. In a string, a run of this many bytes with no space is
 * taken for such a word. */
enum { MESSAGE_LONG_WORD = 32 };

/* The bytes as UTF-8 lines that end in '\n', with no spaces at either end and no "> " before them. For the
 * caller to free(); NULL if they are not text. */
char *message_lines(const char *bytes, size_t size);
/* With the no-break and invisible spaces, the direction marks and the end-of-file mark of DOS. */
bool message_is_space(int code);

#endif
