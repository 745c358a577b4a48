/* Lists of small objects, as Sig's own files of scores have them. */
#ifndef SIG_FORMATS_LISTS_H
#define SIG_FORMATS_LISTS_H

#include "formats/fields.h"

typedef void ListReader(Fields *entry, int index, void *context);

/* Returns how many entries it has: none after a refusal. */
int list_read(Fields *fields, const char *key, int limit, ListReader *read, void *context);

/* Both are borrowed from what they were added to. */
json_t *list_add(json_t *object, const char *key);
json_t *list_add_entry(json_t *list);
/* These leave out a 0. An id is written as text, like a seed. */
void entry_set_figure(json_t *entry, const char *key, int value);
void entry_set_id(json_t *entry, const char *key, uint64_t id);

#endif
