#include "storage/checksum_file.h"

#include "base/memory.h"
#include "rules/random.h"
#include "system/files.h"

static uint64_t checksum_of(uint64_t label, const unsigned char *bytes, size_t size) {
    uint64_t checksum = random_mix(label);
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        checksum += random_mix(word + at * label);
    }
    for (; at < size; at++) {
        checksum = random_mix(checksum + bytes[at]);
    }
    return checksum;
}

ChecksumResult checksum_file_read(const char *path, uint64_t label, void *block, size_t size) {
    uint64_t checksum = 0;
    FileContent content;
    FileFault fault = file_read(path, size + sizeof checksum, &content);
    bool whole = fault == FILE_OK && content.size == size + sizeof checksum;
    if (whole) {
        memcpy(block, content.bytes, size);
        memcpy(&checksum, content.bytes + size, sizeof checksum);
    }
    free(content.bytes);
    if (fault != FILE_OK && fault != FILE_TOO_LARGE) {
        return CHECKSUM_FILE_MISSING;
    }
    return whole && checksum == checksum_of(label, block, size) ? CHECKSUM_OK : CHECKSUM_MISMATCH;
}

bool checksum_file_write(const char *path, uint64_t label, const void *block, size_t size) {
    uint64_t checksum = checksum_of(label, block, size);
    char *bytes = memory_new(size + sizeof checksum, 1);
    memcpy(bytes, block, size);
    memcpy(bytes + size, &checksum, sizeof checksum);
    FileFault fault = file_replace(path, bytes, size + sizeof checksum);
    free(bytes);
    return fault == FILE_OK;
}
