/* Allocation that cannot fail. Every action is already saved, so with no memory left it is safest to stop. */
#ifndef SIG_BASE_MEMORY_H
#define SIG_BASE_MEMORY_H

#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(array)[0]))

/* Zeroed. All these results are freed with free(). */
__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_copy(const void *block, size_t size);
__attribute__((returns_nonnull)) char *memory_text(const char *text);

#endif
