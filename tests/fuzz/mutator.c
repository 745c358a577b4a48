/* Nearly every change of bytes breaks JSON before our readers see it, so half the changes are made to its
 * values instead: one is dropped, doubled, changed, or replaced by another from the same file. */
#include <jansson.h>

#include "base/memory.h"
#include "rules/random.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

typedef struct {
    json_t *parent;
    const char *key; /* NULL in a list */
    size_t index;
    json_t *value;
} Member;

/* Leaves each member in `chosen` with an equal chance. */
static void choose(json_t *parent, Random *random, int *seen, Member *chosen) {
    const char *key;
    size_t index;
    json_t *value;
    json_object_foreach(parent, key, value) {
        *chosen = random_below(random, ++*seen) ? *chosen : (Member){parent, key, 0, value};
        choose(value, random, seen, chosen);
    }
    json_array_foreach(parent, index, value) {
        *chosen = random_below(random, ++*seen) ? *chosen : (Member){parent, NULL, index, value};
        choose(value, random, seen, chosen);
    }
}

static Member any_member(json_t *root, Random *random) {
    Member chosen = {0};
    choose(root, random, &(int){0}, &chosen);
    return chosen;
}

static json_t *changed(const json_t *value, Random *random) {
    if (!json_is_string(value)) {
        int reach = random_below(random, 4) ? 3 : 400;
        return json_integer(json_integer_value(value) % 1000 + random_between(random, -reach, reach));
    }
    char text[512] = "";
    size_t size = strnlen(json_string_value(value), sizeof text);
    memcpy(text, json_string_value(value), size);
    return json_stringn(text, LLVMFuzzerMutate((uint8_t *)text, size, sizeof text));
}

static void mutate(json_t *root, Random *random) {
    Member target = any_member(root, random);
    Member donor = any_member(root, random);
    int choice = random_below(random, 6);
    if (choice == 0) {
        json_object_del(target.parent, target.key);
        json_array_remove(target.parent, target.index);
    } else if (choice == 1 && target.key) {
        json_object_set_new(target.parent, donor.key, json_deep_copy(donor.value));
    } else if (choice == 1) {
        json_array_append_new(target.parent, json_deep_copy(target.value));
    } else {
        json_t *value = choice == 2 ? json_deep_copy(donor.value) : changed(target.value, random);
        (void)(target.key ? json_object_set_new(target.parent, target.key, value)
                          : json_array_set_new(target.parent, target.index, value));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Random random = random_seeded(seed);
    json_t *root = random_below(&random, 2) ? json_loadb((const char *)data, size, 0, NULL) : NULL;
    char *text = NULL;
    if (root) {
        mutate(root, &random);
        text = json_dumps(root, JSON_COMPACT);
        json_decref(root);
    }
    if (text && strlen(text) <= room) {
        size = strlen(text);
        memcpy(data, text, size);
    } else {
        size = LLVMFuzzerMutate(data, size, room);
    }
    free(text);
    return size;
}
