#include "words/wrapping.h"

#include <ctype.h>
#include <string.h>

#include "words/phrase.h"

/* French sets a space inside its quotes and before some stops, where no line may end. */
static bool is_bound(const char *text, int at) {
    const char *next = text + at + 1;
    return (*next && strchr("!?:;", *next)) || strncmp(next, "»", 2) == 0 ||
           (at >= 2 && strncmp(text + at - 2, "«", 2) == 0);
}

static int word_end(const char *text, int from, int length) {
    int end = from;
    while (end < length && (text[end] != ' ' || is_bound(text, end))) {
        end++;
    }
    return end < length ? end : length;
}

static bool is_good_break(const char *text, int at) {
    return text[at] == ' ' && !is_bound(text, at) && !isdigit((unsigned char)text[at - 1]) &&
           !isdigit((unsigned char)text[at + 1]);
}

/* The last one from `at` back, or 0 if it would halve the line. */
static int good_break(const char *text, int at) {
    for (int back = at; 2 * back > at; back--) {
        if (is_good_break(text, back)) {
            return back;
        }
    }
    return 0;
}

/* At least one character, so that the text always goes on. */
static int split_word(const char *text, int length, FitsLine *fits, void *context) {
    int taken = 0;
    for (const char *end = text; taken < length; taken = (int)(end - text)) {
        utf8_next(&end);
        if (taken > 0 && !fits(text, (int)(end - text), context)) {
            break;
        }
    }
    return taken < length ? taken : length;
}

/* Their bytes. Measuring is slow, so it halves the doubt each time. */
static int words_that_fit(const char *text, int length, FitsLine *fits, void *context) {
    enum { LONG_LINE = 100 };
    int full = 0;
    for (int last = length; full < last;) {
        int reach = last == length ? LONG_LINE : (last - full + 1) / 2;
        int from = full + reach < last ? full + reach : last;
        int end = word_end(text, from, length);
        if (fits(text, end, context)) {
            full = end;
            continue;
        }
        for (last = from - 1; last > full && word_end(text, last, length) == end;) {
            last--;
        }
    }
    return full;
}

int wrapping_first_line(const char *text, int length, FitsLine *fits, void *context) {
    const char *newline = memchr(text, '\n', (size_t)length);
    int paragraph = newline ? (int)(newline - text) : length;
    int full = words_that_fit(text, paragraph, fits, context);
    if (full == 0) {
        return split_word(text, paragraph, fits, context);
    }
    if (full + 1 >= paragraph) {
        return full;
    }
    bool strands = word_end(text, full + 1, paragraph) == paragraph;
    int good = good_break(text, full - strands);
    bool adds_line = good > 0 && !fits(text + good + 1, paragraph - good - 1, context) &&
                     fits(text + full + 1, paragraph - full - 1, context);
    return good > 0 && !adds_line ? good : full;
}
