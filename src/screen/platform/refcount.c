#include "platform/refcount.h"

#include <stdatomic.h>

#include "base/memory.h"

/* It stands just before the block. */
typedef struct {
    _Alignas(max_align_t) atomic_int holders;
} Header;

void *refcount_new(size_t size) {
    Header *header = memory_new(1, sizeof *header + size);
    atomic_init(&header->holders, 1);
    return header + 1;
}

void *refcount_new_unset(size_t size) {
    Header *header = memory_resize(NULL, 1, sizeof *header + size);
    atomic_init(&header->holders, 1);
    return header + 1;
}

void refcount_hold(void *block) {
    if (block) {
        ((Header *)block - 1)->holders++;
    }
}

void refcount_drop(void *block) {
    if (block && --((Header *)block - 1)->holders == 0) {
        free((Header *)block - 1);
    }
}
