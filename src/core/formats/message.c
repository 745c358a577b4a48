#include "formats/message.h"

#include <stdint.h>

#include "base/memory.h"
#include "words/phrase.h"

typedef struct {
    size_t width; /* of a unit in bytes: 1, 2 or 4 for UTF-8, UTF-16 or UTF-32 */
    bool big_endian;
} Encoding;

/* By the byte-order mark, or else by the zeros in a first character that is ASCII. */
static Encoding encoding_of(const char *bytes, size_t size) {
    if (size < 4) {
        return (Encoding){size == 2 && memcmp(bytes, "\xFF\xFE", 2) == 0 ? 2 : 1};
    }
    if (!bytes[0] && !bytes[1]) {
        return (Encoding){4, true};
    }
    if (!bytes[1] || memcmp(bytes, "\xFF\xFE", 2) == 0) {
        return (Encoding){bytes[2] || bytes[3] ? 2 : 4};
    }
    return (Encoding){!bytes[0] || memcmp(bytes, "\xFE\xFF", 2) == 0 ? 2 : 1, true};
}

static uint32_t unit_at(Encoding encoding, const char *bytes) {
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding.width; i++) {
        unit = unit << 8 | (unsigned char)bytes[encoding.big_endian ? i : encoding.width - 1 - i];
    }
    return unit;
}

static char *put_utf8(char *text, uint32_t code) {
    static const uint8_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *text++ = (char)(LEADS[more] | code >> 6 * more);
    while (more-- > 0) {
        *text++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    }
    return text;
}

/* Windows has no iconv. */
static char *convert(Encoding encoding, const char *wide, size_t size, size_t *length) {
    char *text = memory_new(2 * size + 1, 1);
    char *end = text;
    bool sound = size % encoding.width == 0;
    for (size_t at = 0; sound && at < size; at += encoding.width) {
        uint32_t code = unit_at(encoding, wide + at);
        uint32_t next = encoding.width == 2 && at + 2 < size ? unit_at(encoding, wide + at + 2) : 0;
        if (code >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        sound = code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
        end = sound ? put_utf8(end, code) : end;
    }
    *length = (size_t)(end - text);
    if (!sound) {
        free(text);
        return NULL;
    }
    return text;
}

/* The text in UTF-8 for the caller to free, or NULL if the bytes are not text. */
static char *decode(const char *bytes, size_t size) {
    char *text = memory_new(size + 1, 1);
    if (size > 0) {
        memcpy(text, bytes, size);
    }
    Encoding encoding = encoding_of(text, size);
    if (encoding.width > 1) {
        char *wide = text;
        text = convert(encoding, wide, size, &size);
        free(wide);
    }
    /* Zeros may pad the end, as some clipboards leave them. */
    while (text && size > 0 && !text[size - 1]) {
        size--;
    }
    if (text && strlen(text) != size) {
        free(text);
        return NULL;
    }
    return text;
}

static bool is_line_end(int code) {
    return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

bool message_is_space(int code) {
    return code == ' ' || code == '\t' || code == 0x1A || code == 0xA0 || (code >= 0x2000 && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202F) || (code >= 0x2060 && code <= 0x2069) || code == 0x3000 ||
           code == 0xFEFF;
}

/* Moves up what comes before the first byte that might begin a line end, and returns its length. `end` is
 * brought to just after its last character that is not a space. */
static size_t move_run(char *to, const char *from, char **end) {
    size_t length = strcspn(from, "\n\r\xC2\xE2");
    memmove(to, from, length);
    char *last = to + length;
    while (last > to && (last[-1] == ' ' || last[-1] == '\t')) {
        last--;
    }
    *end = last > to ? last : *end;
    return length;
}

char *message_lines(const char *bytes, size_t size) {
    char *text = decode(bytes, size);
    if (!text) {
        return NULL;
    }
    char *line = text;
    char *end = text; /* of the line's last character that is not a space */
    char *to = text;
    for (const char *from = text; *from;) {
        const char *start = from;
        int code = (unsigned char)*from < 0x80 ? *from++ : utf8_next(&from);
        if (is_line_end(code)) {
            from += code == '\r' && *from == '\n';
            *end++ = '\n';
            line = to = end;
        } else if (to > line || (code != '>' && !message_is_space(code))) {
            while (start < from) {
                *to++ = *start++;
            }
            end = code == ' ' || code == '\t' ? end : to;
            size_t length = move_run(to, from, &end);
            from += length;
            to += length;
        }
    }
    *end = '\0';
    return text;
}
