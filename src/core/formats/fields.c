#include "formats/fields.h"

#include <limits.h>
#include <math.h>

#include "base/memory.h"
#include "words/language.h"

enum { LONGEST_QUOTE = 60 };

bool fields_ok(const Fields *fields) {
    return !fields->reading->failed;
}

static Phrase placed(const Fields *fields, const char *cause) {
    const char *origin = fields->reading->origin;
    /* TRANSLATORS: a file, a place in it such as "obstacle 3", and a whole sentence on what is wrong. */
    return *fields->place ? phrase(_("%1$s, %2$s: %3$s"), origin, fields->place, cause)
                          : phrase(_("%1$s: %2$s"), origin, cause);
}

static void fail(Fields *fields, Trouble trouble, const char *cause) {
    if (fields_ok(fields)) {
        fields->reading->failed = true;
        report_error(fields->reading->report, trouble, placed(fields, cause).text);
    }
}

void fields_refuse(Fields *fields, const char *cause) {
    fail(fields, TROUBLE_CONTENT, cause);
}

void fields_warn(Fields *fields, const char *cause) {
    report_warning(fields->reading->report, placed(fields, cause).text);
}

static Phrase shortened(const char *text) {
    char start[LONGEST_QUOTE];
    utf8_copy(start, sizeof start, text);
    return phrase("%s%s", start, text[strlen(start)] ? "…" : "");
}

Phrase fields_quote(const json_t *value) {
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    Phrase quote = shortened(text ? text : "");
    free(text);
    return quote;
}

Fields fields_open(Reading *reading, json_t *object, const char *place) {
    Fields fields = {reading, .object = json_is_object(object) ? object : NULL};
    utf8_copy(fields.place, sizeof fields.place, place);
    if (object && !fields.object) {
        fields_refuse(
            &fields,
            phrase(_("This must be a set of keys in braces, not %s."), fields_quote(object).text).text);
    }
    return fields;
}

Fields fields_child(Fields *fields, const char *key) {
    json_t *value = fields_get(fields, key);
    if (value && !json_is_object(value)) {
        fields_refuse(
            fields,
            phrase(_("“%1$s” must be a set of keys in braces, not %2$s."), key, fields_quote(value).text).text);
    }
    return fields_open(fields->reading, value, fields->place);
}

void fields_close(Fields *fields) {
    const char *key;
    const json_t *value;
    json_object_foreach(fields->object, key, value) {
        bool unknown =
            fields_ok(fields) && keyword_find((Keywords){fields->known, fields->known_count}, key) < 0;
        if (unknown && report_is_full(fields->reading->report)) {
            report_warning(fields->reading->report, "");
        } else if (unknown) {
            fields_warn(fields,
                        phrase(_("The key “%s” is unknown here, and is ignored."), shortened(key).text).text);
        }
    }
}

json_t *fields_get(Fields *fields, const char *key) {
    bool just_asked = fields->known_count > 0 && fields->known[fields->known_count - 1] == key;
    if (!just_asked && fields->known_count < MAX_KNOWN_KEYS) {
        fields->known[fields->known_count++] = key;
    }
    json_t *found = NULL;
    const char *written;
    json_t *value;
    json_object_foreach(fields->object, written, value) {
        if (fields_ok(fields) && keyword_is(written, key)) {
            if (found) {
                fields_refuse(fields, phrase(_("The key %s is repeated."), phrase("\"%s\"", key).text).text);
            }
            found = value;
        }
    }
    return fields_ok(fields) && !json_is_null(found) ? found : NULL;
}

/* The likeliest cause is a misspelling, which the warning for an unknown key would come too late to show. */
void fields_require(Fields *fields, const char *key) {
    if (!fields_get(fields, key)) {
        fields_refuse(fields, phrase(_("The key “%s” is missing or misspelt."), key).text);
    }
}

void fields_header_up_to(Fields *fields, const char *format, int newest) {
    fields_require(fields, "format");
    fields_keyword(fields, "format", (Keywords){&format, 1}, 0);
    fields_require(fields, "version");
    int version = fields_int(fields, "version", 1, INT_MAX, 1);
    fields->reading->version = version;
    if (version > newest) {
        fail(fields, TROUBLE_NEWER,
             phrase(_("A newer Sig wrote this, in format version %1$d. This one reads version %2$d."), version,
                    newest)
                 .text);
    }
}

void fields_header(Fields *fields, const char *format) {
    fields_header_up_to(fields, format, FORMAT_VERSION);
}

bool fields_has_since(Fields *fields, const char *key, int version) {
    bool there = fields_get(fields, key);
    if (there && fields->reading->version < version) {
        fields_warn(
            fields,
            phrase(_("The key “%1$s” is ignored, because “version” is below %2$d."), key, version).text);
    }
    return there && fields->reading->version >= version;
}

void fields_value_needs(Fields *fields, const char *key, int version) {
    if (fields->reading->version < version) {
        Phrase quote = fields_quote(fields_get(fields, key));
        fields_refuse(
            fields,
            phrase(_("“%1$s” cannot be %2$s unless “version” is %3$d."), key, quote.text, version).text);
    }
}

