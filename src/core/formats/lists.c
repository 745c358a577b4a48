#include "formats/lists.h"

#include <inttypes.h>

#include "formats/json_layout.h"
#include "words/language.h"

int list_read(Fields *fields, const char *key, int limit, ListReader *read, void *context) {
    json_t *list = fields_list(fields, key);
    int count = (int)json_array_size(list);
    if (count > limit) {
        fields_refuse(fields, phrase(_("“%1$s” may list at most %2$d, not %3$d."), key, limit, count).text);
    }
    for (int i = 0; i < count && fields_ok(fields); i++) {
        char place[PLACE_SIZE];
        snprintf(place, sizeof place, "%s %d", key, i + 1);
        Fields entry = fields_open(fields->reading, json_array_get(list, (size_t)i), place);
        read(&entry, i, context);
        fields_close(&entry);
    }
    return fields_ok(fields) ? count : 0;
}

json_t *list_add(json_t *object, const char *key) {
    json_t *list = json_array();
    json_object_set_new(object, key, list);
    return list;
}

json_t *list_add_entry(json_t *list) {
    json_t *entry = json_object();
    json_array_append_new(list, entry);
    return entry;
}

void entry_set_figure(json_t *entry, const char *key, int value) {
    if (value != 0) {
        layout_set_int(entry, key, value);
    }
}

void entry_set_id(json_t *entry, const char *key, uint64_t id) {
    if (id != 0) {
        json_object_set_new(entry, key, json_sprintf("%" PRIu64, id));
    }
}
