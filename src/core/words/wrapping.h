/* Where a line of text breaks, on the screen and on paper. */
#ifndef SIG_WORDS_WRAPPING_H
#define SIG_WORDS_WRAPPING_H

#include <stdbool.h>

typedef bool FitsLine(const char *text, int length, void *context);

/* The bytes of the first line, in whole words unless one is wider than the line. Where it can, it keeps a
 * number with the words beside it, and leaves no word alone on the last line. */
int wrapping_first_line(const char *text, int length, FitsLine *fits, void *context);

#endif
