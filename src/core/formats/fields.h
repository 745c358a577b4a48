/* Reading the keys of a JSON object as people write them, with messages that name the place and the cause.
 *
 * After the first error every call does nothing and gives its fallback, so a reader runs straight through and
 * asks fields_ok only before it relies on what it has read. A null counts as a missing key. */
#ifndef SIG_FORMATS_FIELDS_H
#define SIG_FORMATS_FIELDS_H

#include <jansson.h>

#include "formats/keywords.h"
#include "formats/report.h"

enum { FORMAT_VERSION = 1, MAX_KNOWN_KEYS = 64, PLACE_SIZE = 256 };

/* One file being read. */
typedef struct {
    const char *origin;
    Report *report;
    bool failed;
    int version; /* of the last header that was read */
} Reading;

typedef struct {
    Reading *reading;
    json_t *object;         /* borrowed; NULL reads as empty */
    char place[PLACE_SIZE]; /* "obstacle 3", or empty */
    const char *known[MAX_KNOWN_KEYS];
    int known_count;
} Fields;

Fields fields_open(Reading *reading, json_t *object, const char *place);
/* The object under a key, at the same place. Its `object` is NULL if there is none. */
Fields fields_child(Fields *fields, const char *key);
/* Warns of each key that was never asked for. */
void fields_close(Fields *fields);

bool fields_ok(const Fields *fields);
void fields_refuse(Fields *fields, const char *cause);
void fields_warn(Fields *fields, const char *cause);
/* A value as a message quotes it, cut short if it is long. */
Phrase fields_quote(const json_t *value);

/* Borrowed; NULL if it is missing. */
json_t *fields_get(Fields *fields, const char *key);
void fields_require(Fields *fields, const char *key);
/* Checks "format" and "version". */
void fields_header(Fields *fields, const char *format);
/* The same for a format that has later versions. */
void fields_header_up_to(Fields *fields, const char *format, int newest);
/* Whether the key is there to be read. In a file from before that version it is ignored, with a warning. */
bool fields_has_since(Fields *fields, const char *key, int version);
/* Refuses the key's value in a file from before that version. */
void fields_value_needs(Fields *fields, const char *key, int version);

int fields_int(Fields *fields, const char *key, int low, int high, int fallback);
int fields_required_int(Fields *fields, const char *key, int low, int high);
/* For one value in the list under `key`; `low` is the fallback. */
int fields_int_in_list(Fields *fields, const char *key, const json_t *value, int low, int high);
uint64_t fields_seed(Fields *fields, const char *key, uint64_t fallback);
bool fields_bool(Fields *fields, const char *key, bool fallback);
int fields_keyword(Fields *fields, const char *key, Keywords keywords, int fallback);
/* `text` has room for `limit` characters of any size, and is left alone if the key is missing. */
void fields_text(Fields *fields, const char *key, int limit, char *text);
/* Borrowed; NULL, which Jansson takes for an empty list, if it is missing. */
json_t *fields_list(Fields *fields, const char *key);
/* The same, refused unless it has so many values. */
json_t *fields_sized_list(Fields *fields, const char *key, int least, int most);

#endif
