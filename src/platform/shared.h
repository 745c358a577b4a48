/* Blocks of memory with several holders, on any thread. The last to let go frees the block. */
#ifndef SIG_PLATFORM_SHARED_H
#define SIG_PLATFORM_SHARED_H

#include <stddef.h>

/* Zeroed, and held once. */
__attribute__((returns_nonnull)) void *shared_new(size_t size);
/* Both ignore NULL. */
void shared_hold(void *block);
void shared_drop(void *block);

#endif
