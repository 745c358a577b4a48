#include "formats/code.h"

#define ZLIB_CONST
#include <zlib.h>

#include "base/memory.h"
#include "formats/message.h"
#include "words/phrase.h"

static const char OPENING[] = "SIG(";
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* No word is as long as LONGEST_WORD. Each try may inflate a whole file's worth. */
enum { OPENING_LENGTH = sizeof OPENING - 1, LONGEST_WORD = 40, MOST_TRIES = 8 };

void code_put(Page *page, const json_t *object) {
    char *json = json_dumps(object, JSON_COMPACT);
    uLongf size = compressBound(strlen(json));
    Bytef *packed = memory_new(size + 1, 1);
    compress2(packed, &size, (const Bytef *)json, strlen(json), Z_BEST_COMPRESSION);
    packed[size] = 0;
    layout_put(page, OPENING);
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        int pair = packed[bit / 8] << 8 | packed[bit / 8 + 1];
        layout_put(page, (char[]){DIGITS[pair >> (10 - bit % 8) & 63], '\0'});
    }
    layout_put(page, ")");
    free(packed);
    free(json);
}

/* Steps past white space and marks of quoting, and past the character that it returns: 0 at the end. */
static int next_mark(const char **text) {
    int code = ' ';
    while (code == '\n' || code == '>' || code == '|' || message_is_space(code)) {
        code = **text ? utf8_next(text) : 0;
    }
    return code;
}

static int digit_of(int code) {
    const char *digit = code > 0 && code < 0x80 ? strchr(DIGITS, code) : NULL;
    return digit ? (int)(digit - DIGITS) : -1;
}

/* What follows the next opening, which a line's end may have broken like any other part; or NULL. */
static const char *after_opening(const char *text) {
    for (const char *start = strchr(text, OPENING[0]); start; start = strchr(start + 1, OPENING[0])) {
        const char *at = start + 1;
        int matched = 1;
        while (matched < OPENING_LENGTH && next_mark(&at) == OPENING[matched]) {
            matched++;
        }
        if (matched == OPENING_LENGTH) {
            return at;
        }
    }
    return NULL;
}

static Decoded unpack(const Bytef *packed, size_t size, size_t largest) {
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size};
    char *json = NULL;
    int status = inflateInit(&stream);
    for (size_t room = 1024 + 4 * size; status == Z_OK && stream.total_out <= largest; room *= 2) {
        room = room <= largest ? room : largest + 1;
        json = memory_resize(json, room, 1);
        stream.next_out = (Bytef *)json + stream.total_out;
        stream.avail_out = (uInt)(room - stream.total_out);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    if (status == Z_STREAM_END && stream.avail_in == 0 && stream.total_out <= largest) {
        return (Decoded){CODE_SOUND, json, stream.total_out};
    }
    free(json);
    return (Decoded){stream.total_out > largest ? CODE_TOO_LARGE : CODE_ALTERED};
}

static Decoded decode(const char *text, size_t largest) {
    Bytef *packed = memory_new(strlen(text) + 1, 1);
    size_t size = 0;
    unsigned held = 0;
    int bits = 0;
    int mark = next_mark(&text);
    for (; digit_of(mark) >= 0; mark = next_mark(&text)) {
        held = held << 6 | (unsigned)digit_of(mark);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            packed[size++] = (Bytef)(held >> bits);
            held &= (1U << bits) - 1;
        }
    }
    while (mark == '=') {
        mark = next_mark(&text);
    }
    Decoded decoded = {mark == ')' || strchr(text, ')') ? CODE_ALTERED : CODE_CUT};
    if (mark == ')' && held == 0 && bits < 6) {
        decoded = unpack(packed, size, largest);
        decoded.more = after_opening(text) != NULL;
    }
    free(packed);
    return decoded;
}

/* Whether a long run of digits comes to a closing bracket, on its line or the next. */
static bool has_tail(const char *text) {
    for (size_t run = 0; *text; text++) {
        if (*text == ')' && run > LONGEST_WORD) {
            return true;
        }
        run = *text == '\n' ? run : digit_of(*text) >= 0 ? run + 1 : 0;
    }
    return false;
}

Decoded code_find(const char *text, size_t largest) {
    const char *code = after_opening(text);
    Decoded first = {!code && has_tail(text) ? CODE_HEADLESS : CODE_NONE};
    for (int tries = 0; code && tries < MOST_TRIES; tries++, code = after_opening(code)) {
        Decoded decoded = decode(code, largest);
        if (decoded.state == CODE_SOUND) {
            return decoded;
        }
        first = tries == 0 ? decoded : first;
    }
    return first;
}
