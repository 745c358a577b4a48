#include "ui/cache.h"

#include "base/memory.h"
#include "platform/refcount.h"
#include "rules/random.h"

enum { SLOTS = 8192, MAX_ENTRIES = SLOTS / 2, LEAST_BYTES = 2 << 20, USUAL_BYTES = 6 << 20 };

typedef struct {
    uint64_t key;
    void *block;
    size_t size;
} CacheEntry;

typedef struct {
    CacheEntry entries[SLOTS];
    int count;
    size_t bytes;
} Half;

struct Cache {
    Half halves[2];
    int young;
    size_t budget; /* of each half */
};

Cache *cache_new(void) {
    Cache *cache = memory_new(1, sizeof *cache);
    cache->budget = USUAL_BYTES;
    return cache;
}

void cache_expect(Cache *cache, size_t bytes) {
    cache->budget = bytes > LEAST_BYTES ? bytes : LEAST_BYTES;
}

static void forget(Half *half) {
    for (int slot = 0; slot < SLOTS; slot++) {
        refcount_drop(half->entries[slot].block);
    }
    memset(half, 0, sizeof *half);
}

void cache_free(Cache *cache) {
    forget(&cache->halves[0]);
    forget(&cache->halves[1]);
    free(cache);
}

/* Eight bytes at a time, since every stroke of every frame comes through here. Never 0, which marks a free
 * slot. */
uint64_t cache_key(uint64_t kind, const void *bytes, size_t size) {
    uint64_t hash = random_mix(kind) + size;
    for (size_t done = 0; done < size; done += sizeof hash) {
        uint64_t word = 0;
        if (size - done >= sizeof word) {
            memcpy(&word, (const char *)bytes + done, sizeof word);
        } else {
            memcpy(&word, (const char *)bytes + done, size - done);
        }
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return random_mix(hash) | 1U << 31;
}

static CacheEntry *entry_for(Half *half, uint64_t key) {
    size_t slot = key % SLOTS;
    while (half->entries[slot].key && half->entries[slot].key != key) {
        slot = (slot + 1) % SLOTS;
    }
    return &half->entries[slot];
}

void *cache_find(Cache *cache, uint64_t key) {
    void *block = entry_for(&cache->halves[cache->young], key)->block;
    CacheEntry *old = block ? NULL : entry_for(&cache->halves[!cache->young], key);
    if (old && old->block) {
        block = old->block;
        old->block = NULL;
        cache_keep(cache, key, block, old->size);
    }
    return block;
}

void *cache_keep(Cache *cache, uint64_t key, void *block, size_t size) {
    Half *half = &cache->halves[cache->young];
    if (half->count == MAX_ENTRIES || half->bytes > cache->budget) {
        cache->young = !cache->young;
        half = &cache->halves[cache->young];
        forget(half);
    }
    *entry_for(half, key) = (CacheEntry){key, block, size};
    half->count++;
    half->bytes += size;
    return block;
}
