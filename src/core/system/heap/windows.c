/* Windows gives a large block back to the system as soon as it is freed, so that every new picture of the sand
 * would wait for its pages one by one. This keeps the last few, as glibc does. The linker sends the program's
 * malloc, calloc and free here, and the blocks remain the runtime's own. */
#include <windows.h>

#include <malloc.h>
#include <string.h>

#include "system/os.h"

enum { LARGE = 512 << 10, MOST_BYTES = 64 << 20, MOST_BLOCKS = 16 };

void *runtime_malloc(size_t size) __asm__("__real_malloc");
void *runtime_calloc(size_t count, size_t size) __asm__("__real_calloc");
void runtime_free(void *block) __asm__("__real_free");
void *heap_malloc(size_t size) __asm__("__wrap_malloc");
void *heap_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void heap_free(void *block) __asm__("__wrap_free");

static struct {
    SRWLOCK lock;
    void *blocks[MOST_BLOCKS]; /* the oldest first */
    int count;
    size_t bytes;
} kept;

static void *take_at(int index) {
    void *block = kept.blocks[index];
    kept.bytes -= _msize(block);
    kept.count--;
    memmove(&kept.blocks[index], &kept.blocks[index + 1], (size_t)(kept.count - index) * sizeof(void *));
    return block;
}

/* NULL unless a kept block has this size, or up to a half more. */
static void *take(size_t size) {
    void *block = NULL;
    if (size < LARGE) {
        return NULL;
    }
    AcquireSRWLockExclusive(&kept.lock);
    for (int i = kept.count - 1; i >= 0 && !block; i--) {
        size_t room = _msize(kept.blocks[i]);
        block = room >= size && room - size <= size / 2 ? take_at(i) : NULL;
    }
    ReleaseSRWLockExclusive(&kept.lock);
    return block;
}

void *heap_malloc(size_t size) {
    void *block = take(size);
    return block ? block : runtime_malloc(size);
}

void *heap_calloc(size_t count, size_t size) {
    size_t bytes = 0;
    void *block = __builtin_mul_overflow(count, size, &bytes) ? NULL : take(bytes);
    return block ? memset(block, 0, bytes) : runtime_calloc(count, size);
}

void heap_free(void *block) {
    size_t size = block ? _msize(block) : 0;
    if (size < LARGE || size > MOST_BYTES) {
        runtime_free(block);
        return;
    }
    AcquireSRWLockExclusive(&kept.lock);
    while (kept.count == MOST_BLOCKS || kept.bytes + size > MOST_BYTES) {
        runtime_free(take_at(0));
    }
    kept.blocks[kept.count++] = block;
    kept.bytes += size;
    ReleaseSRWLockExclusive(&kept.lock);
}

void os_return_memory(void) {
    AcquireSRWLockExclusive(&kept.lock);
    while (kept.count > 0) {
        runtime_free(take_at(0));
    }
    ReleaseSRWLockExclusive(&kept.lock);
    _heapmin();
}
