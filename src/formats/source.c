#include "formats/source.h"

#include <iconv.h>

#include "formats/document.h"
#include "rules/memory.h"
#include "words/language.h"

/* A parsed value takes up to 80 times the room of its text, so their number is limited before parsing. */
enum { MAX_VALUES = MAX_ACTIONS + MAX_ACTIONS / 4 };
/* A number of this many digits may overflow the parser, though a seed can have them. */
enum { LONG_NUMBER = 19 };

typedef struct {
    const char *origin;
    Report *report;
    const char *from; /* the next character to read */
    char *to;         /* where the plain JSON goes on */
    int line;
    int values;
} Source;

static void refuse(const Source *source, int line, const char *cause) {
    /* TRANSLATORS: a file, the number of a line in it, and a whole sentence on what is wrong there. */
    Phrase message = line > 0 ? phrase(_("%1$s, line %2$d: %3$s"), source->origin, line, cause)
                              : phrase(_("%1$s: %2$s"), source->origin, cause);
    report_error(source->report, TROUBLE_CONTENT, message.text);
}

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

/* With the no-break and invisible spaces, the direction marks and the end-of-file mark of DOS. */
static bool is_space(int code) {
    return code == ' ' || code == '\t' || code == 0x1A || code == 0xA0 || (code >= 0x2000 && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202F) || (code >= 0x2060 && code <= 0x2069) || code == 0x3000 ||
           code == 0xFEFF;
}

/* Reads a character. Every kind of line end comes back as one '\n'. */
static int next(Source *source) {
    int code = utf8_next(&source->from);
    if (!is_line_end(code)) {
        return code;
    }
    source->from += code == '\r' && *source->from == '\n';
    source->line++;
    return '\n';
}

static void put(Source *source, const char *bytes, size_t size) {
    memcpy(source->to, bytes, size);
    source->to += size;
}

/* Skips to the inside of a code fence, if one comes before the JSON. Returns its character, or 0. */
static char open_fence(Source *source) {
    const char *fence = source->from;
    while (*(fence += strcspn(fence, "`~{")) == '~' && strncmp(fence, "~~~", 3) != 0) {
        fence++;
    }
    if (*fence != '`' && *fence != '~') {
        return 0;
    }
    while (source->from < fence) {
        if (next(source) == '\n') {
            put(source, "\n", 1);
        }
    }
    source->from += strspn(source->from, "`~");
    source->from += strcspn(source->from, "{\r\n`");
    return *fence;
}

/* Copies a quoted text as it is, from after its opening quote. */
static void copy_text(Source *source) {
    const char *end = source->from;
    while (*(end += strcspn(end, "\"\\")) == '\\') {
        end += end[1] ? 2 : 1;
    }
    end += *end == '"';
    put(source, source->from - 1, (size_t)(end - source->from) + 1);
    source->from = end;
}

/* Copies a number or a bare word. A long whole number is quoted, which its readers take just as well. */
static void copy_word(Source *source, const char *start) {
    size_t length = strspn(start, "0123456789+-.eE");
    bool quoted = length >= LONG_NUMBER && strspn(start, "0123456789") == length;
    put(source, "\"", quoted);
    put(source, start, length);
    put(source, "\"", quoted);
    source->from = start + length;
}

/* Copies the JSON, changing only what lies between its values. Lines keep their numbers. */
static bool copy_json(Source *source) {
    char fence = open_fence(source);
    /* Any other text is told that it is not JSON, rather than what is wrong with it as JSON. */
    bool looks_like_json = strchr(source->from, '{') != NULL;
    while (*source->from && *source->from != fence) {
        const char *start = source->from;
        int code = next(source);
        if (code == '"') {
            copy_text(source);
        } else if (code == '\n' || is_space(code)) {
            put(source, code == '\n' ? "\n" : " ", 1);
        } else if (code == '-' || (code >= '0' && code <= '9')) {
            copy_word(source, start);
        } else if (code >= 0x2018 && code <= 0x201F && looks_like_json) {
            refuse(source, source->line, _("The quotation marks here are curly. Make them straight: \"."));
            return false;
        } else if (code == '/' && (*source->from == '/' || *source->from == '*') && looks_like_json) {
            refuse(source, source->line, _("The JSON is broken: it may not hold comments."));
            return false;
        } else {
            put(source, start, (size_t)(source->from - start));
            source->values += code == ',' || code == '[' || code == '{';
        }
    }
    if (source->values > MAX_VALUES) {
        refuse(source, 0, _("This holds far too much. A game has 200,000 actions at most."));
    }
    return source->values <= MAX_VALUES;
}

/* Jansson's own account is in English, and ends with the text at fault in quotes. */
static Phrase syntax_cause(const json_error_t *error) {
    const char *near = strstr(error->text, " near '");
    Phrase found = near ? phrase("%.*s", (int)strlen(near) - 8, near + 7) : phrase("…");
    switch (json_error_code(error)) {
    case json_error_invalid_utf8:
        return phrase("%s", _("This text is not in UTF-8 or UTF-16. Save it again as UTF-8."));
    case json_error_premature_end_of_input:
        return phrase("%s", _("The JSON is broken: it stops too soon, as if its end were cut off."));
    case json_error_end_of_input_expected:
        return phrase(_("The JSON is broken: “%s” comes after its closing brace."), found.text);
    case json_error_duplicate_key: return phrase(_("The key %s is repeated."), found.text);
    case json_error_numeric_overflow: return phrase(_("The number %s is out of range."), found.text);
    case json_error_stack_overflow: return phrase("%s", _("The JSON is nested too deeply."));
    case json_error_null_character:
    case json_error_null_byte_in_key: return phrase("%s", _("Text may not hold the character \\u0000."));
    default:
        return phrase(
            _("The JSON is broken near “%s”. Look for a missing or extra comma, quotation mark or bracket."),
            found.text);
    }
}

static json_t *parse_plain(const Source *source, const char *plain) {
    char first = plain[strspn(plain, " \n")];
    if (!first) {
        refuse(source, 0, _("It is empty."));
        return NULL;
    }
    if (first != '{') {
        refuse(source, 1, _("This is not one of Sig's files: those are JSON, and begin with “{”."));
        return NULL;
    }
    json_error_t error;
    json_t *root = json_loads(plain, JSON_REJECT_DUPLICATES, &error);
    if (!root) {
        refuse(source, error.line, syntax_cause(&error).text);
    }
    return root;
}

json_t *source_parse(const char *bytes, size_t size, const char *origin, Report *report) {
    if (size > MAX_FILE_SIZE) {
        report_unreadable(report, origin, FILE_TOO_LARGE);
        return NULL;
    }
    Source source = {origin, report, .line = 1};
    char *text = decode(bytes, size);
    if (!text) {
        refuse(&source, 0, _("This is not one of Sig's files: it is not text."));
        return NULL;
    }
    size_t length = strlen(text);
    char *plain = memory_new(length + 2 * (length / LONG_NUMBER) + 1, 1);
    source.from = text;
    source.to = plain;
    bool copied = copy_json(&source);
    free(text);
    json_t *root = copied ? parse_plain(&source, plain) : NULL;
    free(plain);
    return root;
}
