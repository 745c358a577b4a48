/* What the long computations of this folder share. */
#ifndef SIG_AI_EFFORT_H
#define SIG_AI_EFFORT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "system/vectorised.h"

/* Floats that are worked on at once. */
enum { PACK = 8 };
typedef float Pack __attribute__((vector_size(PACK * sizeof(float)), aligned(sizeof(float)), may_alias));

enum { CACHE_LINE = 64 };

static inline bool is_cancelled(const atomic_bool *cancel) {
    return cancel && atomic_load_explicit(cancel, memory_order_relaxed);
}

/* Not cleared, and NULL if there is no room. It is freed with free(). */
static inline void *allocate_aligned(size_t size) {
    return aligned_alloc(CACHE_LINE, (size / CACHE_LINE + 1) * CACHE_LINE);
}

#endif
