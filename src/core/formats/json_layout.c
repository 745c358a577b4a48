#include "formats/json_layout.h"

#include "base/memory.h"
#include "formats/fields.h"

json_t *layout_header(const char *format) {
    return json_pack("{s:s, s:i}", "format", format, "version", FORMAT_VERSION);
}

void layout_set_int(json_t *object, const char *key, int value) {
    json_object_set_new(object, key, json_integer(value));
}

void layout_set_bool(json_t *object, const char *key, bool value) {
    json_object_set_new(object, key, json_boolean(value));
}

void layout_set_keyword(json_t *object, const char *key, Keywords keywords, int value) {
    json_object_set_new(object, key, json_string(keywords.words[value]));
}

static int put_bytes(const char *bytes, size_t size, void *context) {
    Page *page = context;
    if (page->size + size >= page->capacity) {
        page->capacity = 2 * (page->size + size) + 1;
        page->text = memory_resize(page->text, page->capacity, 1);
    }
    memcpy(page->text + page->size, bytes, size);
    page->size += size;
    page->text[page->size] = '\0';
    return 0;
}

void layout_put(Page *page, const char *text) {
    put_bytes(text, strlen(text), page);
}

void layout_set_text(json_t *object, const char *key, const char *text, int limit) {
    Page sound = {0};
    for (int count = 0; *text && count < limit; count++) {
        const char *start = text;
        if (utf8_next(&text) != UTF8_BROKEN) {
            put_bytes(start, (size_t)(text - start), &sound);
        }
    }
    json_object_set_new(object, key, json_string(sound.text ? sound.text : ""));
    free(sound.text);
}

static void put_line(Page *page, int depth) {
    layout_put(page, "\n");
    for (int i = 0; i < depth; i++) {
        layout_put(page, "  ");
    }
}

/* A list of objects takes several lines, and so does whatever holds one. */
static bool is_tall(json_t *value) {
    const char *key;
    json_t *member;
    json_object_foreach(value, key, member) {
        if (is_tall(member)) {
            return true;
        }
    }
    return json_is_object(json_array_get(value, 0));
}

static void put_value(Page *page, json_t *value, int depth);

static void put_members(Page *page, json_t *object, int depth) {
    const char *before = "{";
    const char *key;
    json_t *member;
    json_object_foreach(object, key, member) {
        json_t *quoted = json_string(key);
        layout_put(page, before);
        put_line(page, depth + 1);
        put_value(page, quoted, depth + 1);
        layout_put(page, ": ");
        put_value(page, member, depth + 1);
        json_decref(quoted);
        before = ",";
    }
}

static void put_value(Page *page, json_t *value, int depth) {
    /* Sig's own files go no deeper; a user's unknown keys may, and their indents must not swell the file. */
    enum { DEEPEST = 4 };
    /* Packed, the most that the pictures of a track can hold stays within the limit of a file. */
    enum { MANY_STROKES = 50 };
    bool packed = json_array_size(value) > MANY_STROKES && json_object_get(json_array_get(value, 0), "nib");
    if (depth > DEEPEST || packed || !is_tall(value)) {
        json_dump_callback(value, put_bytes, page, JSON_ENCODE_ANY | (packed ? JSON_COMPACT : 0));
        return;
    }
    put_members(page, value, depth);
    for (size_t i = 0; i < json_array_size(value); i++) {
        layout_put(page, i == 0 ? "[" : ",");
        put_line(page, depth + 1);
        put_value(page, json_array_get(value, i), depth + 1);
    }
    put_line(page, depth);
    layout_put(page, json_is_object(value) ? "}" : "]");
}

void layout_begin(Page *page, json_t *object) {
    put_members(page, object, 0);
}

char *layout_end(Page *page) {
    layout_put(page, "\n}\n");
    return page->text;
}

char *layout_text(json_t *object) {
    Page page = {0};
    layout_begin(&page, object);
    return layout_end(&page);
}
