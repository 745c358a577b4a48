/* Building JSON and laying it out for people to edit: one key, player or obstacle a line. */
#ifndef SIG_FORMATS_JSON_LAYOUT_H
#define SIG_FORMATS_JSON_LAYOUT_H

#include <jansson.h>

#include "formats/keywords.h"

/* Text that grows. Start with {0}; the caller frees `text`. */
typedef struct {
    char *text;
    size_t size;
    size_t capacity;
} Page;

/* An object with "format" and "version", for the caller to json_decref. */
json_t *layout_header(const char *format);
void layout_set_int(json_t *object, const char *key, int value);
void layout_set_bool(json_t *object, const char *key, bool value);
void layout_set_keyword(json_t *object, const char *key, Keywords keywords, int value);
/* Keeps `limit` characters and drops broken bytes, so that whatever is saved can be loaded. */
void layout_set_text(json_t *object, const char *key, const char *text, int limit);

void layout_put(Page *page, const char *text);
/* Writes the object short of its closing brace, so that more keys can follow. */
void layout_begin(Page *page, json_t *object);
/* Closes it, and returns the text. */
char *layout_end(Page *page);
/* The whole object, for the caller to free(). */
char *layout_text(json_t *object);

#endif
