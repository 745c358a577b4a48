#include "ai/sealed.h"

#include "rules/memory.h"
#include "rules/random.h"
#include "system/files.h"

static uint64_t seal_of(uint64_t label, const unsigned char *bytes, size_t size) {
    uint64_t seal = random_mix(label);
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        seal += random_mix(word + at * label);
    }
    for (; at < size; at++) {
        seal = random_mix(seal + bytes[at]);
    }
    return seal;
}

SealedResult sealed_read(const char *path, uint64_t label, void *block, size_t size) {
    uint64_t seal = 0;
    FileContent content;
    FileFault fault = file_read(path, size + sizeof seal, &content);
    bool whole = fault == FILE_OK && content.size == size + sizeof seal;
    if (whole) {
        memcpy(block, content.bytes, size);
        memcpy(&seal, content.bytes + size, sizeof seal);
    }
    free(content.bytes);
    if (fault != FILE_OK && fault != FILE_TOO_LARGE) {
        return SEALED_MISSING;
    }
    return whole && seal == seal_of(label, block, size) ? SEALED_READ : SEALED_DAMAGED;
}

bool sealed_write(const char *path, uint64_t label, const void *block, size_t size) {
    uint64_t seal = seal_of(label, block, size);
    char *bytes = memory_new(size + sizeof seal, 1);
    memcpy(bytes, block, size);
    memcpy(bytes + size, &seal, sizeof seal);
    FileFault fault = file_replace(path, bytes, size + sizeof seal);
    free(bytes);
    return fault == FILE_OK;
}
