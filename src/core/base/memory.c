#include "base/memory.h"

static void *checked(void *block) {
    if (!block) {
        abort();
    }
    return block;
}

void *memory_new(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size) {
    return checked(realloc(block, (count ? count : 1) * size));
}

void *memory_copy(const void *block, size_t size) {
    return memcpy(memory_resize(NULL, 1, size), block, size);
}

char *memory_text(const char *text) {
    return checked(strdup(text));
}
