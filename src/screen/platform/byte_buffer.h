/* Bytes gathered for a file that may be large, where a want of memory is reported rather than fatal. */
#ifndef SIG_PLATFORM_BYTE_BUFFER_H
#define SIG_PLATFORM_BYTE_BUFFER_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Start with {0}; the caller frees `bytes`. */
typedef struct {
    unsigned char *bytes;
    size_t size;
    size_t capacity;
} ByteBuffer;

static inline bool byte_buffer_add(ByteBuffer *buffer, const unsigned char *bytes, size_t size) {
    if (buffer->size + size >= buffer->capacity) {
        size_t capacity = (buffer->size + size) * 3 / 2 + 1;
        unsigned char *larger = realloc(buffer->bytes, capacity);
        if (!larger) {
            return false;
        }
        buffer->bytes = larger;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    return true;
}

#endif
