#include "formats/message.h"

#include <ctype.h>
#include <iconv.h>
#include <stdio.h>

#include "formats/json_layout.h"
#include "rules/memory.h"

/* Leaves room for several marks of quoting within mail's 72 columns. */
enum { LINE_WIDTH = 60 };

/* By the byte-order mark, or else by the zeros in a first character that is ASCII. NULL for UTF-8. */
static const char *wide_encoding(const char *bytes, size_t size) {
    if (size < 4) {
        return size == 2 && memcmp(bytes, "\xFF\xFE", 2) == 0 ? "UTF-16LE" : NULL;
    }
    if (!bytes[0] && !bytes[1]) {
        return "UTF-32BE";
    }
    if (!bytes[1] || memcmp(bytes, "\xFF\xFE", 2) == 0) {
        return bytes[2] || bytes[3] ? "UTF-16LE" : "UTF-32LE";
    }
    return !bytes[0] || memcmp(bytes, "\xFE\xFF", 2) == 0 ? "UTF-16BE" : NULL;
}

static char *convert(const char *encoding, char *wide, size_t size, size_t *length) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return NULL;
    }
    size_t room = 2 * size;
    char *text = memory_new(room + 1, 1);
    char *end = text;
    bool converted = iconv(converter, &wide, &size, &end, &room) != (size_t)-1;
    iconv_close(converter);
    *length = (size_t)(end - text);
    if (!converted) {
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
    const char *encoding = wide_encoding(text, size);
    if (encoding) {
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
        }
    }
    *end = '\0';
    return text;
}

/* Letters of any script travel well. Two dots or dashes together may come back as one other character. */
static bool travels(int code, int before) {
    if (code < 0x80) {
        return isalnum(code) || (strchr(".-!?", code) && code != before);
    }
    return code > 0xBF && !message_is_space(code) && (code < 0x2000 || code > 0x206F);
}

/* Copies a string of Jansson's from after its opening quote, and returns what follows its closing one. */
static const char *put_string(Page *page, const char *from) {
    for (int before = 0; *from != '"';) {
        const char *start = from;
        int code = utf8_next(&from);
        char piece[sizeof "\\u0000"] = "";
        bool escape = code == '\\';
        code = escape ? *from++ : code;
        if (escape ? isalpha(code) : travels(code, before)) {
            memcpy(piece, start, (size_t)(from - start));
        } else {
            snprintf(piece, sizeof piece, "\\u%04x", (unsigned)code & 0xFFFFU);
        }
        layout_put(page, piece);
        before = code;
    }
    layout_put(page, "\"");
    return from + 1;
}

/* Puts the text up to and with the next comma between values. */
static const char *put_piece(Page *page, const char *from) {
    for (char mark = 0; *from && mark != ',';) {
        mark = *from++;
        layout_put(page, (char[]){mark, '\0'});
        from = mark == '"' ? put_string(page, from) : from;
    }
    return from;
}

char *message_text(const json_t *object) {
    char *compact = json_dumps(object, JSON_COMPACT);
    Page page = {0};
    Page piece = {0};
    size_t column = 0;
    for (const char *from = compact; from && *from; piece.size = 0) {
        from = put_piece(&piece, from);
        if (column > 0 && column + piece.size > LINE_WIDTH) {
            layout_put(&page, "\n");
            column = 0;
        }
        layout_put(&page, piece.text);
        column += piece.size;
    }
    layout_put(&page, "\n");
    free(piece.text);
    free(compact);
    return page.text;
}
