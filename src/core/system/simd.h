/* Vector arithmetic, and memory aligned for it. */
#ifndef SIG_SYSTEM_SIMD_H
#define SIG_SYSTEM_SIMD_H

#include <stdlib.h>

#include "system/os.h"
#include "system/vectorised.h"

/* Floats that are worked on at once. */
enum { PACK = 8 };
typedef float Pack __attribute__((vector_size(PACK * sizeof(float)), aligned(sizeof(float)), may_alias));

enum { CACHE_LINE = 64 };

/* Not cleared, and NULL if there is no room. It is freed with free_aligned. */
static inline void *allocate_aligned(size_t size) {
    return os_allocate_aligned(CACHE_LINE, (size / CACHE_LINE + 1) * CACHE_LINE);
}

static inline void free_aligned(void *block) {
    os_free_aligned(block);
}

#endif
