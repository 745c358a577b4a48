/* Keeps what was used lately, within a budget. When the young half fills, the old half is forgotten. */
#ifndef SIG_UI_CACHE_H
#define SIG_UI_CACHE_H

#include <stddef.h>
#include <stdint.h>

typedef struct Cache Cache;

Cache *cache_new(void);
void cache_free(Cache *cache);
/* Sets the budget, by the most that one frame may use. */
void cache_expect(Cache *cache, size_t bytes);
uint64_t cache_key(uint64_t kind, const void *bytes, size_t size);
/* A block is valid until the next call of either of these. NULL if the key is not there. */
void *cache_find(Cache *cache, uint64_t key);
/* Takes a block from refcount_new, and returns it. */
void *cache_keep(Cache *cache, uint64_t key, void *block, size_t size);

#endif
