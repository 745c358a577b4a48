/* The flag by which long work is told to stop. */
#ifndef SIG_SYSTEM_CANCEL_H
#define SIG_SYSTEM_CANCEL_H

#include <stdatomic.h>
#include <stdbool.h>

/* NULL is never cancelled. */
static inline bool is_cancelled(const atomic_bool *cancel) {
    return cancel && atomic_load_explicit(cancel, memory_order_relaxed);
}

#endif
