#include "formats/source.h"

#include "base/memory.h"
#include "formats/document.h"
#include "formats/keywords.h"
#include "formats/message.h"
#include "formats/stroke_file.h"
#include "words/language.h"

/* A parsed value takes up to 80 times the room of its text, so they are weighed while parsing. The limit has
 * room for the longest game, on a track whose every picture is a list of single dots. */
enum { OBJECT_WEIGHT = 4, DOT_WEIGHT = OBJECT_WEIGHT + 5, WEIGHT_OF_THE_REST = 300000 };
enum { MAX_VALUES = MAX_ACTIONS + MAX_HOLES * MOST_LISTED_POINTS * DOT_WEIGHT + WEIGHT_OF_THE_REST };
/* A number of this many digits may overflow the parser, though a seed can have them. */
enum { LONG_NUMBER = 19, LONGEST_NUMBER = 24, LONGEST_STEP = LONGEST_NUMBER + 2 };

typedef struct {
    const char *origin;
    Report *report;
    const char *text; /* from message_lines */
    int values;
} Message;

typedef enum { OUTSIDE, IN_STRAIGHT_QUOTES, IN_CURLY_QUOTES } Quoting;

/* Hands Jansson the text from one brace on, mended, for as long as it asks for more. */
typedef struct {
    Message *message;
    const char *from;
    char *to;
    Quoting quoting;
    bool escaped;
    int word;       /* bytes since the string's last space */
    int lines_owed; /* line ends taken out of a string, put back after it so that lines keep their numbers */
} Feed;

static void refuse(const Message *message, int line, const char *cause) {
    /* TRANSLATORS: a file, the number of a line in it, and a whole sentence on what is wrong there. */
    Phrase words = line > 0 ? phrase(_("%1$s, line %2$d: %3$s"), message->origin, line, cause)
                            : phrase(_("%1$s: %2$s"), message->origin, cause);
    report_error(message->report, TROUBLE_CONTENT, words.text);
}

static int line_of(const Message *message, const char *place) {
    int line = 1;
    for (const char *at = message->text; at < place; at++) {
        line += *at == '\n';
    }
    return line;
}

static bool is_quote(int code) {
    return code == '"' || (code >= 0x201C && code <= 0x201F);
}

/* The first character that is not a space or a line end, which *text steps past; 0 at the end. */
static int next_mark(const char **text) {
    int code = ' ';
    while (code == '\n' || message_is_space(code)) {
        code = **text ? utf8_next(text) : 0;
    }
    return code;
}

static void put(Feed *feed, const char *bytes, size_t size) {
    while (size-- > 0) {
        *feed->to++ = *bytes++;
    }
}

/* Curly quotes may also stand inside a string, so one closes it only where JSON goes on. */
static bool closes(const Feed *feed, int code) {
    const char *after = feed->from;
    if (code == '"' || feed->quoting != IN_CURLY_QUOTES || !is_quote(code)) {
        return code == '"';
    }
    int mark = next_mark(&after);
    return mark == ':' || mark == ',' || mark == '}' || mark == ']';
}

static void mend_inside(Feed *feed, const char *start, int code) {
    if (code == '\n') {
        bool was_space = feed->word > 0 && feed->word < MESSAGE_LONG_WORD;
        put(feed, " ", was_space);
        feed->word = was_space ? 0 : feed->word;
        feed->lines_owed++;
        return;
    }
    if (feed->escaped ? is_quote(code) : closes(feed, code)) {
        put(feed, "\"", 1);
        feed->quoting = feed->escaped ? feed->quoting : OUTSIDE;
    } else {
        put(feed, start, (size_t)(feed->from - start));
    }
    feed->word = code == ' ' ? 0 : feed->word + (int)(feed->from - start);
    feed->escaped = code == '\\' && !feed->escaped;
}

/* Most of a string needs no mending. */
static void copy_plain(Feed *feed, const char *full) {
    const char *from = feed->from;
    char *to = feed->to;
    int word = feed->word;
    for (; to < full && *from >= ' ' && *from < '}' && *from != '"' && *from != '\\'; from++) {
        word = *from == ' ' ? 0 : word + 1;
        *to++ = *from;
    }
    feed->from = from;
    feed->to = to;
    feed->word = word;
}

static void mend_outside(Feed *feed, const char *start, int code) {
    size_t digits =
        code >= '1' && code <= '9' && !strchr("0123456789-.", start[-1]) ? strspn(start, "0123456789") : 0;
    if (is_quote(code)) {
        put(feed, "\"", 1);
        feed->quoting = code == '"' ? IN_STRAIGHT_QUOTES : IN_CURLY_QUOTES;
        feed->word = 0;
    } else if (message_is_space(code)) {
        put(feed, " ", 1);
    } else if (digits >= LONG_NUMBER && digits <= LONGEST_NUMBER && start[digits] != '.') {
        /* Its readers take it just as well in quotes. */
        put(feed, "\"", 1);
        put(feed, start, digits);
        put(feed, "\"", 1);
        feed->from = start + digits;
    } else {
        put(feed, start, (size_t)(feed->from - start));
        feed->message->values += code == '{' ? OBJECT_WEIGHT : code == ',' || code == '[';
    }
}

