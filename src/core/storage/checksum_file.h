/* A block of memory in a file, followed by a checksum. `label` stands for what the block means, so that a sound
 * file of the wrong kind counts as damaged too. */
#ifndef SIG_STORAGE_CHECKSUM_FILE_H
#define SIG_STORAGE_CHECKSUM_FILE_H

#include <stddef.h>
#include <stdint.h>

#include "system/folders.h"

typedef enum { CHECKSUM_OK, CHECKSUM_FILE_MISSING, CHECKSUM_MISMATCH } ChecksumResult;

ChecksumResult checksum_file_read(const char *path, uint64_t label, void *block, size_t size);
/* Replaces the file whole or not at all. */
bool checksum_file_write(const char *path, uint64_t label, const void *block, size_t size);

#endif
