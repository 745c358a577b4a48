/* Blocks of memory with several holders, on any thread. The last to let go frees the block. */
#ifndef SIG_PLATFORM_REFCOUNT_H
#define SIG_PLATFORM_REFCOUNT_H

#include <stddef.h>

/* Zeroed, and held once. */
__attribute__((returns_nonnull)) void *refcount_new(size_t size);
__attribute__((returns_nonnull)) void *refcount_new_unset(size_t size);
/* Both ignore NULL. */
void refcount_hold(void *block);
void refcount_drop(void *block);

#endif
