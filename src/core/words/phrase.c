#include "words/phrase.h"

#include <libintl.h> /* on Windows, for a vsnprintf that knows %1$s */
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char REPLACEMENT[] = "\uFFFD";
static const char FIRST_STRONG_ISOLATE[] = {'\xE2', '\x81', '\xA8', '\0'};
static const char POP_ISOLATE[] = {'\xE2', '\x81', '\xA9', '\0'};

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

int utf8_next(const char **text) {
    static const int LEAST[] = {0, 0x80, 0x800, 0x10000};
    const char *bytes = (*text)++;
    int lead = (unsigned char)bytes[0];
    if (lead < 0xC0 || lead > 0xF4) {
        return lead < 0x80 ? lead : UTF8_BROKEN;
    }
    int more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    int code = lead & (0x3F >> more);
    for (int i = 1; i <= more; i++) {
        if (!is_continuation(bytes[i])) {
            return UTF8_BROKEN;
        }
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (code < LEAST[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return UTF8_BROKEN;
    }
    *text += more;
    return code;
}

int utf8_length(const char *text) {
    int length = 0;
    for (; *text; length++) {
        utf8_next(&text);
    }
    return length;
}

void utf8_copy(char *to, size_t size, const char *from) {
    if (size == 0) {
        return;
    }
    size_t length = strnlen(from, size - 1);
    while (length > 0 && is_continuation(from[length])) {
        length--;
    }
    memmove(to, from, length);
    to[length] = '\0';
}

Phrase(phrase)(const char *format, ...) {
    /* The byte after the cut shows whether it falls inside a character. */
    char longer[PHRASE_SIZE + 1];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(longer, sizeof longer, format, arguments);
    va_end(arguments);
    Phrase result;
    utf8_copy(result.text, sizeof result.text, length < 0 ? "" : longer);
    return result;
}

void phrase_append(Phrase *whole, const char *separator, const char *more) {
    size_t length = strlen(whole->text);
    if (*more && length > 0) {
        utf8_copy(whole->text + length, sizeof whole->text - length, separator);
        length += strlen(whole->text + length);
    }
    utf8_copy(whole->text + length, sizeof whole->text - length, more);
}

/* Embeddings, overrides and isolates, which would reach beyond the text that holds them. */
static bool sets_direction(int code) {
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

static bool is_blank(int code) {
    return code == '\t' || code == '\n' || code == '\r' || code == 0x2028 || code == 0x2029;
}

Phrase phrase_printable(const char *text) {
    Phrase clean;
    size_t size = 0;
    while (*text) {
        const char *bytes = text;
        int code = utf8_next(&text);
        size_t length = sets_direction(code) ? 0 : (size_t)(text - bytes);
        if (is_blank(code) || code < ' ' || (code >= 0x7F && code < 0xA0)) {
            bytes = is_blank(code) ? " " : REPLACEMENT;
            length = strlen(bytes);
        }
        if (size + length >= sizeof clean.text) {
            break;
        }
        memcpy(clean.text + size, bytes, length);
        size += length;
    }
    clean.text[size] = '\0';
    return clean;
}

Phrase phrase_isolate(const char *text) {
    char inside[PHRASE_SIZE - sizeof FIRST_STRONG_ISOLATE - sizeof POP_ISOLATE];
    utf8_copy(inside, sizeof inside, phrase_printable(text).text);
    return phrase("%s%s%s", FIRST_STRONG_ISOLATE, inside, POP_ISOLATE);
}