/* Stops at each closing brace, so that `from` is just past the object when Jansson has the whole of it. */
static size_t feed_parser(void *buffer, size_t size, void *data) {
    Feed *feed = data;
    feed->to = buffer;
    const char *full = feed->to + size - LONGEST_STEP;
    for (int code = 0; code != '}' && *feed->from && feed->to < full && feed->message->values <= MAX_VALUES;) {
        if (feed->quoting == OUTSIDE && feed->lines_owed > 0) {
            put(feed, "\n", 1);
            feed->lines_owed--;
            continue;
        }
        const char *start = feed->from;
        code = (unsigned char)*start < 0x80 ? *feed->from++ : utf8_next(&feed->from);
        (feed->quoting == OUTSIDE ? mend_outside : mend_inside)(feed, start, code);
        if (feed->quoting != OUTSIDE && !feed->escaped) {
            copy_plain(feed, full);
        }
    }
    return (size_t)(feed->to - (char *)buffer);
}

/* Jansson's own account is in English, and ends with the text at fault in quotes. */
static Phrase syntax_cause(const json_error_t *error) {
    const char *near = strstr(error->text, " near '");
    Phrase found = near ? phrase("%.*s", (int)strlen(near) - 8, near + 7) : phrase("…");
    if (strcmp(found.text, "/") == 0) {
        return phrase("%s", _("The JSON is broken: it may not hold comments."));
    }
    switch (json_error_code(error)) {
    case json_error_invalid_utf8:
        return phrase("%s", _("This text is not in UTF-8 or UTF-16. Save it again as UTF-8."));
    case json_error_premature_end_of_input:
        return phrase("%s", _("The JSON is broken: it stops too soon, as if its end were cut off."));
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

/* Parses the object that opens at *at, and steps past it. */
static json_t *parse_object(Message *message, const char **at) {
    Feed feed = {message, *at, .quoting = OUTSIDE};
    json_error_t error;
    json_t *object =
        json_load_callback(feed_parser, &feed, JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &error);
    const char *after = feed.from;
    if (message->values > MAX_VALUES) {
        refuse(message, 0, _("This holds far too much: more values than the largest track or game can have."));
    } else if (!object) {
        refuse(message, line_of(message, *at) + error.line - 1, syntax_cause(&error).text);
    } else if (next_mark(&after) == ',' && is_quote(next_mark(&after))) {
        /* A brace too many has cut it short, and the keys that follow would be lost in silence. */
        refuse(message, line_of(message, feed.from),
               phrase(_("The JSON is broken: “%s” comes after its closing brace."), ",").text);
    } else {
        *at = feed.from;
        return object;
    }
    json_decref(object);
    return NULL;
}

/* The next brace that opens an object, rather than a smiley or an aside. */
static const char *find_object(const char *text) {
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{')) {
        const char *after = brace + 1;
        int mark = next_mark(&after);
        if (is_quote(mark) || mark == '}') {
            return brace;
        }
    }
    return NULL;
}

static bool names_format(json_t *object) {
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        if (keyword_is(key, "format")) {
            return true;
        }
    }
    return false;
}

/* No whole object names a format. The brace that was most likely meant to open one gives the truest cause. */
static json_t *parse_likeliest(Message *message) {
    const char *name = strstr(message->text, "sig-");
    const char *brace = name ? NULL : find_object(message->text);
    for (const char *at = message->text; name && at < name; at++) {
        brace = *at == '{' ? at : brace;
    }
    if (brace) {
        return parse_object(message, &brace);
    }
    const char *text = message->text;
    refuse(message, 0,
           !next_mark(&text) ? _("It is empty.")
           : name && strchr(name, '}')
               ? _("The JSON is broken: its beginning is cut off.")
               : _("This is not one of Sig's files: those are JSON, and begin with “{”."));
    return NULL;
}

static json_t *parse_message(Message *message) {
    for (const char *at = find_object(message->text); at; at = find_object(at)) {
        json_t *object = parse_object(message, &at);
        if (object && !names_format(object)) {
            json_decref(object);
            continue;
        }
        const char *second = object ? find_object(at) : NULL;
        if (second && strstr(second, "sig-")) {
            report_warning(
                message->report,
                phrase(_("%s holds more than one track or game. Only the first was read."), message->origin)
                    .text);
        }
        return object;
    }
    return parse_likeliest(message);
}

json_t *source_parse(const char *bytes, size_t size, const char *origin, Report *report) {
    if (size > MAX_FILE_SIZE) {
        report_unreadable(report, origin, FILE_TOO_LARGE);
        return NULL;
    }
    char *text = message_lines(bytes, size);
    Message message = {origin, report, text, 0};
    if (!text) {
        refuse(&message, 0, _("This is not one of Sig's files: it is not text."));
        return NULL;
    }
    json_t *root = parse_message(&message);
    free(text);
    return root;
}