/* Reads 12, 12.0 or "12" as a sign and a size. */
static bool whole_number(const json_t *value, bool *negative, uint64_t *size) {
    if (json_is_string(value)) {
        const char *text = keyword_skip_spaces(json_string_value(value));
        *negative = *text == '-';
        return keyword_number(text + *negative, size);
    }
    double number = json_number_value(value);
    *negative = number < 0;
    if (json_is_integer(value)) {
        uint64_t bits = (uint64_t)json_integer_value(value);
        *size = *negative ? ~bits + 1 : bits;
        return true;
    }
    bool exact = json_is_real(value) && fabs(number) <= 0x1p53 && number == floor(number);
    *size = exact ? (uint64_t)fabs(number) : 0;
    return exact;
}

static bool int_within(const json_t *value, int low, int high, int *number) {
    bool negative;
    uint64_t size;
    if (!whole_number(value, &negative, &size) || size > INT_MAX) {
        return false;
    }
    *number = negative ? -(int)size : (int)size;
    return *number >= low && *number <= high;
}

static int checked_int(Fields *fields, const char *key, const json_t *value, int low, int high, int fallback) {
    int number;
    if (int_within(value, low, high, &number)) {
        return number;
    }
    Phrase quote = fields_quote(value);
    Phrase cause =
        high == INT_MAX
            ? phrase(_("“%1$s” takes a whole number from %2$d up, not %3$s."), key, low, quote.text)
            : phrase(_("“%1$s” takes a whole number from %2$d to %3$d, not %4$s."), key, low, high, quote.text);
    fields_refuse(fields, cause.text);
    return fallback;
}

int fields_int(Fields *fields, const char *key, int low, int high, int fallback) {
    const json_t *value = fields_get(fields, key);
    return value ? checked_int(fields, key, value, low, high, fallback) : fallback;
}

int fields_required_int(Fields *fields, const char *key, int low, int high) {
    fields_require(fields, key);
    return fields_int(fields, key, low, high, low);
}

int fields_int_in_list(Fields *fields, const char *key, const json_t *value, int low, int high) {
    return checked_int(fields, key, value, low, high, low);
}

uint64_t fields_seed(Fields *fields, const char *key, uint64_t fallback) {
    const json_t *value = fields_get(fields, key);
    bool negative;
    uint64_t seed;
    if (value && whole_number(value, &negative, &seed) && !negative) {
        return seed;
    }
    if (value) {
        fields_refuse(fields, phrase(_("“%1$s” takes a whole number from 0 to 18446744073709551615, not %2$s."),
                                     key, fields_quote(value).text)
                                  .text);
    }
    return fallback;
}

static int checked_keyword(Fields *fields, const char *key, const json_t *value, Keywords keywords,
                           int fallback) {
    int found = json_is_string(value) ? keyword_find(keywords, json_string_value(value)) : -1;
    if (value && found < 0) {
        /* TRANSLATORS: a key, the value that it has, and a list of the English words that it may have. */
        fields_refuse(fields, phrase(_("“%1$s” cannot be %2$s. It takes: %3$s."), key, fields_quote(value).text,
                                     keyword_list(keywords).text)
                                  .text);
    }
    return found < 0 ? fallback : found;
}

bool fields_bool(Fields *fields, const char *key, bool fallback) {
    const json_t *value = fields_get(fields, key);
    return json_is_boolean(value)
               ? json_is_true(value)
               : checked_keyword(fields, key, value, (Keywords)KEYWORDS("false", "true"), fallback);
}

int fields_keyword(Fields *fields, const char *key, Keywords keywords, int fallback) {
    return checked_keyword(fields, key, fields_get(fields, key), keywords, fallback);
}

void fields_text(Fields *fields, const char *key, int limit, char *text) {
    const json_t *value = fields_get(fields, key);
    if (!value) {
        return;
    }
    const char *found = json_string_value(value);
    if (!found) {
        fields_refuse(
            fields,
            phrase(_("“%1$s” must be text in quotation marks, not %2$s."), key, fields_quote(value).text).text);
    } else if (utf8_length(found) > limit) {
        fields_refuse(fields, phrase(_("“%1$s” is too long. The limit in characters is %2$d, and it has %3$d."),
                                     key, limit, utf8_length(found))
                                  .text);
    } else {
        memcpy(text, found, strlen(found) + 1);
    }
}

json_t *fields_list(Fields *fields, const char *key) {
    json_t *value = fields_get(fields, key);
    if (value && !json_is_array(value)) {
        fields_refuse(fields, phrase(_("“%1$s” must be a list in square brackets, not %2$s."), key,
                                     fields_quote(value).text)
                                  .text);
        return NULL;
    }
    return value;
}

json_t *fields_sized_list(Fields *fields, const char *key, int least, int most) {
    json_t *list = fields_list(fields, key);
    int size = (int)json_array_size(list);
    if (list && (size < least || size > most)) {
        Phrase cause = least == most ? phrase(_("“%1$s” must list %2$d values, not %3$d."), key, most, size)
                                     : phrase(_("“%1$s” must list from %2$d to %3$d values, not %4$d."), key,
                                              least, most, size);
        fields_refuse(fields, cause.text);
        return NULL;
    }
    return list;
}
